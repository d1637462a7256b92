// The score sheet of a MoveTree: the main line in numbered pairs, with comments and variations between them.
import { html, redraw } from "./dom.js";
import { numberOf } from "./move-tree.js";

const NAGS = {
  ...{ $1: "!", $2: "?", $3: "!!", $4: "??", $5: "!?", $6: "?!", $7: "*", $10: "=", $13: "∞" },
  ...{ $14: "+=", $15: "=+", $16: "±", $17: "∓", $18: "+−", $19: "−+" },
};

/** A move with its marks. A NAG that has no sign of its own is shown as it was written. */
export const markedMove = ({ notation, mark }) =>
  mark ? `${notation} ${mark.replace(/\$\d+/g, (nag) => NAGS[nag] ?? nag)}` : notation;

const words = (text) => text && html("span", { class: "comment" }, text);

export class MoveList {
  #nodes = null;
  #followed = null;

  constructor(label) {
    this.node = html("ol", { class: "moves", part: "moves", tabindex: 0, "aria-label": label });
  }

  /**
   * With `onChoose`, each move is a button. `dress` may give a node's `text` and `class`. The `current` node is
   * brought into view when it changes, and without one the last move is.
   */
  show(tree, current, onChoose, dress = () => ({})) {
    const indexes = new Map(tree.nodes.map((node, index) => [node, index]));
    const cell = (node) => {
      const { text = markedMove(node), ...attributes } = dress(node);
      const state = { type: "button", onclick: () => onChoose(node), "data-node": indexes.get(node) };
      return onChoose ? html("button", { ...attributes, ...state }, text) : html("span", {}, text);
    };
    // A step through a tree that has not changed moves only the mark.
    if (tree.nodes !== this.#nodes) redraw(this.node, rows(tree, cell));
    this.#nodes = tree.nodes;
    const marked = this.node.querySelector(`[data-node="${indexes.get(current)}"]`);
    this.node.querySelector("[aria-current]")?.removeAttribute("aria-current");
    marked?.setAttribute("aria-current", "true");
    const followed = current ?? tree.end.ply;
    if (followed !== this.#followed) this.#scrollTo(marked, tree, current);
    this.#followed = followed;
  }

  // scrollIntoView would also move the page, and the board with it.
  #scrollTo(cell, { root }, current) {
    const fallback = current === root ? 0 : this.node.scrollHeight;
    this.node.scrollTop = cell ? cell.offsetTop - this.node.clientHeight / 3 : fallback;
  }
}

function rows({ root, main }, cell) {
  const notesRow = (notes) => html("li", { class: "notes" }, notes);
  const all = root.comment ? [notesRow(words(root.comment))] : [];
  let pair = null;
  for (const node of main.items) {
    const opens = node.ply % 2 === 1;
    if (opens || !pair)
      all.push((pair = html("li", { "data-number": Math.ceil(node.ply / 2) }, !opens && html("span", {}, "…"))));
    pair.append(cell(node));
    if (!node.comment && !node.variations.length) continue;
    all.push(notesRow(notesOf(node, cell)));
    pair = null;
  }
  return all;
}

const notesOf = (node, cell) => [
  words(node.comment),
  node.variations.map((line) => html("div", { class: "variation" }, variation(line, cell))),
];

function variation({ comment, items, text }, cell) {
  if (text) return words(text.replace(/[{}]/g, ""));
  const number = (node, index) => (node.ply % 2 === 1 || !index) && html("small", {}, numberOf(node));
  const move = (node, index) => html("span", { class: "move" }, number(node, index), cell(node));
  return [words(comment), items.map((node, index) => [move(node, index), notesOf(node, cell)])];
}
