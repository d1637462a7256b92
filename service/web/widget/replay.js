// Replaying a stored game, or PDN, with its notes. A game in play is followed.
import { fill, html } from "../shared/dom.js";
import { backOff } from "../shared/http.js";
import { MoveList, markedMove } from "../shared/move-list.js";
import { MoveTree, moveOf, numberOf } from "../shared/move-tree.js";
import { offered, readable } from "../shared/pdn.js";
import { dotted, sentences } from "../shared/text.js";
import { faultText, showLoading, showUnstarted } from "./captions.js";

const POLL_SECONDS = 20;
const POLL_SLACK_MS = 12000;
// A browser opens six connections to a service. Past this many long polls, boards ask at intervals.
const MOST_POLLS = 3;
const INTERVAL_MS = 3000;
let polls = 0;

export class Replay {
  /** Where in the tree the board is. */
  node = null;
  #tree = null;
  #result = null;
  #settings;
  #sheet;
  #list;
  #session;
  #board;
  #emit;

  /** `settings` holds `game` or `pdn`, `rules` and `ply`. The title and the moves go in `sheet`. */
  constructor(settings, sheet, session, board, emit) {
    const { t } = session.words;
    this.#settings = settings;
    this.#sheet = sheet;
    this.#list = new MoveList(t("Moves"));
    this.#session = session;
    this.#board = board;
    this.#emit = emit;
    session.onFailure = (error) => this.#fail(error);
  }

  get position() {
    return this.node && this.#tree.positionAt(this.node);
  }

  get color() {
    return this.#tree?.positionAt(this.#tree.root).turn;
  }

  start() {
    showLoading(this.#board, this.#session.words);
    return this.#session.replace((signal) => (this.#settings.game ? this.#follow(signal) : this.#read(signal)));
  }

  goTo(node) {
    this.#show(node);
    const { ply, comment = null } = node;
    this.#emit("step", { ply, move: moveOf(node), comment, position: this.position });
  }

  async #read(signal) {
    const { pdn, rules, ply } = this.#settings;
    const { t, recordName, recordTitle } = this.#session.words;
    const query = { dry_run: true, variant: rules.variant };
    const records = offered(await this.#session.post("games/import", query, pdn, signal));
    // A tree takes its record's moves over, so each is made once.
    const trees = records.map((record) => record.error || MoveTree.ofRecord(record));
    const open = (index, at) =>
      this.#session.replace(() => this.#open(trees[index], readable(records[index]).result, at));
    const options = records.map((record) => html("option", {}, recordName(record)));
    const onchange = ({ target }) => open(target.selectedIndex, 0);
    const { tags } = records[0];
    const title = dotted([...new Set([Object.keys(tags).length > 0 && recordTitle(tags), tags.Event])]);
    const picker = records.length > 1 && html("select", { "aria-label": t("Game"), onchange }, options);
    fill(this.#sheet, picker || (title !== t("Game") && html("p", {}, title)), this.#list.node);
    await open(0, ply);
  }

  async #follow(signal) {
    const { t, recordTitle } = this.#session.words;
    const path = `games/${encodeURIComponent(this.#settings.game)}`;
    const treeOf = async (game) => MoveTree.ofGame(game, await this.#session.get(`${path}/moves`, {}, signal));
    let game = await this.#session.get(path, {}, signal);
    const isInPlay = () => !game.result && !game.tags;
    const [Black, White] = [game.players.red?.name, game.players.white?.name];
    const title = recordTitle({ ...game.tags, ...(Black && { Black }), ...(White && { White }) });
    fill(this.#sheet, title !== t("Game") && html("p", {}, title), this.#list.node);
    this.#open(await treeOf(game), game.result, this.#settings.ply ?? (isInPlay() ? Infinity : 0));
    while (isInPlay()) {
      const before = game;
      game = await this.#nextVersion(path, game.version, signal);
      if (String(game.moves) === String(before.moves) && !game.result) continue;
      const tree = await treeOf(game);
      const ply = this.node === this.#tree.end ? Infinity : this.node.ply;
      [this.#tree, this.#result] = [tree, game.result];
      this.goTo(tree.atPly(ply));
      if (game.result) this.#emit("result", { ...game.result, position: tree.positionAt(tree.end) });
    }
  }

  async #nextVersion(path, after, signal) {
    const options = { timeoutMs: 1000 * POLL_SECONDS + POLL_SLACK_MS, retries: Infinity, cache: "no-store" };
    if (polls >= MOST_POLLS)
      return backOff(INTERVAL_MS, signal).then(() => this.#session.get(path, {}, signal, options));
    polls++;
    return this.#session.get(path, { after, wait: POLL_SECONDS }, signal, options).finally(() => polls--);
  }

  #open(tree, result, ply) {
    [this.#tree, this.#result] = [tree, result];
    this.#show(tree.atPly(ply));
    this.#emit("ready", { position: this.position });
  }

  #show(node) {
    const { resultText, turnText } = this.#session.words;
    this.node = node;
    const { position } = this;
    const result = node === this.#tree.end && node.previous ? this.#result : node.result;
    const caption = sentences(
      node.previous ? `${numberOf(node)} ${markedMove(node)}` : turnText(position),
      node.comment,
      result && resultText({ result, variant: position.variant }),
    );
    this.#board.show(position, { lastMove: moveOf(node), caption });
    this.#list.node.hidden = false;
    this.#list.show(this.#tree, node, (chosen) => this.goTo(chosen));
  }

  #fail(error) {
    const { words } = this.#session;
    const { t } = words;
    this.node = null;
    this.#list.node.hidden = true;
    showUnstarted(this.#board, words, error, () => this.start());
    this.#board.showWarning(faultText(words, error, { not_found: t("There is no such game.") }));
    this.#emit("error", { code: error.code, detail: error.message });
  }
}
