// How the page names a puzzle's themes and difficulty.
import { VARIANT_OPTIONS } from "../../shared/rules.js";
import { capitalised } from "../../shared/text.js";

export const THEMES = {
  shot: "Shot",
  sacrifice: "Sacrifice",
  fork: "Fork",
  breeches: "Breeches",
  trap: "Trap",
  zugzwang: "Zugzwang",
  block: "Block",
  ending: "Ending",
  save: "Saving a draw",
};

export const DIFFICULTIES = { 1: "Very easy", 2: "Easy", 3: "Medium", 4: "Hard", 5: "Very hard" };

export const themeName = (theme) => THEMES[theme] ?? capitalised(theme.replaceAll("_", " "));

/** The filters of an address. One that the page does not offer is dropped. */
export const filtersOf = ({ theme, difficulty, variant }) => ({
  variant: Object.hasOwn(VARIANT_OPTIONS, variant) ? variant : null,
  theme: Object.hasOwn(THEMES, theme) ? theme : null,
  difficulty: Object.hasOwn(DIFFICULTIES, difficulty) ? difficulty : null,
});
