// What the service says of one position: its legal moves, then their scores, then the reason for each.
import { backOff } from "../../shared/http.js";
import { inLanguage } from "../words.js";

const EVERY_MOVE = 32;
// A player who is only passing through a position costs the service no search.
const LINGER_MS = 200;

export class Study {
  position = null;
  /** True once the player has made a move from this position. */
  isLeft = false;
  /** Every legal move, best first, as `{move, score, outcome, line}`. Each gains `reasons` and `judgement` in turn. */
  candidates = null;

  constructor(tree, node) {
    this.node = node;
    this.query = tree.queryAt(node);
  }

  /** Calls `onProgress` each time that more is known. */
  async load(client, onProgress) {
    const position = (this.position = await client.lookUp("position", this.query));
    const query = { ...this.query, ...inLanguage };
    onProgress();
    if (position.result) return;
    await backOff(LINGER_MS, client.signal);
    const best = await client.lookUp("position/hint", { ...query, lines: EVERY_MOVE });
    this.candidates = [best, ...best.alternatives];
    onProgress();
    for (const candidate of best.alternatives) {
      const hint = await client.lookUp("position/hint", { ...query, move: candidate.move.notation });
      Object.assign(candidate, { reasons: hint.reasons, judgement: hint.judgement });
      onProgress();
    }
  }
}
