// Choosing a puzzle.
import { fill, html } from "../../shared/dom.js";
import { boardOf } from "../../shared/notation.js";
import { VARIANT_OPTIONS } from "../../shared/rules.js";
import { capitalised, counted } from "../../shared/text.js";
import { noteAddress, puzzleLink, puzzlesLink } from "../links.js";
import { icon, mutedText, thumbnail, titled } from "../ui/elements.js";
import { picker } from "../ui/fields.js";
import { PagedList } from "../ui/paged-list.js";
import { dailyRow } from "./daily.js";
import { DIFFICULTIES, THEMES, filtersOf } from "./labels.js";
import { shuffleSeed, solvedIds } from "./progress.js";

const orAny = (options) => [["", "Any"], ...Object.entries(options)];

export function showPuzzles(screen, client, { query }) {
  const filters = filtersOf(query);
  const solved = solvedIds();
  const tile = ({ id, fen, turn, goal, difficulty, variant }) =>
    html(
      "a",
      { class: "tile", href: puzzleLink(id, filters) },
      thumbnail(boardOf(fen), turn, { variant }),
      titled(`${capitalised(turn)} to ${goal}`, solved.has(id) ? [icon("tick"), "Solved"] : DIFFICULTIES[difficulty]),
    );
  const list = new PagedList(client, "gallery", tile);
  const load = () => list.load("puzzles", { ...filters, seed: shuffleSeed() }, "No puzzle is of that kind.");
  const filter = (name) => (value) => {
    filters[name] = value;
    noteAddress(puzzlesLink(filters));
    load();
  };
  const progress = solved.size
    ? `You have solved ${counted(solved.size, "puzzle")}.`
    : "One move is right at each turn. Find it.";
  const pickers = html(
    "div",
    { class: "pairs" },
    picker("Theme", orAny(THEMES), filters.theme, filter("theme")),
    picker("Difficulty", orAny(DIFFICULTIES), filters.difficulty, filter("difficulty")),
    picker("Rules", Object.entries(VARIANT_OPTIONS), filters.variant, filter("variant")),
  );
  const choosing = html("div", { class: "stack" }, mutedText(progress), dailyRow(client), pickers);
  fill(screen, html("div", { class: "columns" }, html("h1", {}, "Puzzles"), choosing, list.node));
  load();
}
