// Says on every screen, and in the tab's title, when one of the player's matches needs them.
import { html, redraw } from "../shared/dom.js";
import { backOff } from "../shared/http.js";
import { dotted } from "../shared/text.js";
import { Client, DUE_MS, isQuick } from "./client.js";
import { opponentName } from "./labels.js";
import { matchLink, roomLink } from "./links.js";
import { clock, clockText, deadlineOf } from "./match/clock.js";
import { offersTo } from "./match/state.js";
import { t, tc } from "./words.js";

// The newest matches of any status bring in open rooms and offers of a rematch.
const LISTS = [{ status: "active", limit: 100 }, { limit: 10 }];
// Lists are asked for, since a long poll for each match would use up the browser's six connections.
const SOON_MS = 3000;
const LATER_MS = 30000;
const TICK_MS = 250;

/** By id, each match as `{match, deadline}`. */
const known = new Map();
let screenTitle;
let looking;

const linkTo = (match) => (match.room_code && !match.game ? roomLink(match.room_code) : matchLink(match.id));

const isOnScreen = (match) => linkTo(match) === location.hash;

/** The `text` that a match has for its player, if any. With a `call`, it waits for them, and otherwise it soon may. */
function needOf({ match, deadline }) {
  const { you, status, game, rematch, players } = match;
  if (!you.length || status === "cancelled") return null;
  if (!game)
    return (
      match.room_code && isQuick(match) && { text: t("Your room {code} is still open.", { code: match.room_code }) }
    );
  const name = opponentName(match);
  if (status !== "active") {
    if (!rematch.offered_by) return null;
    if (you.includes(rematch.offered_by)) return { text: t("You have offered {name} a rematch.", { name }) };
    return { call: t("An offer"), text: t("{name} wants a rematch.", { name }) };
  }
  // Nobody is kept waiting by a game that the player has to themselves, unless it has a clock.
  const isSolo = you.length === 2 || players.red.computer || players.white.computer;
  if (isSolo && !deadline && !isOnScreen(match)) return null;
  const isOwnTurn = you.includes(game.turn);
  const due = isOwnTurn && deadline;
  if (offersTo(match).length) return { call: t("An offer"), text: t("{name} has made you an offer.", { name }), due };
  if (isOwnTurn) return { call: t("Your move"), text: t("Your move against {name}.", { name }), due };
  return isQuick(match) && { text: t("{name} is thinking…", { name }) };
}

/** What the matches have to say, the most pressing first. */
function needs() {
  const rank = ({ call, due }) => due || Number.MAX_SAFE_INTEGER - (call ? 1 : 0);
  const all = [...known.values()].map((entry) => ({ match: entry.match, ...needOf(entry) }));
  return all.filter(({ text }) => text).sort((one, other) => rank(one) - rank(other));
}

function draw() {
  const all = needs();
  const title = dotted([all[0]?.call, all[0]?.due && clockText(all[0].due), screenTitle, t("Checkers")]);
  if (document.title !== title) document.title = title;
  const { match, call, text, due } = all.find((need) => !isOnScreen(need.match)) ?? {};
  const strip = document.getElementById("summons");
  strip.hidden = !match;
  strip.classList.toggle("calling", Boolean(call));
  const way = match && html("a", { href: linkTo(match) }, call ? tc("return to a game", "Play on") : t("Go back"));
  redraw(strip, html("p", { role: "status" }, text), due && clock(due), way);
}

/** Take in a Match that a screen has been given, unless a newer one is known. */
export function noteMatch(match) {
  if (match.version < known.get(match.id)?.match.version) return;
  known.set(match.id, { match, deadline: deadlineOf(match) });
}

async function keepLooking(client) {
  const isPressing = () => needs().some(({ match }) => isQuick(match) && !isOnScreen(match));
  while (!client.signal.aborted) {
    const options = isPressing() ? { dueMs: DUE_MS } : { onRetry: null };
    const lists = await Promise.all(LISTS.map((query) => client.get("matches", query, options))).catch(() => null);
    if (lists) {
      const listed = lists.flatMap(({ items }) => items);
      for (const [id, { match }] of known)
        if (!isOnScreen(match) && !listed.some((other) => other.id === id)) known.delete(id);
      listed.forEach(noteMatch);
      draw();
    }
    if (!client.signal.aborted) await backOff(isPressing() ? SOON_MS : LATER_MS, client.signal);
  }
}

/** Read the player's matches now, and go on doing so. */
export function lookAgain() {
  looking?.abort();
  looking = new AbortController();
  keepLooking(new Client(looking.signal));
}

/** A new screen has come. `title` is its part of the tab's title. */
export function noteScreen(title) {
  screenTitle = title;
  draw();
  lookAgain();
}

setInterval(draw, TICK_MS);
document.addEventListener("visibilitychange", lookAgain);
