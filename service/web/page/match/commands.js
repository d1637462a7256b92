// What a player can ask of a match. Each command names the game, and where it matters the version, that was on screen.
import { opponentOf } from "../../shared/text.js";
import { ownColor } from "../labels.js";
import { notify, notifyFailure } from "../ui/notices.js";

const ONCE_A_MOVE = {
  draw: "You can offer a draw only once a move.",
  undo: "That move cannot be taken back now.",
};

export class Commands {
  #client;
  #state;
  #update;

  /** `update` is given each newer Match. */
  constructor(client, state, update) {
    this.#client = client;
    this.#state = state;
    this.#update = update;
  }

  move(game, { path }) {
    const sent = this.#changeGame(game, "moves", { move: path, version: game.version });
    const late = "The game moved on before your move arrived.";
    return this.#state.sending(sent, true).catch((error) => {
      notifyFailure(error, { stale_version: late, not_your_turn: late, game_over: late });
    });
  }

  /** `action` is offer, accept or decline. */
  undo(game, action, reopen = false) {
    const sent = this.#changeGame(game, "undo", { action, reopen, version: game.version });
    return this.#state
      .sending(sent, false)
      .catch((error) => notifyFailure(error, { not_allowed_now: ONCE_A_MOVE.undo }));
  }

  answerDraw(game, action) {
    return this.#changeGame(game, "draw", { action, version: game.version }).catch(notifyFailure);
  }

  async offerDraw(game) {
    try {
      const after = await this.#changeGame(game, "draw", { action: "offer" });
      if (!after.result && !after.offers.draw) notify("The computer declines the draw.");
    } catch (error) {
      notifyFailure(error, { not_allowed_now: ONCE_A_MOVE.draw });
    }
  }

  resignGame(game) {
    return this.#changeGame(game, "resign", resigner(game)).catch(notifyFailure);
  }

  resignMatch(game) {
    return this.#changeMatch("resign", resigner(game)).catch(notifyFailure);
  }

  abort() {
    const texts = { not_allowed_now: "You have both moved, so it is too late to call the game off." };
    return this.#changeMatch("abort").catch((error) => notifyFailure(error, texts));
  }

  rematch(action) {
    const texts = { not_allowed_now: "Your opponent has left." };
    return this.#changeMatch("rematch", { action }).catch((error) =>
      notifyFailure(error, action === "offer" ? texts : {}),
    );
  }

  /** Two people may call a match off until both have made a move of their own. The clock's moves do not count. */
  async canAbort(game) {
    const color = ownColor(game);
    if (!color || game.players[opponentOf(color)].computer || game.number > 1) return false;
    if (game.moves.length < 2) return true;
    const { items } = await this.#client.get(`games/${game.id}/moves`);
    return new Set(items.filter((move) => move.source === "player").map((move) => move.color)).size < 2;
  }

  async #changeGame(before, action, body) {
    const game = await this.#client.post(`games/${before.id}/${action}`, body).catch(async (error) => {
      if (error.problem?.status === 409) await this.#refresh();
      throw error;
    });
    // The end of a game changes the score too, and so does reopening one.
    if (game.result || before.result) await this.#refresh();
    else if (game.version > this.#state.match.version)
      this.#update({ ...this.#state.match, game, version: game.version });
    return game;
  }

  async #changeMatch(action, body) {
    const match = await this.#client.post(`matches/${this.#state.match.id}/${action}`, body);
    if (match.status !== "cancelled") this.#update(match);
  }

  async #refresh() {
    const match = await this.#client.get(`matches/${this.#state.match.id}`);
    if (match.status !== "cancelled") this.#update(match);
  }
}

/** Someone who holds both seats resigns for the side to move. */
const resigner = (game) => (ownColor(game) ? {} : { color: game.turn });
