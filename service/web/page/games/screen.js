// The player's record, and all their games.
import { button, fill, html } from "../../shared/dom.js";
import { capitalised, counted, isVoid } from "../../shared/text.js";
import { dateText, dotted, levelsText, opponentName, ownColor, pairingText } from "../labels.js";
import { matchLink, reviewLink } from "../links.js";
import { listRow, thumbnail } from "../ui/elements.js";
import { segments } from "../ui/fields.js";
import { notifyFailure } from "../ui/notices.js";
import { PagedList } from "../ui/paged-list.js";
import { openKey } from "./key.js";
import { ratingsCard } from "./ratings.js";
import { recordCard } from "./record.js";

const FILTERS = {
  all: { label: "All", query: {}, none: "You have not played yet. Your games will be kept here." },
  mine: { label: "Your move", query: { turn: "mine" }, none: "No game is waiting for your move." },
  finished: { label: "Finished", query: { status: "finished" }, none: "You have not finished a game yet." },
};

function outcome(game) {
  const { result, you, turn } = game;
  const word = (text, tone = "") => html("span", { class: `outcome-word ${tone}` }, text);
  if (!result) return you.includes(turn) ? "Your move" : "In play";
  if (!result.winner) return word(isVoid(result) ? "No result" : "Drawn");
  if (!ownColor(game)) return word(`${capitalised(result.winner)} won`);
  return you.includes(result.winner) ? word("Won", "won") : word("Lost", "lost");
}

function gameRow(game) {
  const length = counted(Math.ceil(game.moves.length / 2), "move");
  const title = ownColor(game) ? opponentName(game) : pairingText(game);
  return listRow(
    game.result ? reviewLink(game.id) : matchLink(game.match_id),
    thumbnail(game.board, game.you[0] ?? "red", game),
    dotted([title, levelsText(game.players)]),
    dotted([dateText(game), game.number > 1 && `Game ${game.number}`, length]),
    outcome(game),
  );
}

// A plain link could not carry the token.
async function download(client) {
  const href = URL.createObjectURL(await client.get("me/pdn", {}, { file: true, timeoutMs: 120000 }));
  html("a", { href, download: "checkers-games.pdn" }).click();
  client.signal.addEventListener("abort", () => URL.revokeObjectURL(href));
}

export async function showGames(screen, client) {
  const me = await client.get("me");
  const list = new PagedList(client, "rows", gameRow);
  const choose = (name) => list.load("games", FILTERS[name].query, FILTERS[name].none);
  const labels = Object.fromEntries(Object.entries(FILTERS).map(([name, { label }]) => [name, label]));
  const save = button("Download all as PDN", () => download(client).catch(notifyFailure));
  const record = recordCard(me);
  record.append(button("Keep your games", () => openKey(client)));
  const games = html("div", { class: "stack" }, segments("filter", "Show", labels, "all", choose), list.node, save);
  fill(
    screen,
    html(
      "div",
      { class: "columns" },
      html("h1", {}, "Your games"),
      html("div", { class: "stack" }, record, ratingsCard(client, me)),
      games,
    ),
  );
  choose("all");
}
