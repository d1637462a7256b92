// The second tap of a double tap may land on a screen or a dialog that the first one opened.
import { Controls } from "../../shared/controls.js";

const wholePage = new Controls(() => {});
addEventListener("click", () => wholePage.settle(), { capture: true });

/** Controls that are about to appear. They wait a moment if something has only just been pressed. */
export function newControls(onChange) {
  const controls = new Controls(onChange);
  if (!wholePage.ready) controls.settle();
  return controls;
}
