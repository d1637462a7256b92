// A reviewed game, put together from the service's answers. It is a stored one, or the tree of the analysis board.
import { MoveTree } from "../../shared/move-tree.js";
import { treeAt } from "../analysis/address.js";
import { inLanguage } from "../words.js";

const REVIEW_TIMEOUT_MS = 120000;

/** The `tree` and the stored `game`. Without an id, the Position at the end of the address's tree stands for one. */
export async function loadGame(client, gameId, query) {
  if (!gameId) {
    const tree = await treeAt(client, query);
    return { tree, game: { ...(await client.lookUp("position", tree.queryAt(tree.end))), players: {}, you: [] } };
  }
  const game = await client.get(`games/${encodeURIComponent(gameId)}`);
  return { tree: MoveTree.ofGame(game, await client.get(`games/${game.id}/moves`)), game };
}

/** An entry for each move of the main line. A line that goes on past a draw is reviewed a stretch at a time. */
export async function loadReview(client, game, tree) {
  const review = (path, query) => client.lookUp(path, { ...query, ...inLanguage }, { timeoutMs: REVIEW_TIMEOUT_MS });
  // A running game may have moved on between the two requests.
  if (game.id) return (await review(`games/${game.id}/review`)).moves.slice(0, tree.end.ply);
  const entries = [];
  for (const end of tree.main.items.filter(({ result, next }) => result || !next))
    entries.push(...(await review("position/review", tree.queryAt(end))).moves);
  return entries;
}
