// <checkers-board>: attributes in, DOM events out. docs/embedding.md is its contract.
import { Controls } from "../shared/controls.js";
import { html, redraw } from "../shared/dom.js";
import { EMPTY_BOARD } from "../shared/notation.js";
import { APPEARANCE_ATTRIBUTES, GAME_ATTRIBUTES, readAttributes } from "./attributes.js";
import { Board } from "./board.js";
import { PracticeGame } from "./practice-game.js";
import { PuzzleGame } from "./puzzle-game.js";
import { Session } from "./session.js";
import frameCss from "./frame.css" with { type: "text" };
import boardCss from "./board.css" with { type: "text" };

const styles = new CSSStyleSheet();
styles.replaceSync(frameCss + boardCss);

class CheckersBoard extends HTMLElement {
  static observedAttributes = [...GAME_ATTRIBUTES, ...APPEARANCE_ATTRIBUTES];

  #board = new Board(
    (move) => (this.#game ? this.#drawAfter(this.#game.play(move)) : this.#emit("pick", { move })),
    (square) => readAttributes(this).controlled && this.#emit("square", { square }),
  );
  #controls = new Controls(() => this.#draw());
  #buttons = html("div", { class: "controls", part: "controls" });
  #frame = html("div", { class: "frame", part: "frame" }, this.#board.nodes, this.#buttons);
  /** A PracticeGame or a PuzzleGame. There is none on a controlled board, or while an attribute is wrong. */
  #game = null;
  #session = null;
  #shown = null;
  #needsRestart = true;

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [styles];
    root.append(html("div", { class: "width" }), this.#frame);
    // When the buttons under the caption go, the controls move up into their place.
    const settle = ({ target }) => target.matches(".choices button") && this.#controls.settle();
    this.#frame.addEventListener("click", settle, { capture: true });
  }

  connectedCallback() {
    this.#refresh();
  }

  disconnectedCallback() {
    // A board that is only being moved within the page is back by then, and keeps its game.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#session?.stop();
      this.#needsRestart = true;
    });
  }

  attributeChangedCallback(name, before, after) {
    if (before === after) return;
    if (GAME_ATTRIBUTES.includes(name) || !this.#game) this.#needsRestart = true;
    this.#refresh();
  }

  get position() {
    return this.#game ? this.#game.position : this.#shown;
  }

  hint() {
    this.#game?.hint();
  }

  undo() {
    this.#game?.undo();
  }

  reveal() {
    this.#drawAfter(this.#game?.reveal?.());
  }

  reset() {
    this.#needsRestart = true;
    this.#refresh();
  }

  show(position, options) {
    this.#shown = position;
    return this.#board.show(position, options);
  }

  showHint(hint) {
    return this.#board.showHint(hint);
  }

  #refresh() {
    this.#draw();
    // Attributes set together start one game, not one each.
    queueMicrotask(() => this.#needsRestart && this.isConnected && this.#start());
  }

  #start() {
    this.#needsRestart = false;
    this.#session?.stop();
    this.#game = null;
    const settings = readAttributes(this);
    if (settings.controlled) return;
    if (settings.fault) {
      this.#board.show({ board: EMPTY_BOARD });
      this.#board.showWarning(settings.fault);
      this.#emit("error", { code: "invalid_request", detail: settings.fault });
      return;
    }
    this.#session = new Session(settings, this.#board);
    const parts = [this.#session, this.#board, (name, detail) => this.#emit(name, detail)];
    this.#game = settings.puzzle
      ? new PuzzleGame(settings, ...parts)
      : new PracticeGame({ ...settings, warns: () => readAttributes(this).warnings }, ...parts);
    this.#drawAfter(this.#game.start());
  }

  /** What the buttons can do changes when a task starts, and again when it ends. */
  async #drawAfter(task) {
    this.#draw();
    await task;
    this.#draw();
  }

  #draw() {
    const { orientation, color, numbers, controlled, controls, hints, puzzle } = readAttributes(this);
    const button = (label, action, enabled, more) =>
      this.#controls.button(label, action, { part: "button", enabled: Boolean(enabled), ...more });
    this.#board.orient(orientation ?? this.#game?.color ?? color ?? "red");
    this.#frame.classList.toggle("numbered", numbers);
    this.#buttons.hidden = controlled || !controls;
    redraw(
      this.#buttons,
      hints && button("Hint", () => this.hint(), this.#game?.canHint, { class: "gold" }),
      puzzle
        ? button("Solution", () => this.reveal(), this.#game?.canReveal)
        : button("Undo", () => this.undo(), this.#game?.canUndo),
      button(puzzle ? "Start over" : "New game", () => this.reset(), true),
    );
  }

  #emit(name, detail) {
    this.#draw();
    this.dispatchEvent(new CustomEvent(`checkers-${name}`, { detail, bubbles: true, composed: true }));
  }
}

if (!customElements.get("checkers-board")) customElements.define("checkers-board", CheckersBoard);
