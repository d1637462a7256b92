// The score sheet: moves in numbered pairs.
import { fill, html } from "../shared/dom.js";

export function fillMoves(list, cells) {
  const rows = [];
  for (let ply = 0; ply < cells.length; ply += 2) rows.push(html("li", {}, cells.slice(ply, ply + 2)));
  fill(list, rows);
}

/** Scroll the list alone. scrollIntoView would also move the page, and the board with it. */
export function scrollToCell(list, cell) {
  if (cell) list.scrollTop = cell.offsetTop - list.clientHeight / 2;
}
