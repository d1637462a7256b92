// Choosing a puzzle.
import { fill, html, icon } from "../../shared/dom.js";
import { boardOf } from "../../shared/notation.js";
import { VARIANT_OPTIONS } from "../labels.js";
import { noteAddress, puzzleLink, puzzlesLink } from "../links.js";
import { ICONS, mutedText, thumbnail, titled } from "../ui/elements.js";
import { picker } from "../ui/fields.js";
import { PagedList } from "../ui/paged-list.js";
import { sideName, t, tc, tn } from "../words.js";
import { dailyRow } from "./daily.js";
import { DIFFICULTIES, THEMES, filtersOf } from "./labels.js";
import { shuffleSeed, solvedIds } from "./progress.js";

const orAny = (options) => [["", t("Any")], ...Object.entries(options)];

export async function showPuzzles(screen, client, { query, place }) {
  const filters = filtersOf(query);
  const solved = solvedIds();
  const tile = ({ id, fen, turn, goal, difficulty, variant }) =>
    html(
      "a",
      { class: "tile", href: puzzleLink(id, filters) },
      thumbnail(boardOf(fen), turn, { variant }),
      titled(
        goal === "win"
          ? t("{side} to win", { side: sideName(turn, variant) })
          : t("{side} to draw", { side: sideName(turn, variant) }),
        solved.has(id) ? [icon(ICONS.tick), t("Solved")] : DIFFICULTIES[difficulty],
      ),
    );
  const list = new PagedList(client, place, "gallery", tile);
  const load = () => list.load("puzzles", { ...filters, seed: shuffleSeed() }, t("No puzzle is of that kind."));
  const filter = (name) => (value) => {
    filters[name] = value;
    noteAddress(puzzlesLink(filters));
    load();
  };
  const progress = solved.size
    ? tn("You have solved {count} puzzle.", "You have solved {count} puzzles.", solved.size)
    : t("One move is right at each turn. Find it.");
  const pickers = html(
    "div",
    { class: "pairs" },
    picker(t("Theme"), orAny(THEMES), filters.theme, filter("theme")),
    picker(t("Difficulty"), orAny(DIFFICULTIES), filters.difficulty, filter("difficulty")),
    picker(t("Rules"), Object.entries(VARIANT_OPTIONS), filters.variant, filter("variant")),
  );
  const choosing = html("div", { class: "stack" }, mutedText(progress), dailyRow(client), pickers);
  fill(screen, html("div", { class: "columns" }, html("h1", {}, tc("section", "Puzzles")), choosing, list.node));
  await load();
}
