// The two players, the score and the clocks.
import { html } from "../../shared/dom.js";
import { opponentOf } from "../../shared/text.js";
import { COLOR_NAMES, isSeries, playerName, ratingText } from "../labels.js";
import { chip } from "../ui/elements.js";
import { t, tn } from "../words.js";
import { clock, stoppedClock } from "./clock.js";
import { timeoutsLeft } from "./commentary.js";

function standing(match, game, color) {
  if (!game.result && timeoutsLeft(match, color))
    return html(
      "small",
      { class: "missed" },
      t("Missed {missed} of {allowed}", { missed: match.timeouts[color], allowed: match.settings.forfeit_after }),
    );
  if (game.players[color].rating) return html("small", {}, ratingText(game.players[color]));
  const pieces = [...game.board.toLowerCase()].filter((letter) => letter === color[0]).length;
  return html("small", {}, tn("{count} piece", "{count} pieces", pieces));
}

/** `game` is the one on the board, and `deadline` is when the clock of the game in play runs out. */
export function scoreboard(match, game, bottom, deadline) {
  const sides = [bottom, opponentOf(bottom)];
  const [near, far] = sides.map((color) => {
    const onMove = !game.result && game.turn === color;
    const total = game.clock?.[`${color}_ms`];
    const name = playerName(match, color);
    return html(
      "div",
      { class: `seat ${onMove ? "on-move" : ""}`, "data-color": color },
      chip(color),
      html("div", { class: "grow" }, html("b", { title: name }, name), standing(match, game, color)),
      onMove && deadline ? clock(deadline) : total != null && stoppedClock(total),
    );
  });
  const title = sides.map((color) => `${COLOR_NAMES[color]} ${match.score[color]}`).join(", ");
  const score =
    isSeries(match) && html("b", { class: "score", title }, sides.map((color) => match.score[color]).join("–"));
  return html("section", { class: "scoreboard", "aria-label": t("Players") }, near, score, far);
}
