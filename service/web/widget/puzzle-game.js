// A puzzle. The service judges each try, and gives the defence or the refutation.
import { failureText } from "../shared/failures.js";
import { backOff } from "../shared/http.js";
import { EMPTY_BOARD } from "../shared/notation.js";
import { HINT_WAIT, capitalised, goalText, opponentOf, reasonsText, turnPrompt } from "../shared/text.js";

const REPLY_PAUSE_MS = 300;
const SOLUTION_PAUSE_MS = 700;
const NO_SUCH_PUZZLE = "There is no such puzzle.";

export class PuzzleGame {
  /** The position on the board, which after a wrong try is not the one to solve. */
  position = null;
  #puzzle = null;
  /** How far the solver has come: the `moves` so far, their `position` and `lastMove`, and the `hints` had there. */
  #step = null;
  /** `loading`, `solving`, `answering` while a try is judged or the solution is played, `wrong` or `done`. */
  #stage = "loading";
  #tally = { mistakes: 0, hints: 0, revealed: false };
  #id;
  #query;
  #session;
  #board;
  #emit;

  constructor({ puzzle, rules }, session, board, emit) {
    this.#id = puzzle;
    this.#query = puzzle === "daily" ? { variant: rules.variant } : {};
    this.#session = session;
    this.#board = board;
    this.#emit = emit;
    session.onFailure = (error) => this.#fail(error);
  }

  get color() {
    return this.#puzzle?.turn;
  }

  get canHint() {
    return this.#stage === "solving";
  }

  get canUndo() {
    return this.#stage === "wrong";
  }

  get canReveal() {
    return this.canHint || this.canUndo;
  }

  start() {
    this.#board.show({ board: EMPTY_BOARD }, { caption: "Setting up the board…" });
    return this.#session.replace(async (signal) => {
      const puzzle = (this.#puzzle = await this.#session.get(
        `puzzles/${encodeURIComponent(this.#id)}`,
        this.#query,
        signal,
      ));
      this.#step = { moves: [], position: puzzle.position, lastMove: null, hints: 0 };
      this.#ask();
      this.#emit("ready", { position: puzzle.position, puzzle });
    });
  }

  play(move) {
    this.#stage = "answering";
    return this.#session.replace(async (signal) => {
      const answer = await this.#try(move.notation, "player", signal);
      if (answer.status === "wrong") this.#refute(answer);
      else if (answer.status === "solved") this.#finish(answer);
      else this.#ask(`${move.notation} is right. `);
    });
  }

  /** The first hint at each turn lights the piece to move. The second draws the move. */
  hint() {
    if (!this.canHint) return;
    const step = this.#step;
    this.#board.showWarning(HINT_WAIT);
    this.#session.join(async (signal) => {
      const { move, reasons } = await this.#judge(this.#key, signal);
      const hint = { fen: step.position.fen, move, reasons };
      const [from] = move.path;
      this.#tally.hints += step.hints < 2;
      if (++step.hints > 1) this.#board.showHint(hint);
      else
        this.#show({ movable: true, lit: [from], caption: `Hint: look at the piece on ${this.#board.nameOf(from)}.` });
      this.#emit("hint", { hint });
    });
  }

  /** Take a wrong try back. */
  undo() {
    if (!this.canUndo) return;
    this.#ask();
    this.#emit("undo", { position: this.position });
  }

  /** Play the rest of the solution. */
  reveal() {
    if (!this.canReveal) return;
    this.#tally.revealed = true;
    this.#stage = "answering";
    this.#show({ caption: "The solution…" });
    return this.#session.replace(async (signal) => {
      let answer;
      do {
        await backOff(SOLUTION_PAUSE_MS, signal);
        answer = await this.#try(this.#key, "solution", signal);
      } while (answer.status === "continue");
      this.#finish(answer);
    });
  }

  get #key() {
    return this.#puzzle.solution[this.#step.moves.length];
  }

  #judge(move, signal) {
    return this.#session.post(`puzzles/${this.#puzzle.id}/moves`, { moves: this.#step.moves, move }, signal);
  }

  /** Play a move and its answer on the board. A right one takes the solver a step further. */
  async #try(notation, source, signal) {
    const { moves, position } = this.#step;
    const answer = await this.#judge(notation, signal);
    const { move, reply } = answer;
    const between = reply ? await this.#session.after(position, move, signal) : answer.position;
    await this.#make(move, source, between, signal);
    if (reply) {
      await backOff(source === "player" ? REPLY_PAUSE_MS : SOLUTION_PAUSE_MS, signal);
      await this.#make(reply, "computer", answer.position, signal);
    }
    if (answer.status === "wrong") return answer;
    const played = reply ? [move.notation, reply.notation] : [move.notation];
    this.#step = { moves: [...moves, ...played], position: answer.position, lastMove: reply ?? move, hints: 0 };
    return answer;
  }

  async #make(move, source, position, signal) {
    signal.throwIfAborted();
    const color = opponentOf(position.turn);
    this.position = position;
    await this.#board.show(position, { lastMove: move, caption: `${capitalised(color)} plays ${move.notation}.` });
    signal.throwIfAborted();
    this.#emit("move", { move, color, source, position });
  }

  #ask(praise = "") {
    const { position, lastMove } = this.#step;
    const reply = lastMove && `${capitalised(opponentOf(position.turn))} played ${lastMove.notation}.`;
    this.#stage = "solving";
    this.#show({
      movable: true,
      caption: reply ? `${praise}${reply} ${turnPrompt(position)}` : goalText(this.#puzzle),
    });
  }

  #refute({ move, reply, line, position, reasons }) {
    this.#stage = "wrong";
    this.#tally.mistakes++;
    const caption = `Not this one. ${reasonsText(reasons)}`;
    this.#board.show(position, { lastMove: reply ?? move, caption, answers: { "Try again": () => this.undo() } });
    this.#emit("wrong", { puzzle: this.#puzzle, move, reply, line, reasons });
  }

  #finish({ reasons }) {
    this.#stage = "done";
    const told = `${reasonsText(reasons.slice(0, 1))} The solution is ${this.#puzzle.solution.join(", ")}.`;
    this.#show({ caption: this.#tally.revealed ? told : `Solved! ${reasonsText(reasons)}` });
    this.#emit(this.#tally.revealed ? "revealed" : "solved", {
      puzzle: this.#puzzle,
      mistakes: this.#tally.mistakes,
      hints: this.#tally.hints,
    });
  }

  #show(options) {
    const { position, lastMove } = this.#step;
    this.position = position;
    this.#board.show(position, { lastMove, ...options });
  }

  #fail(error) {
    const answers = error.code === "not_found" ? {} : { "Try again": () => this.start() };
    if (this.#step) this.#ask();
    else this.#board.show({ board: EMPTY_BOARD }, { answers });
    this.#board.showWarning(failureText(error, { not_found: NO_SUCH_PUZZLE }));
    this.#emit("error", { code: error.code, detail: error.message });
  }
}
