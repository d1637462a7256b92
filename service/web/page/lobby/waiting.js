// What a room and a seek share: the wait for a second player.
import { html } from "../../shared/dom.js";
import { termsText } from "../labels.js";
import { matchLink } from "../links.js";
import { buttonRow, showCard } from "../ui/cards.js";
import { chip, mutedText } from "../ui/elements.js";
import { t } from "../words.js";

export function showWaiting(screen, title, terms, onCancel, ...content) {
  showCard(
    screen,
    title,
    html("div", { class: "bouncing", "aria-hidden": "true" }, ["red", "white", "red"].map(chip)),
    content,
    mutedText(termsText(terms)),
    buttonRow((controls) => controls.button(t("Cancel"), onCancel)),
  );
}

/** The match, once it is waiting no longer. A plain read would keep a seek on offer for a minute, so none is made. */
export async function outcomeOfWait(client, waiting) {
  for await (const match of client.watch(waiting.id, waiting)) if (match.status !== "waiting") return match;
}

/** Going back from the match must not come to the wait for it. */
export const enter = (match) => location.replace(matchLink(match.id));
