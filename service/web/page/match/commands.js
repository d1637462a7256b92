// What a player can ask of a match. Each command names the game, and where it matters the version, that was on screen.
import { opponentOf } from "../../shared/text.js";
import { DUE_MS } from "../client.js";
import { ownColor } from "../labels.js";
import { notify, notifyFailure } from "../ui/notices.js";
import { t } from "../words.js";
import { offerNews } from "./news.js";
import { notifyUnplayed, sendMove } from "./unsent.js";

const ONCE_A_MOVE = {
  draw: t("You can offer a draw only once a move."),
  undo: t("That move cannot be taken back now."),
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

  move(game, move) {
    const sent = this.#takeAnswer(game, sendMove(game, move));
    return this.#state.sending(sent, true).catch((error) => notifyUnplayed(move, error));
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

  /** `kind` is draw or undo. */
  withdraw(game, kind) {
    return this.#changeGame(game, kind, { action: "withdraw" }).catch(notifyFailure);
  }

  async offerDraw(game) {
    try {
      const after = await this.#changeGame(game, "draw", { action: "offer" });
      if (after.result || after.offers.draw) return;
      // The computer answers at once. So may a person seem to, when the first answer to the request was lost.
      const color = ownColor(game);
      const news = offerNews(after, "draw", color, after.offers.draw_ended, game.turn);
      if (game.players[opponentOf(color)].computer) notify(t("The computer declines the draw."));
      else if (news) notify(news);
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
    const texts = { not_allowed_now: t("You have both moved, so it is too late to call the game off.") };
    return this.#changeMatch("abort").catch((error) => notifyFailure(error, texts));
  }

  rematch(action) {
    const texts = { not_allowed_now: t("Your opponent has left.") };
    return this.#changeMatch("rematch", { action }).catch((error) =>
      notifyFailure(error, action === "offer" ? texts : {}),
    );
  }

  #changeGame(before, action, body) {
    return this.#takeAnswer(before, this.#client.post(`games/${before.id}/${action}`, body));
  }

  async #takeAnswer(before, request) {
    const game = await request.catch(async (error) => {
      if (error.problem?.status === 409 && !this.#client.signal.aborted) await this.#refresh();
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
    const match = await this.#client.get(`matches/${this.#state.match.id}`, {}, { dueMs: DUE_MS });
    if (match.status !== "cancelled") this.#update(match);
  }
}

/** Someone who holds both seats resigns for the side to move. */
const resigner = (game) => (ownColor(game) ? {} : { color: game.turn });
