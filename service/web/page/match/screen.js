// A match in play. Everything on the screen is drawn from its MatchState, again at each change.
import { redraw } from "../../shared/dom.js";
import { isSeries } from "../labels.js";
import { matchLink } from "../links.js";
import { noteMatch } from "../summons.js";
import { confirmChoice } from "../ui/dialog.js";
import { clearNotice, notify, notifyFailure } from "../ui/notices.js";
import { newControls } from "../ui/presses.js";
import { Table } from "../ui/table.js";
import { hintWait, inLanguage, t } from "../words.js";
import { Commands } from "./commands.js";
import { captionFor } from "./commentary.js";
import { newsOf } from "./news.js";
import { betweenGamesPanel, finishedPanel, playingPanel, questionPanel } from "./panels.js";
import { scoreboard } from "./scoreboard.js";
import { Sheet } from "./sheet.js";
import { MatchState, OFFER_KINDS, samePosition } from "./state.js";

const TICK_MS = 200;

export class MatchScreen {
  #state = new MatchState();
  #controls = newControls(() => this.#draw());
  #sheet = new Sheet();
  #client;
  #table;
  #commands;
  /** The game on the board: the one in play, or the one that has just ended. */
  #shown = null;
  /** Clients that stop when the game in play ends, and when its position changes. Dialogs and hints stop with them. */
  #forGame;
  #forPosition;
  #isHintComing = false;

  constructor(screen, client) {
    this.#client = client;
    this.#commands = new Commands(client, this.#state, (match) => this.update(match));
    const onPick = ({ detail }) => this.#move(detail.move);
    this.#table = new Table(screen, "match", client.signal, { controlled: true, "oncheckers-pick": onPick });
    this.#table.side.append(this.#sheet.node);
    const ticker = setInterval(() => this.#tick(), TICK_MS);
    client.signal.addEventListener("abort", () => clearInterval(ticker));
  }

  update(match) {
    noteMatch(match);
    const before = this.#state.match;
    // The answer to a move may come after the player has left.
    if (this.#client.signal.aborted || !this.#state.accept(match)) return;
    if (match.game.id !== before?.game.id || match.status !== before.status) {
      this.#forGame?.stop();
      this.#forGame = this.#client.branch();
      if (before) clearNotice();
    }
    if (!before || !samePosition(before.game, match.game)) this.#leavePosition();
    const news = before && newsOf(before, match);
    if (news) notify(news);
    if (before && match.rematch.match_id && !before.rematch.match_id) location.hash = matchLink(match.rematch.match_id);
    this.#draw();
  }

  #leavePosition() {
    this.#forPosition?.stop();
    this.#forPosition = this.#client.branch();
    this.#isHintComing = false;
  }

  #tick() {
    if (!this.#state.deadline) return;
    if (this.#shown.id !== this.#state.match.game.id) this.#draw();
    else this.#drawScoreboard();
  }

  #draw() {
    if (this.#client.signal.aborted) return;
    const { match, justEnded, pending } = this.#state;
    const game = (this.#shown = justEnded ?? match.game);
    if (!justEnded) this.#state.leavePreviousGame();
    const isOwnTurn = !game.result && match.you.includes(game.turn);
    // While the player's move is on its way, the position from before it would pull the piece back.
    if (!pending?.isMove) {
      const caption = this.#isHintComing ? hintWait() : captionFor(match, game);
      this.#table.show(game, { movable: isOwnTurn && !pending, caption }, this.#bottom);
    }
    this.#drawScoreboard();
    this.#drawBar(justEnded);
    this.#sheet.show(match, game);
  }

  get #bottom() {
    return this.#state.match.you[0] ?? "red";
  }

  #drawScoreboard() {
    redraw(this.#table.head, scoreboard(this.#state.match, this.#shown, this.#bottom, this.#state.deadline));
  }

  #drawBar(justEnded) {
    const { match, questions } = this.#state;
    const { status, rematch, game, you } = match;
    const own = OFFER_KINDS.filter((kind) => you.includes(game.offers[kind]));
    this.#controls.mean([status, this.#shown.id, questions[0], own, rematch.offered_by, rematch.match_id].join());
    const tools = [this.#controls, this.#actions(game)];
    if (status !== "active") this.#table.drawBar(finishedPanel(match, ...tools));
    else if (justEnded) this.#table.drawBar(betweenGamesPanel(match, justEnded, ...tools));
    else if (questions.length) this.#table.drawBar(questionPanel(match, questions, ...tools));
    else this.#table.drawBar(playingPanel(match, this.#isHintComing, ...tools));
  }

  /** What the bar's buttons do. They act on `game` as it was when they were drawn. */
  #actions(game) {
    const commands = this.#commands;
    return {
      // A hint changes nothing, so the other controls need not wait for it.
      hint: () => void this.#hint(game),
      undo: () => commands.undo(game, "offer"),
      reopen: () => commands.undo(game, "offer", true),
      draw: () => this.#confirm(t("Offer a draw?"), { [t("Offer a draw")]: () => commands.offerDraw(game) }, "primary"),
      withdraw: (kind) => commands.withdraw(game, kind),
      callOff: () =>
        this.#confirm(t("Call this game off?"), { [t("Call it off, with no result")]: () => commands.abort() }),
      resign: () => this.#confirmResignation(game),
      answer: (kind, action) => (kind === "undo" ? commands.undo(game, action) : commands.answerDraw(game, action)),
      rematch: (action) => commands.rematch(action),
      nextGame: () => this.#state.leavePreviousGame(),
    };
  }

  #move(move) {
    this.#table.forgetView();
    this.#leavePosition();
    this.#controls.during(() => this.#commands.move(this.#state.match.game, move));
  }

  async #hint(game) {
    if (this.#isHintComing) return;
    const client = this.#forPosition;
    this.#isHintComing = true;
    const hint = await client.get(`games/${game.id}/hint`, inLanguage).catch(notifyFailure);
    if (client.signal.aborted) return;
    this.#isHintComing = false;
    this.#draw();
    if (hint) this.#table.board.showHint(hint);
  }

  #confirmResignation(game) {
    const commands = this.#commands;
    this.#confirm(t("Do you want to resign?"), {
      [t("Resign this game")]: () => commands.resignGame(game),
      ...(isSeries(this.#state.match) && { [t("Resign the match")]: () => commands.resignMatch(game) }),
    });
  }

  #confirm(question, answers, tone) {
    const held = Object.entries(answers).map(([label, action]) => [label, () => this.#controls.during(action)]);
    confirmChoice(question, Object.fromEntries(held), this.#forGame.signal, tone);
  }
}
