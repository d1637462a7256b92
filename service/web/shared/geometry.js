// Where squares are drawn. A `layout` has the colour at the `bottom`, and the rule set's traits.
import { traitsOf } from "./rules.js";

export const SQUARES = Array.from({ length: 32 }, (_, index) => index + 1);

export const layoutOf = (bottom, rules = {}) => ({ ...traitsOf(rules), bottom });

/** Column and row, each 0-7 from the top left. With White at the bottom, square 1 is b8, or a8 on a mirrored board. */
export function cellOf(square, { bottom, mirrored = false }) {
  const index = bottom === "red" ? 32 - square : square - 1;
  const y = Math.floor(index / 4);
  return { x: 2 * (index % 4) + ((y + 1 + mirrored) % 2), y };
}

/** The square as the rule set's players name it. */
export function squareName(square, { algebraic }) {
  const { x, y } = cellOf(square, { bottom: "white" });
  return algebraic ? `${"abcdefgh"[x]}${8 - y}` : String(square);
}

/** The square in a cell, or undefined for a light cell or one off the board. */
export function squareAt(x, y, layout) {
  return SQUARES.find((square) => {
    const cell = cellOf(square, layout);
    return cell.x === x && cell.y === y;
  });
}

export function putAt(node, { x, y }) {
  node.style.setProperty("--x", x);
  node.style.setProperty("--y", y);
}
