// The first screen: choose an opponent and the terms, return to a match, or try today's puzzle.
import { fill, html } from "../../shared/dom.js";
import { opponentName, termsText } from "../labels.js";
import { matchLink, roomLink } from "../links.js";
import { dailyBoard, dailyRow } from "../puzzles/daily.js";
import { chip, listRow, mutedText, thumbnail } from "../ui/elements.js";
import { choiceField } from "../ui/fields.js";
import { notifyFailure } from "../ui/notices.js";
import { t } from "../words.js";
import { computerForms, friendForms, onlineForms } from "./forms.js";

const MODES = { computer: t("Play the computer"), online: t("Play online"), friend: t("Play a friend") };
const FORMS = { computer: computerForms, online: onlineForms, friend: friendForms };
const LISTED_MATCHES = 4;

function matchRow(match) {
  const { game, you, room_code: code } = match;
  if (!game) return listRow(roomLink(code), chip(you[0]), t("Room {code}", { code }), termsText(match), t("Waiting"));
  const state = you.includes(game.turn) ? t("Your move") : t("Resume");
  return listRow(
    matchLink(match.id),
    thumbnail(game.board, you[0], game),
    opponentName(match),
    termsText(match),
    state,
  );
}

async function listMatches(node, welcome, client) {
  const lists = ["active", "waiting"].map((status) => client.get("matches", { status, limit: LISTED_MATCHES }));
  const matches = (await Promise.all(lists)).flatMap(({ items }) => items);
  const open = matches.filter((match) => match.you.length && (match.game || match.room_code));
  if (open.length) fill(node, html("h2", {}, t("Your games in play")), open.map(matchRow));
  // On a phone the list is out of sight.
  const awaited = open.find(({ game, you }) => you.includes(game?.turn));
  if (awaited) welcome.append(html("a", { class: "resume", href: matchLink(awaited.id) }, t("Resume game")));
}

export function showLobby(screen, client) {
  const forms = html("div", { class: "stack" });
  const modes = choiceField("mode", t("Opponent"), MODES, "computer");
  const showForms = () => fill(forms, FORMS[modes.querySelector(":checked").value](client));
  modes.addEventListener("change", showForms);
  showForms();
  const unfinished = html("section", { class: "rows unfinished" });
  const pitch = mutedText(t("No sign-up. Hints and reviews that say why."));
  const welcome = html("div", { class: "welcome" }, html("h1", {}, t("Your move.")), pitch);
  const setup = html(
    "div",
    { class: "stack" },
    welcome,
    html("div", { class: "card" }, modes, forms),
    unfinished,
    dailyRow(client),
  );
  fill(screen, html("div", { class: "lobby" }, setup, dailyBoard()));
  listMatches(unfinished, welcome, client).catch(notifyFailure);
}
