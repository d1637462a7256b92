// A game as a tree: a main line, variations, comments and marks. Its nodes are the service's history items.
import { boardOf, startFen, turnOf } from "./notation.js";
import { rulesOf, rulesOfRecord } from "./rules.js";

const SET_UP_TAGS = /^(fen|setup|gametype|flyingkings)$/i;

/**
 * A node stands for the position after its move, and `root` for the start. Each gains `previous`, `next`, `ply` and
 * its `line`. A line has `items`, and a variation also the node that it `replaces`.
 */
export class MoveTree {
  /** The main line of one that `isGame` has been played, so a move tried after its end is a variation. */
  constructor({ fen, rules = {}, tags = {}, comment, items = [], isGame = false }) {
    this.rules = rules;
    this.tags = Object.fromEntries(Object.entries(tags).filter(([name]) => !SET_UP_TAGS.test(name)));
    this.isGame = isGame && items.length > 0;
    this.main = { items };
    this.root = { fen: fen || startFen(rules), ply: 0, comment, line: this.main };
    this.#link();
  }

  /** From a record of an import's dry run. */
  static ofRecord(record, isGame = true) {
    const { start_fen: fen, tags, comment, history: items } = record;
    return new MoveTree({ fen, rules: rulesOfRecord(record), tags, comment, items, isGame });
  }

  /** From a stored Game and its MoveHistory. */
  static ofGame(game, history) {
    return new MoveTree({ ...history, fen: game.start_fen, rules: rulesOf(game), tags: game.tags ?? {}, isGame: true });
  }

  /** The first position, or null for the usual one. */
  get fen() {
    return this.root.fen === startFen(this.rules) ? null : this.root.fen;
  }

  get end() {
    return this.main.items.at(-1) ?? this.root;
  }

  /** The main line's node after that many plies, or the nearest to it. */
  atPly(ply) {
    return stepped(this.root, Math.trunc(ply) || 0);
  }

  isInMainLine(node) {
    return node.line === this.main;
  }

  /** Enough of a Position to show a node that the service has described. */
  positionAt({ fen }) {
    return { fen, board: boardOf(fen), turn: turnOf(fen), variant: this.rules.variant ?? "english" };
  }

  /** A query of the position routes. They refuse a move after a draw, so it starts from the last one. */
  queryAt(node) {
    const moves = [];
    let from = node;
    while (from.previous && (from === node || !from.result)) {
      moves.unshift(from.notation);
      from = from.previous;
    }
    return { fen: from.previous ? from.fen : this.fen, moves, ...this.rules };
  }

  /** The node for `move` after `node`. It is added unless the tree has it, and nothing is ever dropped for it. */
  play(node, move) {
    const known = continuations(node).find(({ notation }) => notation === move.notation);
    if (known) return known;
    const added = moveOf(move);
    if (node.next) node.next.variations.push({ items: [added] });
    else if (this.isGame && node === this.end) node.variations.push({ items: [moveOf(node), added] });
    else node.line.items.push(added);
    this.#link();
    return added;
  }

  /** Drop a variation. */
  remove(line) {
    line.replaces.variations = line.replaces.variations.filter((other) => other !== line);
    this.#link();
  }

  /** Swap a variation with the moves that it replaces. Its opening words go to its first move. */
  promote(line) {
    const { replaces, items, comment } = line;
    const outer = replaces.line.items;
    items[0].comment = [comment, items[0].comment].filter(Boolean).join(" ");
    [items[0].variations, replaces.variations] = [replaces.variations, []];
    Object.assign(line, { comment: null, items: outer.splice(outer.indexOf(replaces), Infinity, ...items) });
    this.#link();
  }

  /** Lists the `nodes` in the order in which they are written. */
  #link() {
    this.nodes = [this.root];
    this.root.next = this.main.items[0];
    const walk = (line, start) => {
      for (const [index, node] of line.items.entries()) {
        const previous = line.items[index - 1] ?? start;
        Object.assign(node, { line, previous, next: line.items[index + 1], ply: previous.ply + 1 });
        this.nodes.push(node);
        for (const variation of (node.variations ??= [])) walk(Object.assign(variation, { replaces: node }), previous);
      }
    };
    walk(this.main, this.root);
  }
}

/** A node's Move alone. The root has none. */
export const moveOf = ({ notation, path, captures, crowns }) => (path ? { notation, path, captures, crowns } : null);

/** The moves that the tree has after `node`. PDN writes one after a line's end in a variation that repeats its last. */
export function continuations(node) {
  const firsts = (variations = []) => variations.flatMap(({ items }) => items.slice(0, 1));
  if (node.next) return [node.next, ...firsts(node.next.variations)];
  return firsts(node.variations).flatMap(({ notation, next }) => (notation === node.notation && next ? [next] : []));
}

/** The node that many plies on, or back, as far as there are any. */
export function stepped(node, plies) {
  let reached = node;
  for (let left = Math.abs(plies); left > 0; left--) {
    const further = plies > 0 ? reached.next : reached.previous;
    if (!further) break;
    reached = further;
  }
  return reached;
}

/** The move that is written `step` places later among those that the tree has in place of `node`'s. */
export function sibling(node, step) {
  const all = node.previous ? continuations(node.previous) : [];
  return (all.includes(node) && all[all.indexOf(node) + step]) || node;
}

/** The number before a move: "5." for the side that opens, and "5..." for the other. */
export const numberOf = ({ ply }) => `${Math.ceil(ply / 2)}${ply % 2 ? "." : "..."}`;
