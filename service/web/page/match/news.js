// Changes that leave no mark on the screen, found by comparing two versions of a match.
import { opponentOf } from "../../shared/text.js";
import { opponentName, ownColor } from "../labels.js";
import { forfeitWarning } from "./commentary.js";
import { samePosition } from "./state.js";

const OFFER_NAMES = { draw: "draw offer", undo: "request for a takeback" };
const THINGS = { draw: "draw", undo: "takeback" };

/** The moves that have gone from the end of the game. Later ones may already stand in their place. */
function takenBack(before, game) {
  const kept = before.moves.findIndex((move, ply) => move !== game.moves[ply]);
  return kept < 0 ? [] : before.moves.slice(kept);
}

function offerNews(before, match) {
  const { game } = match;
  const color = ownColor(match);
  if (!color || game.result) return [];
  const opponent = opponentName(match);
  const gone = Object.keys(OFFER_NAMES).filter((kind) => before.offers[kind] && !game.offers[kind]);
  const wasUndone = takenBack(before, game).length > 0;
  const theyMoved = !samePosition(before, game) && !wasUndone && game.last_move.color !== color;
  return gone.map((kind) => {
    if (before.offers[kind] !== color) return theyMoved && `${opponent}’s ${OFFER_NAMES[kind]} is withdrawn.`;
    if (theyMoved || samePosition(before, game)) return `${opponent} declines the ${THINGS[kind]}.`;
    return !(wasUndone && kind === "undo") && `Your ${OFFER_NAMES[kind]} has lapsed.`;
  });
}

function rematchNews(before, match) {
  const { offered_by: offeredBy, match_id: matchId } = match.rematch;
  const isDeclined = before.rematch.offered_by === ownColor(match) && !offeredBy && !matchId;
  return isDeclined && `${opponentName(match)} declines the rematch.`;
}

function timeoutNews(before, match) {
  const color = ownColor(match) ?? "red";
  const missed = [color, opponentOf(color)].find((side) => match.timeouts[side] > before.timeouts[side]);
  return missed && match.status === "active" && forfeitWarning(match, missed);
}

/** What to announce, or an empty string. */
export function newsOf(before, match) {
  const isSameGame = before.game.id === match.game.id;
  const undone = isSameGame ? takenBack(before.game, match.game) : [];
  const news = [
    undone.length && `Taken back: ${undone.join(", ")}.`,
    isSameGame && offerNews(before.game, match),
    rematchNews(before, match),
    timeoutNews(before, match),
  ];
  return news.flat().filter(Boolean).join(" ");
}
