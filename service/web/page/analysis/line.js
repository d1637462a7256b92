// A starting position, the moves from it, and how far along them the board is. A Line never changes.
import { SQUARES } from "../../shared/geometry.js";
import { rulesOf, traitsOf } from "../../shared/rules.js";
import { clamped } from "../ui/stepper.js";

export const startFen = (rules) =>
  `${traitsOf(rules).opens === "red" ? "B" : "W"}:W${SQUARES.slice(20)}:B${SQUARES.slice(0, 12)}`;

export class Line {
  constructor({ fen, moves = [], rules, ply = moves.length }) {
    this.fen = fen && fen !== startFen(rules) ? fen : null;
    this.moves = moves;
    this.rules = rules;
    this.ply = clamped(ply, moves.length);
  }

  static fromAddress({ fen, moves, ply, ...others }) {
    const list = String(moves ?? "").split(/[\s,]+/);
    return new Line({ fen, moves: list.filter(Boolean), rules: rulesOf(others), ply });
  }

  /** The whole line, as a query of the position routes. */
  get whole() {
    return { fen: this.fen, moves: this.moves, ...this.rules };
  }

  /** The position on the board, as a query. */
  get query() {
    return { ...this.whole, moves: this.moves.slice(0, this.ply) };
  }

  get address() {
    return { ...this.whole, ply: this.ply === this.moves.length ? null : this.ply };
  }

  /** The move that comes next in the line, if there is one. */
  get next() {
    return this.moves[this.ply];
  }

  at(ply) {
    return new Line({ ...this, ply });
  }

  /** Any other move than the next one drops the rest of the line. */
  after(notation) {
    const moves = notation === this.next ? this.moves : [...this.moves.slice(0, this.ply), notation];
    return new Line({ ...this, moves, ply: this.ply + 1 });
  }
}
