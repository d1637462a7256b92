// The game that the widget plays by itself. It uses only the position routes, so the service stores nothing.
import { request } from "../shared/http.js";
import { capitalised, turnPrompt } from "../shared/text.js";

export class PracticeGame {
  /** Every position so far, each with the move that led to it. */
  #history = [];
  #requests = new AbortController();
  #color = null;
  #settings;
  #board;
  #emit;

  /** `settings` holds `server`, `fen`, `moves`, `flyingKings`, `color`, `level` (null for no computer) and `warns()`. */
  constructor(settings, board, emit) {
    this.#settings = settings;
    this.#board = board;
    this.#emit = emit;
  }

  get position() {
    return this.#history.at(-1)?.position ?? null;
  }

  /** The player's colour, known once the first position has come. */
  get color() {
    return this.#color;
  }

  get canHint() {
    return Boolean(this.position) && this.#isPlayersTurn(this.position);
  }

  get canUndo() {
    return this.#undoIndex >= 0;
  }

  start() {
    return this.#run(async (signal) => {
      const { fen, moves, flyingKings, color } = this.#settings;
      const position = await this.#get("", { fen, moves, flying_kings: flyingKings }, signal);
      this.#color = color ?? position.turn;
      this.#history = [{ position, lastMove: null }];
      this.#show();
      this.#emit("ready", { position });
      await this.#reply(signal);
    });
  }

  play(move) {
    return this.#run(async (signal) => {
      const question = this.#question;
      await this.#make(move, "player", signal);
      const blunder = this.#settings.warns() && !this.position.result && (await this.#judge(question, move, signal));
      if (blunder) this.#warn(blunder);
      else await this.#reply(signal);
    });
  }

  async hint() {
    if (!this.canHint) return;
    // A hint joins the work in progress instead of replacing it, so that asking never cancels a move.
    const { signal } = this.#requests;
    try {
      const hint = await this.#get("/hint", this.#question, signal);
      this.#board.showHint(hint);
      this.#emit("hint", { hint });
    } catch (error) {
      if (!signal.aborted) this.#fail(error);
    }
  }

  undo() {
    if (!this.canUndo) return;
    this.#run(() => {
      this.#history.length = this.#undoIndex + 1;
      this.#show();
      this.#emit("undo", { position: this.position });
    });
  }

  stop() {
    this.#requests.abort();
  }

  get #undoIndex() {
    return this.#history.slice(0, -1).findLastIndex(({ position }) => this.#isPlayersTurn(position));
  }

  /** The position as a query. It goes back past the latest captures, so that a recapture is not taken for a gain. */
  get #question() {
    const calm = this.#history.findLastIndex(({ lastMove }) => !lastMove?.captures.length);
    const [first, ...later] = this.#history.slice(Math.max(calm - 1, 0));
    const { fen, moves, flyingKings } = this.#settings;
    const start = later.length
      ? first.position.resume
      : { fen, moves: moves ? [moves] : [], flying_kings: flyingKings };
    return { ...start, moves: [...start.moves, ...later.map(({ lastMove }) => lastMove.notation)] };
  }

  /** The verdict on a move that deserves a warning, or null. The game goes on without one if it cannot be had. */
  async #judge(question, move, signal) {
    const hint = await this.#get("/hint", { ...question, move: move.notation }, signal).catch(() => null);
    signal.throwIfAborted();
    const losesPieces = hint?.judgement === "mistake" && hint.reasons[0].gives > hint.reasons[0].takes;
    return hint?.judgement === "blunder" || losesPieces ? hint : null;
  }

  #warn(hint) {
    const { position, lastMove } = this.#history.at(-1);
    const [reason] = hint.reasons;
    // A reason points to squares as they were before the move.
    const lit = reason.squares.map((square) => (square === lastMove.path[0] ? lastMove.path.at(-1) : square));
    const playOn = (signal) => {
      this.#show();
      return this.#reply(signal);
    };
    const answers = { "Take it back": () => this.undo(), "Play on": () => this.#run(playOn) };
    this.#board.show(position, { lastMove, lit, answers, caption: `Careful! ${reason.text}` });
    this.#emit("blunder", { hint });
  }

  #isPlayersTurn(position) {
    return !position.result && (!this.#settings.level || position.turn === this.#color);
  }

  async #run(task) {
    this.stop();
    const { signal } = (this.#requests = new AbortController());
    try {
      await task(signal);
    } catch (error) {
      if (signal.aborted) return;
      if (this.position) this.#show();
      this.#fail(error);
    }
  }

  #fail(error) {
    const byField = Object.values(error.problem?.errors ?? {}).flat();
    const unsaid = byField.filter((text) => typeof text === "string" && !error.message.includes(text));
    this.#board.showWarning([error.message, ...unsaid].join(" "));
    this.#emit("error", { code: error.code, detail: error.message });
  }

  async #reply(signal) {
    if (this.position.result || this.#isPlayersTurn(this.position)) return;
    const { move } = await this.#get("/hint", { ...this.position.resume, level: this.#settings.level }, signal);
    await this.#make(move, "computer", signal);
  }

  async #make(move, source, signal) {
    const { resume, turn: color } = this.position;
    const position = await this.#get("", { ...resume, moves: [...resume.moves, move.notation] }, signal);
    this.#history.push({ position, lastMove: { ...move, color, source } });
    this.#show();
    this.#emit("move", { move, color, source, position });
    if (position.result) this.#emit("result", { ...position.result, position });
  }

  #show() {
    const { position, lastMove } = this.#history.at(-1);
    const movable = this.#isPlayersTurn(position);
    let caption;
    if (this.#settings.level && !position.result) {
      const played = lastMove ? `${capitalised(lastMove.color)} played ${lastMove.notation}. ` : "";
      caption = movable ? played + turnPrompt(position) : `${capitalised(position.turn)} is thinking…`;
    }
    this.#board.show(position, { movable, lastMove, caption });
  }

  // Plain GETs need no preflight from another origin, can be cached, and are safe to repeat.
  #get(route, query, signal) {
    const given = Object.entries(query).filter(([, value]) => value != null && String(value) !== "");
    const url = `${this.#settings.server}/v1/position${route}?${new URLSearchParams(given)}`;
    return request(url, { signal, onRetry: (text) => signal.aborted || this.#board.showWarning(text) });
  }
}
