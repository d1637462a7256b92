// The score sheet: moves in numbered pairs.
import { html, redraw } from "../../shared/dom.js";

export class MoveList {
  node = html("ol", { class: "moves", tabindex: 0, "aria-label": "Moves" });
  #followed = null;

  /** `cells` has an element for each move. The one at `current` is brought into view when it changes. */
  show(cells, current = cells.length - 1) {
    const rows = [];
    for (let ply = 0; ply < cells.length; ply += 2) rows.push(html("li", {}, cells.slice(ply, ply + 2)));
    redraw(this.node, rows);
    const row = this.node.children[Math.floor(Math.min(Math.max(current, 0), cells.length - 1) / 2)];
    // scrollIntoView would also move the page, and the board with it.
    if (row && current !== this.#followed) this.node.scrollTop = row.offsetTop - this.node.clientHeight / 2;
    this.#followed = current;
  }
}
