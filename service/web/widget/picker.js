// Narrows the service's legal moves down to one, square by square.

export class Picker {
  /** The square of the piece in hand, or null. */
  from = null;
  /** The moves that fit the squares tapped so far. */
  candidates = [];
  /** True once a tap has fitted several moves, so that the player has to say which. */
  undecided = false;
  #steps = 0;

  constructor(moves = []) {
    this.moves = moves;
  }

  canMove(square) {
    return this.moves.some((move) => move.path[0] === square);
  }

  /** Take up the piece on `square`; null puts it down. */
  select(square) {
    this.candidates = this.moves.filter((move) => move.path[0] === square);
    this.from = this.candidates.length ? square : null;
    this.undecided = false;
    this.#steps = 0;
  }

  /** Every square still ahead on some candidate's path. */
  get ahead() {
    return this.candidates.flatMap((move) => move.path.slice(this.#steps + 1));
  }

  /** Go to one of the squares ahead. Gives the move once only one fits. */
  advance(square) {
    const isNext = (move) => move.path[this.#steps + 1] === square;
    const direct = this.candidates.filter((move) => isNext(move) || move.path.at(-1) === square);
    const passing = this.candidates.filter((move) => move.path.includes(square, this.#steps + 1));
    this.candidates = direct.length ? direct : passing;
    if (this.candidates.length === 1) return this.candidates[0];
    if (this.candidates.every(isNext)) this.#steps++;
    this.undecided = true;
    return null;
  }
}
