// What a player can do at each stage of a match. `act` holds the table's actions.
import { button, html } from "../shared/dom.js";
import { opponentOf } from "../shared/words.js";
import { playerName } from "./labels.js";
import { matchLink } from "./links.js";

const actionRow = (...buttons) => html("div", { class: "actions" }, ...buttons);

function question(text, answer) {
  const buttons = [
    button("Accept", () => answer("accept"), { class: "primary" }),
    button("Decline", () => answer("decline")),
  ];
  return html("div", { class: "offer", role: "alert" }, html("p", {}, text), actionRow(buttons));
}

function verdict(match, winner, prize) {
  if (!winner) return prize ? `A draw in ${prize}` : "A draw";
  const yours = match.you.length === 1 && match.you[0] === winner;
  return `${yours ? "You win" : `${playerName(match, winner)} wins`} ${prize}`.trim();
}

export function playingPanel(match, act) {
  const { game, you } = match;
  if (!you.length) return [html("p", { class: "muted" }, "You are watching this game.")];
  const rival = playerName(match, opponentOf(you[0]));
  const theirs = (kind) => game.offers[kind] && !you.includes(game.offers[kind]);
  const offer = (kind, label, sent, possible = true) =>
    button(you.includes(game.offers[kind]) ? sent : label, () => act.offer(kind, "offer"), {
      disabled: Boolean(game.offers[kind]) || !possible,
    });
  const hasMoved = game.moves.length > (you.includes(game.turn) ? 1 : 0);
  return [
    theirs("draw") && question(`${rival} offers a draw.`, (action) => act.offer("draw", action)),
    theirs("undo") && question(`${rival} asks to take back a move.`, (action) => act.offer("undo", action)),
    actionRow(
      match.settings.hints && button("Hint", act.hint, { class: "primary", disabled: !you.includes(game.turn) }),
      offer("undo", "Undo", "Undo asked", hasMoved),
      offer("draw", "Draw", "Draw offered"),
      button("Resign", act.resign),
    ),
  ];
}

export function interludePanel(match, game, act) {
  const heading = html("h2", {}, verdict(match, game.result.winner, `game ${game.number}`));
  return [html("div", { class: "card result" }, heading, button("Next game", act.nextGame, { class: "primary" }))];
}

function rematchButton({ you, rematch }, act) {
  if (rematch?.match_id)
    return html("a", { class: "button primary", href: matchLink(rematch.match_id) }, "Go to rematch");
  if (you.includes(rematch?.offered_by)) return button("Rematch offered", null, { disabled: true });
  return you.length > 0 && !rematch?.offered_by && button("Rematch", () => act.rematch("offer"), { class: "primary" });
}

export function finishedPanel(match, act) {
  const { you, rematch, winner } = match;
  const asked = you.length > 0 && rematch?.offered_by && !you.includes(rematch.offered_by) && !rematch.match_id;
  return [
    html(
      "div",
      { class: `card result ${you.includes(winner) ? "won" : ""}` },
      html("h2", {}, verdict(match, winner, match.first_to ? "the match" : "")),
      Boolean(asked) && question(`${playerName(match, rematch.offered_by)} wants a rematch.`, act.rematch),
      actionRow(
        rematchButton(match, act),
        button("Review", act.review),
        html("a", { class: "button", href: "#" }, "New game"),
      ),
    ),
  ];
}
