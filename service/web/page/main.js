// Chooses the screen from the address.
import { fill, html } from "../shared/dom.js";
import { Client } from "./client.js";
import { showLobby } from "./lobby.js";
import { showError, showInvitation, showWaiting } from "./rooms.js";
import { MatchScreen } from "./match-screen.js";

const NOT_FOUND = {
  room: ["No such room", "Check the code. The room may also have expired, or someone else may have taken the seat."],
  match: ["No such game", "Check that the link is complete."],
};

function followMatch(screen, client, id) {
  let matchScreen = null;
  let status = null;
  return client.watch(id, (match) => {
    if (match.game && match.status !== "cancelled") (matchScreen ??= new MatchScreen(screen, client)).update(match);
    else if (match.status === status) return;
    else if (match.status === "waiting") showWaiting(screen, client, match);
    else if (match.game) showError(screen, "Game called off", "It does not count for either player.");
    else showError(screen, "Nobody joined", "This game was cancelled, or it waited too long.");
    status = match.status;
  });
}

let screenRequests = new AbortController();

async function navigate() {
  screenRequests.abort();
  const client = new Client((screenRequests = new AbortController()).signal);
  const screen = document.getElementById("screen");
  const [kind, key] = location.hash.slice(1).split("/");
  document.title = "Checkers";
  scrollTo(0, 0);
  if (!key || !(kind in NOT_FOUND)) return showLobby(screen, client);
  fill(screen, html("p", { class: "muted loading" }, "Loading…"));
  try {
    await (kind === "room" ? showInvitation : followMatch)(screen, client, decodeURIComponent(key));
  } catch (error) {
    if (client.signal.aborted) return;
    showError(screen, ...(error.code === "not_found" ? NOT_FOUND[kind] : ["That did not work", error.message]));
  }
}

addEventListener("hashchange", navigate);
navigate();
