// Taking the analysis away: as a link, as PDN, or as the HTML that embeds it.
import { button, html } from "../../shared/dom.js";
import { pdnOf } from "../../shared/pdn.js";
import { wholeLink } from "../links.js";
import { openDialog } from "../ui/dialog.js";
import { mutedText } from "../ui/elements.js";
import { copyable, sharedLink } from "../ui/sharing.js";
import { t } from "../words.js";

/** The browser writes the markup, so comments and names stay text. */
function embedding(tree, bottom) {
  const script = html("script", { src: wholeLink("widget.js"), defer: true });
  return `${script.outerHTML}\n<checkers-board orientation="${bottom}">\n${html("p", {}, pdnOf(tree)).innerHTML}</checkers-board>`;
}

export function openSharing(link, tree, position, bottom, signal) {
  const content = (close) => [
    mutedText(t("This link opens the same moves at the same place.")),
    sharedLink(t("Link"), wholeLink(link), t("A checkers position")),
    mutedText(t("The game with its notes, and the position, for another program:")),
    copyable("PDN", pdnOf(tree)),
    copyable("FEN", position.fen),
    mutedText(t("To show the game on your own site:")),
    copyable("HTML", embedding(tree, bottom)),
    button(t("Close"), close, { autofocus: true }),
  ];
  openDialog(t("Share"), content, signal);
}
