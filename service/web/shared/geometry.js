// Where squares are drawn. `orientation` is the colour at the bottom; with White there, square 1 is b8.

export const SQUARES = Array.from({ length: 32 }, (_, index) => index + 1);

/** Column and row, each 0-7 from the top left. */
export function cellOf(square, orientation) {
  const index = orientation === "red" ? 32 - square : square - 1;
  const y = Math.floor(index / 4);
  return { x: 2 * (index % 4) + (y % 2 ? 0 : 1), y };
}

/** The square in a cell, or undefined for a light cell or one off the board. */
export function squareAt(x, y, orientation) {
  return SQUARES.find((square) => {
    const cell = cellOf(square, orientation);
    return cell.x === x && cell.y === y;
  });
}

export function putAt(node, { x, y }) {
  node.style.setProperty("--x", x);
  node.style.setProperty("--y", y);
}
