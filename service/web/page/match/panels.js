// The bar of controls at each stage of a match. `actions` holds the match screen's handlers.
import { html } from "../../shared/dom.js";
import { opponentOf } from "../../shared/text.js";
import { isSeries, opponentName, ownColor } from "../labels.js";
import { matchLink, reviewLink } from "../links.js";
import { actionRow, mutedText } from "../ui/elements.js";
import { t } from "../words.js";
import { ENDED_BY_A_MOVE, endingText, resultHeading } from "./commentary.js";
import { hasMoved } from "./state.js";

const PRIMARY = { class: "primary" };
const QUESTIONS = {
  draw: { text: (name) => t("{name} offers a draw.", { name }), also: t("Also offers a draw."), yes: t("Accept") },
  undo: {
    text: (name) => t("{name} asks to take back a move.", { name }),
    also: t("Also asks to take back a move."),
    yes: t("Allow"),
  },
};

/** A sentence in which the name is an element of its own, so that a long one can be cut short. */
function withName(sentence, name) {
  const [before, after] = sentence("\0").split("\0");
  return [before, html("b", {}, name), after];
}

export function questionPanel(match, [kind, next], controls, actions) {
  // An undo goes back to the asker’s last turn, so any reply goes with it.
  const { turn, last_move: reply } = match.game;
  const takesReply = kind === "undo" && turn !== ownColor(match);
  const text = html(
    "p",
    { role: "alert" },
    withName(QUESTIONS[kind].text, opponentName(match)),
    takesReply && html("small", {}, t("Your reply {move} goes too.", { move: reply.notation })),
    next && html("small", {}, QUESTIONS[next].also),
  );
  return html(
    "div",
    { class: "offer", "data-key": kind },
    text,
    controls.button(QUESTIONS[kind].yes, () => actions.answer(kind, "accept"), PRIMARY),
    controls.button(t("Decline"), () => actions.answer(kind, "decline")),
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
  if (!you.length) return mutedText(t("You are watching this game."));
  const isOwnTurn = you.includes(game.turn);
  const canUndo = game.moves.length > (isOwnTurn && you.length === 1 ? 1 : 0);
  const offer = (kind, label, withdrawal, enabled) =>
    game.offers[kind]
      ? controls.button(withdrawal, () => actions.withdraw(kind), { "data-key": kind })
      : controls.button(label, actions[kind], { enabled, "data-key": kind });
  return actionRow(
    settings.hints &&
      controls.button(t("Hint"), actions.hint, { ...PRIMARY, enabled: isOwnTurn, "aria-busy": String(isHintComing) }),
    settings.takebacks && offer("undo", t("Undo"), t("Cancel undo"), canUndo),
    offer("draw", t("Draw"), t("Cancel draw"), true),
    canCallOff(match)
      ? controls.button(t("Call it off"), actions.callOff)
      : controls.button(t("Resign"), actions.resign),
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
  const opened =
    game.last_move && t("Game {number} opens with {moves}.", { number: game.number, moves: game.moves.join(", ") });
  return resultPanel(
    resultHeading(match, ended),
    ownColor(match) === winner,
    [endingText(match, ended), opened || (game.clock && t("Game {number} starts in a moment.", game))],
    controls.button(t("Next game"), actions.nextGame, PRIMARY),
    controls.link(t("Review"), reviewLink(ended.id)),
  );
}

function rematchButtons({ you, rematch }, controls, actions) {
  if (rematch.match_id)
    return controls.link(t("Go to rematch"), matchLink(rematch.match_id), { class: "button primary" });
  if (!you.length) return null;
  if (!rematch.offered_by) return controls.button(t("Rematch"), () => actions.rematch("offer"), PRIMARY);
  if (you.includes(rematch.offered_by)) return controls.button(t("Cancel rematch"), () => actions.rematch("withdraw"));
  return [
    controls.button(t("Accept"), () => actions.rematch("accept"), PRIMARY),
    controls.button(t("Decline"), () => actions.rematch("decline")),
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
    ? t("You have offered a rematch.")
    : t("{name} wants a rematch.", { name: opponentName(match) });
  return resultPanel(
    resultHeading(match),
    ownColor(match) === winner,
    [endingText(match, game), you.length > 0 && rematch.offered_by && offer],
    rematchButtons(match, controls, actions),
    controls.link(t("Review"), reviewLink(game.id)),
    canReopen(match) && controls.button(t("Undo"), actions.reopen),
    controls.link(t("New game"), "#"),
  );
}
