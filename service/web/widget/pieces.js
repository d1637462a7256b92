// The pieces and their motion. A move says what it captures and whether it crowns, so no rule is needed here.
import { html, svg } from "../shared/dom.js";
import { SQUARES, cellOf, putAt } from "../shared/geometry.js";
import { EMPTY_BOARD, boardAfter, colorOf, isKing } from "../shared/notation.js";

const HOP_MS = 190;
const CROWN = "M3 17 1.5 6.5 7.5 11 12 3l4.5 8 6-4.5L21 17zM3 19h18v2.5H3z";

export class Pieces {
  node = html("div", { class: "pieces" });
  board = EMPTY_BOARD;
  #bySquare = new Map();
  #layout;

  orient(layout) {
    this.#layout = layout;
    for (const square of this.#bySquare.keys()) this.drop(square);
  }

  set(board) {
    for (const square of SQUARES) {
      const letter = board[square - 1];
      if (letter === this.board[square - 1]) continue;
      this.#bySquare.get(square)?.remove();
      this.#bySquare.delete(square);
      if (letter !== ".") this.#add(square, letter);
    }
    this.board = board;
  }

  /** Hop along the move's path, or go straight to its end where the player has dragged the piece there. */
  async play(move, { dragged = false } = {}) {
    const piece = this.#bySquare.get(move.path[0]);
    const victims = move.captures.map((square) => this.#bySquare.get(square));
    const unseen = document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;
    piece.classList.remove("held");
    piece.classList.add("moving");
    for (const [hop, square] of move.path.slice(1).entries()) {
      putAt(piece, cellOf(square, this.#layout));
      victims[hop]?.classList.add("taken");
      if (!unseen && !dragged) await new Promise((resolve) => setTimeout(resolve, HOP_MS));
    }
    piece.classList.remove("moving");
    if (move.crowns) piece.classList.add("king");
    for (const victim of victims) victim?.remove();
    for (const square of [move.path[0], ...move.captures]) this.#bySquare.delete(square);
    this.#bySquare.set(move.path.at(-1), piece);
    this.board = boardAfter(this.board, move);
  }

  /** Hold a piece under the pointer, at a point measured in cells. */
  hold(square, { x, y }) {
    const piece = this.#bySquare.get(square);
    piece.classList.add("held");
    putAt(piece, { x: x - 0.5, y: y - 0.5 });
  }

  drop(square) {
    const piece = this.#bySquare.get(square);
    if (!piece) return;
    piece.classList.remove("held");
    putAt(piece, cellOf(square, this.#layout));
  }

  #add(square, letter) {
    const crown = svg("svg", { viewBox: "0 0 24 24" }, svg("path", { d: CROWN }));
    const piece = html("div", { class: `piece ${colorOf(letter)}` }, html("div", { class: "disc" }, crown));
    piece.classList.toggle("king", isKing(letter));
    putAt(piece, cellOf(square, this.#layout));
    this.#bySquare.set(square, piece);
    this.node.append(piece);
  }
}
