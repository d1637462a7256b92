// The analysis board: play either side, and see every move's score and reason.
import { button, html, redraw } from "../../shared/dom.js";
import { failureText } from "../../shared/failures.js";
import { rulesName } from "../../shared/rules.js";
import { opponentOf } from "../../shared/text.js";
import { dotted } from "../labels.js";
import { analysisLink, noteAddress, reviewLink } from "../links.js";
import { actionRow, mutedText, titled } from "../ui/elements.js";
import { MoveList } from "../ui/move-list.js";
import { clearNotice } from "../ui/notices.js";
import { newControls } from "../ui/presses.js";
import { iconButton, listenToKeys, stepButtons } from "../ui/stepper.js";
import { Table } from "../ui/table.js";
import { candidateList, studyCaption } from "./candidates.js";
import { openPasting, openSharing } from "./dialogs.js";
import { Line } from "./line.js";
import { Setup } from "./setup.js";
import { Study } from "./study.js";

export async function showAnalysis(screen, client, { query }) {
  const line = Line.fromAddress(query);
  // A link that was cut short or mistyped is refused here, not when the player steps to the bad move.
  await client.lookUp("position", line.whole);
  new AnalysisScreen(screen, client, line, query.side === "white" ? "white" : "red");
}

class AnalysisScreen {
  #controls = newControls(() => this.#draw());
  #candidates = html("section", { class: "sheet options" });
  #list = new MoveList();
  #foot = actionRow();
  #screen;
  #parent;
  #client;
  #table;
  #bottom;
  /** Where the player has asked to be, and the Study that is on the board until that place's has arrived. */
  #line;
  #shown = null;
  #loading = null;
  #failure = null;
  #previewed = null;
  /** The line as it was before the player left it for another move. */
  #mainLine = null;

  constructor(screen, client, line, bottom) {
    this.#screen = screen;
    this.#parent = client;
    this.#client = client.branch();
    this.#bottom = bottom;
    const { signal } = this.#client;
    const onPick = ({ detail }) => this.#play(detail.move);
    this.#table = new Table(screen, "analysis study", signal, { controlled: true, "oncheckers-pick": onPick });
    this.#table.side.append(this.#candidates, html("section", { class: "sheet" }, this.#list.node), this.#foot);
    listenToKeys((plies) => this.#goTo(this.#line.ply + plies), signal);
    this.#study(line);
  }

  get #link() {
    return analysisLink(this.#line.address, this.#bottom);
  }

  #goTo(ply) {
    const line = this.#line.at(ply);
    if (line.ply !== this.#line.ply) this.#study(line);
  }

  #play({ notation }) {
    const { line } = this.#shown;
    if (line.next && line.next !== notation) this.#mainLine ??= line;
    this.#table.forgetView();
    // Until the next position comes, the board keeps the piece where the player put it.
    this.#shown.isLeft = true;
    this.#study(line.after(notation));
  }

  #replaceLine(line) {
    this.#mainLine = null;
    this.#study(line);
  }

  async #study(line) {
    this.#loading?.stop();
    const client = (this.#loading = this.#client.branch());
    const study = new Study(line);
    this.#line = line;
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
    new Setup(screen, client, this.#shown.position, bottom, (line) => {
      client.stop();
      new AnalysisScreen(screen, parent, line ?? this.#line, bottom);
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
    const [line, shown, controls] = [this.#line, this.#shown, this.#controls];
    const enabled = Boolean(shown);
    noteAddress(this.#link);
    redraw(
      this.#table.head,
      titled("Analysis", dotted([shown?.position.opening, rulesName(line.rules)]), "h1"),
      controls.button("Set up", () => this.#setUp(), { enabled }),
      controls.button("Paste", () => openPasting(this.#client, line.rules, (pasted) => this.#replaceLine(pasted))),
      controls.button("Share", () => openSharing(this.#link, shown.position, this.#client.signal), { enabled }),
    );
    this.#drawBoard();
    const steps = stepButtons(line.ply, line.moves.length, (ply) => this.#goTo(ply));
    this.#table.drawBar(
      actionRow(
        steps,
        iconButton("flip", "Turn the board", () => this.#flip()),
      ),
    );
    const retry = this.#failure && [mutedText(this.#failure), button("Try again", () => this.#study(line))];
    const handlers = [(move) => this.#play(move), (candidate) => this.#preview(candidate)];
    redraw(this.#candidates, retry || (shown && candidateList(shown, controls, ...handlers)));
    const cell = (notation, index) =>
      button(notation, () => this.#goTo(index + 1), { "aria-current": String(index + 1 === line.ply) });
    this.#list.show(line.moves.map(cell), line.ply - 1);
    redraw(
      this.#foot,
      this.#mainLine && controls.button("Back to the main line", () => this.#replaceLine(this.#mainLine)),
      line.moves.length > 0 && controls.link("Review these moves", reviewLink(null, line.whole)),
    );
  }

  #drawBoard() {
    const shown = this.#shown;
    if (!shown || shown.isLeft || this.#client.signal.aborted) return;
    const best = shown.candidates?.[0];
    const arrows = [best && { path: best.move.path, kind: "hint" }];
    if (this.#previewed && this.#previewed !== best) arrows.push({ path: this.#previewed.move.path, kind: "played" });
    const view = {
      movable: !shown.position.result,
      lastMove: shown.lastMove,
      arrows: arrows.filter(Boolean),
      lit: (this.#previewed ?? best)?.reasons?.[0].squares,
      caption: studyCaption(shown),
    };
    this.#table.show(shown.position, view, this.#bottom);
  }
}
