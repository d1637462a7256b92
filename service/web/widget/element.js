// <checkers-board>: attributes in, DOM events out. docs/embedding.md is its contract.
import { Controls } from "../shared/controls.js";
import { html, redraw } from "../shared/dom.js";
import { ENGLISH, catalogueOf } from "../shared/language.js";
import { EMPTY_BOARD } from "../shared/notation.js";
import { stepButtons, stepByKey } from "../shared/stepper.js";
import { wordsIn } from "../shared/words.js";
import { APPEARANCE_ATTRIBUTES, GAME_ATTRIBUTES, pdnIn, readAttributes } from "./attributes.js";
import { Board } from "./board.js";
import { OwnProblem } from "./own-problem.js";
import { PracticeGame } from "./practice-game.js";
import { PuzzleGame } from "./puzzle-game.js";
import { Replay } from "./replay.js";
import { Session } from "./session.js";
import { ShippedPuzzle } from "./shipped-puzzle.js";
import frameCss from "./frame.css" with { type: "text" };
import boardCss from "./board.css" with { type: "text" };
import movesCss from "../shared/move-list.css" with { type: "text" };

const styles = new CSSStyleSheet();
styles.replaceSync(frameCss + boardCss + movesCss);

class CheckersBoard extends HTMLElement {
  static observedAttributes = [...GAME_ATTRIBUTES, ...APPEARANCE_ATTRIBUTES];

  #words = wordsIn(ENGLISH);
  #board = new Board(
    this.#words,
    (move) => (this.#game ? this.#drawAfter(this.#game.play(move)) : this.#emit("pick", { move })),
    (square) => readAttributes(this).mode === "controlled" && this.#emit("square", { square }),
  );
  #controls = new Controls(() => this.#draw());
  #buttons = html("div", { class: "controls", part: "controls" });
  #sheet = html("div", { class: "sheet" });
  #frame = html("div", { class: "frame", part: "frame" }, this.#board.nodes, this.#buttons, this.#sheet);
  /** A PracticeGame, a PuzzleGame or a Replay. There is none on a controlled board, or while an attribute is wrong. */
  #game = null;
  #session = null;
  #shown = null;
  #pdn = null;
  #needsRestart = true;

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [styles];
    root.append(html("div", { class: "width" }), this.#frame);
    // When the buttons under the caption go, the controls move up into their place.
    const settle = ({ target }) => target.matches(".choices button") && this.#controls.settle();
    this.#frame.addEventListener("click", settle, { capture: true });
    const step = (event) => event.target.matches("select") || stepByKey(event, this.#game?.node, this.#goTo);
    this.#frame.addEventListener("keydown", step, { capture: true });
    // Where the script comes first, the element is there before its content is.
    const onContent = () => pdnIn(this) !== this.#pdn && this.reset();
    new MutationObserver(onContent).observe(this, { childList: true, characterData: true, subtree: true });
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
    this.#game?.hint?.();
  }

  undo() {
    this.#game?.undo?.();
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

  #goTo = (node) => this.#game.goTo(node);

  #refresh() {
    this.#draw();
    // Attributes set together start one game, not one each.
    queueMicrotask(() => this.#needsRestart && this.isConnected && this.#start());
  }

  async #start() {
    this.#needsRestart = false;
    this.#session?.stop();
    this.#game = null;
    this.#pdn = pdnIn(this);
    this.#sheet.replaceChildren();
    const settings = readAttributes(this);
    const session = (this.#session = new Session(settings, this.#board));
    const words = catalogueOf(settings.server, settings.lang).then(wordsIn);
    if (settings.mode !== "controlled") this.#shown = null;
    if (!this.#shown) this.#board.show({ board: EMPTY_BOARD });
    this.#board.speak(words);
    session.words = await words;
    if (session !== this.#session || !this.isConnected) return;
    this.#words = session.words;
    this.#frame.lang = session.words.lang;
    if (settings.mode === "controlled") return;
    if (settings.fault) {
      this.#board.showWarning(settings.fault);
      this.#emit("error", { code: "invalid_request", detail: settings.fault });
      return;
    }
    this.#game = this.#newGame(settings, session);
    this.#drawAfter(this.#game.start());
  }

  #newGame(settings, session) {
    const parts = [session, this.#board, (name, detail) => this.#emit(name, detail)];
    if (settings.mode === "replay") return new Replay({ ...settings, pdn: this.#pdn }, this.#sheet, ...parts);
    if (settings.mode === "puzzle") return new PuzzleGame(new ShippedPuzzle(settings, session), ...parts);
    if (settings.mode === "problem") return new PuzzleGame(new OwnProblem(settings, session), ...parts);
    return new PracticeGame({ ...settings, warns: () => readAttributes(this).warnings }, ...parts);
  }

  /** What the buttons can do changes when a task starts, and again when it ends. */
  async #drawAfter(task) {
    this.#draw();
    await task;
    this.#draw();
  }

  #draw() {
    const { mode, orientation, color, numbers, controls, hints } = readAttributes(this);
    this.#board.orient(orientation ?? this.#game?.color ?? color ?? "red");
    this.#frame.classList.toggle("numbered", numbers);
    this.#frame.classList.toggle("replay", mode === "replay");
    this.#buttons.hidden = mode === "controlled" || !controls;
    if (mode === "replay") redraw(this.#buttons, stepButtons(this.#words, this.#game?.node, this.#goTo));
    else redraw(this.#buttons, this.#playButtons(hints, mode === "puzzle" || mode === "problem"));
  }

  #playButtons(hints, isPuzzle) {
    const { t } = this.#words;
    const button = (label, action, enabled, more) =>
      this.#controls.button(label, action, { part: "button", enabled: Boolean(enabled), ...more });
    return [
      hints && button(t("Hint"), () => this.hint(), this.#game?.canHint, { class: "gold" }),
      isPuzzle
        ? button(t("Solution"), () => this.reveal(), this.#game?.canReveal)
        : button(t("Undo"), () => this.undo(), this.#game?.canUndo),
      button(isPuzzle ? t("Start over") : t("New game"), () => this.reset(), true),
    ];
  }

  #emit(name, detail) {
    this.#draw();
    this.dispatchEvent(new CustomEvent(`checkers-${name}`, { detail, bubbles: true, composed: true }));
  }
}

if (!customElements.get("checkers-board")) customElements.define("checkers-board", CheckersBoard);
