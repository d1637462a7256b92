// An author's own problem: a position and a goal. The engine judges each try, and answers as ShippedPuzzle does.
import { ApiError } from "../shared/http.js";
import { colorOf } from "../shared/notation.js";

// The longer search has the last word, before a goal is doubted or a try that looks unclear is judged.
const NODES = [1_000_000, 10_000_000];
const LONG_WAIT = { timeoutMs: 30000 };
// Where nothing is proven, a lead of DECIDED wins and one within LEVEL is a draw. A man is 100.
const DECIDED = 150;
const LEVEL = 40;
const AS_GOOD = 20;
const MOVES_THAT_HOLD_A_DRAW = 10;

function leadOf({ board }, color) {
  const colors = [...board].map(colorOf).filter(Boolean);
  return colors.reduce((lead, each) => lead + (each === color ? 1 : -1), 0);
}

/** Whether a Hint's move reaches the goal, or null if its score leaves that open. */
function reaches(goal, { outcome, score }) {
  if (outcome) return outcome === "win" || outcome === goal;
  const [fails, succeeds] = goal === "win" ? [LEVEL, DECIDED] : [-DECIDED, -LEVEL];
  return score <= fails || score >= succeeds ? score >= succeeds : null;
}

export class OwnProblem {
  #goal;
  #start;
  #session;
  #first;

  constructor({ fen, moves, rules, goal }, session) {
    this.#goal = goal;
    this.#start = { fen, moves, ...rules };
    this.#session = session;
  }

  /** A Puzzle, less what only a shipped one has. */
  async load(signal) {
    const position = (this.#first = await this.#session.get("position", this.#start, signal));
    const best = await this.best([], signal);
    if (reaches(this.#goal, best) === false) {
      const worth = best.outcome ? `is a ${best.outcome}` : `scores ${(best.score / 100).toFixed(2)} men`;
      const detail = `The engine finds no ${this.#goal} for ${position.turn} here: its best line ${worth}.`;
      throw new ApiError({ code: "goal_not_found", detail: `${detail} Check the fen, its turn and the goal.` });
    }
    const { fen, variant, turn } = position;
    return { id: null, fen, variant, turn, goal: this.#goal, position };
  }

  best(moves, signal) {
    return this.#search(moves, {}, (hint) => reaches(this.#goal, hint), signal);
  }

  async judge(moves, notation, signal) {
    const isSettled = (hint) => hint.outcome || (reaches(this.#goal, hint) ?? hint.judgement === "best");
    const hint = await this.#search(moves, { move: notation }, isSettled, signal);
    const isKept = reaches(this.#goal, hint) ?? hint.best.score - hint.score <= AS_GOOD;
    const played = [...moves, notation];
    let position = await this.#session.get("position", this.#after(played), signal);
    const answer = { move: hint.move, reply: null, line: [notation], position, reasons: hint.reasons };
    if (isKept && this.#isSolved(position, played)) return { ...answer, status: "solved" };
    if (!position.result) {
      const defence = await this.#session.hint({ ...this.#after(played), nodes: NODES[0], reasons: false }, signal);
      position = await this.#session.after(position, defence.move, signal);
      Object.assign(answer, { reply: defence.move, line: [notation, defence.move.notation], position });
    }
    if (isKept && !position.result) return { ...answer, status: "continue" };
    const isReached = isKept && reaches(this.#goal, { outcome: this.#outcomeOf(position.result) });
    return isReached ? { ...answer, status: "solved" } : { ...answer, status: "wrong", reasons: this.#faults(hint) };
  }

  #after(moves) {
    const { resume } = this.#first;
    return { ...resume, moves: [...resume.moves, ...moves] };
  }

  async #search(moves, query, isSettled, signal) {
    const ask = (nodes) => this.#session.hint({ ...this.#after(moves), ...query, nodes }, signal, LONG_WAIT);
    const hint = await ask(NODES[0]);
    return isSettled(hint) ? hint : ask(NODES[1]);
  }

  #outcomeOf({ winner }) {
    if (!winner) return "draw";
    return winner === this.#first.turn ? "win" : "loss";
  }

  /** After a right move: the game is over, the solver has come out with the pieces needed, or a draw has been held. */
  #isSolved(position, played) {
    if (position.result) return true;
    const [before, lead] = [this.#first, position].map((each) => leadOf(each, this.#first.turn));
    const isWin = this.#goal === "win";
    if (position.must_capture) return false;
    return (lead > before && lead >= (isWin ? 1 : 0)) || (!isWin && played.length >= 2 * MOVES_THAT_HOLD_A_DRAW - 1);
  }

  /** Why a try fails. Any reason that names the right move is left out. */
  #faults({ move, best, judgement, reasons }) {
    const { t } = this.#session.words;
    const values = { move: move.notation };
    const [code, text] =
      this.#goal === "win"
        ? ["misses_win", t("{move} lets the win slip.", values)]
        : ["loses_game", t("{move} does not hold the draw.", values)];
    const isFault = ["inaccuracy", "mistake", "blunder"].includes(judgement);
    const told = reasons.filter(({ moves }) => isFault && !moves.includes(best.move.notation));
    return [{ code, text, squares: [], moves: [move.notation], gives: 0, takes: 0 }, ...told.slice(0, 1)];
  }
}
