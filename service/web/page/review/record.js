// A reviewed game, put together from the service's answers. It is a stored one, or a line from the analysis board.
import { boardOf, moveBetween } from "../../shared/notation.js";
import { errorMark } from "../labels.js";

const REVIEW_TIMEOUT_MS = 120000;

/** The stored Game, or else the Position at the end of a Line, dressed as a Game. */
export async function loadGame(client, gameId, line) {
  if (gameId) return client.get(`games/${encodeURIComponent(gameId)}`);
  return { ...(await client.lookUp("position", line.whole)), players: {}, you: [] };
}

export async function loadReview(client, game, line) {
  const path = game.id ? `games/${game.id}/review` : "position/review";
  const { moves, summary } = await client.lookUp(path, game.id ? {} : line.whole, { timeoutMs: REVIEW_TIMEOUT_MS });
  // A running game may have moved on between the two requests.
  const entries = game.id ? moves.slice(0, game.moves.length) : moves;
  const boards = [...entries.map(({ fen }) => boardOf(fen)), game.board];
  return {
    entries,
    summary,
    boards,
    played: entries.map(({ notation }, ply) => moveBetween(boards[ply], boards[ply + 1], notation)),
    errors: entries.flatMap(({ judgement }, ply) => (errorMark(judgement) ? [ply] : [])),
  };
}
