// Small pieces of markup that several screens use.
import { html } from "../shared/dom.js";
import { capitalised } from "../shared/text.js";

export const actionRow = (...buttons) => html("div", { class: "actions" }, ...buttons);

export const mutedText = (text) => html("p", { class: "muted" }, text);

export const chip = (color) => html("span", { class: `chip ${color}`, role: "img", "aria-label": capitalised(color) });
