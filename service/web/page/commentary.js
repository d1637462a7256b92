// What the page tells a player about the last thing that happened.
import { opponentOf, resultText, turnPrompt } from "../shared/text.js";
import { playerName } from "./labels.js";

function lastMoveText(match, move) {
  if (!move) return "";
  const own = match.you.includes(move.color);
  const mover = playerName(match, move.color);
  if (move.source === "clock") return `Time ran out, so ${move.notation} was played for ${own ? "you" : mover}.`;
  return `${own ? "You" : mover} played ${move.notation}.`;
}

function promptText(match, game) {
  if (match.you.includes(game.turn)) return turnPrompt(game);
  return `${playerName(match, game.turn)} is thinking…`;
}

export function captionFor(match, game) {
  return game.result
    ? resultText(game.result)
    : `${lastMoveText(match, game.last_move)} ${promptText(match, game)}`.trim();
}

/** A sentence if the player's offer has gone with nothing else changed, which is how a refusal looks. */
export function declinedOffer(before, match) {
  const { game, you } = match;
  if (you.length !== 1 || game.id !== before.game.id || game.moves.length !== before.game.moves.length) return null;
  const opponent = playerName(match, opponentOf(you[0]));
  const gone = (was, now) => was === you[0] && !now;
  if (gone(before.rematch?.offered_by, match.rematch?.offered_by || match.rematch?.match_id)) {
    return `${opponent} declines the rematch.`;
  }
  const kind = ["draw", "undo"].find((name) => gone(before.game.offers[name], game.offers[name]));
  return kind && !game.result ? `${opponent} declines the ${kind}.` : null;
}
