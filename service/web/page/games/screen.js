// The player's record, and all their games.
import { button, fill, html } from "../../shared/dom.js";
import { dotted, isVoid } from "../../shared/text.js";
import { dateText, gameNumberText, levelsText, opponentName, ownColor, pairingText } from "../labels.js";
import { gamesLink, matchLink, noteAddress, reviewLink } from "../links.js";
import { listRow, thumbnail } from "../ui/elements.js";
import { segments } from "../ui/fields.js";
import { notifyFailure } from "../ui/notices.js";
import { PagedList } from "../ui/paged-list.js";
import { lengthText, sideName, t, tc } from "../words.js";
import { openKey } from "./key.js";
import { ratingsCard } from "./ratings.js";
import { recordCard } from "./record.js";

const FILTERS = {
  all: { label: t("All"), query: {}, none: t("You have not played yet. Your games will be kept here.") },
  mine: { label: t("Your move"), query: { turn: "mine" }, none: t("No game is waiting for your move.") },
  finished: { label: t("Finished"), query: { status: "finished" }, none: t("You have not finished a game yet.") },
};

function outcome(game) {
  const { result, you, turn } = game;
  const word = (text, tone = "") => html("span", { class: `outcome-word ${tone}` }, text);
  if (!result) return you.includes(turn) ? t("Your move") : t("In play");
  if (!result.winner) return word(isVoid(result) ? t("No result") : tc("one game", "Drawn"));
  if (!ownColor(game)) return word(t("{side} won", { side: sideName(result.winner, game.variant) }));
  return you.includes(result.winner) ? word(tc("one game", "Won"), "won") : word(tc("one game", "Lost"), "lost");
}

function gameRow(game) {
  const length = lengthText(game.moves.length);
  const title = ownColor(game) ? opponentName(game) : pairingText(game);
  return listRow(
    game.result ? reviewLink(game.id) : matchLink(game.match_id),
    thumbnail(game.board, game.you[0] ?? "red", game),
    dotted([title, levelsText(game.players)]),
    dotted([dateText(game), game.number > 1 && gameNumberText(game), length]),
    outcome(game),
  );
}

// A plain link could not carry the token.
async function download(client) {
  const href = URL.createObjectURL(await client.get("me/pdn", {}, { file: true, timeoutMs: 120000 }));
  html("a", { href, download: "checkers-games.pdn" }).click();
  client.signal.addEventListener("abort", () => URL.revokeObjectURL(href));
}

export async function showGames(screen, client, { query, place }) {
  const [me, latest] = await Promise.all([client.get("me"), client.get("games", { limit: 1 })]);
  const list = new PagedList(client, place, "rows", gameRow);
  const first = Object.hasOwn(FILTERS, query.show) ? query.show : "all";
  const choose = (name) => {
    noteAddress(gamesLink({ show: name === "all" ? null : name }));
    return list.load("games", FILTERS[name].query, FILTERS[name].none);
  };
  const labels = Object.fromEntries(Object.entries(FILTERS).map(([name, { label }]) => [name, label]));
  const save = latest.items.length > 0 && button(t("Download all as PDN"), () => download(client).catch(notifyFailure));
  const record = recordCard(me);
  record.append(button(t("Keep your games"), () => openKey(client)));
  const games = html("div", { class: "stack" }, segments("filter", t("Show"), labels, first, choose), list.node, save);
  fill(
    screen,
    html(
      "div",
      { class: "columns" },
      html("h1", {}, t("Your games")),
      html("div", { class: "stack" }, record, ratingsCard(client, me)),
      games,
    ),
  );
  await choose(first);
}
