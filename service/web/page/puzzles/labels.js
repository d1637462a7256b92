// How the page names a puzzle's themes and difficulty.
import { capitalised } from "../../shared/text.js";
import { VARIANT_OPTIONS } from "../labels.js";
import { t, tc } from "../words.js";

export const THEMES = {
  shot: t("Shot"),
  sacrifice: t("Sacrifice"),
  fork: t("Fork"),
  breeches: t("Breeches"),
  trap: t("Trap"),
  zugzwang: t("Zugzwang"),
  block: t("Block"),
  ending: t("Ending"),
  save: t("Saving a draw"),
};

export const DIFFICULTIES = {
  1: tc("puzzle", "Very easy"),
  2: tc("puzzle", "Easy"),
  3: tc("puzzle", "Medium"),
  4: tc("puzzle", "Hard"),
  5: tc("puzzle", "Very hard"),
};

export const themeName = (theme) => THEMES[theme] ?? capitalised(theme.replaceAll("_", " "));

/** The filters of an address. One that the page does not offer is dropped. */
export const filtersOf = ({ theme, difficulty, variant }) => ({
  variant: Object.hasOwn(VARIANT_OPTIONS, variant) ? variant : null,
  theme: Object.hasOwn(THEMES, theme) ? theme : null,
  difficulty: Object.hasOwn(DIFFICULTIES, difficulty) ? difficulty : null,
});
