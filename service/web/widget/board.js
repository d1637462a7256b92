// Shows a position and lets the player pick one of its legal moves. It never talks to the service.
import { button, fill, html, svg } from "../shared/dom.js";
import { arrow } from "./arrows.js";
import { defaultCaption, hintText, withWholeMoves } from "./captions.js";
import { Picker } from "./picker.js";
import { Pieces, boardAfter, colorOf, isKing } from "./pieces.js";
import { Squares } from "./squares.js";

export class Board {
  #pieces = new Pieces();
  #squares = new Squares(this);
  #arrowLayer = svg("svg", { class: "arrows", viewBox: "0 0 8 8", "aria-hidden": "true" });
  #caption = html("p", { class: "caption", part: "caption", role: "status" });
  #choices = html("div", { class: "choices", role: "group", "aria-label": "Captures to choose from" });
  #picker = new Picker();
  #orientation = null;
  #view = { position: {}, lastMove: null, arrows: [], caption: "" };
  #hint = null;
  #previewed = null;
  // Changes wait their turn, so that a quick reply does not cut the player's own move short.
  #queue = Promise.resolve();
  #onPick;

  constructor(onPick) {
    this.#onPick = onPick;
    const layers = [this.#squares.node, this.#pieces.node, this.#arrowLayer];
    this.nodes = [html("div", { class: "board", part: "board" }, layers), this.#caption, this.#choices];
    this.orient("red");
  }

  orient(orientation) {
    if (orientation === this.#orientation) return;
    this.#orientation = orientation;
    this.#squares.orient(orientation);
    this.#pieces.orient(orientation);
    this.#draw();
  }

  show(position, { movable = false, lastMove = position.last_move, arrows = [], caption } = {}) {
    const moves = movable ? position.legal_moves : [];
    const view = { position, lastMove, arrows, caption: caption ?? defaultCaption(position, movable) };
    return this.#enqueue(async () => {
      // News that leaves the position alone, such as a draw offer, must not take the piece from the player's hand.
      const same = position.board === this.#pieces.board && String(moves.map(routeOf)) === this.#routes;
      if (!same) {
        this.#lock();
        if (lastMove && this.#leadsTo(lastMove, position.board)) await this.#pieces.play(lastMove);
        this.#pieces.set(position.board);
        this.#picker = new Picker(moves);
      }
      const reworded = view.caption !== this.#view.caption;
      this.#view = view;
      if (!same || reworded || !movable) this.#rest();
      this.#draw();
    });
  }

  showHint(hint) {
    return this.#enqueue(() => {
      // A slow hint may arrive after the position has moved on.
      if (hint.fen !== this.#view.position.fen || this.#pieces.board !== this.#view.position.board) return;
      this.#hint = hint;
      this.#picker.select(null);
      this.#rest();
      this.#draw();
    });
  }

  /** Put `text` under the board; null restores the usual caption. */
  say(text) {
    return this.#enqueue(() => (text === null ? this.#rest() : this.#write(text, "warning")));
  }

  tap(square) {
    if (!this.#picker.moves.length) return;
    if (this.#picker.ahead.includes(square)) this.#advance(square, false);
    else if (square === this.#picker.from || !this.lift(square)) this.#putDown(square);
  }

  lift(square) {
    if (!this.#picker.canMove(square)) {
      if (this.#isOwn(square)) this.#putDown(square);
      return false;
    }
    this.#picker.select(square);
    this.#rest();
    this.#draw();
    return true;
  }

  carry(square, point) {
    this.#pieces.hold(square, point);
  }

  release(from, to) {
    const played = to !== from && this.#picker.ahead.includes(to) && this.#advance(to, true);
    if (!played) this.#pieces.drop(from);
  }

  cancel() {
    this.#squares.interrupt();
    this.#putDown(null);
  }

  get #routes() {
    return String(this.#picker.moves.map(routeOf));
  }

  #enqueue(change) {
    this.#queue = this.#queue.then(change).catch(reportError);
    return this.#queue;
  }

  #leadsTo(move, board) {
    const shown = this.#pieces.board;
    return shown !== board && shown[move.path[0] - 1] !== "." && boardAfter(shown, move) === board;
  }

  #isOwn(square) {
    return this.#picker.moves.length > 0 && colorOf(this.#pieces.board[square - 1]) === this.#view.position.turn;
  }

  /** Empty the player's hand, and say why if `square` holds a piece of theirs that cannot go. */
  #putDown(square) {
    this.#picker.select(null);
    this.#rest();
    if (square && this.#isOwn(square) && !this.#picker.canMove(square)) {
      const able = [...new Set(this.#picker.moves.map((move) => move.path[0]))].join(" or ");
      const reminder = `You must capture when you can. Jump with the piece on ${able}.`;
      this.#write(this.#view.position.must_capture ? reminder : `The piece on ${square} has no move.`, "warning");
    }
    this.#draw();
  }

  #advance(square, dragged) {
    const move = this.#picker.advance(square);
    if (move) {
      this.#pick(move, dragged && square === move.path.at(-1));
    } else {
      this.#write("Choose which way to capture.", "warning");
      this.#draw();
    }
    return Boolean(move);
  }

  #pick(move, dragged) {
    // The button that was pressed is about to go, and the keyboard's place would go with it.
    if (this.#choices.matches(":focus-within")) this.#squares.focus(move.path.at(-1));
    this.#view = { ...this.#view, lastMove: move, caption: `You played ${move.notation}.` };
    this.#lock();
    this.#rest();
    this.#enqueue(async () => {
      await this.#pieces.play(move, { dragged });
      this.#draw();
    });
    this.#onPick(move);
  }

  #lock() {
    this.#picker = new Picker();
    this.#hint = null;
    this.#squares.interrupt();
    this.#draw();
  }

  #rest() {
    const hint = this.#hint;
    if (hint) this.#write(hintText(hint), "hint");
    else this.#write(this.#view.caption, "");
  }

  #write(text, tone) {
    if (this.#caption.textContent !== text) fill(this.#caption, withWholeMoves(text));
    this.#caption.className = `caption ${tone}`;
  }

  #draw() {
    const { candidates, undecided, from, ahead } = this.#picker;
    const { position, lastMove } = this.#view;
    this.#squares.mark((square) => {
      const letter = this.#pieces.board[square - 1];
      const movable = this.#picker.canMove(square);
      const target = candidates.some((move) => move.path.at(-1) === square);
      const marks = {
        movable,
        target,
        selected: square === from,
        waypoint: !target && ahead.includes(square),
        forced: movable && position.must_capture && from === null,
        last: Boolean(lastMove?.path.includes(square)),
      };
      const piece = letter === "." ? "empty" : `${colorOf(letter)} ${isKing(letter) ? "king" : "man"}`;
      const state = marks.selected
        ? ", selected"
        : ahead.includes(square)
          ? ", move here"
          : movable
            ? ", can move"
            : "";
      return { label: `${square}, ${piece}${state}`, marks };
    });
    this.#previewed = null;
    fill(this.#choices, undecided && candidates.map((move) => this.#choice(move)));
    this.#drawArrows();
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
      all.map(({ path, kind }) => arrow(path, kind, this.#orientation)),
    );
  }
}

const routeOf = (move) => move.path.join(" ");

const isMultiJump = (move) => move.path.length > 2;
