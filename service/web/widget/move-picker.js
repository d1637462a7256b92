// Narrows the service's legal moves down to one, square by square.

export class MovePicker {
  /** The square of the selected piece, or null. */
  from = null;
  /** The moves that fit the squares tapped so far. */
  candidates = [];
  /** True once a tap has fitted several moves, so that the player has to say which. */
  ambiguous = false;
  #steps = 0;

  constructor(moves = []) {
    this.moves = moves;
  }

  canMove(square) {
    return this.moves.some((move) => move.path[0] === square);
  }

  /** Select the piece on `square`; null clears the selection. */
  select(square) {
    this.candidates = this.moves.filter((move) => move.path[0] === square);
    this.from = this.candidates.length ? square : null;
    this.ambiguous = false;
    this.#steps = 0;
  }

  /** Every square still ahead on some candidate's path. */
  get remainingSquares() {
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
    this.ambiguous = true;
    return null;
  }
}
