// One puzzle. The widget plays it, and this screen follows the widget's events.
import { html, redraw } from "../../shared/dom.js";
import { rulesOf } from "../../shared/rules.js";
import { dotted, sentences } from "../../shared/text.js";
import { API_KEY } from "../client.js";
import { rulesName } from "../labels.js";
import { analysisLink, puzzleLink, puzzlesLink, wholeLink } from "../links.js";
import { showDeadEnd } from "../ui/cards.js";
import { actionRow, chip, mutedText, titled } from "../ui/elements.js";
import { notify, notifyFailure } from "../ui/notices.js";
import { newControls } from "../ui/presses.js";
import { sharedLink } from "../ui/sharing.js";
import { Table } from "../ui/table.js";
import { goalText, t, tn } from "../words.js";
import { DIFFICULTIES, filtersOf, themeName } from "./labels.js";
import { nextPuzzle, noteRevealed, noteSolved, revealedIds, solvedIds } from "./progress.js";

const PRIMARY = { class: "primary" };

export function showPuzzle(screen, client, { key, query }) {
  new PuzzleScreen(screen, client, key, filtersOf(query));
}

/** Call it before the puzzle is noted as solved. */
function solvedText({ puzzle: { id }, mistakes, hints }) {
  if (revealedIds().has(id)) return t("Solved, after a look at the solution.");
  if (solvedIds().has(id)) return t("Solved again.");
  if (!mistakes && !hints) return t("Solved at the first try.");
  return sentences(
    mistakes && tn("You tried {count} wrong move.", "You tried {count} wrong moves.", mistakes),
    hints && tn("You took {count} hint.", "You took {count} hints.", hints),
  );
}

class PuzzleScreen {
  #controls = newControls(() => this.#draw());
  /** `loading`, `failed`, `solving`, `wrong`, `revealing`, `solved` or `revealed`. */
  #stage = "loading";
  #puzzle = null;
  #outcome = null;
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
        this.#draw();
      };
    const onError = (event) => {
      if (event.detail.code === "not_found")
        showDeadEnd(screen, t("No such puzzle"), t("Check that the link is complete."));
      else enter(this.#puzzle ? "solving" : "failed")(event);
    };
    const onSolutionMove = (event) => {
      this.#outcome = t("You looked at the solution.");
      noteRevealed(this.#puzzle);
      enter("revealing")(event);
    };
    const onSolved = (event) => {
      this.#outcome = solvedText(event.detail);
      noteSolved(this.#puzzle);
      enter("solved")(event);
    };
    this.#table = new Table(screen, "puzzle study", client.signal, {
      puzzle: id,
      key: API_KEY,
      controls: "off",
      "oncheckers-ready": enter("solving"),
      "oncheckers-undo": enter("solving"),
      "oncheckers-wrong": enter("wrong"),
      "oncheckers-move": (event) => event.detail.source === "solution" && onSolutionMove(event),
      "oncheckers-solved": onSolved,
      "oncheckers-revealed": enter("revealed"),
      "oncheckers-error": onError,
    });
    this.#draw();
  }

  get #isOver() {
    return this.#stage === "solved" || this.#stage === "revealed";
  }

  async #next() {
    const puzzle = await nextPuzzle(
      this.#client,
      { ...this.#filters, variant: this.#puzzle?.variant },
      this.#puzzle?.id,
    );
    if (puzzle) location.hash = puzzleLink(puzzle.id, this.#filters);
    else notify(t("You have solved every other puzzle of this kind."));
  }

  #buttons() {
    const [controls, { board }, stage] = [this.#controls, this.#table, this.#stage];
    const next = (label, attributes) => controls.button(label, () => this.#next().catch(notifyFailure), attributes);
    if (stage === "failed") return controls.button(t("Try again"), () => board.reset(), PRIMARY);
    if (this.#isOver) {
      const { fen, solution, turn } = this.#puzzle;
      const address = analysisLink({ fen, moves: solution, ...rulesOf(this.#puzzle), ply: 0 }, turn);
      return [
        next(t("Next puzzle"), PRIMARY),
        controls.link(t("Analyse"), address),
        controls.button(t("Again"), () => board.reset()),
      ];
    }
    const enabled = stage === "solving" || stage === "wrong";
    return [
      stage === "wrong"
        ? controls.button(t("Try again"), () => board.undo(), PRIMARY)
        : controls.button(t("Hint"), () => board.hint(), { ...PRIMARY, enabled }),
      controls.button(t("Solution"), () => board.reveal(), { enabled }),
      next(t("Skip")),
    ];
  }

  #draw() {
    const puzzle = this.#puzzle;
    const kind = dotted([
      this.#isDaily ? t("Today’s puzzle") : t("Puzzle"),
      DIFFICULTIES[puzzle?.difficulty],
      puzzle && rulesName(puzzle),
      !this.#isOver && solvedIds().has(puzzle?.id) && t("Solved"),
    ]);
    const title = this.#stage === "solved" ? t("Solved!") : puzzle && goalText(puzzle);
    this.#controls.mean(this.#stage === "loading" ? "solving" : this.#stage);
    redraw(
      this.#table.head,
      puzzle && chip(puzzle.turn),
      titled(title ?? t("Puzzle"), kind, "h1"),
      html("a", { class: "button", href: puzzlesLink(this.#filters) }, t("All")),
    );
    this.#table.head.classList.toggle("won", this.#stage === "solved");
    this.#table.drawBar(actionRow(this.#buttons()));
    redraw(this.#table.side, puzzle && this.#notes(puzzle));
  }

  #notes({ id, themes, solution }) {
    // A theme would give the answer away, so it is named only afterwards.
    const afterwards = () => [
      html("p", {}, this.#outcome),
      html(
        "ul",
        { class: "tags", "aria-label": t("Themes") },
        themes.map((theme) => html("li", {}, themeName(theme))),
      ),
      mutedText(t("The solution is {moves}.", { moves: solution.join(", ") })),
    ];
    const advice = t(
      "At each of your turns, only one move keeps the goal. The first hint shows the piece, and the second the move.",
    );
    return html(
      "section",
      { class: "card" },
      html("div", { class: "stack" }, this.#isOver ? afterwards() : mutedText(advice)),
      html("h2", {}, t("Share this puzzle")),
      html(
        "div",
        { "data-key": id },
        sharedLink(t("Link to this puzzle"), wholeLink(puzzleLink(id)), t("A checkers puzzle")),
      ),
    );
  }
}
