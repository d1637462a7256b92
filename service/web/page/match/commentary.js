// What the page tells a player about how things stand. Each sentence has a form for "you" and one for a name.
import { isVoid, opponentOf, sentences } from "../../shared/text.js";
import { isSeries, ownColor, playerName } from "../labels.js";
import { reasonText, resultText, t, tn, turnPrompt } from "../words.js";
import { hasMoved } from "./state.js";

export const ENDED_BY_A_MOVE = ["no_pieces", "no_moves", "repetition", "forty_moves", "move_limit"];

/** Whether `color` is the player's own, and the values for a sentence about that seat. */
const seat = (match, color, values) => [ownColor(match) === color, { name: playerName(match, color), ...values }];

/** Of the match, or of the game of a series that is given. */
export function resultHeading(match, game) {
  const outcome = game?.result ?? match;
  if (isVoid(outcome)) return t("No result");
  if (!outcome.winner) {
    if (game) return t("A draw in game {number}", game);
    return isSeries(match) ? t("A draw in the match") : t("A draw");
  }
  const [isOwn, values] = seat(match, outcome.winner, { number: game?.number });
  if (game) return isOwn ? t("You win game {number}", values) : t("{name} wins game {number}", values);
  if (isSeries(match)) return isOwn ? t("You win the match") : t("{name} wins the match", values);
  return isOwn ? t("You win") : t("{name} wins", values);
}

/** Why a game is over. The way that the last one ends may be what ends the match too. */
export function endingText(match, { id, result, last_move: move, variant }) {
  const { winner, reason } = result;
  const [isOwn, values] = seat(match, opponentOf(winner));
  if (reason === "resigned" && isSeries(match) && match.reason === "resigned" && id === match.game.id)
    return isOwn ? t("You resigned the match.") : t("{name} resigned the match.", values);
  if (reason === "resigned") return isOwn ? t("You resigned.") : t("{name} resigned.", values);
  if (reason === "timeout") return isOwn ? t("You ran out of time.") : t("{name} ran out of time.", values);
  if (reason === "abandoned" && winner)
    return isOwn ? t("You ran out of time too often.") : t("{name} ran out of time too often.", values);
  const isByClock = move?.source === "clock" && ENDED_BY_A_MOVE.includes(reason);
  return sentences(isByClock && lastMoveText(match, move), reasonText(result, variant));
}

/** Why a match that had begun was cancelled. */
export function cancellationText(match) {
  const { reason, by } = match.cancellation ?? {};
  const [isOwn, values] = seat(match, by);
  const texts = isOwn
    ? { called_off: t("You called the game off."), no_show: t("You made no move in time.") }
    : { called_off: t("{name} called the game off.", values), no_show: t("{name} made no move in time.", values) };
  return sentences(texts[reason], t("It does not count for either player."));
}

/** How many more moves in a row `color` can miss before that loses the match. Null if none has been missed. */
export function timeoutsLeft({ timeouts, settings }, color) {
  return timeouts[color] && settings.forfeit_after ? settings.forfeit_after - timeouts[color] : null;
}

export function forfeitWarning(match, color) {
  const left = timeoutsLeft(match, color);
  const [isOwn, values] = seat(match, color);
  if (!left) return "";
  if (!hasMoved(match, color))
    return tn("One more missed move calls the game off.", "{count} more missed moves call the game off.", left);
  if (isOwn && isSeries(match))
    return tn(
      "{count} more missed move and you lose the match.",
      "{count} more missed moves and you lose the match.",
      left,
    );
  if (isOwn)
    return tn(
      "{count} more missed move and you lose the game.",
      "{count} more missed moves and you lose the game.",
      left,
    );
  return isSeries(match)
    ? tn(
        "{count} more missed move and {name} loses the match.",
        "{count} more missed moves and {name} loses the match.",
        left,
        values,
      )
    : tn(
        "{count} more missed move and {name} loses the game.",
        "{count} more missed moves and {name} loses the game.",
        left,
        values,
      );
}

function lastMoveText(match, move) {
  if (!move) return "";
  const [isOwn, values] = seat(match, move.color, { move: move.notation });
  if (move.source !== "clock") return isOwn ? t("You played {move}.", values) : t("{name} played {move}.", values);
  return isOwn
    ? t("Time ran out, so {move} was played for you.", values)
    : t("Time ran out, so {move} was played for {name}.", values);
}

function previousGameText(match, game) {
  const previous = match.previous_game;
  if (!previous || game.moves.length > 1) return "";
  const { winner } = previous.result;
  if (!winner) return t("Game {number} was drawn.", previous);
  const [isOwn, values] = seat(match, winner, { number: previous.number });
  return isOwn ? t("You won game {number}.", values) : t("{name} won game {number}.", values);
}

export function captionFor(match, game) {
  if (game.result) return resultText(game);
  const isOwnTurn = match.you.includes(game.turn);
  return sentences(
    previousGameText(match, game),
    lastMoveText(match, game.last_move),
    isOwnTurn ? turnPrompt(game) : t("{name} is thinking…", { name: playerName(match, game.turn) }),
    isOwnTurn && game.clock?.started === false && t("Make your first move soon, or the game is off."),
    isOwnTurn && forfeitWarning(match, game.turn),
    match.you.includes(game.offers.draw) && t("You have offered a draw."),
    match.you.includes(game.offers.undo) && t("You have asked for a takeback."),
  );
}
