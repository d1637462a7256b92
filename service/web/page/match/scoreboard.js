// The two players, the score and the move clock.
import { html } from "../../shared/dom.js";
import { capitalised, counted, opponentOf } from "../../shared/text.js";
import { isSeries, playerName } from "../labels.js";
import { chip } from "../ui/elements.js";
import { clock } from "./clock.js";
import { timeoutsLeft } from "./commentary.js";

function standing(match, game, color) {
  if (!game.result && timeoutsLeft(match, color))
    return html("small", { class: "missed" }, `Missed ${match.timeouts[color]} of ${match.settings.forfeit_after}`);
  const pieces = [...game.board.toLowerCase()].filter((letter) => letter === color[0]).length;
  return html("small", {}, counted(pieces, "piece"));
}

/** `game` is the one on the board, and `deadline` is when the clock of the game in play runs out. */
export function scoreboard(match, game, bottom, deadline) {
  const sides = [bottom, opponentOf(bottom)];
  const [near, far] = sides.map((color) => {
    const onMove = !game.result && game.turn === color;
    const name = playerName(match, color);
    return html(
      "div",
      { class: `seat ${onMove ? "on-move" : ""}`, "data-color": color },
      chip(color),
      html("div", { class: "grow" }, html("b", { title: name }, name), standing(match, game, color)),
      onMove && Boolean(deadline) && clock(deadline),
    );
  });
  const title = sides.map((color) => `${capitalised(color)} ${match.score[color]}`).join(", ");
  const score =
    isSeries(match) && html("b", { class: "score", title }, sides.map((color) => match.score[color]).join("–"));
  return html("section", { class: "scoreboard", "aria-label": "Players" }, near, score, far);
}
