// Which language the page speaks: the one that the player chose, or else the browser's.
import { ENGLISH, catalogueOf, languageOf } from "../shared/language.js";
import { loadSaved, save } from "./storage.js";

/** Those that the service has catalogues for. */
export const LANGUAGES = document.body.dataset.languages.split(" ");

export let catalogue = ENGLISH;

export async function loadLanguage() {
  const wanted = [loadSaved("lang"), ...navigator.languages.map(languageOf)].find((lang) => LANGUAGES.includes(lang));
  catalogue = await catalogueOf(new URL(".", location.href).href.replace(/\/$/, ""), wanted ?? "en");
  document.documentElement.lang = catalogue.lang;
}

export function chooseLanguage(lang) {
  save("lang", lang);
  location.reload();
}
