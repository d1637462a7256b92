// One puzzle. The widget plays it, and this screen follows the widget's events.
import { html, redraw } from "../../shared/dom.js";
import { rulesName, rulesOf } from "../../shared/rules.js";
import { counted, goalText } from "../../shared/text.js";
import { API_KEY } from "../client.js";
import { dotted } from "../labels.js";
import { analysisLink, puzzleLink, puzzlesLink, wholeLink } from "../links.js";
import { showDeadEnd } from "../ui/cards.js";
import { actionRow, chip, mutedText, titled } from "../ui/elements.js";
import { notify, notifyFailure } from "../ui/notices.js";
import { newControls } from "../ui/presses.js";
import { sharedLink } from "../ui/sharing.js";
import { Table } from "../ui/table.js";
import { DIFFICULTIES, filtersOf, themeName } from "./labels.js";
import { nextPuzzle, noteSolved } from "./progress.js";

const PRIMARY = { class: "primary" };

export function showPuzzle(screen, client, { key, query }) {
  new PuzzleScreen(screen, client, key, filtersOf(query));
}

function outcomeText(stage, { mistakes, hints }) {
  if (stage === "revealed") return "You looked at the solution.";
  const help = [mistakes && counted(mistakes, "wrong move"), hints && counted(hints, "hint")].filter(Boolean);
  return help.length ? `Solved, with ${help.join(" and ")}.` : "Solved at the first try.";
}

class PuzzleScreen {
  #controls = newControls(() => this.#draw());
  /** `loading`, `failed`, `solving`, `wrong`, `revealing`, `solved` or `revealed`. */
  #stage = "loading";
  #puzzle = null;
  #tally = null;
  #client;
  #table;
  #isDaily;
  #filters;

  constructor(screen, client, id, filters) {
    this.#client = client;
    this.#isDaily = id === "daily";
    this.#filters = filters;
    const enter =
      (stage) =>
      ({ detail }) => {
        this.#stage = stage;
        this.#puzzle = detail.puzzle ?? this.#puzzle;
        this.#tally = detail;
        this.#draw();
      };
    const onError = (event) => {
      if (event.detail.code === "not_found") showDeadEnd(screen, "No such puzzle", "Check that the link is complete.");
      else enter(this.#puzzle ? "solving" : "failed")(event);
    };
    this.#table = new Table(screen, "puzzle study", client.signal, {
      puzzle: id,
      key: API_KEY,
      controls: "off",
      "oncheckers-ready": enter("solving"),
      "oncheckers-undo": enter("solving"),
      "oncheckers-wrong": enter("wrong"),
      "oncheckers-move": (event) => event.detail.source === "solution" && enter("revealing")(event),
      "oncheckers-solved": enter("solved"),
      "oncheckers-revealed": enter("revealed"),
      "oncheckers-error": onError,
    });
    this.#table.board.addEventListener("checkers-solved", noteSolved);
    this.#draw();
  }

  get #isOver() {
    return this.#stage === "solved" || this.#stage === "revealed";
  }

  async #next() {
    const puzzle = await nextPuzzle(this.#client, this.#filters, this.#puzzle?.id);
    if (puzzle) location.hash = puzzleLink(puzzle.id, this.#filters);
    else notify("There is no other puzzle of this kind.");
  }

  #buttons() {
    const [controls, { board }, stage] = [this.#controls, this.#table, this.#stage];
    const next = (label, attributes) => controls.button(label, () => this.#next().catch(notifyFailure), attributes);
    if (stage === "failed") return controls.button("Try again", () => board.reset(), PRIMARY);
    if (this.#isOver) {
      const { fen, solution, turn } = this.#puzzle;
      const address = analysisLink({ fen, moves: solution, ...rulesOf(this.#puzzle), ply: 0 }, turn);
      return [
        next("Next puzzle", PRIMARY),
        controls.link("Analyse", address),
        controls.button("Again", () => board.reset()),
      ];
    }
    const enabled = stage === "solving" || stage === "wrong";
    return [
      stage === "wrong"
        ? controls.button("Try again", () => board.undo(), PRIMARY)
        : controls.button("Hint", () => board.hint(), { ...PRIMARY, enabled }),
      controls.button("Solution", () => board.reveal(), { enabled }),
      next("Skip"),
    ];
  }

  #draw() {
    const puzzle = this.#puzzle;
    const kind = dotted([
      this.#isDaily ? "Today’s puzzle" : "Puzzle",
      DIFFICULTIES[puzzle?.difficulty],
      puzzle && rulesName(puzzle),
    ]);
    const title = this.#stage === "solved" ? "Solved!" : puzzle && goalText(puzzle);
    this.#controls.mean(this.#stage === "loading" ? "solving" : this.#stage);
    redraw(
      this.#table.head,
      puzzle && chip(puzzle.turn),
      titled(title ?? "Puzzle", kind, "h1"),
      html("a", { class: "button", href: puzzlesLink(this.#filters) }, "All"),
    );
    this.#table.head.classList.toggle("won", this.#stage === "solved");
    this.#table.drawBar(actionRow(this.#buttons()));
    redraw(this.#table.side, puzzle && this.#notes(puzzle));
  }

  #notes({ id, themes, solution }) {
    // A theme would give the answer away, so it is named only afterwards.
    const afterwards = () => [
      html("p", {}, outcomeText(this.#stage, this.#tally)),
      html(
        "ul",
        { class: "tags", "aria-label": "Themes" },
        themes.map((theme) => html("li", {}, themeName(theme))),
      ),
      mutedText(`Solution: ${solution.join(", ")}`),
    ];
    const advice =
      "At each of your turns, only one move keeps the goal. The first hint shows the piece, and the second the move.";
    return html(
      "section",
      { class: "card" },
      html("div", { class: "stack" }, this.#isOver ? afterwards() : mutedText(advice)),
      html("h2", {}, "Share this puzzle"),
      html(
        "div",
        { "data-key": id },
        sharedLink("Link to this puzzle", wholeLink(puzzleLink(id)), "A checkers puzzle"),
      ),
    );
  }
}
