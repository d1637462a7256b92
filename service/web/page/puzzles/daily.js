// Today's puzzle, as other screens offer it.
import { fill, html } from "../../shared/dom.js";
import { boardOf } from "../../shared/notation.js";
import { dotted } from "../../shared/text.js";
import { API_KEY } from "../client.js";
import { puzzleLink, puzzlesLink } from "../links.js";
import { listRow, thumbnail } from "../ui/elements.js";
import { goalText, t } from "../words.js";
import { noteRevealed, noteSolved, solvedIds } from "./progress.js";

/** A link with a picture. It is left out if the puzzle cannot be had. Its room is kept meanwhile. */
export function dailyRow(client) {
  const node = html("div", { class: "daily-row" });
  const show = (puzzle) => {
    const picture = thumbnail(boardOf(puzzle.fen), puzzle.turn);
    const state = solvedIds().has(puzzle.id) ? t("Solved") : t("Solve");
    fill(node, listRow(puzzleLink("daily"), picture, t("Today’s puzzle"), goalText(puzzle), state));
  };
  client.lookUp("puzzles/daily").then(show, () => node.remove());
  return node;
}

/** The puzzle itself, for a window with room for it. */
export function dailyBoard() {
  const title = html("h2", {}, t("Today’s puzzle"));
  const drawTitle = ({ id }) => solvedIds().has(id) && fill(title, dotted([t("Today’s puzzle"), t("Solved")]));
  const events = {
    "oncheckers-ready": ({ detail }) => drawTitle(detail.puzzle),
    "oncheckers-revealed": ({ detail }) => noteRevealed(detail.puzzle),
    "oncheckers-solved": ({ detail }) => {
      noteSolved(detail.puzzle);
      drawTitle(detail.puzzle);
    },
  };
  return html(
    "section",
    { class: "poster" },
    html("header", {}, title, html("a", { href: puzzlesLink() }, t("More puzzles"))),
    html("checkers-board", { puzzle: "daily", key: API_KEY, ...events }),
  );
}
