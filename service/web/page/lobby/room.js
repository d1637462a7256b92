// A room's one address is the host's wait, the guest's invitation, and then either player's way into the match.
import { html } from "../../shared/dom.js";
import { termsText } from "../labels.js";
import { matchLink, roomLink, wholeLink } from "../links.js";
import { showCard, showDeadEnd } from "../ui/cards.js";
import { mutedText } from "../ui/elements.js";
import { actionForm, nameField, named } from "../ui/fields.js";
import { notifyFailure } from "../ui/notices.js";
import { sharedLink } from "../ui/sharing.js";
import { t } from "../words.js";
import { enter, outcomeOfWait, showWaiting } from "./waiting.js";

const MOST_ROOMS = 100;
const SEAT_TAKEN = t("Someone else has taken the seat, or the room has closed.");

async function host(screen, client, room) {
  let leaving = false;
  const cancel = async () => {
    leaving = true;
    await client.delete(`matches/${room.id}`);
    location.replace("#");
  };
  const onCancel = () =>
    cancel().catch((error) => notifyFailure(error, { not_allowed_now: t("Your friend has just joined.") }));
  showWaiting(
    screen,
    t("Waiting for your friend"),
    room,
    onCancel,
    mutedText(t("Send them this code, or the link.")),
    html("p", { class: "room-code" }, room.room_code),
    sharedLink(
      t("Invitation link"),
      wholeLink(roomLink(room.room_code, { watch: room.id })),
      t("Play checkers with me"),
    ),
  );
  const match = await outcomeOfWait(client, room);
  if (match.game) enter(match);
  else if (!leaving) showDeadEnd(screen, t("Nobody joined"), t("This room was cancelled, or it waited too long."));
}

/** Whoever has only the code cannot watch, since a code can be guessed. */
export async function showRoom(screen, client, { key, query }) {
  try {
    await showOpenRoom(screen, client, key, query.watch);
  } catch (error) {
    if (error.code !== "not_found" || !query.watch) throw error;
    await showTaken(screen, client, query.watch);
  }
}

async function showTaken(screen, client, matchId) {
  const match = await client.get(`matches/${encodeURIComponent(matchId)}`);
  const ways = match.game ? { [t("Watch the game")]: () => location.replace(matchLink(match.id)) } : {};
  showDeadEnd(screen, t("This invitation has been used"), SEAT_TAKEN, ways);
}

async function showOpenRoom(screen, client, key, matchId) {
  const path = `rooms/${encodeURIComponent(key)}`;
  // In this order, a room that is taken in between is not mistaken for someone else's.
  const own = await client.get("matches", { status: "waiting", limit: MOST_ROOMS });
  const room = await client.get(path);
  const hosted = own.items.find((match) => match.room_code === room.room_code);
  if (hosted) return host(screen, client, hosted);
  const join = async () => enter(await client.post(`${path}/join`, named()));
  // Only its two players can still see a room that has been taken, and joining again gives them their match.
  if (room.status !== "waiting") return join();
  const texts = { not_found: SEAT_TAKEN, not_allowed_now: SEAT_TAKEN };
  const onJoin = () =>
    join().catch((error) =>
      matchId && error.code in texts ? showTaken(screen, client, matchId) : notifyFailure(error, texts),
    );
  const { name } = room.players.red ?? room.players.white;
  const title = name ? t("{name} invites you to play", { name }) : t("A friend invites you to play");
  showCard(screen, title, mutedText(termsText(room)), actionForm(t("Join the game"), onJoin, nameField()));
}
