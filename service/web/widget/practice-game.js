// The game that the widget plays by itself. It uses only the position routes, so the service stores nothing.
import { sentences } from "../shared/text.js";
import { faultText, showLoading, showUnstarted } from "./captions.js";

export class PracticeGame {
  /** The player's colour, known once the first position has come. */
  color = null;
  /** Every position so far, each with the move that led to it. The last has no `position` while it is being fetched. */
  #history = [];
  #settings;
  #session;
  #board;
  #emit;

  /** `settings` holds `fen`, `moves`, `rules`, `color`, `level` (null for no computer) and `warns()`. */
  constructor(settings, session, board, emit) {
    this.#settings = settings;
    this.#session = session;
    this.#board = board;
    this.#emit = emit;
    session.onFailure = (error) => this.#fail(error);
  }

  get position() {
    return this.#history.findLast(({ position }) => position)?.position ?? null;
  }

  get canHint() {
    return this.#isPlayersTurn(this.#history.at(-1)?.position);
  }

  get canUndo() {
    return this.#undoIndex >= 0;
  }

  start() {
    showLoading(this.#board, this.#session.words);
    return this.#session.replace(async (signal) => {
      const { fen, moves, rules, color } = this.#settings;
      const position = await this.#session.get("position", { fen, moves, ...rules }, signal);
      this.color = color ?? position.turn;
      this.#history = [{ position, lastMove: null }];
      this.#show();
      this.#emit("ready", { position });
      await this.#reply(signal);
    });
  }

  play(move) {
    return this.#session.replace(async (signal) => {
      const question = this.#question;
      await this.#make(move, "player", signal);
      const blunder = this.#settings.warns() && !this.position.result && (await this.#judge(question, move, signal));
      if (blunder) this.#warn(blunder);
      else await this.#reply(signal);
    });
  }

  hint() {
    if (!this.canHint) return;
    this.#board.showWarning(this.#session.words.hintWait());
    this.#session.join(async (signal) => {
      const hint = await this.#session.hint(this.#question, signal);
      this.#board.showHint(hint);
      this.#emit("hint", { hint });
    });
  }

  undo() {
    if (!this.canUndo) return;
    this.#session.replace(() => {
      this.#history.length = this.#undoIndex + 1;
      this.#show();
      this.#emit("undo", { position: this.position });
    });
  }

  get #undoIndex() {
    return this.#history.slice(0, -1).findLastIndex(({ position }) => this.#isPlayersTurn(position));
  }

  /** The position as a query. It goes back past the latest captures, so that a recapture is not taken for a gain. */
  get #question() {
    const calm = this.#history.findLastIndex(({ lastMove }) => !lastMove?.captures.length);
    const [first, ...later] = this.#history.slice(Math.max(calm - 1, 0));
    const { fen, moves, rules } = this.#settings;
    const start = later.length ? first.position.resume : { fen, moves: moves ? [moves] : [], ...rules };
    return { ...start, moves: [...start.moves, ...later.map(({ lastMove }) => lastMove.notation)] };
  }

  /** The verdict on a move that deserves a warning, or null. The game goes on without one if it cannot be had. */
  async #judge(question, move, signal) {
    const query = { ...question, move: move.notation };
    const hint = await this.#session.hint(query, signal).catch(() => null);
    signal.throwIfAborted();
    const losesPieces = hint?.judgement === "mistake" && hint.reasons[0].gives > hint.reasons[0].takes;
    return hint?.judgement === "blunder" || losesPieces ? hint : null;
  }

  #warn(hint) {
    const { position, lastMove } = this.#history.at(-1);
    const [reason] = hint.reasons;
    // A reason points to squares as they were before the move.
    const lit = reason.squares.map((square) => (square === lastMove.path[0] ? lastMove.path.at(-1) : square));
    const { t } = this.#session.words;
    const answers = { [t("Take it back")]: () => this.undo(), [t("Play on")]: () => this.#playOn() };
    this.#board.show(position, { lastMove, lit, answers, caption: sentences(t("Careful!"), reason.text) });
    this.#emit("blunder", { hint });
  }

  #playOn() {
    this.#show();
    this.#session.replace((signal) => this.#reply(signal));
  }

  #isPlayersTurn(position) {
    return Boolean(position) && !position.result && (!this.#settings.level || position.turn === this.color);
  }

  /** Go back to the last position that is known. Where the player cannot go on from there, offer another try. */
  #fail(error) {
    this.#history = this.#history.filter(({ position }) => position);
    const { words } = this.#session;
    const { t } = words;
    if (this.position) this.#show(this.canHint ? {} : { [t("Try again")]: () => this.#playOn() });
    else showUnstarted(this.#board, words, error, () => this.start());
    this.#board.showWarning(faultText(words, error));
    this.#emit("error", { code: error.code, detail: error.message });
  }

  async #reply(signal) {
    if (this.position.result || this.#isPlayersTurn(this.position)) return;
    const query = { ...this.position.resume, level: this.#settings.level };
    const { move } = await this.#session.hint(query, signal);
    await this.#make(move, "computer", signal);
  }

  async #make(move, source, signal) {
    const before = this.position;
    const color = before.turn;
    const step = { lastMove: { ...move, color, source } };
    this.#history.push(step);
    const position = (step.position = await this.#session.after(before, move, signal));
    this.#show();
    this.#emit("move", { move, color, source, position });
    if (position.result) this.#emit("result", { ...position.result, position });
  }

  #show(answers) {
    const { position, lastMove } = this.#history.at(-1);
    const movable = this.#isPlayersTurn(position);
    let caption;
    if (this.#settings.level && !position.result) {
      const { t, playedText, sideName, turnPrompt } = this.#session.words;
      const played = lastMove && playedText(lastMove.color, lastMove.notation, position.variant);
      const side = sideName(position.turn, position.variant);
      caption = movable ? sentences(played, turnPrompt(position)) : t("{side} is thinking…", { side });
    }
    this.#board.show(position, { movable, lastMove, caption, answers });
  }
}
