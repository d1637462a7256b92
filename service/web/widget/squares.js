// The 32 dark squares as buttons, turning mouse, touch and keyboard into taps and drags.
import { html } from "../shared/dom.js";
import { SQUARES, cellOf, putAt, squareAt, squareName } from "../shared/geometry.js";

// A finger wobbles this many cells in a mere tap.
const DRAG_THRESHOLD = 0.2;
const CLICK_LAG_MS = 600;
const FIRST_FOCUS = 11;
const KEY_STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -4, ArrowDown: 4 };

export class Squares {
  node = html("div", { class: "squares", role: "group" });
  #buttons = new Map();
  #layout;
  #board;
  #press = null;
  #releasedAt = -Infinity;

  /** Input becomes calls on `board`: `tap`, `select`, `dragTo`, `endDrag` and `cancel`. */
  constructor(board) {
    this.#board = board;
    for (const square of SQUARES) {
      const attributes = {
        type: "button",
        "data-square": square,
        tabindex: square === FIRST_FOCUS ? 0 : -1,
        onclick: (event) => this.#onClick(event, square),
        onpointerdown: (event) => this.#onPointerDown(event, square),
        onkeydown: (event) => this.#onKeyDown(event, square),
        onfocus: () => this.#buttons.forEach((node, other) => (node.tabIndex = other === square ? 0 : -1)),
      };
      this.#buttons.set(square, html("button", attributes, html("span")));
    }
    this.node.append(...this.#buttons.values());
    this.node.addEventListener("pointermove", (event) => this.#onPointerMove(event));
    this.node.addEventListener("pointerup", (event) => this.#onPointerUp(event));
    this.node.addEventListener("pointercancel", (event) => this.#onPointerUp(event));
  }

  orient(layout) {
    this.#layout = layout;
    for (const [square, node] of this.#buttons) {
      putAt(node, cellOf(square, layout));
      node.firstChild.textContent = squareName(square, layout);
    }
  }

  /** `describe(square)` gives the square's spoken `label`, and its `marks` as {class: boolean}. */
  mark(describe) {
    for (const [square, node] of this.#buttons) {
      const { label, marks } = describe(square);
      node.setAttribute("aria-label", label);
      for (const [name, on] of Object.entries(marks)) node.classList.toggle(name, on);
    }
  }

  focus(square = FIRST_FOCUS) {
    this.#buttons.get(square)?.focus({ preventScroll: true });
  }

  /** Let go of a piece in mid-drag, as when the position changes under the player's finger. */
  cancelDrag() {
    const press = this.#press;
    this.#press = null;
    if (press?.dragging) this.#board.endDrag(press.square, undefined);
  }

  #pointOf(event) {
    const box = this.node.getBoundingClientRect();
    return { x: (8 * (event.clientX - box.left)) / box.width, y: (8 * (event.clientY - box.top)) / box.height };
  }

  #onPointerDown(event, square) {
    if (!event.isPrimary || event.button !== 0) return;
    this.cancelDrag();
    this.#releasedAt = -Infinity;
    this.#press = { square, start: this.#pointOf(event), dragging: false };
  }

  #onPointerMove(event) {
    const press = this.#press;
    if (!press || !event.isPrimary) return;
    if (!event.buttons) return this.cancelDrag();
    const point = this.#pointOf(event);
    if (!press.dragging) {
      if (Math.hypot(point.x - press.start.x, point.y - press.start.y) < DRAG_THRESHOLD) return;
      if (!this.#board.select(press.square)) return this.cancelDrag();
      press.dragging = true;
      this.node.setPointerCapture(event.pointerId);
    }
    const onBoard = (value) => Math.min(Math.max(value, 0.3), 7.7);
    this.#board.dragTo(press.square, { x: onBoard(point.x), y: onBoard(point.y) });
  }

  #onPointerUp(event) {
    if (!event.isPrimary) return;
    const press = this.#press;
    if (event.type === "pointercancel" || !press) return this.cancelDrag();
    this.#press = null;
    this.#releasedAt = event.timeStamp;
    // Waiting for the click would lose taps: Chromium sends none for a tap that closely follows a quick drag.
    if (!press.dragging) return this.#board.tap(press.square);
    const { x, y } = this.#pointOf(event);
    this.#board.endDrag(press.square, squareAt(Math.floor(x), Math.floor(y), this.#layout));
  }

  /** Keyboards and screen readers send only a click. A click that follows a pointer has been handled already. */
  #onClick(event, square) {
    if (!event.detail || event.timeStamp - this.#releasedAt > CLICK_LAG_MS) this.#board.tap(square);
  }

  #onKeyDown(event, square) {
    if (event.key === "Escape") this.#board.cancel();
    if (!(event.key in KEY_STEPS)) return;
    event.preventDefault();
    this.focus(square + KEY_STEPS[event.key] * (this.#layout.bottom === "red" ? -1 : 1));
  }
}
