// Reading the element's attributes, which a site's author types by hand.
import { RULE_ATTRIBUTES, VARIANTS, rulesOfAttributes } from "../shared/rules.js";
import { LEVELS } from "../shared/text.js";

/** Changing one of these starts a new game. */
export const GAME_ATTRIBUTES = [
  "fen",
  "moves",
  "level",
  "color",
  "puzzle",
  "server",
  "key",
  "controlled",
  ...RULE_ATTRIBUTES,
];
export const APPEARANCE_ATTRIBUTES = ["orientation", "hints", "controls", "numbers", "warnings"];

const OFF_WORDS = ["off", "false", "no", "none", "0"];
const COLOR_WORDS = new Map(Object.entries({ red: "red", black: "red", white: "white" }));

// A script loaded as a module has no currentScript.
const ownScript = document.currentScript ?? document.querySelector('script[src$="/widget.js"]');
const HOME_SERVER = new URL(".", ownScript?.src || location.origin).href;

/** The element's settings. `fault` says what is wrong with them, if anything is. */
export function readAttributes(element) {
  const text = (name) => element.getAttribute(name)?.trim();
  const keyword = (name) => text(name)?.toLowerCase();
  const isOn = (name, byDefault) => (element.hasAttribute(name) ? !OFF_WORDS.includes(keyword(name)) : byDefault);
  const level = isOn("level", true) ? keyword("level") || "medium" : null;
  const badColor = ["color", "orientation"].find((name) => keyword(name) && !COLOR_WORDS.has(keyword(name)));
  const faults = [
    badColor && `The ${badColor} attribute must be red or white.`,
    level && !LEVELS.includes(level) && `The level attribute must be ${LEVELS.join(", ")} or off.`,
    keyword("variant") &&
      !VARIANTS.includes(keyword("variant")) &&
      `The variant attribute must be one of ${VARIANTS.join(", ")}.`,
  ];
  return {
    fault: faults.find(Boolean),
    server: (text("server") ?? HOME_SERVER).replace(/\/+$/, ""),
    key: text("key"),
    fen: text("fen"),
    moves: text("moves"),
    level,
    color: COLOR_WORDS.get(keyword("color")),
    rules: rulesOfAttributes(keyword, isOn),
    puzzle: element.hasAttribute("puzzle") && (["", "daily"].includes(keyword("puzzle")) ? "daily" : text("puzzle")),
    controlled: isOn("controlled", false),
    orientation: COLOR_WORDS.get(keyword("orientation")),
    hints: isOn("hints", true),
    controls: isOn("controls", true),
    numbers: isOn("numbers", true),
    warnings: isOn("warnings", false),
  };
}
