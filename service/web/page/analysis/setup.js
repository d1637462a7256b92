// Setting up a position: choose a piece, then tap squares.
import { button, fill, html, icon, redraw } from "../../shared/dom.js";
import { MoveTree } from "../../shared/move-tree.js";
import { EMPTY_BOARD, boardOf, colorOf, fenOf, isKing, startFen } from "../../shared/notation.js";
import { optionOf, rulesOf, rulesOfOption } from "../../shared/rules.js";
import { COLOR_NAMES } from "../labels.js";
import { ICONS, actionRow, titled } from "../ui/elements.js";
import { segments } from "../ui/fields.js";
import { newControls } from "../ui/presses.js";
import { rulesField } from "../ui/rules-field.js";
import { Table } from "../ui/table.js";
import { failureText, t } from "../words.js";

const ADVICE = t("Choose a piece, then tap squares. Tap again to take it off.");
const BRUSHES = { r: t("Red man"), R: t("Red king"), w: t("White man"), W: t("White king"), ".": t("Eraser") };

/** A man that is put on the far row is a king, as it would be in play. */
function placed(letter, square) {
  const isCrowned = (letter === "r" && square > 28) || (letter === "w" && square < 5);
  return isCrowned ? letter.toUpperCase() : letter;
}

export class Setup {
  #controls = newControls(() => this.#draw());
  #brush = "r";
  #fault = null;
  #board;
  #turn;
  #rules;
  #bottom;
  #client;
  #table;
  #onDone;

  /** Starts from `position`. `onDone` is given the new MoveTree, or nothing if the player gave up. */
  constructor(screen, client, position, bottom, onDone) {
    ({ board: this.#board, turn: this.#turn } = position);
    this.#rules = rulesOf(position);
    this.#bottom = bottom;
    this.#client = client;
    this.#onDone = onDone;
    const onSquare = ({ detail }) => this.#put(detail.square);
    this.#table = new Table(screen, "setup study", client.signal, { controlled: true, "oncheckers-square": onSquare });
    fill(
      this.#table.side,
      actionRow(
        button(t("Clear the board"), () => this.#set(EMPTY_BOARD)),
        button(t("Starting position"), () => this.#set(boardOf(startFen(this.#rules)))),
      ),
      html(
        "div",
        { class: "pairs" },
        segments("turn", t("To move"), COLOR_NAMES, this.#turn, (turn) => (this.#turn = turn)),
        rulesField(client, optionOf(this.#rules), (option) => {
          this.#rules = rulesOfOption(option);
          this.#draw();
        }),
      ),
    );
    this.#draw();
  }

  #put(square) {
    const letters = [...this.#board];
    const letter = placed(this.#brush, square);
    letters[square - 1] = letters[square - 1] === letter ? "." : letter;
    this.#set(letters.join(""));
  }

  #set(board) {
    this.#board = board;
    this.#fault = null;
    this.#draw();
  }

  async #finish() {
    const tree = new MoveTree({ fen: fenOf(this.#board, this.#turn), rules: this.#rules });
    try {
      await this.#client.lookUp("position", tree.queryAt(tree.root));
      this.#onDone(tree);
    } catch (error) {
      if (!this.#client.signal.aborted) this.#fault = failureText(error);
    }
  }

  #brushButton(letter) {
    const color = colorOf(letter);
    const label = BRUSHES[letter];
    const picture = color
      ? html("span", { class: `chip ${color}` }, isKing(letter) && icon(ICONS.crown, "crown"))
      : icon(ICONS.erase);
    const choose = () => {
      this.#brush = letter;
      this.#draw();
    };
    return button(picture, choose, {
      "aria-label": label,
      title: label,
      "aria-pressed": String(letter === this.#brush),
    });
  }

  #draw() {
    redraw(
      this.#table.head,
      titled(t("Set up"), "", "h1"),
      this.#controls.button(t("Cancel"), () => this.#onDone()),
      this.#controls.button(t("Analyse"), () => this.#finish(), { class: "primary" }),
    );
    this.#table.show(
      { board: this.#board, variant: this.#rules.variant ?? "english" },
      { caption: this.#fault ?? ADVICE },
      this.#bottom,
    );
    this.#table.drawBar(actionRow(Object.keys(BRUSHES).map((letter) => this.#brushButton(letter))));
  }
}
