// Writing a MoveTree as PDN. Reading is the service's work.
import { ApiError } from "./http.js";
import { numberOf } from "./move-tree.js";
import { tagsOfRules } from "./rules.js";

const braced = (comment) => (comment ? [`{${comment}}`] : []);

function marked({ notation, mark }, gap) {
  if (!mark) return notation;
  return notation + (/^[!?]/.test(mark) ? "" : gap) + mark.replaceAll(" ", gap);
}

function lineText({ comment, items }, gap, isNumbered) {
  const moves = items.flatMap((node, index) => {
    const before = items[index - 1];
    const needsNumber = isNumbered && (node.ply % 2 || !before || before.comment || before.variations.length);
    return [
      ...(needsNumber ? [numberOf(node)] : []),
      marked(node, gap),
      ...braced(node.comment),
      ...node.variations.map((variation) => `(${variation.text ?? lineText(variation, gap, isNumbered)})`),
    ];
  });
  return [...braced(comment), ...moves].join(gap);
}

/** The moves with their notes. For a link they are set apart by commas, and have no numbers. */
export const moveText = ({ root, main }, forLink = false) =>
  lineText({ comment: root.comment, items: main.items }, forLink ? "," : " ", !forLink);

export const tagPairs = (tags) =>
  Object.entries(tags).map(([name, value]) => `[${name} "${String(value).replace(/["\\]/g, "\\$&")}"]`);

export function pdnOf(tree) {
  const tags = { ...tree.tags, ...tagsOfRules(tree.rules), ...(tree.fen && { SetUp: 1, FEN: tree.fen }) };
  const result = /^[0-2/]+-[0-2/]+$/.test(tags.Result) ? tags.Result : "*";
  return `${tagPairs(tags).join("\n")}\n\n${`${moveText(tree)} ${result}`.trim()}\n`;
}

/** A record of a dry run, unless the service could not read it. */
export function readable(record) {
  if (record.error) throw new ApiError(record.error);
  return record;
}

/** The records of a dry run that can be offered. Those far into a long file come without their moves. */
export const offered = ({ games }) => games.filter(({ error, history }) => error || history);
