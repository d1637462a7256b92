// Chooses the screen from the address.
import { fill, html } from "../shared/dom.js";
import { isInputFault } from "../shared/failures.js";
import { showAnalysis } from "./analysis/screen.js";
import { Client } from "./client.js";
import { showLeaders } from "./games/leaders.js";
import { showGames } from "./games/screen.js";
import { readAddress } from "./links.js";
import { showRoom } from "./lobby/room.js";
import { showLobby } from "./lobby/screen.js";
import { showSeek } from "./lobby/seek.js";
import { drawMasthead } from "./masthead.js";
import { followMatch } from "./match/follow.js";
import { resendMoves } from "./match/unsent.js";
import { enterPlace, resumePlace } from "./places.js";
import { showPuzzles } from "./puzzles/list.js";
import { showPuzzle } from "./puzzles/screen.js";
import { showReview } from "./review/screen.js";
import { lookAgain, noteScreen } from "./summons.js";
import { showDeadEnd } from "./ui/cards.js";
import { clearNotice } from "./ui/notices.js";
import { failureText, t, tc } from "./words.js";

const NO_GAME = [t("No such game"), t("Check that the link is complete.")];
const NO_ROOM = [
  t("No such room"),
  t("Check the code. The room may have expired, or someone else may have taken the seat."),
];

/** `show(screen, client, address)` draws a screen, `section` is its link in the masthead, and `missing` its 404. */
const LOBBY = { show: showLobby, section: "#" };
const SCREENS = new Map([
  ["seek", { show: showSeek, section: "#" }],
  ["room", { show: showRoom, section: "#", needsKey: true, missing: NO_ROOM }],
  ["match", { show: followMatch, section: "#", needsKey: true, missing: NO_GAME }],
  ["review", { show: showReview, section: "#games", missing: NO_GAME, title: t("Review") }],
  ["games", { show: showGames, section: "#games", title: t("Your games") }],
  ["leaders", { show: showLeaders, section: "#games", title: t("Leaderboard") }],
  ["analysis", { show: showAnalysis, section: "#analysis", title: tc("section", "Analysis") }],
  ["puzzles", { show: showPuzzles, section: "#puzzles", title: tc("section", "Puzzles") }],
  ["puzzle", { show: showPuzzle, section: "#puzzles", needsKey: true, title: t("Puzzle") }],
]);

const screen = document.getElementById("screen");
/** Aborted when the player leaves the screen, which ends its requests, timers, dialogs and any seek. */
let visit = new AbortController();

async function navigate() {
  visit.abort();
  const client = new Client((visit = new AbortController()).signal);
  const address = { ...readAddress(), place: enterPlace() };
  const named = SCREENS.get(address.name);
  const { show, section, missing, title } = named && (address.key || !named.needsKey) ? named : LOBBY;
  noteScreen(title);
  clearNotice();
  drawMasthead(section);
  fill(screen, html("p", { class: "muted loading" }, t("Loading…")));
  scrollTo(0, 0);
  try {
    await show(screen, client, address);
    if (!client.signal.aborted) resumePlace(address.place);
  } catch (error) {
    if (client.signal.aborted) return;
    visit.abort();
    if (error.code === "not_found" && missing) showDeadEnd(screen, ...missing);
    else if (isInputFault(error)) showDeadEnd(screen, t("This link cannot be read"), failureText(error));
    else showDeadEnd(screen, t("That did not work"), failureText(error), { [t("Try again")]: navigate });
  }
}

addEventListener("hashchange", () => {
  screen.focus({ preventScroll: true });
  navigate();
});
addEventListener("pagehide", () => visit.abort());
// Going back may bring a page out of the browser's memory, with nothing running in it.
addEventListener("pageshow", (event) => event.persisted && navigate());
navigate();
resendMoves(lookAgain);
