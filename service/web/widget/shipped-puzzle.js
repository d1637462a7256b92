// One of the service's own puzzles, whose solution and refutations it knows.

export class ShippedPuzzle {
  #id;
  #query;
  #session;
  #puzzle;

  constructor({ puzzle, rules }, session) {
    this.#id = puzzle;
    this.#query = puzzle === "daily" ? { variant: rules.variant } : {};
    this.#session = session;
  }

  async load(signal) {
    return (this.#puzzle = await this.#session.get(`puzzles/${encodeURIComponent(this.#id)}`, this.#query, signal));
  }

  /** The PuzzleAnswer to `move`, after the right `moves` so far. */
  judge(moves, move, signal) {
    const body = JSON.stringify({ moves, move, ...this.#session.words.inLanguage });
    return this.#session.post(`puzzles/${this.#puzzle.id}/moves`, {}, body, signal);
  }

  /** The right move after `moves`, with its reasons. */
  best(moves, signal) {
    return this.judge(moves, this.#puzzle.solution[moves.length], signal);
  }
}
