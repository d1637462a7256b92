// Screens that are one card in the middle of the page.
import { fill, html, redraw } from "../../shared/dom.js";
import { t } from "../words.js";
import { actionRow, mutedText } from "./elements.js";
import { newControls } from "./presses.js";

export function showCard(screen, title, ...content) {
  fill(screen, html("div", { class: "card alone" }, html("h1", {}, title), ...content));
}

/** A row of buttons that keeps itself drawn. `buttons` makes them from the row's Controls. */
export function buttonRow(buttons) {
  const row = actionRow();
  const draw = () => redraw(row, buttons(controls));
  const controls = newControls(draw);
  draw();
  return row;
}

/** `ways` maps the labels of any further buttons to what they do. */
export function showDeadEnd(screen, title, detail, ways = {}) {
  const others = Object.entries(ways);
  const buttons = (controls) => [
    others.map(([label, action]) => controls.button(label, action, { class: "primary" })),
    controls.link(t("New game"), "#", { class: others.length ? "button" : "button primary" }),
  ];
  showCard(screen, title, mutedText(detail), buttonRow(buttons));
}
