// The analysis board: play either side, and see every move's score and reason.
import { button, html, redraw } from "../../shared/dom.js";
import { MoveList } from "../../shared/move-list.js";
import { moveOf } from "../../shared/move-tree.js";
import { iconButton, stepButtons } from "../../shared/stepper.js";
import { dotted, opponentOf } from "../../shared/text.js";
import { rulesName } from "../labels.js";
import { analysisLink, noteAddress, reviewLink, sideOf } from "../links.js";
import { ICONS, actionRow, mutedText, titled } from "../ui/elements.js";
import { listenToKeys } from "../ui/keys.js";
import { clearNotice } from "../ui/notices.js";
import { newControls } from "../ui/presses.js";
import { Table } from "../ui/table.js";
import { failureText, t, tc, words } from "../words.js";
import { addressOfNode, addressOfTree, nodeAt, treeAt } from "./address.js";
import { candidateList, studyCaption } from "./candidates.js";
import { openPasting } from "./pasting.js";
import { Setup } from "./setup.js";
import { openSharing } from "./sharing.js";
import { Study } from "./study.js";

export async function showAnalysis(screen, client, { query }) {
  const tree = await treeAt(client, query);
  new AnalysisScreen(screen, client, tree, nodeAt(tree, query, tree.end), query.side === "white" ? "white" : "red");
}

const linkTo = (tree, node, bottom) =>
  analysisLink({ ...addressOfTree(tree), ...addressOfNode(tree, node, tree.end) }, bottom);

class AnalysisScreen {
  #controls = newControls(() => this.#draw());
  #candidates = html("section", { class: "sheet options" });
  #list = new MoveList(t("Moves"));
  #foot = actionRow();
  #screen;
  #parent;
  #client;
  #table;
  #bottom;
  #tree;
  /** Where the player has asked to be, and the Study that is on the board until that place's has arrived. */
  #node;
  #shown = null;
  #loading = null;
  #failure = null;
  #previewed = null;

  constructor(screen, client, tree, node, bottom) {
    this.#screen = screen;
    this.#parent = client;
    this.#client = client.branch();
    this.#tree = tree;
    this.#bottom = bottom;
    const { signal } = this.#client;
    const onPick = ({ detail }) => this.#play(detail.move);
    this.#table = new Table(screen, "analysis study", signal, { controlled: true, "oncheckers-pick": onPick });
    this.#table.side.append(this.#candidates, html("section", { class: "sheet" }, this.#list.node), this.#foot);
    listenToKeys(() => this.#node, this.#goTo, signal);
    this.#study(node);
  }

  get #link() {
    return linkTo(this.#tree, this.#node, this.#bottom);
  }

  #goTo = (node) => {
    this.#table.bringBoardIntoView();
    if (node !== this.#node) this.#study(node);
  };

  #play(move) {
    this.#table.forgetView();
    this.#table.bringBoardIntoView();
    // Until the next position comes, the board keeps the piece where the player put it.
    this.#shown.isLeft = true;
    this.#study(this.#tree.play(this.#shown.node, move));
  }

  /** Back returns to the tree that this one replaces. */
  #replaceTree(tree, node = tree.end) {
    noteAddress(linkTo(tree, node, this.#bottom), true);
    this.#tree = tree;
    this.#shown = null;
    this.#study(node);
  }

  async #study(node) {
    this.#loading?.stop();
    const client = (this.#loading = this.#client.branch());
    const study = new Study(this.#tree, node);
    this.#node = node;
    this.#failure = this.#previewed = null;
    this.#draw();
    try {
      await study.load(client, () => {
        this.#shown = study;
        this.#draw();
      });
    } catch (error) {
      if (client.signal.aborted) return;
      this.#failure = failureText(error);
      this.#draw();
    }
  }

  #setUp() {
    const [screen, parent, bottom] = [this.#screen, this.#parent, this.#bottom];
    const client = parent.branch();
    this.#client.stop();
    clearNotice();
    new Setup(screen, client, this.#shown.position, bottom, (tree) => {
      client.stop();
      if (tree) noteAddress(linkTo(tree, tree.root, bottom), true);
      new AnalysisScreen(screen, parent, tree ?? this.#tree, tree?.root ?? this.#node, bottom);
    });
    screen.focus({ preventScroll: true });
  }

  #flip() {
    this.#bottom = opponentOf(this.#bottom);
    this.#draw();
  }

  #preview(candidate) {
    this.#previewed = candidate;
    this.#drawBoard();
  }

  #draw() {
    if (this.#client.signal.aborted) return;
    const [tree, node, shown, controls] = [this.#tree, this.#node, this.#shown, this.#controls];
    const enabled = Boolean(shown);
    const share = () => openSharing(this.#link, tree, shown.position, this.#bottom, this.#client.signal);
    const paste = () => openPasting(this.#client, tree.rules, (...place) => this.#replaceTree(...place));
    noteAddress(this.#link);
    redraw(
      this.#table.head,
      titled(tc("section", "Analysis"), dotted([shown?.position.opening, rulesName(tree.rules)]), "h1"),
      controls.button(t("Set up"), () => this.#setUp(), { enabled }),
      controls.button(t("Paste"), paste),
      controls.button(t("Share"), share, { enabled }),
    );
    this.#drawBoard();
    const flip = iconButton(ICONS.flip, t("Turn the board"), () => this.#flip());
    this.#table.drawBar(actionRow(stepButtons(words, node, this.#goTo), flip));
    const retry = this.#failure && [mutedText(this.#failure), button(t("Try again"), () => this.#study(node))];
    const handlers = [(move) => this.#play(move), (candidate) => this.#preview(candidate)];
    redraw(this.#candidates, retry || (shown && candidateList(shown, controls, ...handlers)));
    this.#list.show(tree, node, this.#goTo);
    const review = reviewLink(null, { ...addressOfTree(tree), ...sideOf(this.#bottom) });
    redraw(
      this.#foot,
      !tree.isInMainLine(node) && this.#variationButtons(node),
      tree.end.previous && controls.link(t("Review these moves"), review),
    );
  }

  #variationButtons(node) {
    const [tree, controls, { line }] = [this.#tree, this.#controls, node];
    const fork = (from) => (tree.isInMainLine(from) ? from : fork(from.previous));
    const promote = () => {
      while (!tree.isInMainLine(node)) tree.promote(node.line);
      this.#replaceTree(tree, node);
    };
    const remove = () => {
      tree.remove(line);
      this.#replaceTree(tree, line.replaces.previous);
    };
    return [
      controls.button(t("Back to the main line"), () => this.#goTo(fork(node))),
      !tree.isGame && controls.button(t("Make it the main line"), promote),
      controls.button(t("Delete this line"), remove),
    ];
  }

  #drawBoard() {
    const shown = this.#shown;
    if (!shown || shown.isLeft || this.#client.signal.aborted) return;
    const best = shown.candidates?.[0];
    const arrows = [best && { path: best.move.path, kind: "hint" }];
    if (this.#previewed && this.#previewed !== best) arrows.push({ path: this.#previewed.move.path, kind: "played" });
    const view = {
      movable: !shown.position.result,
      lastMove: moveOf(shown.node),
      arrows: arrows.filter(Boolean),
      lit: (this.#previewed ?? best)?.reasons?.[0].squares,
      caption: studyCaption(shown),
    };
    this.#table.show(shown.position, view, this.#bottom);
  }
}
