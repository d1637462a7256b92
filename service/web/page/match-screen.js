// A match in play. The screen is always drawn from the latest Match that the service sent.
import { fill, html } from "../shared/dom.js";
import { opponentOf } from "../shared/text.js";
import { captionFor, declinedOffer } from "./commentary.js";
import { matchLink } from "./links.js";
import { fillMoves, scrollToCell } from "./move-list.js";
import { confirmChoice, notify, notifyFailure } from "./notices.js";
import { finishedPanel, betweenGamesPanel, playingPanel } from "./panels.js";
import { Review } from "./review.js";
import { Scoreboard } from "./scoreboard.js";

// The next game's clock is already running, with ten seconds added to its first move.
const BETWEEN_GAMES_MS = 5000;

export class MatchScreen {
  #board = html("checkers-board", { controlled: true, "oncheckers-pick": (event) => this.#move(event.detail.move) });
  #panel = html("div", { class: "panel stack" });
  #list = html("ol", { class: "moves" });
  #opening = html("h2");
  #sheet = html("section", { class: "sheet" }, this.#opening, this.#list);
  #client;
  #scoreboard;
  #match = null;
  /** A game of a series that has just ended, kept on the board so that its last move is seen. */
  #ended = null;
  /** The game as it stood when the player moved, until the service has answered. */
  #gameBeforeMove = null;
  #review = null;
  #panelKey = null;

  #actions = {
    hint: () => this.#hint().catch(notifyFailure),
    offer: (kind, action) => this.#offer(kind, action).catch(notifyFailure),
    resign: () => this.#confirmResignation().catch(notifyFailure),
    rematch: (action) => this.#changeMatch("rematch", { action }).catch(notifyFailure),
    nextGame: () => {
      this.#ended = null;
      this.#draw();
    },
    review: () => {
      this.#review = new Review(this.#client, this.#board, this.#match, () => {
        this.#review = null;
        this.#draw();
      });
      this.#draw();
    },
  };

  constructor(screen, client) {
    this.#client = client;
    this.#scoreboard = new Scoreboard(client.signal);
    fill(screen, html("div", { class: "table" }, this.#scoreboard.node, this.#board, this.#panel, this.#sheet));
  }

  update(match) {
    const before = this.#match;
    // The answer to a request and the answer to a long poll may arrive out of order.
    if (before && match.version < before.version) return;
    this.#match = match;
    this.#scoreboard.setClock(match.game.clock);
    if (before) this.#announceChanges(before, match);
    this.#draw();
  }

  #announceChanges(before, match) {
    if (match.rematch?.match_id && !before.rematch?.match_id) location.hash = matchLink(match.rematch.match_id);
    const declined = declinedOffer(before, match);
    if (declined) notify(declined);
    if (match.game.id === before.game.id) return;
    const ended = (this.#ended = match.status === "active" ? match.previous_game : null);
    if (match.game.clock) setTimeout(() => this.#ended === ended && this.#actions.nextGame(), BETWEEN_GAMES_MS);
  }

  #draw() {
    if (this.#client.signal.aborted) return;
    const match = this.#match;
    if (match.status !== "active") this.#ended = null;
    const game = this.#ended ?? match.game;
    const bottom = match.you[0] ?? "red";
    const movable = game.status === "active" && match.you.includes(game.turn);
    document.title = movable ? "Your move · Checkers" : "Checkers";
    this.#board.setAttribute("orientation", bottom);
    // While the player's move is on its way, the position from before it would pull the piece back.
    const isNewer =
      game.id !== this.#gameBeforeMove?.id || game.result || String(game.moves) !== String(this.#gameBeforeMove.moves);
    if (isNewer && !this.#review) this.#board.show(game, { movable, caption: captionFor(match, game) });
    this.#scoreboard.show(match, game, bottom);
    this.#drawPanel();
    this.#drawSheet(game);
  }

  #drawPanel() {
    const match = this.#match;
    // Redrawing when nothing has changed could replace a button while the player is pressing it.
    const key = [match.version, match.status, this.#ended?.id, Boolean(this.#review)].join();
    if (key === this.#panelKey) return;
    this.#panelKey = key;
    const focused = this.#panel.querySelector(":focus")?.textContent;
    if (this.#review) fill(this.#panel, this.#review.node);
    else if (this.#ended) fill(this.#panel, betweenGamesPanel(match, this.#ended, this.#actions));
    else fill(this.#panel, (match.status === "active" ? playingPanel : finishedPanel)(match, this.#actions));
    [...this.#panel.querySelectorAll("button")]
      .find((node) => node.textContent === focused)
      ?.focus({ preventScroll: true });
  }

  #drawSheet(game) {
    this.#sheet.hidden = Boolean(this.#review);
    this.#opening.textContent = game.opening ? `Moves · ${game.opening}` : "Moves";
    if (this.#list.dataset.moves === String(game.moves)) return;
    this.#list.dataset.moves = game.moves;
    const cells = game.moves.map((notation) => html("span", {}, notation));
    fillMoves(this.#list, cells);
    scrollToCell(this.#list, cells.at(-1));
  }

  async #move(move) {
    const game = (this.#gameBeforeMove = this.#match.game);
    try {
      await this.#changeGame(game, "moves", { move: move.path, version: game.version });
    } catch (error) {
      if (error.problem?.game) notify("The game moved on before your move arrived.");
      else notifyFailure(error);
    }
    if (this.#gameBeforeMove === game) this.#gameBeforeMove = null;
    this.#draw();
  }

  async #hint() {
    this.#board.showHint(await this.#client.get(`games/${this.#match.game.id}/hint`));
  }

  async #offer(kind, action) {
    const { game, players, you } = this.#match;
    const after = await this.#changeGame(game, kind, { action });
    const refused = kind === "draw" && !after.result && players[opponentOf(you[0])].computer;
    if (refused) notify("The computer declines the draw.");
  }

  async #confirmResignation() {
    const { game, you, first_to: series } = this.#match;
    const side = you.length > 1 ? { color: game.turn } : {};
    const abort = () => this.#changeMatch("abort").catch(notifyFailure);
    const answers = {
      ...((await this.#canAbort()) && { "Call it off, with no result": abort }),
      "Resign this game": () => this.#changeGame(game, "resign", side).catch(notifyFailure),
      ...(series && { "Resign the match": () => this.#changeMatch("resign", side).catch(notifyFailure) }),
    };
    confirmChoice("Do you want to resign?", answers, this.#client.signal);
  }

  /** Two people may call a match off until both have made a move of their own. */
  async #canAbort() {
    const { game, players, you } = this.#match;
    if (you.length !== 1 || players[opponentOf(you[0])].computer || game.number > 1) return false;
    const { items } = await this.#client.get(`games/${game.id}/moves`);
    return new Set(items.filter((move) => move.source === "player").map((move) => move.color)).size < 2;
  }

  async #changeGame({ id }, action, body) {
    const game = await this.#client.post(`games/${id}/${action}`, body);
    // The end of a game changes the score too, and may open the next game.
    if (game.result) this.update(await this.#client.get(`matches/${this.#match.id}`));
    else if (game.id === this.#match.game.id) this.update({ ...this.#match, game, version: game.version });
    return game;
  }

  async #changeMatch(action, body) {
    this.update(await this.#client.post(`matches/${this.#match.id}/${action}`, body));
  }
}
