// A MoveTree, and a place in it, as the query of an address. The link holds everything, so nothing is stored.
import { ApiError } from "../../shared/http.js";
import { MoveTree } from "../../shared/move-tree.js";
import { startFen } from "../../shared/notation.js";
import { moveText, tagPairs } from "../../shared/pdn.js";
import { rulesOf, tagsOfRules } from "../../shared/rules.js";

export const addressOfTree = (tree) => ({
  fen: tree.fen,
  moves: moveText(tree, true),
  ...tree.rules,
  tags: tagPairs(tree.tags).join(""),
  game: tree.isGame || null,
});

/** A place on the main line is a `ply`, and one in a variation is a `node`. The `usual` place needs neither. */
export function addressOfNode(tree, node, usual) {
  if (node === usual) return {};
  return tree.isInMainLine(node) ? { ply: node.ply } : { node: tree.nodes.indexOf(node) };
}

export const nodeAt = (tree, { ply, node }, usual) => tree.nodes[Number(node)] ?? (ply ? tree.atPly(ply) : usual);

/** The service reads the moves, so a link that was cut short or mistyped is refused at once. */
export async function treeAt(client, query) {
  const { fen, moves = "", tags = "", game } = query;
  const rules = rulesOf(query);
  if (!fen && !moves && !tags) return new MoveTree({ rules });
  const setUp = tagPairs({ ...tagsOfRules(rules), FEN: fen || startFen(rules) }).join("");
  const [record] = (await client.readPdn(`${tags}${setUp}\n${moves} *`, rules)).games;
  if (record.error) throw new ApiError({ ...record.error, detail: record.error.detail.replace(/^Line [^:]*: /, "") });
  return MoveTree.ofRecord(record, game === "true");
}
