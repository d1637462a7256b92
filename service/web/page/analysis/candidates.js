// Every move of a position, with its score and its reason.
import { html } from "../../shared/dom.js";
import { sentences } from "../../shared/text.js";
import { errorMark, inMen, scoreText } from "../labels.js";
import { mutedText } from "../ui/elements.js";
import { resultText, sideName, t, tc, turnText } from "../words.js";

const OUTCOMES = { win: tc("a move", "Wins"), draw: tc("a move", "Draws"), loss: tc("a move", "Loses") };

const worth = ({ outcome, score }) => OUTCOMES[outcome] ?? scoreText(score);

/** The game's own comment comes before the engine's. */
export function studyCaption({ position, candidates, node }) {
  if (position.result) return sentences(resultText(position), node.comment);
  if (!candidates || node.comment) return sentences(turnText(position), node.comment);
  const values = { side: sideName(position.turn, position.variant), worth: worth(candidates[0]).toLowerCase() };
  return sentences(t("{side} to move ({worth}).", values), candidates[0].reasons[0].text);
}

/** `onPreview` is given the candidate under the pointer or the focus, and null when there is none. */
export function candidateList({ position, candidates, node }, controls, onPlay, onPreview) {
  if (position.result && node.next) return mutedText(t("The rules draw the game here, but it was played on."));
  if (position.result) return mutedText(t("The game is over. Step back to try other moves."));
  const title = html("h2", {}, t("Every move, best first. A man is worth {one}.", { one: inMen(100) }));
  if (!candidates) return [title, html("p", { class: "muted", "aria-busy": "true" }, t("Thinking…"))];
  const row = (candidate) => {
    const { move, judgement, reasons } = candidate;
    const parts = [
      html("b", { class: judgement }, `${move.notation} ${errorMark(judgement)}`.trim()),
      html("span", { class: "worth" }, worth(candidate)),
      html(
        "small",
        {},
        move.notation === node.next?.notation && html("em", {}, t("Played next."), " "),
        reasons?.[0].text ?? "…",
      ),
    ];
    const [show, hide] = [() => onPreview(candidate), () => onPreview(null)];
    const events = { onpointerenter: show, onpointerleave: hide, onfocus: show, onblur: hide };
    return html(
      "li",
      {},
      controls.button(parts, () => onPlay(move), { ...events, "data-key": move.notation }),
    );
  };
  return [title, html("ol", { class: "candidates" }, candidates.map(row))];
}
