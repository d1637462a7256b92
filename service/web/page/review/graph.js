// The score through the game, with Red's advantage upward. Pressing or dragging on it goes to that move.
import { html, svg } from "../../shared/dom.js";
import { capitalised } from "../../shared/text.js";
import { errorMark, scoreText } from "../labels.js";
import { sideName, t, tc } from "../words.js";

const HALF_HEIGHT = 46;
// The first man matters most, so the scale flattens beyond it.
const SOFT_LIMIT = 220;

const forRed = ({ color, score }) => (color === "red" ? score : -score);

function standingText(entry, variant) {
  const score = forRed(entry);
  return Math.abs(score) < 15
    ? tc("score", "Level")
    : `${capitalised(sideName(score > 0 ? "red" : "white", variant))} ${scoreText(Math.abs(score))}`;
}

/** `ply` counts from 0, and its point on the graph is the score after that move. */
export function scoreGraph(entries, variant, ply, goTo) {
  const heights = entries.map((entry) => (-HALF_HEIGHT * Math.tanh(forRed(entry) / SOFT_LIMIT)).toFixed(1));
  const width = entries.length + 0.5;
  const outline = `M0 0${heights.map((y, index) => `L${index + 1} ${y}`).join("")}H${width}`;
  const area = (color, top) =>
    svg(
      "svg",
      { y: top, width, height: 50, viewBox: `0 ${top} ${width} 50`, preserveAspectRatio: "none" },
      svg("path", { class: `area ${color}`, d: `${outline}V0z` }),
    );
  const dots = entries.flatMap(({ judgement }, index) =>
    errorMark(judgement) ? svg("path", { class: `dot ${judgement}`, d: `M${index + 1} ${heights[index]}h0.001` }) : [],
  );
  const point = (event) => {
    const box = event.currentTarget.getBoundingClientRect();
    if (event.buttons) goTo(Math.round((width * (event.clientX - box.left)) / box.width) - 1);
  };
  const entry = entries[Math.min(ply, entries.length - 1)];
  const slider = {
    role: "slider",
    tabindex: 0,
    "aria-label": t("Score through the game"),
    "aria-valuemin": 0,
    "aria-valuemax": entries.length,
    "aria-valuenow": ply,
    "aria-valuetext": t("After {move}: {standing}", { move: entry.notation, standing: standingText(entry, variant) }),
  };
  return html(
    "div",
    { class: "graph", ...slider, onpointerdown: point, onpointermove: point },
    svg(
      "svg",
      { viewBox: `0 -50 ${width} 100`, preserveAspectRatio: "none" },
      area("red", -50),
      area("white", 0),
      svg("path", { class: "axis", d: `M0 0H${width}` }),
      svg("path", { class: "cursor", d: `M${Math.min(ply + 1, width)} -50v100` }),
      dots,
    ),
    html("small", {}, standingText(entry, variant)),
  );
}
