// Today's puzzle, as other screens offer it.
import { fill, html } from "../../shared/dom.js";
import { boardOf } from "../../shared/notation.js";
import { goalText } from "../../shared/text.js";
import { API_KEY } from "../client.js";
import { puzzleLink, puzzlesLink } from "../links.js";
import { listRow, thumbnail } from "../ui/elements.js";
import { noteSolved, solvedIds } from "./progress.js";

/** A link with a picture. It is left out if the puzzle cannot be had. */
export function dailyRow(client) {
  const node = html("div", { class: "daily-row" });
  const show = (puzzle) => {
    const picture = thumbnail(boardOf(puzzle.fen), puzzle.turn);
    const state = solvedIds().has(puzzle.id) ? "Solved" : "Solve";
    fill(node, listRow(puzzleLink("daily"), picture, "Today’s puzzle", goalText(puzzle), state));
  };
  client.lookUp("puzzles/daily").then(show, () => {});
  return node;
}

/** The puzzle itself, for a window with room for it. */
export function dailyBoard() {
  return html(
    "section",
    { class: "poster" },
    html("header", {}, html("h2", {}, "Today’s puzzle"), html("a", { href: puzzlesLink() }, "More puzzles")),
    html("checkers-board", { puzzle: "daily", key: API_KEY, "oncheckers-solved": noteSolved }),
  );
}
