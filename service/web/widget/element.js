// <checkers-board>: attributes in, DOM events out. docs/embedding.md is its contract.
import { button, html } from "../shared/dom.js";
import { Board } from "./board.js";
import { EMPTY_BOARD } from "./pieces.js";
import { PracticeGame } from "./practice-game.js";
import frameCss from "./frame.css" with { type: "text" };
import boardCss from "./board.css" with { type: "text" };

// A script loaded as a module has no currentScript.
const ownScript = document.currentScript ?? document.querySelector('script[src$="/widget.js"]');
const HOME_SERVER = new URL(".", ownScript?.src || location.origin).href;

const GAME_ATTRIBUTES = ["fen", "moves", "level", "color", "flying-kings", "server", "controlled"];
const APPEARANCE_ATTRIBUTES = ["orientation", "hints", "controls", "numbers", "warnings"];
const OFF_WORDS = ["off", "false", "no", "none", "0"];
const COLOR_WORDS = { red: "red", black: "red", white: "white" };

const styles = new CSSStyleSheet();
styles.replaceSync(frameCss + boardCss);

class CheckersBoard extends HTMLElement {
  static observedAttributes = [...GAME_ATTRIBUTES, ...APPEARANCE_ATTRIBUTES];

  #board = new Board((move) => (this.#practice ? this.#practice.play(move) : this.#emit("pick", { move })));
  #hintButton = button("Hint", () => this.hint(), { part: "button", class: "gold" });
  #undoButton = button("Undo", () => this.undo(), { part: "button" });
  #resetButton = button("New game", () => this.reset(), { part: "button" });
  #controls = html(
    "div",
    { class: "controls", part: "controls" },
    this.#hintButton,
    this.#undoButton,
    this.#resetButton,
  );
  #frame = html("div", { class: "frame", part: "frame" }, this.#board.nodes, this.#controls);
  #practice = null;
  #shown = null;
  #needsRestart = true;

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [styles];
    root.append(this.#frame);
  }

  connectedCallback() {
    this.#refresh();
  }

  disconnectedCallback() {
    // A board that is only being moved within the page is back by then, and keeps its game.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#practice?.stop();
      this.#needsRestart = true;
    });
  }

  attributeChangedCallback(name, before, after) {
    if (before === after) return;
    if (GAME_ATTRIBUTES.includes(name)) this.#needsRestart = true;
    this.#refresh();
  }

  get position() {
    return this.#practice ? this.#practice.position : this.#shown;
  }

  hint() {
    this.#practice?.hint();
  }

  undo() {
    this.#practice?.undo();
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

  #keyword(name) {
    return this.getAttribute(name)?.trim().toLowerCase();
  }

  #isOn(name, byDefault) {
    return this.hasAttribute(name) ? !OFF_WORDS.includes(this.#keyword(name)) : byDefault;
  }

  #refresh() {
    this.#applyAppearance();
    // Attributes set together start one game, not one each.
    queueMicrotask(() => this.#needsRestart && this.isConnected && this.#start());
  }

  #start() {
    this.#needsRestart = false;
    this.#practice?.stop();
    this.#practice = null;
    if (this.#isOn("controlled", false)) return;
    this.#board.show({ board: EMPTY_BOARD }, { caption: "Setting up the board…" });
    const unknown = ["color", "orientation"].find((name) => this.#keyword(name) && !COLOR_WORDS[this.#keyword(name)]);
    if (unknown) {
      const detail = `The ${unknown} attribute must be red or white.`;
      this.#board.showWarning(detail);
      this.#emit("error", { code: "invalid_request", detail });
      return;
    }
    const settings = {
      server: (this.getAttribute("server") ?? HOME_SERVER).trim().replace(/\/+$/, ""),
      fen: this.getAttribute("fen"),
      moves: this.getAttribute("moves"),
      flyingKings: this.#isOn("flying-kings", false),
      color: COLOR_WORDS[this.#keyword("color")],
      level: this.#isOn("level", true) ? this.#keyword("level") || "medium" : null,
      warns: () => this.#isOn("warnings", false),
    };
    this.#practice = new PracticeGame(settings, this.#board, (name, detail) => this.#emit(name, detail));
    this.#practice.start();
    this.#applyAppearance();
  }

  #applyAppearance() {
    const bottom =
      COLOR_WORDS[this.#keyword("orientation") || this.#keyword("color")] ?? this.#practice?.color ?? "red";
    this.#board.orient(bottom);
    this.#frame.classList.toggle("numbered", this.#isOn("numbers", true));
    this.#controls.hidden = this.#isOn("controlled", false) || !this.#isOn("controls", true);
    this.#hintButton.hidden = !this.#isOn("hints", true);
    // Unlike `disabled`, this leaves the keyboard's focus where it is.
    this.#hintButton.setAttribute("aria-disabled", !this.#practice?.canHint);
    this.#undoButton.setAttribute("aria-disabled", !this.#practice?.canUndo);
  }

  #emit(name, detail) {
    this.#applyAppearance();
    this.dispatchEvent(new CustomEvent(`checkers-${name}`, { detail, bubbles: true, composed: true }));
  }
}

if (!customElements.get("checkers-board")) customElements.define("checkers-board", CheckersBoard);
