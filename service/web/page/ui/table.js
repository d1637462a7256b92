// The layout of every screen that has a board: a head, the board, a bar of controls and a side panel.
// On a phone the bar is fixed to the foot of the window, so it is always in view and never moves under a finger.
import { fill, html, redraw } from "../../shared/dom.js";

export class Table {
  head = html("div", { class: "head" });
  bar = html("div", { class: "bar", tabindex: -1 });
  side = html("div", { class: "side" });
  #view = null;

  /** `attributes` are the board's. */
  constructor(screen, kind, signal, attributes) {
    this.board = html("checkers-board", attributes);
    fill(screen, html("div", { class: `table ${kind}` }, this.head, this.board, this.bar, this.side));
    this.#keepCaptionInView(signal);
  }

  /** Show a position on a controlled board. A repeat is skipped, so a hint or a reminder stays up. */
  show(position, options, bottom) {
    const view = JSON.stringify([position.board, position.fen, position.variant, options]);
    this.board.setAttribute("orientation", bottom);
    if (view !== this.#view) this.board.show(position, options);
    this.#view = view;
  }

  /** The board has changed by itself, as after a pick, so the next `show` is no repeat. */
  forgetView() {
    this.#view = null;
  }

  /** For a press further down a phone's screen, whose effect is on the board. */
  bringBoardIntoView() {
    const hidden = document.getElementById("summons").offsetHeight - this.head.getBoundingClientRect().bottom;
    if (hidden > 0) scrollBy(0, -hidden);
  }

  drawBar(...content) {
    const hadFocus = this.bar.matches(":focus-within");
    redraw(this.bar, ...content);
    if (hadFocus && !this.bar.matches(":focus-within")) this.bar.focus({ preventScroll: true });
  }

  /** On a small phone, a long caption or a tall bar would cover the other. Notices stand on the bar. */
  #keepCaptionInView(signal) {
    let height = Infinity;
    const observer = new ResizeObserver(() => {
      const board = this.board.getBoundingClientRect();
      const covered = board.bottom - this.bar.getBoundingClientRect().top;
      const isFixed = getComputedStyle(this.bar).position === "fixed";
      const hasGrown = board.height + this.bar.offsetHeight > height;
      // A running clock is never scrolled out of view.
      const { top } = this.head.querySelector(".clock") ? this.head.getBoundingClientRect() : board;
      const room = top - document.getElementById("summons").offsetHeight;
      if (isFixed && hasGrown && covered > 0 && room > 0) scrollBy(0, Math.min(covered, room));
      document.body.style.setProperty("--fixed-bar", `${isFixed ? this.bar.offsetHeight : 0}px`);
      height = board.height + this.bar.offsetHeight;
    });
    observer.observe(this.board);
    observer.observe(this.bar);
    signal.addEventListener("abort", () => observer.disconnect());
  }
}
