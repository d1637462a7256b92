// Before two people meet: the host's wait, the guest's invitation, and the error screen.
import { button, fill, html } from "../shared/dom.js";
import { actionRow, chip, mutedText } from "./elements.js";
import { actionForm, nameField, named } from "./fields.js";
import { termsText } from "./labels.js";
import { matchLink, roomLink } from "./links.js";
import { notify, notifyFailure } from "./notices.js";

function showCard(screen, title, ...content) {
  fill(screen, html("div", { class: "card alone" }, html("h1", {}, title), ...content));
}

export function showError(screen, title, detail) {
  showCard(screen, title, mutedText(detail), html("a", { class: "button primary", href: "#" }, "New game"));
}

function invitation(code) {
  const url = new URL(roomLink(code), location.href).href;
  const link = html("input", {
    readonly: true,
    value: url,
    "aria-label": "Invitation link",
    onfocus: () => link.select(),
  });
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(url);
      notify("Link copied.");
    } catch {
      // Browsers keep the clipboard from pages served over plain HTTP.
      link.focus();
      notify("Copy the selected link.");
    }
  };
  const share = () => navigator.share({ title: "Play checkers with me", url }).catch(notifyFailure);
  return [
    mutedText("Send them this code, or the link."),
    html("p", { class: "room-code" }, code),
    link,
    actionRow(button("Copy link", copy, { class: "primary" }), "share" in navigator && button("Share", share)),
  ];
}

export function showWaiting(screen, client, match) {
  const cancel = async () => {
    await client.delete(`matches/${match.id}`);
    location.replace("#");
  };
  showCard(
    screen,
    match.room_code ? "Waiting for your friend" : "Looking for an opponent",
    html("div", { class: "bouncing", "aria-hidden": "true" }, ["red", "white", "red"].map(chip)),
    match.room_code && invitation(match.room_code),
    mutedText(termsText(match)),
    match.you.length > 0 && button("Cancel", () => cancel().catch(notifyFailure)),
  );
}

export async function showInvitation(screen, client, code) {
  const path = `rooms/${encodeURIComponent(code)}`;
  const [room, own] = await Promise.all([client.get(path), client.get("matches?status=waiting")]);
  const hosted = own.items.find((match) => match.room_code === room.room_code);
  if (hosted) return location.replace(matchLink(hosted.id));
  const join = async (values) => location.replace(matchLink((await client.post(`${path}/join`, named(values))).id));
  const host = room.players.red ?? room.players.white;
  const title = `${host.name || "A friend"} invites you to play`;
  showCard(screen, title, mutedText(termsText(room)), actionForm("Join the game", join, nameField()));
}
