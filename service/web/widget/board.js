// Shows a position and lets the player pick one of its legal moves. It never talks to the service.
import { button, fill, html, redraw, svg } from "../shared/dom.js";
import { layoutOf, squareName } from "../shared/geometry.js";
import { boardAfter, colorOf } from "../shared/notation.js";
import { arrow } from "./arrows.js";
import { defaultCaption, hintText, pieceText, squaresOf, withUnbrokenMoves } from "./captions.js";
import { MovePicker } from "./move-picker.js";
import { Pieces } from "./pieces.js";
import { Squares } from "./squares.js";

// With more changes than this waiting, as under a held arrow key, moves are shown without their motion.
const LONGEST_BACKLOG = 3;

export class Board {
  #pieces = new Pieces();
  #squares = new Squares(this);
  #arrowLayer = svg("svg", { class: "arrows", viewBox: "0 0 8 8", "aria-hidden": "true" });
  #caption = html("p", { class: "caption", part: "caption", role: "status" });
  #choices = html("div", { class: "choices", part: "choices", role: "group" });
  #answers = html("div", { class: "choices", part: "answers", role: "group" });
  #picker = new MovePicker();
  #layout = {};
  #variant;
  #view = { position: {}, lastMove: null, arrows: [], lit: [], answers: {}, caption: "" };
  #hint = null;
  /** What the caption says instead of its own text, while a hint is the latest thing shown. */
  #hintText = null;
  #previewed = null;
  // Changes wait their turn, so that a quick reply does not cut the player's own move short.
  #queue = Promise.resolve();
  #backlog = 0;
  #words;
  #onPick;
  #onSquare;

  /** `onSquare` hears of taps while no move can be picked. */
  constructor(words, onPick, onSquare) {
    this.#words = words;
    this.#onPick = onPick;
    this.#onSquare = onSquare;
    const layers = [this.#squares.node, this.#pieces.node, this.#arrowLayer];
    this.nodes = [html("div", { class: "board", part: "board" }, layers), this.#caption, this.#choices, this.#answers];
    this.orient("red");
  }

  orient(bottom, variant = this.#variant) {
    if (bottom === this.#layout.bottom && variant === this.#variant) return;
    this.#variant = variant;
    this.#layout = layoutOf(bottom, { variant });
    this.#squares.orient(this.#layout);
    this.#pieces.orient(this.#layout);
    this.#draw();
  }

  /** Change to the words that a promise gives. Whatever is shown next waits for them. */
  speak(promised) {
    this.#enqueue(async () => {
      const words = await promised;
      const isNew = words.lang !== this.#words.lang;
      const { t } = (this.#words = words);
      this.#squares.node.ariaLabel = t("Checkers board");
      this.#choices.ariaLabel = t("Captures to choose from");
      this.#answers.ariaLabel = t("What to do next");
      if (!isNew) return;
      this.#resetCaption();
      this.#draw();
    });
  }

  nameOf(square) {
    return squareName(square, this.#layout);
  }

  /** `answers` maps the labels of buttons under the caption to what they do. */
  show(
    position,
    { movable = false, lastMove = position.last_move, arrows = [], lit = [], answers = {}, caption } = {},
  ) {
    const moves = movable ? position.legal_moves : [];
    const view = { position, lastMove, arrows, lit, answers, movable, caption };
    return this.#enqueue(async () => {
      this.orient(this.#layout.bottom, position.variant);
      // An update that leaves the position alone, such as a draw offer, must keep the player's selection.
      const same = position.board === this.#pieces.board && String(moves.map(routeOf)) === this.#routes;
      if (!same) {
        if (position.board !== this.#pieces.board || position.fen !== this.#hint?.fen) this.#dropHint();
        this.#lock();
        const animated = lastMove && this.#backlog <= LONGEST_BACKLOG && this.#leadsTo(lastMove, position.board);
        if (animated) await this.#pieces.play(lastMove);
        this.#pieces.set(position.board);
        this.#picker = new MovePicker(moves);
      }
      const reworded = caption != null || this.#captionOf(view) !== this.#captionOf(this.#view);
      this.#view = view;
      if (reworded) this.#hintText = null;
      if (!same || reworded || !movable) this.#resetCaption();
      this.#draw();
    });
  }

  showHint(hint) {
    return this.#enqueue(() => {
      // A slow hint may arrive after the position has moved on.
      if (hint.fen !== this.#view.position.fen || this.#pieces.board !== this.#view.position.board) return;
      this.#hint = hint;
      this.#hintText = hintText(this.#words, hint);
      this.#picker.select(null);
      this.#resetCaption();
      this.#draw();
    });
  }

  /** Put `text` under the board; null restores the usual caption. */
  showWarning(text) {
    return this.#enqueue(() => (text === null ? this.#resetCaption() : this.#setCaption(text, "warning")));
  }

  tap(square) {
    if (!this.#picker.moves.length) return this.#onSquare(square);
    if (this.#picker.remainingSquares.includes(square)) this.#advance(square, false);
    else if (square === this.#picker.from || !this.select(square)) this.#deselect(square);
  }

  /** Select the piece on `square`, and say whether it has a move. */
  select(square) {
    if (!this.#picker.canMove(square)) {
      if (this.#isOwn(square)) this.#deselect(square);
      return false;
    }
    this.#picker.select(square);
    this.#resetCaption();
    this.#draw();
    return true;
  }

  dragTo(square, point) {
    this.#pieces.hold(square, point);
  }

  endDrag(from, to) {
    const played = to !== from && this.#picker.remainingSquares.includes(to) && this.#advance(to, true);
    if (!played) this.#pieces.drop(from);
  }

  cancel() {
    this.#squares.cancelDrag();
    this.#deselect(null);
  }

  get #routes() {
    return String(this.#picker.moves.map(routeOf));
  }

  #enqueue(change) {
    this.#backlog++;
    this.#queue = this.#queue
      .then(change)
      .catch(reportError)
      .finally(() => this.#backlog--);
    return this.#queue;
  }

  #leadsTo(move, board) {
    const shown = this.#pieces.board;
    return shown !== board && shown[move.path[0] - 1] !== "." && boardAfter(shown, move) === board;
  }

  #isOwn(square) {
    return this.#picker.moves.length > 0 && colorOf(this.#pieces.board[square - 1]) === this.#view.position.turn;
  }

  /** Clear the selection. If `square` holds a piece of the player's that cannot move, say why. */
  #deselect(square) {
    this.#picker.select(null);
    this.#resetCaption();
    if (square && this.#isOwn(square) && !this.#picker.canMove(square)) {
      const able = [...new Set(this.#picker.moves.map((move) => this.nameOf(move.path[0])))];
      const { t, lang } = this.#words;
      const squares = new Intl.ListFormat(lang, { type: "disjunction" }).format(able);
      const reminder = this.#view.position.must_capture
        ? t("You must capture when you can. Jump with the piece on {squares}.", { squares })
        : t("The piece on {square} has no move.", { square: this.nameOf(square) });
      this.#setCaption(reminder, "warning");
    }
    this.#draw();
  }

  #advance(square, dragged) {
    const move = this.#picker.advance(square);
    if (move) {
      this.#pick(move, dragged && square === move.path.at(-1));
    } else {
      const { t } = this.#words;
      this.#setCaption(t("Choose which way to capture."), "warning");
      this.#draw();
    }
    return Boolean(move);
  }

  #pick(move, dragged) {
    // The button that was pressed is about to be removed, so the keyboard's focus moves to the board.
    if (this.#choices.matches(":focus-within")) this.#squares.focus(move.path.at(-1));
    const { t } = this.#words;
    this.#view = { ...this.#view, lastMove: move, caption: t("You played {move}.", { move: move.notation }) };
    this.#dropHint();
    this.#lock();
    this.#resetCaption();
    this.#enqueue(async () => {
      await this.#pieces.play(move, { dragged });
      this.#draw();
    });
    this.#onPick(move);
  }

  #dropHint() {
    this.#hint = this.#hintText = null;
  }

  #captionOf({ caption, position, movable }) {
    return caption ?? defaultCaption(this.#words, position, movable);
  }

  #lock() {
    this.#picker = new MovePicker();
    this.#squares.cancelDrag();
    this.#draw();
  }

  #resetCaption() {
    if (this.#hintText) this.#setCaption(this.#hintText, "hint");
    else this.#setCaption(this.#captionOf(this.#view), "");
  }

  #setCaption(text, tone) {
    if (this.#caption.textContent !== text) fill(this.#caption, withUnbrokenMoves(text));
    this.#caption.className = `caption ${tone}`;
  }

  #draw() {
    const { candidates, ambiguous, from, remainingSquares } = this.#picker;
    const { position, lastMove } = this.#view;
    const { t } = this.#words;
    const lit = this.#hint ? squaresOf(this.#hint.reasons) : this.#view.lit;
    this.#squares.mark((square) => {
      const letter = this.#pieces.board[square - 1];
      const movable = this.#picker.canMove(square);
      const target = candidates.some((move) => move.path.at(-1) === square);
      const marks = {
        movable,
        target,
        selected: square === from,
        waypoint: !target && remainingSquares.includes(square),
        forced: movable && position.must_capture && from === null,
        last: Boolean(lastMove?.path.includes(square)),
        lit: from === null && lit.includes(square),
      };
      let state;
      if (marks.selected) state = t("selected");
      else if (remainingSquares.includes(square)) state = t("move here");
      else if (movable) state = t("can move");
      return { label: [this.nameOf(square), pieceText(this.#words, letter), state].filter(Boolean).join(", "), marks };
    });
    this.#previewed = null;
    fill(this.#choices, ambiguous && candidates.map((move) => this.#choice(move)));
    this.#drawAnswers();
    this.#drawArrows();
  }

  #drawAnswers() {
    const { answers, lastMove } = this.#view;
    const answer = (action) => () => {
      this.#squares.focus(lastMove?.path[0]);
      action();
    };
    redraw(
      this.#answers,
      Object.entries(answers).map(([label, action]) =>
        button(label, answer(action), { part: "button", "data-key": label }),
      ),
    );
  }

  #choice(move) {
    const preview = (shown) => () => {
      this.#previewed = shown;
      this.#drawArrows();
    };
    const hover = { onpointerenter: preview(move), onfocus: preview(move), onpointerleave: preview(null) };
    return button(move.notation, () => this.#pick(move, false), { part: "button", ...hover });
  }

  #drawArrows() {
    const { lastMove, arrows } = this.#view;
    const routes = this.#previewed ? [this.#previewed] : this.#picker.candidates.filter(isMultiJump);
    const trail = lastMove && isMultiJump(lastMove) && this.#picker.from === null && !this.#hint;
    const all = [
      ...(trail ? [{ path: lastMove.path, kind: "trail" }] : []),
      ...arrows,
      ...(this.#hint ? [{ path: this.#hint.move.path, kind: "hint" }] : []),
      ...routes.map(({ path }) => ({ path, kind: "route" })),
    ];
    fill(
      this.#arrowLayer,
      all.map(({ path, kind }) => arrow(path, kind, this.#layout)),
    );
  }
}

const routeOf = (move) => move.path.join(" ");

const isMultiJump = (move) => move.path.length > 2;
