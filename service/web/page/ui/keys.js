// The keys that step through a game, wherever on the screen the focus is.
import { stepByKey } from "../../shared/stepper.js";

/** `nodeOf` gives the node of the MoveTree that is on the board. */
export function listenToKeys(nodeOf, goTo, signal) {
  // Someone who reached the board or a picker by Tab needs the arrows for it. After a click on one, they still step.
  let tabbed = false;
  const onKeyDown = (event) => {
    const { key, target } = event;
    tabbed ||= key === "Tab";
    const isPicker = target.matches?.("select");
    const isTaken = target.closest?.("input, textarea, dialog") || (isPicker && /Up|Down/.test(key));
    if (isTaken || (tabbed && (isPicker || target.matches?.("checkers-board")))) return;
    stepByKey(event, nodeOf(), goTo);
    // Firefox lets a picker act on a key even so.
    if (isPicker && event.defaultPrevented) target.blur();
  };
  addEventListener("pointerdown", () => (tabbed = false), { signal });
  addEventListener("keydown", onKeyDown, { signal, capture: true });
}
