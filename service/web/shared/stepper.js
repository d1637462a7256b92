// Stepping through a MoveTree, by buttons and by keys.
import { availability } from "./controls.js";
import { button, icon } from "./dom.js";
import { sibling, stepped } from "./move-tree.js";

const PLIES = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };
const SIDEWAYS = { ArrowUp: -1, ArrowDown: 1 };

/** A button with a picture for its label. It may be pressed as fast as the player likes. */
export function iconButton(picture, label, action, enabled = true) {
  const attributes = { part: "button", "aria-label": label, title: label, ...availability(enabled) };
  return button(icon(picture), () => enabled && action(), attributes);
}

/** `node` is null while there is nothing to step through. */
export function stepButtons({ tc }, node, goTo) {
  const step = (picture, label, plies) =>
    iconButton(picture, label, () => goTo(stepped(node, plies)), Boolean(plies > 0 ? node?.next : node?.previous));
  return [
    step("M6 5v14M18 5l-7 7 7 7", tc("step", "Start"), -Infinity),
    step("M15 5l-7 7 7 7", tc("step", "Back"), -1),
    step("M9 5l7 7-7 7", tc("step", "Forward"), 1),
    step("M18 5v14M6 5l7 7-7 7", tc("step", "End"), Infinity),
  ];
}

/** Go where a key asks. Up and Down choose among a move's variations, and keep their usual work where it has none. */
export function stepByKey(event, node, goTo) {
  if (!node || event.altKey || event.ctrlKey || event.metaKey) return;
  const { key } = event;
  const target = key in SIDEWAYS ? sibling(node, SIDEWAYS[key]) : stepped(node, PLIES[key] ?? 0);
  if (target === node && !(key in PLIES)) return;
  event.preventDefault();
  event.stopPropagation();
  if (target !== node) goTo(target);
}
