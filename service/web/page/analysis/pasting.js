// Bringing a game, a position or a link to the analysis board.
import { button, fill, html } from "../../shared/dom.js";
import { withoutApiTerms } from "../../shared/failures.js";
import { MoveTree } from "../../shared/move-tree.js";
import { offered } from "../../shared/pdn.js";
import { partsOfPasted } from "../links.js";
import { openDialog } from "../ui/dialog.js";
import { mutedText } from "../ui/elements.js";
import { actionForm } from "../ui/fields.js";
import { notify } from "../ui/notices.js";
import { failureText, recordName, t } from "../words.js";
import { nodeAt, treeAt } from "./address.js";

const MOST_LISTED = 200;
const LOOKS_LIKE_FEN = /^[^[{]*:\s*[WB]K?[a-h]?\d/i;
const LOOKS_LIKE_MOVES = /^[\s\d.,]*[a-h]?\d+[-x]/i;

/** The game or the position of a link to this page, as `[tree, node]`. */
async function linked(client, { name, key, query }) {
  if (name === "puzzle") {
    const puzzle = await client.lookUp(`puzzles/${encodeURIComponent(key)}`);
    return [await treeAt(client, puzzle)];
  }
  if (!key) return treeAt(client, query).then((tree) => [tree, nodeAt(tree, query, tree.end)]);
  const path = `${name === "review" ? "games" : "matches"}/${encodeURIComponent(key)}`;
  const found = await client.get(path);
  const game = found.game ?? found;
  return [MoveTree.ofGame(game, await client.get(`games/${game.id}/moves`))];
}

/** Text in which the service found no record is tried as a position or a list of moves, whose refusals say more. */
async function recordsIn(client, text, rules) {
  try {
    return offered(await client.readPdn(text, rules));
  } catch (error) {
    const field = (LOOKS_LIKE_FEN.test(text) && "fen") || (LOOKS_LIKE_MOVES.test(text) && "moves");
    if (error.code === "invalid_pdn" && field) await client.lookUp("position", { [field]: text.trim(), ...rules });
    if (error.code === "invalid_pdn") return [];
    throw error;
  }
}

/** The service reads the text, and stores nothing. `onTree` is given the MoveTree, and perhaps a node of it. */
export function openPasting(client, rules, onTree) {
  const content = (close) => {
    const typing = { spellcheck: "false", autocapitalize: "off" };
    const text = html("textarea", { name: "text", rows: 5, required: true, ...typing });
    const outcome = html("div", { class: "outcome", role: "alert" });
    const fail = (message) => fill(outcome, html("p", { class: "fault" }, message));
    const take = (...place) => {
      if (!text.closest("dialog").open) return;
      close();
      onTree(...place);
    };
    const choose = (record) => {
      if (record.error) return fail(withoutApiTerms(record.error.detail));
      take(MoveTree.ofRecord(record));
      if (record.warnings.length) notify(withoutApiTerms(record.warnings[0]));
    };
    const read = async () => {
      const link = partsOfPasted(text.value);
      if (link) return take(...(await linked(client, link)));
      const records = await recordsIn(client, text.value, rules);
      if (!records.length) return fail(t("No game or position was found in that. Moves are written like 11-15 23-19."));
      if (records.length === 1) return choose(records[0]);
      const choices = records.slice(0, MOST_LISTED).map((record) => button(recordName(record), () => choose(record)));
      const prompt =
        records.length > MOST_LISTED
          ? t("Choose one of the first {games}.", { games: MOST_LISTED })
          : t("Choose a game.");
      fill(outcome, mutedText(prompt), choices);
    };
    const load = () => read().catch((error) => client.signal.aborted || fail(failureText(error)));
    const field = html("label", { class: "field" }, t("Moves, a PDN game or a FEN position"), text);
    return [actionForm(t("Load"), load, field, outcome), button(t("Cancel"), close)];
  };
  openDialog(t("Paste a game or a position"), content, client.signal);
}
