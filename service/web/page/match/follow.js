// A match's address, whatever state the match is in.
import { ownColor } from "../labels.js";
import { roomLink, seekLink } from "../links.js";
import { codeForm } from "../lobby/forms.js";
import { noteMatch } from "../summons.js";
import { showCard, showDeadEnd } from "../ui/cards.js";
import { mutedText } from "../ui/elements.js";
import { clearNotice } from "../ui/notices.js";
import { t } from "../words.js";
import { cancellationText } from "./commentary.js";
import { MatchScreen } from "./screen.js";

function showUnstarted(screen, match) {
  if (match.room_code) return location.replace(roomLink(match.room_code));
  if (ownColor(match)) return location.replace(seekLink(match.settings));
  const advice = t("To take the empty seat, ask whoever sent this link for the room code. Stay here to watch.");
  showCard(screen, t("This game has not started"), mutedText(advice), codeForm());
}

function showCancelled(screen, match) {
  noteMatch(match);
  clearNotice();
  if (!match.game) return showDeadEnd(screen, t("Nobody joined"), t("This game was cancelled, or it waited too long."));
  const isLeftAlone = ownColor(match) && match.cancellation?.seek_id && match.cancellation.by !== ownColor(match);
  const ways = isLeftAlone ? { [t("Find another opponent")]: () => location.replace(seekLink(match.settings)) } : {};
  showDeadEnd(screen, t("Game called off"), cancellationText(match), ways);
}

export async function followMatch(screen, client, { key }) {
  const play = client.branch();
  let matchScreen = null;
  let status = null;
  for await (const match of client.watch(key)) {
    if (match.status === "cancelled") {
      play.stop();
      return showCancelled(screen, match);
    }
    if (match.game) (matchScreen ??= new MatchScreen(screen, play)).update(match);
    else if (match.status !== status) showUnstarted(screen, match);
    status = match.status;
  }
}
