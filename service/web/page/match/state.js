// What the page knows of a match: the service's latest word, and what the player has sent since.
import { loadSaved, save } from "../storage.js";
import { deadlineOf } from "./clock.js";

export const OFFER_KINDS = ["undo", "draw"];
// The next game's first move has ten seconds more than the others. The last game stays up until these are left.
const SPARE_GRACE_MS = 4000;
const FIRST_MOVE_SECONDS = 30;
const BALLOT_PLIES = 3;
const MOST_SEEN = 100;

/** The games whose results the player has moved on from, the latest first. */
const seenGames = () => [loadSaved("seen") ?? []].flat();

export const samePosition = (one, other) =>
  one.id === other.id && one.status === other.status && String(one.moves) === String(other.moves);

/** The kinds of offer that await the answer of the player at this browser. */
export const offersTo = ({ game, you }) =>
  OFFER_KINDS.filter((kind) => you.length && game.offers[kind] && !you.includes(game.offers[kind]));

/** Whether `color` has made a move of their own in the match. Those of the clock and of a set opening do not count. */
export function hasMoved({ game, settings, timeouts }, color) {
  const plies = game.moves.length - (settings.ballot ? BALLOT_PLIES : settings.moves.length);
  const turns = (game.turn === color ? Math.floor : Math.ceil)(plies / 2);
  return game.number > 1 || turns > timeouts[color];
}

export class MatchState {
  match = null;
  deadline = null;
  /** The kinds of offer that await the player's answer, oldest first, so that a new one never displaces another. */
  questions = [];
  /** The request under way that will change the board, as `{game, isMove}`. */
  #sending = null;

  /** Take in a Match, unless it is older than the one held: answers can overtake one another. */
  accept(match) {
    if (match.version < this.match?.version) return false;
    const asked = offersTo(match);
    this.match = match;
    this.deadline = deadlineOf(match);
    this.questions = [...new Set([...this.questions, ...asked])].filter((kind) => asked.includes(kind));
    return true;
  }

  /** Note that `request` is changing the game as it now stands, until it is answered. */
  async sending(request, isMove) {
    const sending = (this.#sending = { game: this.match.game, isMove });
    try {
      return await request;
    } finally {
      if (this.#sending === sending) this.#sending = null;
    }
  }

  /** The request under way, until the match shows its effect. That may come before its answer does. */
  get pending() {
    return this.#sending && samePosition(this.#sending.game, this.match.game) ? this.#sending : null;
  }

  /** The game of a series that has just ended, for as long as showing it hides nothing that the player must see. */
  get justEnded() {
    const { status, game, previous_game: previous, settings } = this.match;
    if (status !== "active" || !previous || seenGames().includes(previous.id)) return null;
    const source = game.last_move?.source ?? "ballot";
    const isUntouched =
      source === "ballot" || (source === "computer" && game.moves.length === (settings.ballot ? BALLOT_PLIES : 0) + 1);
    return isUntouched && !this.questions.length && this.pauseLeftMs > 0 ? previous : null;
  }

  get pauseLeftMs() {
    const { clock } = this.match.game;
    return clock
      ? this.deadline - Date.now() - 1000 * (clock.move_seconds || FIRST_MOVE_SECONDS) - SPARE_GRACE_MS
      : Infinity;
  }

  /** Do not show the previous game again, even after a reload or a takeback to the start. */
  leavePreviousGame() {
    const id = this.match.previous_game?.id;
    if (id && !seenGames().includes(id)) save("seen", [id, ...seenGames()].slice(0, MOST_SEEN));
  }
}
