// Choosing a puzzle.
import { fill, html } from "../../shared/dom.js";
import { boardOf } from "../../shared/notation.js";
import { capitalised, counted } from "../../shared/text.js";
import { noteAddress, puzzleLink, puzzlesLink } from "../links.js";
import { icon, mutedText, thumbnail, titled } from "../ui/elements.js";
import { PagedList } from "../ui/paged-list.js";
import { dailyRow } from "./daily.js";
import { DIFFICULTIES, THEMES, filtersOf } from "./labels.js";
import { shuffleSeed, solvedIds } from "./progress.js";

function picker(label, options, chosen, onChoose) {
  const choices = [["", "Any"], ...Object.entries(options)].map(([value, text]) =>
    html("option", { value, selected: value === chosen }, text),
  );
  const select = html("select", { onchange: () => onChoose(select.value || null) }, choices);
  return html("label", { class: "field" }, label, select);
}

export function showPuzzles(screen, client, { query }) {
  const filters = filtersOf(query);
  const solved = solvedIds();
  const tile = ({ id, fen, turn, goal, difficulty }) =>
    html(
      "a",
      { class: "tile", href: puzzleLink(id, filters) },
      thumbnail(boardOf(fen), turn),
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
    picker("Theme", THEMES, filters.theme, filter("theme")),
    picker("Difficulty", DIFFICULTIES, filters.difficulty, filter("difficulty")),
  );
  const choosing = html("div", { class: "stack" }, mutedText(progress), dailyRow(client), pickers);
  fill(screen, html("div", { class: "columns" }, html("h1", {}, "Puzzles"), choosing, list.node));
  load();
}
