// Reading the element's attributes, which a site's author types by hand. Its faults are in English, as the manual is.
import { languageOf } from "../shared/language.js";
import { RULE_ATTRIBUTES, VARIANTS, rulesOfAttributes } from "../shared/rules.js";
import { LEVELS } from "../shared/text.js";

/** Changing one of these starts a new game. */
export const GAME_ATTRIBUTES = [
  ...["fen", "moves", "level", "color", "puzzle", "goal", "game", "ply"],
  ...["server", "key", "lang", "controlled", ...RULE_ATTRIBUTES],
];
export const APPEARANCE_ATTRIBUTES = ["orientation", "hints", "controls", "numbers", "warnings"];

const OFF_WORDS = ["off", "false", "no", "none", "0"];
const COLOR_WORDS = new Map(Object.entries({ red: "red", black: "red", white: "white" }));
// Other content, such as a word for browsers without scripts, is no game.
const LOOKS_LIKE_PDN = /\[\s*\w+\s+["“]|\d\s?[-–x×:]\s?[a-h]?\d/;
const HOST_WITHOUT_SCHEME = /^(?!https?:\/\/)(localhost|[^/.:][^/]*[.:])/i;

// A script loaded as a module has no currentScript.
const ownScript = document.currentScript ?? document.querySelector('script[src$="/widget.js"]');
const HOME_SERVER = new URL(".", ownScript?.src || location.origin).href;

/** The element's own language, or that of what holds it. */
function languageAt(element) {
  const { host } = element.getRootNode();
  return element.closest("[lang]")?.getAttribute("lang") ?? (host && languageAt(host));
}

/** The PDN inside the element, if there is any. */
export function pdnIn(element) {
  const nodes = [...element.childNodes].filter((node) => node instanceof Text || node.matches?.(":not(noscript)"));
  const text = nodes.map((node) => (node.nodeName === "BR" ? "\n" : node.textContent)).join("");
  return LOOKS_LIKE_PDN.test(text) ? text : null;
}

function modeOf(element, isOn) {
  if (isOn("controlled", false)) return "controlled";
  if (element.hasAttribute("puzzle")) return "puzzle";
  if (element.hasAttribute("goal")) return "problem";
  return element.hasAttribute("game") || pdnIn(element) ? "replay" : "practice";
}

/** The element's settings. `fault` says what is wrong with those that its `mode` uses, if anything is. */
export function readAttributes(element) {
  const text = (name) => element.getAttribute(name)?.trim();
  const keyword = (name) => text(name)?.toLowerCase();
  const isOn = (name, byDefault) => (element.hasAttribute(name) ? !OFF_WORDS.includes(keyword(name)) : byDefault);
  const mode = modeOf(element, isOn);
  const level = isOn("level", true) ? keyword("level") || "medium" : null;
  const oneOf = (name, words, told = words) =>
    keyword(name) &&
    !words.includes(keyword(name)) &&
    `The ${name} attribute must be ${told.slice(0, -1).join(", ")} or ${told.at(-1)}.`;
  const aColor = (name) => oneOf(name, [...COLOR_WORDS.keys()], ["red", "white"]);
  const byMode = {
    practice: [aColor("color"), level && oneOf("level", [...LEVELS, "off"])],
    problem: [
      !["win", "draw"].includes(keyword("goal")) && "The goal attribute must be win or draw.",
      !text("fen") && !text("moves") && "A goal needs its position, in the fen attribute.",
    ],
    replay: [text("game") === "" && "The game attribute must be a game’s id."],
  };
  const badServer = HOST_WITHOUT_SCHEME.test(text("server") ?? "");
  const faults = [
    badServer && `The server attribute needs its scheme, as in https://${text("server")}.`,
    aColor("orientation"),
    oneOf("variant", VARIANTS),
    ...(byMode[mode] ?? []),
  ];
  return {
    mode,
    fault: faults.find(Boolean),
    server: (badServer ? HOME_SERVER : (text("server") ?? HOME_SERVER)).replace(/\/+$/, ""),
    key: text("key"),
    lang: languageOf(languageAt(element)),
    fen: text("fen"),
    moves: text("moves"),
    level,
    color: COLOR_WORDS.get(keyword("color")),
    rules: rulesOfAttributes(keyword, isOn),
    puzzle: ["", "daily"].includes(keyword("puzzle")) ? "daily" : text("puzzle"),
    goal: keyword("goal"),
    game: text("game"),
    ply: text("ply") ? Number(text("ply")) : null,
    orientation: COLOR_WORDS.get(keyword("orientation")),
    hints: isOn("hints", true),
    controls: isOn("controls", true),
    numbers: isOn("numbers", true),
    warnings: isOn("warnings", false),
  };
}
