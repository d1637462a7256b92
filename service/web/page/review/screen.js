// Stepping through a game, with the engine's judgement of each move.
import { availability } from "../../shared/controls.js";
import { button, html, redraw } from "../../shared/dom.js";
import { MoveList } from "../../shared/move-list.js";
import { moveOf } from "../../shared/move-tree.js";
import { stepButtons } from "../../shared/stepper.js";
import { addressOfNode, addressOfTree, nodeAt } from "../analysis/address.js";
import { errorMark, isSeries } from "../labels.js";
import { analysisLink, matchLink, noteAddress, reviewLink, sideOf } from "../links.js";
import { actionRow } from "../ui/elements.js";
import { listenToKeys } from "../ui/keys.js";
import { notifyFailure } from "../ui/notices.js";
import { Table } from "../ui/table.js";
import { failureText, t, words } from "../words.js";
import { scoreGraph } from "./graph.js";
import { heading, moveView, summaryTable, variationView } from "./notes.js";
import { loadGame, loadReview } from "./record.js";

const TOO_LONG = t("This game is too long to review.");
const REFUSALS = {
  hints_disabled: t("This game can be reviewed once it has ended."),
  invalid_request: TOO_LONG,
  too_large: TOO_LONG,
};

export async function showReview(screen, client, { key, query }) {
  new ReviewScreen(screen, client, await loadGame(client, key, query), query);
}

class ReviewScreen {
  #graph = html("div");
  #list = new MoveList(t("Moves"));
  #foot = html("div", { class: "stack" });
  #client;
  #table;
  #game;
  #tree;
  #bottom;
  #loading = null;
  /** The judgement of each move of the main line. */
  #entries = null;
  #failure = null;
  /** The game's match. It is watched, because more of its games may end. */
  #match = null;
  /** The position on the board. On the main line, the move under review is the next. */
  #node = null;

  constructor(screen, client, { game, tree }, query) {
    this.#client = client;
    [this.#game, this.#tree] = [game, tree];
    this.#bottom = query.side === "white" ? "white" : (game.you[0] ?? "red");
    this.#table = new Table(screen, "review study", client.signal, { controlled: true });
    this.#table.side.append(this.#graph, html("section", { class: "sheet" }, this.#list.node), this.#foot);
    listenToKeys(() => this.#node, this.#goTo, client.signal);
    this.#load(game.id, query);
    if (game.id) this.#watchMatch().catch(notifyFailure);
  }

  async #load(gameId, query) {
    this.#loading?.stop();
    const client = (this.#loading = this.#client.branch());
    this.#entries = this.#failure = this.#node = null;
    try {
      if (gameId !== this.#game.id) ({ game: this.#game, tree: this.#tree } = await loadGame(client, gameId));
      this.#draw();
      this.#entries = await loadReview(client, this.#game, this.#tree);
      this.#show(nodeAt(this.#tree, query, this.#tree.root));
    } catch (error) {
      if (client.signal.aborted) return;
      this.#failure = { text: failureText(error, REFUSALS), retry: () => this.#load(gameId, query) };
      this.#draw();
    }
  }

  async #watchMatch() {
    for await (const match of this.#client.watch(this.#game.match_id)) {
      this.#match = match;
      this.#draw();
      if (match.status !== "active") return;
    }
  }

  #goTo = (node) => {
    this.#table.bringBoardIntoView();
    this.#show(node);
  };

  #show(node) {
    const [{ id }, tree] = [this.#game, this.#tree];
    this.#node = node;
    const unstored = id ? {} : { ...addressOfTree(tree), ...sideOf(this.#bottom) };
    noteAddress(reviewLink(id, { ...unstored, ...addressOfNode(tree, node, tree.root) }));
    this.#draw();
  }

  #draw() {
    const [game, node] = [this.#game, this.#node];
    const close = game.id && html("a", { class: "button", href: matchLink(game.match_id) }, t("Close"));
    redraw(this.#table.head, heading(game, this.#match && isSeries(this.#match)), this.#gamePicker(), close);
    this.#table.drawBar(actionRow(stepButtons(words, node, this.#goTo), this.#mainButton()));
    this.#list.node.hidden = !node;
    if (node) return this.#drawReview(node);
    this.#table.show(game, { caption: this.#failure?.text ?? t("Going through the game…") }, this.#bottom);
    redraw(this.#graph);
    redraw(this.#foot);
  }

  #drawReview(node) {
    const [game, tree, entries] = [this.#game, this.#tree, this.#entries];
    const isReviewed = tree.isInMainLine(node);
    const view = isReviewed ? moveView(game, entries[node.ply]) : variationView(node);
    this.#table.show(tree.positionAt(node), { lastMove: moveOf(node), ...view }, this.#bottom);
    const graph =
      entries.length > 0 &&
      scoreGraph(entries, game.variant, node.ply, (ply) => this.#show(tree.atPly(Math.max(ply, 0))));
    redraw(this.#graph, graph);
    const dress = (each) => {
      const judgement = tree.isInMainLine(each) && entries[each.ply - 1]?.judgement;
      return errorMark(judgement) ? { text: `${each.notation} ${errorMark(judgement)}`, class: judgement } : {};
    };
    const choose = (chosen) => this.#goTo(tree.isInMainLine(chosen) ? chosen.previous : chosen);
    this.#list.show(tree, isReviewed ? node.next : node, choose, dress);
    const href = analysisLink({ ...addressOfTree(tree), ...addressOfNode(tree, node, tree.end) }, this.#bottom);
    const onward = html("a", { class: "button", href }, t("Try other moves from here"));
    redraw(this.#foot, summaryTable(game, entries), onward);
  }

  #mainButton() {
    if (this.#failure) return button(t("Try again"), this.#failure.retry, { class: "primary wide" });
    const errors = this.#entries?.flatMap(({ judgement }, ply) => (errorMark(judgement) ? [ply] : [])) ?? [];
    const next = errors.find((ply) => ply > this.#node?.ply) ?? errors[0];
    const isFlawless = Boolean(this.#entries) && !errors.length;
    const marks = {
      class: "primary wide",
      "aria-busy": String(!this.#entries),
      ...availability(!isFlawless, next >= 0),
    };
    const goOn = () => errors.length && this.#goTo(this.#tree.atPly(next));
    return button(isFlawless ? t("No errors") : t("Next error"), goOn, marks);
  }

  #gamePicker() {
    const games = this.#match?.games.filter(({ id, result }) => result || id === this.#game.id) ?? [];
    const option = ({ id, number }) =>
      html(
        "option",
        { value: id, selected: id === this.#game.id },
        t("{number} of {all}", { number, all: games.length }),
      );
    const onchange = (event) => this.#load(event.target.value, {});
    return games.length > 1 && html("select", { "aria-label": t("Game"), onchange }, games.map(option));
  }
}
