// The first screen: choose an opponent and the terms, or return to a match.
import { fill, html } from "../shared/dom.js";
import { opponentOf } from "../shared/text.js";
import { chip, mutedText } from "./elements.js";
import { actionForm, choiceField, nameField, named } from "./fields.js";
import { playerName, termsText } from "./labels.js";
import { matchLink, roomLink } from "./links.js";
import { notifyFailure } from "./notices.js";

const MODES = { computer: "Play the computer", online: "Play online", friend: "Play a friend" };
const LEVELS = {
  beginner: "Beginner",
  easy: "Easy",
  casual: "Casual",
  medium: "Medium",
  strong: "Strong",
  hard: "Hard",
  expert: "Expert",
};
const LISTED_MATCHES = 4;
// Red gives one piece with 9-14, and takes three.
const DEMO_POSITION = { board: "r..rr...rr..r..rww...w..w...w.ww" };

const colorField = () => choiceField("color", "Your pieces", { red: "Red", white: "White" }, "red");
const lengthField = () => choiceField("length", "Length", { single: "One game", series: "First to 3" }, "single");
const kingsField = () => choiceField("kings", "Kings", { standard: "Standard", flying: "Flying" }, "standard");

const termsOf = (values) => ({
  flying_kings: values.kings === "flying",
  ...(values.length === "series" && { first_to: 3 }),
});

function computerForms(client) {
  const start = async (values) => {
    const computer = opponentOf(values.color);
    const first = values.first === "you" ? values.color : computer;
    const settings = { ...termsOf(values), first, [computer]: { computer: values.level } };
    const made = await client.post(settings.first_to ? "matches" : "games", settings);
    location.hash = matchLink(made.match_id ?? made.id);
  };
  const firstField = choiceField("first", "First move", { you: "You", computer: "Computer" }, "you");
  const pairs = html("div", { class: "pairs" }, colorField(), firstField, lengthField(), kingsField());
  return [actionForm("Start game", start, choiceField("level", "Level", LEVELS, "medium"), pairs)];
}

function onlineForms(client) {
  const seek = async (values) => {
    location.hash = matchLink((await client.post("seeks", { ...named(values), ...termsOf(values) })).id);
  };
  const note = mutedText("You meet the next player who picks the same terms. 45 seconds a move.");
  return [
    actionForm(
      "Find an opponent",
      seek,
      nameField(),
      html("div", { class: "pairs" }, lengthField(), kingsField()),
      note,
    ),
  ];
}

function friendForms(client) {
  const open = async (values) => {
    const clock = { move_seconds: values.clock === "none" ? null : 45 };
    const room = await client.post("rooms", { ...named(values), ...termsOf(values), ...clock, color: values.color });
    location.hash = matchLink(room.id);
  };
  const clockField = choiceField("clock", "Clock", { timed: "45 s", none: "None" }, "timed");
  const pairs = html("div", { class: "pairs" }, colorField(), clockField, lengthField(), kingsField());
  const typing = { autocomplete: "off", autocapitalize: "characters", spellcheck: "false" };
  const code = html("input", {
    name: "code",
    required: true,
    pattern: ".*\\S.*",
    placeholder: "6 characters",
    ...typing,
  });
  // People paste the whole invitation as often as the code.
  const find = async (values) => (location.hash = roomLink(values.code.trim().split("/").at(-1)));
  const join = actionForm("Join", find, html("label", { class: "field" }, "Have a room code?", code));
  join.className = "inline";
  return [actionForm("Create a room", open, nameField(), pairs), join];
}

function demoBoard() {
  const board = html("checkers-board", { controlled: true, orientation: "red", numbers: "off", inert: true });
  const caption = "A hint tells you why: give up one piece here, and take three.";
  board.show(DEMO_POSITION, { arrows: [{ path: [9, 14], kind: "hint" }], caption });
  return html("div", { class: "poster" }, board);
}

function matchRow(match) {
  const [color] = match.you;
  const waiting = match.status === "waiting";
  const action = match.you.includes(match.game?.turn) ? "Your move" : "Resume";
  const state = waiting ? "Waiting" : action;
  const title = waiting ? `Room ${match.room_code}` : playerName(match, opponentOf(color));
  const text = html("span", { class: "grow" }, html("b", {}, title), html("small", {}, termsText(match)));
  return html("a", { class: "match-row", href: matchLink(match.id) }, chip(color), text, state);
}

async function listMatches(node, client) {
  const lists = ["active", "waiting"].map((status) => client.get(`matches?status=${status}&limit=${LISTED_MATCHES}`));
  const matches = (await Promise.all(lists)).flatMap(({ items }) => items);
  const open = matches.filter((match) => match.you.length && (match.status === "active" || match.room_code));
  if (open.length) fill(node, html("h2", {}, "Your games"), open.map(matchRow));
}

export function showLobby(screen, client) {
  const forms = html("div", { class: "stack" });
  const modes = choiceField("mode", "Opponent", MODES, "computer");
  const showForms = () => {
    const mode = modes.querySelector(":checked").value;
    fill(forms, { computer: computerForms, online: onlineForms, friend: friendForms }[mode](client));
  };
  modes.className = "modes";
  modes.addEventListener("change", showForms);
  showForms();
  const unfinished = html("section", { class: "unfinished" });
  const heading = html("h1", {}, "Your move.");
  const pitch = mutedText("No sign-up. Hints when you want them, and a review after every game.");
  const setup = html(
    "div",
    { class: "stack" },
    html("div", {}, heading, pitch),
    html("div", { class: "card" }, modes, forms),
    unfinished,
  );
  fill(screen, html("div", { class: "lobby" }, demoBoard(), setup));
  listMatches(unfinished, client).catch(notifyFailure);
}
