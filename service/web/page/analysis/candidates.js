// Every move of a position, with its score and its reason.
import { html } from "../../shared/dom.js";
import { capitalised, resultText } from "../../shared/text.js";
import { errorMark, scoreText } from "../labels.js";
import { mutedText } from "../ui/elements.js";

const OUTCOMES = { win: "Wins", draw: "Draws", loss: "Loses" };

const worth = ({ outcome, score }) => OUTCOMES[outcome] ?? scoreText(score);

export function studyCaption({ position, candidates }) {
  if (position.result) return resultText(position.result);
  const turn = `${capitalised(position.turn)} to move`;
  return candidates ? `${turn} (${worth(candidates[0]).toLowerCase()}). ${candidates[0].reasons[0].text}` : `${turn}.`;
}

/** `onPreview` is given the candidate under the pointer or the focus, and null when there is none. */
export function candidateList({ position, candidates, line }, controls, onPlay, onPreview) {
  if (position.result) return mutedText("The game is over. Step back to try other moves.");
  const title = html("h2", {}, `${capitalised(position.turn)}’s moves, best first. A man is worth 1.00.`);
  if (!candidates) return [title, html("p", { class: "muted", "aria-busy": "true" }, "Thinking…")];
  const row = (candidate) => {
    const { move, judgement, reasons } = candidate;
    const parts = [
      html("b", { class: judgement }, `${move.notation} ${errorMark(judgement)}`.trim()),
      html("span", { class: "worth" }, worth(candidate)),
      html("small", {}, move.notation === line.next && html("em", {}, "Played next. "), reasons?.[0].text ?? "…"),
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
