// What a player can do at each stage of a match. `actions` holds the match screen's handlers.
import { button, html } from "../shared/dom.js";
import { opponentOf } from "../shared/text.js";
import { actionRow, mutedText } from "./elements.js";
import { playerName } from "./labels.js";
import { matchLink } from "./links.js";

function question(text, answer) {
  const buttons = [
    button("Accept", () => answer("accept"), { class: "primary" }),
    button("Decline", () => answer("decline")),
  ];
  return html("div", { class: "offer", role: "alert" }, html("p", {}, text), actionRow(buttons));
}

function resultHeading(match, winner, prize) {
  if (!winner) return prize ? `A draw in ${prize}` : "A draw";
  const yours = match.you.length === 1 && match.you[0] === winner;
  return `${yours ? "You win" : `${playerName(match, winner)} wins`} ${prize}`.trim();
}

export function playingPanel(match, actions) {
  const { game, you } = match;
  if (!you.length) return [mutedText("You are watching this game.")];
  const opponent = playerName(match, opponentOf(you[0]));
  const theirs = (kind) => game.offers[kind] && !you.includes(game.offers[kind]);
  const offer = (kind, label, sent, possible = true) =>
    button(you.includes(game.offers[kind]) ? sent : label, () => actions.offer(kind, "offer"), {
      disabled: Boolean(game.offers[kind]) || !possible,
    });
  const hasMoved = game.moves.length > (you.includes(game.turn) ? 1 : 0);
  return [
    theirs("draw") && question(`${opponent} offers a draw.`, (action) => actions.offer("draw", action)),
    theirs("undo") && question(`${opponent} asks to take back a move.`, (action) => actions.offer("undo", action)),
    actionRow(
      match.settings.hints && button("Hint", actions.hint, { class: "primary", disabled: !you.includes(game.turn) }),
      offer("undo", "Undo", "Undo asked", hasMoved),
      offer("draw", "Draw", "Draw offered"),
      button("Resign", actions.resign),
    ),
  ];
}

export function betweenGamesPanel(match, game, actions) {
  const heading = html("h2", {}, resultHeading(match, game.result.winner, `game ${game.number}`));
  return [html("div", { class: "card result" }, heading, button("Next game", actions.nextGame, { class: "primary" }))];
}

function rematchButton({ you, rematch }, actions) {
  if (rematch?.match_id)
    return html("a", { class: "button primary", href: matchLink(rematch.match_id) }, "Go to rematch");
  if (you.includes(rematch?.offered_by)) return button("Rematch offered", null, { disabled: true });
  return (
    you.length > 0 && !rematch?.offered_by && button("Rematch", () => actions.rematch("offer"), { class: "primary" })
  );
}

export function finishedPanel(match, actions) {
  const { you, rematch, winner } = match;
  const asked = you.length > 0 && rematch?.offered_by && !you.includes(rematch.offered_by) && !rematch.match_id;
  return [
    html(
      "div",
      { class: `card result ${you.includes(winner) ? "won" : ""}` },
      html("h2", {}, resultHeading(match, winner, match.first_to ? "the match" : "")),
      Boolean(asked) && question(`${playerName(match, rematch.offered_by)} wants a rematch.`, actions.rematch),
      actionRow(
        rematchButton(match, actions),
        button("Review", actions.review),
        html("a", { class: "button", href: "#" }, "New game"),
      ),
    ),
  ];
}
