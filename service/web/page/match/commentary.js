// What the page tells a player about how things stand.
import { counted, isVoid, opponentOf, reasonText, resultText, turnPrompt } from "../../shared/text.js";
import { isSeries, ownColor, playerName, subject } from "../labels.js";
import { hasMoved } from "./state.js";

export const ENDED_BY_A_MOVE = ["no_pieces", "no_moves", "repetition", "forty_moves", "move_limit"];

/** `outcome` is the match itself, or the Result of one of its games. */
export function resultHeading(match, outcome, prize) {
  const { winner } = outcome;
  if (isVoid(outcome)) return "No result";
  if (!winner) return prize ? `A draw in ${prize}` : "A draw";
  return `${ownColor(match) === winner ? "You win" : `${playerName(match, winner)} wins`} ${prize}`.trim();
}

/** Why a game is over. The way that the last one ends may be what ends the match too. */
export function endingText(match, { id, result, last_move: move }) {
  const loser = result.winner && subject(match, opponentOf(result.winner));
  const isMatchResigned = isSeries(match) && match.reason === "resigned" && id === match.game.id;
  if (result.reason === "resigned") return `${loser} resigned${isMatchResigned ? " the match" : ""}.`;
  if (result.reason === "timeout") return `${loser} ran out of time.`;
  if (result.reason === "abandoned" && loser) return `${loser} ran out of time too often.`;
  const isByClock = move?.source === "clock" && ENDED_BY_A_MOVE.includes(result.reason);
  return isByClock ? `${lastMoveText(match, move)} ${reasonText(result)}` : reasonText(result);
}

/** Why a match that had begun was cancelled. */
export function cancellationText(match) {
  const { reason, by } = match.cancellation ?? {};
  const name = by && playerName(match, by);
  const texts =
    by === ownColor(match)
      ? { called_off: "You called the game off.", no_show: "You made no move in time." }
      : { called_off: `${name} called the game off.`, no_show: `${name} made no move in time.` };
  return `${texts[reason] ?? ""} It does not count for either player.`.trim();
}

/** How many more moves in a row `color` can miss before that loses the match. Null if none has been missed. */
export function timeoutsLeft({ timeouts, settings }, color) {
  return timeouts[color] && settings.forfeit_after ? settings.forfeit_after - timeouts[color] : null;
}

export function forfeitWarning(match, color) {
  const left = timeoutsLeft(match, color);
  if (left && !hasMoved(match, color))
    return left === 1 ? "One more missed move calls the game off." : `${left} more missed moves call the game off.`;
  const outcome = ownColor(match) === color ? "you lose" : `${playerName(match, color)} loses`;
  return left ? `${counted(left, "more missed move")} and ${outcome} the ${isSeries(match) ? "match" : "game"}.` : "";
}

function lastMoveText(match, move) {
  if (!move) return "";
  const mover = subject(match, move.color);
  if (move.source !== "clock") return `${mover} played ${move.notation}.`;
  return `Time ran out, so ${move.notation} was played for ${mover === "You" ? "you" : mover}.`;
}

function previousGameText(match, game) {
  const previous = match.previous_game;
  if (!previous || game.moves.length > 1) return "";
  const { winner } = previous.result;
  return winner ? `${subject(match, winner)} won game ${previous.number}.` : `Game ${previous.number} was drawn.`;
}

export function captionFor(match, game) {
  if (game.result) return resultText(game.result);
  const isOwnTurn = match.you.includes(game.turn);
  const sentences = [
    previousGameText(match, game),
    lastMoveText(match, game.last_move),
    isOwnTurn ? turnPrompt(game) : `${playerName(match, game.turn)} is thinking…`,
    isOwnTurn && game.clock?.started === false && "Make your first move soon, or the game is off.",
    isOwnTurn && forfeitWarning(match, game.turn),
    match.you.includes(game.offers.draw) && "You have offered a draw.",
    match.you.includes(game.offers.undo) && "You have asked for a takeback.",
  ];
  return sentences.filter(Boolean).join(" ");
}
