// Stepping through a game, by buttons and by keys.
import { availability } from "../../shared/controls.js";
import { button } from "../../shared/dom.js";
import { icon } from "./elements.js";

/** A button with a picture for its label. It may be pressed as fast as the player likes. */
export function iconButton(name, label, action, enabled = true) {
  return button(icon(name), () => enabled && action(), { "aria-label": label, title: label, ...availability(enabled) });
}

export function stepButtons(ply, length, goTo) {
  return [
    iconButton("first", "Start", () => goTo(0), ply > 0),
    iconButton("back", "Back", () => goTo(ply - 1), ply > 0),
    iconButton("forward", "Forward", () => goTo(ply + 1), ply < length),
    iconButton("last", "End", () => goTo(length), ply < length),
  ];
}

/** Call `step` with the number of plies that a key asks for. */
export function listenToKeys(step, signal) {
  // Someone who reached the board by Tab needs the arrows for its squares. After a click on it, they still step.
  let tabbed = false;
  const onKeyDown = (event) => {
    tabbed ||= event.key === "Tab";
    const plies = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity }[event.key];
    const isTaken =
      event.target.closest?.("input, select, textarea, dialog") || (tabbed && event.target.matches?.("checkers-board"));
    if (!plies || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    step(plies);
  };
  addEventListener("pointerdown", () => (tabbed = false), { signal });
  addEventListener("keydown", onKeyDown, { signal, capture: true });
}

export const clamped = (ply, length) => Math.min(Math.max(Math.trunc(ply) || 0, 0), length);
