// Arrows over the board, in a drawing whose unit is one cell.
import { svg } from "../shared/dom.js";
import { cellOf } from "../shared/geometry.js";

const HEAD_LENGTH = 0.36;
const TAIL_GAP = 0.2;

function toward(from, to, distance) {
  const share = distance / Math.hypot(to.x - from.x, to.y - from.y);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** `kind` is `hint` (gold), `route` (dotted), `trail` (dotted and faint) or `played`. */
export function arrow(path, kind, layout) {
  const centres = path.map((square) => cellOf(square, layout)).map(({ x, y }) => ({ x: x + 0.5, y: y + 0.5 }));
  const tip = centres.at(-1);
  const neck = toward(tip, centres.at(-2), HEAD_LENGTH);
  const shaft = [toward(centres[0], centres[1], TAIL_GAP), ...centres.slice(1, -1), neck];
  const across = { x: (tip.y - neck.y) * 0.65, y: (neck.x - tip.x) * 0.65 };
  const head = [tip, ...[1, -1].map((side) => ({ x: neck.x + side * across.x, y: neck.y + side * across.y }))];
  const points = (list) => list.map(({ x, y }) => `${x.toFixed(3)},${y.toFixed(3)}`).join(" ");
  return svg(
    "g",
    { class: `arrow ${kind}`, "data-path": path.join(" ") },
    svg("polyline", { points: points(shaft) }),
    svg("polygon", { points: points(head) }),
  );
}
