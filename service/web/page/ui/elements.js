// Small pieces of markup that several screens use.
import { html, svg } from "../../shared/dom.js";
import { SQUARES, cellOf, layoutOf } from "../../shared/geometry.js";
import { colorOf, isKing } from "../../shared/notation.js";
import { COLOR_NAMES } from "../labels.js";

export const ICONS = {
  flip: "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
  erase: "M6 6l12 12M18 6L6 18",
  tick: "M5 13l5 5 9-11",
  crown: "M5 17L4 8l5 3 3-6 3 6 5-3-1 9z",
};

export const actionRow = (...buttons) => html("div", { class: "actions" }, ...buttons);

export const mutedText = (text) => html("p", { class: "muted" }, text);

export const chip = (color) => html("span", { class: `chip ${color}`, role: "img", "aria-label": COLOR_NAMES[color] });

/** A heading over a line of detail. */
export const titled = (title, detail, tag = "b") =>
  html("div", { class: "grow" }, html(tag, {}, title), html("small", {}, detail));

/** A small picture of a board string, with `bottom`'s side nearest. */
export function thumbnail(board, bottom, rules) {
  const cells = SQUARES.map((square) => ({ ...cellOf(square, layoutOf(bottom, rules)), letter: board[square - 1] }));
  const piece = ({ x, y, letter }) =>
    svg("circle", { cx: x + 0.5, cy: y + 0.5, r: 0.38, class: `${colorOf(letter)} ${isKing(letter) ? "king" : ""}` });
  return svg(
    "svg",
    { class: "thumbnail", viewBox: "0 0 8 8", "aria-hidden": "true" },
    svg("path", { d: cells.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join("") }),
    cells.filter(({ letter }) => letter !== ".").map(piece),
  );
}

/** A link in a list: a picture, two lines of text, and a word at the end. */
export const listRow = (href, picture, title, detail, end) =>
  html("a", { class: "row", href }, picture, titled(title, detail), end);
