// The service's ways of writing a position or a move. Only what it has written is read here, so no rule is needed.
import { SQUARES, squareName } from "./geometry.js";
import { traitsOf } from "./rules.js";

export const EMPTY_BOARD = ".".repeat(32);

export const startFen = (rules) =>
  `${traitsOf(rules).opens === "red" ? "B" : "W"}:W${SQUARES.slice(20)}:B${SQUARES.slice(0, 12)}`;

export const turnOf = (fen) => (fen[0] === "W" ? "white" : "red");

export const colorOf = (letter) => ({ r: "red", w: "white" })[letter.toLowerCase()];

export const isKing = (letter) => letter === "R" || letter === "W";

export const pathOf = (notation) =>
  notation
    .split(/[-x]/)
    .map((name) => Number(name) || SQUARES.find((each) => squareName(each, { algebraic: true }) === name));

/** The board string for a canonical FEN, such as B:W18,K21:B1,2. */
export function boardOf(fen) {
  const letters = [...EMPTY_BOARD];
  for (const side of fen.split(":").slice(1)) {
    const letter = side[0] === "W" ? "w" : "r";
    for (const [, king, square] of side.matchAll(/(K?)(\d+)/g))
      letters[square - 1] = king ? letter.toUpperCase() : letter;
  }
  return letters.join("");
}

export function fenOf(board, turn) {
  const pieces = (color) =>
    SQUARES.filter((square) => colorOf(board[square - 1]) === color).map((square) =>
      isKing(board[square - 1]) ? `K${square}` : square,
    );
  return `${turn === "red" ? "B" : "W"}:W${pieces("white")}:B${pieces("red")}`;
}

/** The board string once `move` is made on it. */
export function boardAfter(board, move) {
  const letters = [...board];
  const mover = letters[move.path[0] - 1];
  for (const square of [move.path[0], ...move.captures]) letters[square - 1] = ".";
  letters[move.path.at(-1) - 1] = move.crowns ? mover.toUpperCase() : mover;
  return letters.join("");
}
