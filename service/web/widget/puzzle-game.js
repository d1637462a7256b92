// Solving a puzzle. Its source, a ShippedPuzzle or an OwnProblem, judges each try and gives the defence or the refutation.
import { backOff } from "../shared/http.js";
import { opponentOf, reasonsText, sentences } from "../shared/text.js";
import { faultText, showLoading, showUnstarted } from "./captions.js";

const REPLY_PAUSE_MS = 300;
const SOLUTION_PAUSE_MS = 700;

export class PuzzleGame {
  /** The position on the board, which after a wrong try is not the one to solve. */
  position = null;
  #puzzle = null;
  /** How far the solver has come: the `moves` so far, their `position` and `lastMove`, and the `hints` had there. */
  #step = null;
  /** `loading`, `solving`, `answering` while a try is judged or the solution is played, `wrong` or `done`. */
  #stage = "loading";
  #tally = { mistakes: 0, hints: 0, revealed: false };
  #source;
  #session;
  #board;
  #emit;

  constructor(source, session, board, emit) {
    this.#source = source;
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
    showLoading(this.#board, this.#session.words);
    return this.#session.replace(async (signal) => {
      const puzzle = (this.#puzzle = await this.#source.load(signal));
      this.#step = { moves: [], position: puzzle.position, lastMove: null, hints: 0 };
      this.#ask();
      this.#emit("ready", { position: puzzle.position, puzzle });
    });
  }

  play(move) {
    const { t } = this.#session.words;
    this.#stage = "answering";
    return this.#session.replace(async (signal) => {
      const answer = await this.#try(move.notation, "player", signal);
      if (answer.status === "wrong") this.#refute(answer);
      else if (answer.status === "solved") this.#finish(answer);
      else this.#ask(t("{move} is right.", { move: move.notation }));
    });
  }

  /** The first hint at each turn lights the piece to move. The second draws the move. */
  hint() {
    if (!this.canHint) return;
    const step = this.#step;
    const { t, hintWait } = this.#session.words;
    this.#board.showWarning(hintWait());
    this.#session.join(async (signal) => {
      const { move, reasons } = await this.#source.best(step.moves, signal);
      const hint = { fen: step.position.fen, move, reasons };
      const [from] = move.path;
      this.#tally.hints += step.hints < 2;
      const caption = t("Hint: look at the piece on {square}.", { square: this.#board.nameOf(from) });
      if (++step.hints > 1) this.#board.showHint(hint);
      else this.#show({ movable: true, lit: [from], caption });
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
    const { t } = this.#session.words;
    this.#stage = "answering";
    this.#show({ caption: t("The solution…") });
    return this.#session.replace(async (signal) => {
      let answer;
      do {
        await backOff(SOLUTION_PAUSE_MS, signal);
        const { move } = await this.#source.best(this.#step.moves, signal);
        answer = await this.#try(move.notation, "solution", signal);
      } while (answer.status === "continue");
      this.#finish(answer);
    });
  }

  /** Play a move and its answer on the board. A right one takes the solver a step further. */
  async #try(notation, source, signal) {
    const { moves, position } = this.#step;
    const answer = await this.#source.judge(moves, notation, signal);
    const { move, reply } = answer;
    const between = reply ? await this.#session.after(position, move, signal) : answer.position;
    this.#tally.revealed ||= source === "solution";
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
    const { t, sideName } = this.#session.words;
    const caption = t("{side} plays {move}.", { side: sideName(color, position.variant), move: move.notation });
    await this.#board.show(position, { lastMove: move, caption });
    signal.throwIfAborted();
    this.#emit("move", { move, color, source, position });
  }

  #ask(praise) {
    const { position, lastMove } = this.#step;
    const { goalText, playedText, turnPrompt } = this.#session.words;
    const reply = lastMove && playedText(opponentOf(position.turn), lastMove.notation, position.variant);
    this.#stage = "solving";
    this.#show({
      movable: true,
      caption: reply ? sentences(praise, reply, turnPrompt(position)) : goalText(this.#puzzle),
    });
  }

  #refute({ move, reply, line, position, reasons }) {
    const { t } = this.#session.words;
    this.#stage = "wrong";
    this.#tally.mistakes++;
    const caption = sentences(t("Not this one."), reasonsText(reasons));
    this.#board.show(position, { lastMove: reply ?? move, caption, answers: { [t("Try again")]: () => this.undo() } });
    this.#emit("wrong", { puzzle: this.#puzzle, move, reply, line, reasons });
  }

  #finish({ reasons }) {
    this.#stage = "done";
    const { t } = this.#session.words;
    const solution = t("The solution is {moves}.", { moves: this.#step.moves.join(", ") });
    const told = this.#tally.revealed ? [reasons[0]?.text, solution] : [t("Solved!"), reasonsText(reasons)];
    this.#show({ caption: sentences(...told) });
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
    const { words } = this.#session;
    const { t } = words;
    if (this.#step) this.#ask();
    else showUnstarted(this.#board, words, error, () => this.start());
    this.#board.showWarning(faultText(words, error, { not_found: t("There is no such puzzle.") }));
    this.#emit("error", { code: error.code, detail: error.message });
  }
}
