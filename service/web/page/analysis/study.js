// What the service says of one position: its legal moves, then their scores, then the reason for each.
import { backOff } from "../../shared/http.js";

const EVERY_MOVE = 32;
// A player who is only passing through a position costs the service no search.
const LINGER_MS = 200;

export class Study {
  position = null;
  lastMove = null;
  /** True once the player has made a move from this position. */
  isLeft = false;
  /** Every legal move, best first, as `{move, score, outcome, line}`. Each gains `reasons` and `judgement` in turn. */
  candidates = null;

  constructor(line) {
    this.line = line;
  }

  /** Calls `onProgress` each time that more is known. */
  async load(client, onProgress) {
    const { line } = this;
    const [position, before] = await Promise.all([
      client.lookUp("position", line.query),
      line.ply && client.lookUp("position", line.at(line.ply - 1).query),
    ]);
    this.position = position;
    this.lastMove = before?.legal_moves?.find(({ notation }) => notation === line.moves[line.ply - 1]) ?? null;
    onProgress();
    if (position.result) return;
    await backOff(LINGER_MS, client.signal);
    const best = await client.lookUp("position/hint", { ...line.query, lines: EVERY_MOVE });
    this.candidates = [best, ...best.alternatives];
    onProgress();
    for (const candidate of best.alternatives) {
      const hint = await client.lookUp("position/hint", { ...line.query, move: candidate.move.notation });
      Object.assign(candidate, { reasons: hint.reasons, judgement: hint.judgement });
      onProgress();
    }
  }
}
