// The links to the page's sections, and the choice of language.
import { html, redraw } from "../shared/dom.js";
import { capitalised } from "../shared/text.js";
import { LANGUAGES, chooseLanguage } from "./language.js";
import { t, tc, words } from "./words.js";

const SECTIONS = {
  "#": tc("section", "Play"),
  "#puzzles": tc("section", "Puzzles"),
  "#analysis": tc("section", "Analysis"),
  "#games": tc("section", "Games"),
  docs: "API",
};

function languagePicker() {
  const ownName = (lang) => capitalised(new Intl.DisplayNames(lang, { type: "language" }).of(lang));
  const option = (lang) => html("option", { value: lang, lang, selected: lang === words.lang }, ownName(lang));
  const attributes = { "aria-label": t("Language"), onchange: ({ target }) => chooseLanguage(target.value) };
  const code = html("span", { "aria-hidden": "true" }, words.lang.toUpperCase());
  return html("div", { class: "language" }, code, html("select", attributes, LANGUAGES.map(option)));
}

/** `section` is the address of the link to mark. */
export function drawMasthead(section) {
  const link = ([href, label]) => html("a", { href, "aria-current": href === section && "page" }, label);
  const [brand, nav] = document.querySelector(".masthead").children;
  brand.ariaLabel = brand.lastChild.textContent = t("Checkers");
  nav.ariaLabel = t("Sections");
  document.getElementById("summons").ariaLabel = t("Your other games");
  redraw(nav, Object.entries(SECTIONS).map(link), languagePicker());
}
