// Buttons that do only what the player saw, and do it once.
import { html } from "./dom.js";

// Longer than the gap in a double tap, and than it takes to stop a finger that is on its way.
const SETTLE_MS = 500;

/**
 * A group of controls. All of them ignore presses while one's action is under way, for a moment after any is pressed,
 * and for a moment after their meaning changes. `onChange` should draw them again.
 */
export class Controls {
  #running = 0;
  #timer = null;
  #meaning;
  #onChange;

  constructor(onChange) {
    this.#onChange = onChange;
  }

  get ready() {
    return !this.#running && this.#timer === null;
  }

  /** Ignore presses for a moment. */
  settle() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#timer = null;
      this.#onChange();
    }, SETTLE_MS);
  }

  /** Say what the controls now stand for. Call it just before drawing them. */
  mean(meaning) {
    if (this.#meaning !== undefined && this.#meaning !== meaning) this.settle();
    this.#meaning = meaning;
  }

  /** Run `action`, and hold the controls until any promise that it gives has settled. */
  async during(action) {
    this.#running++;
    try {
      const done = action();
      this.#onChange();
      await done;
    } finally {
      this.#running--;
      this.#onChange();
    }
  }

  /** Run `action` as the result of a press, if a press counts just now. */
  press(action) {
    if (!this.ready) return;
    this.settle();
    this.during(action);
  }

  button(label, action, { enabled = true, ...attributes } = {}) {
    const onclick = () => enabled && this.press(action);
    return html("button", { type: "button", onclick, ...this.#marks(label, enabled), ...attributes }, label);
  }

  link(label, href, attributes = {}) {
    const onclick = (event) => this.ready || event.preventDefault();
    return html("a", { href, onclick, class: "button", ...this.#marks(label, true), ...attributes }, label);
  }

  #marks(label, enabled) {
    return { "data-key": label, ...availability(enabled, this.ready) };
  }
}

// Unlike `disabled`, `aria-disabled` leaves the keyboard's focus where it is.
export function availability(enabled, ready = true) {
  return { "data-unavailable": !enabled, "aria-disabled": String(!enabled || !ready) };
}
