// The bar of controls at each stage of a match. `actions` holds the match screen's handlers.
import { html } from "../../shared/dom.js";
import { opponentOf } from "../../shared/text.js";
import { isSeries, opponentName, ownColor } from "../labels.js";
import { matchLink, reviewLink } from "../links.js";
import { actionRow, mutedText } from "../ui/elements.js";
import { ENDED_BY_A_MOVE, endingText, resultHeading } from "./commentary.js";
import { hasMoved } from "./state.js";

const PRIMARY = { class: "primary" };
const QUESTIONS = {
  draw: { text: "offers a draw", yes: "Accept" },
  undo: { text: "asks to take back a move", yes: "Allow" },
};

export function questionPanel(match, [kind, next], controls, actions) {
  // An undo goes back to the asker’s last turn, so any reply goes with it.
  const { turn, last_move: reply } = match.game;
  const takesReply = kind === "undo" && turn !== ownColor(match);
  const text = html(
    "p",
    { role: "alert" },
    html("b", {}, opponentName(match)),
    ` ${QUESTIONS[kind].text}.`,
    takesReply && html("small", {}, `Your reply ${reply.notation} goes too.`),
    next && html("small", {}, `Also ${QUESTIONS[next].text}.`),
  );
  return html(
    "div",
    { class: "offer", "data-key": kind },
    text,
    controls.button(QUESTIONS[kind].yes, () => actions.answer(kind, "accept"), PRIMARY),
    controls.button("Decline", () => actions.answer(kind, "decline")),
  );
}

/** Two people may call a match off until both have made a move of their own. */
function canCallOff(match) {
  const color = ownColor(match);
  if (!color || match.players[opponentOf(color)].computer) return false;
  return !hasMoved(match, "red") || !hasMoved(match, "white");
}

export function playingPanel(match, isHintComing, controls, actions) {
  const { game, you, settings } = match;
  if (!you.length) return mutedText("You are watching this game.");
  const isOwnTurn = you.includes(game.turn);
  const canUndo = game.moves.length > (isOwnTurn && you.length === 1 ? 1 : 0);
  const offer = (kind, label, withdrawal, enabled) =>
    game.offers[kind]
      ? controls.button(withdrawal, () => actions.withdraw(kind), { "data-key": kind })
      : controls.button(label, actions[kind], { enabled, "data-key": kind });
  return actionRow(
    settings.hints &&
      controls.button("Hint", actions.hint, { ...PRIMARY, enabled: isOwnTurn, "aria-busy": String(isHintComing) }),
    settings.takebacks && offer("undo", "Undo", "Cancel undo", canUndo),
    offer("draw", "Draw", "Cancel draw", true),
    canCallOff(match) ? controls.button("Call it off", actions.callOff) : controls.button("Resign", actions.resign),
  );
}

function resultPanel(heading, isWon, [why, next], ...buttons) {
  const note = [why, " ", next && html("b", {}, next)];
  const text = html("div", { class: "verdict", role: "status" }, html("h2", {}, heading), html("small", {}, note));
  return html("div", { class: `result ${isWon ? "won" : ""}`, "data-key": heading }, text, actionRow(buttons));
}

export function betweenGamesPanel(match, ended, controls, actions) {
  const { game } = match;
  const { winner } = ended.result;
  const opened = game.last_move && `Game ${game.number} opens with ${game.moves.join(", ")}.`;
  return resultPanel(
    resultHeading(match, ended.result, `game ${ended.number}`),
    ownColor(match) === winner,
    [endingText(match, ended), opened || (game.clock && `Game ${game.number} starts in a moment.`)],
    controls.button("Next game", actions.nextGame, PRIMARY),
    controls.link("Review", reviewLink(ended.id)),
  );
}

function rematchButtons({ you, rematch }, controls, actions) {
  if (rematch.match_id) return controls.link("Go to rematch", matchLink(rematch.match_id), { class: "button primary" });
  if (!you.length) return null;
  if (!rematch.offered_by) return controls.button("Rematch", () => actions.rematch("offer"), PRIMARY);
  if (you.includes(rematch.offered_by)) return controls.button("Cancel rematch", () => actions.rematch("withdraw"));
  return [
    controls.button("Accept", () => actions.rematch("accept"), PRIMARY),
    controls.button("Decline", () => actions.rematch("decline")),
  ];
}

/** A single game against the computer that was lost or drawn on the board may be played on from a move earlier. */
function canReopen(match) {
  const { game, players, settings, rematch } = match;
  const color = ownColor(match);
  const isPractice = color && players[opponentOf(color)].computer && !isSeries(match) && settings.takebacks;
  return Boolean(
    isPractice && !rematch.match_id && match.winner !== color && ENDED_BY_A_MOVE.includes(game.result.reason),
  );
}

export function finishedPanel(match, controls, actions) {
  const { you, rematch, winner, game } = match;
  const offer = you.includes(rematch.offered_by)
    ? "You have offered a rematch."
    : `${opponentName(match)} wants a rematch.`;
  return resultPanel(
    resultHeading(match, match, isSeries(match) ? "the match" : ""),
    ownColor(match) === winner,
    [endingText(match, game), you.length > 0 && rematch.offered_by && offer],
    rematchButtons(match, controls, actions),
    controls.link("Review", reviewLink(game.id)),
    canReopen(match) && controls.button("Undo", actions.reopen),
    controls.link("New game", "#"),
  );
}
