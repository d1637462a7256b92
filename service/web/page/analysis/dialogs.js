// Bringing a game or a position to the analysis board, and taking one away.
import { button, fill, html } from "../../shared/dom.js";
import { failureText, withoutApiTerms } from "../../shared/failures.js";
import { queryOf } from "../../shared/http.js";
import { rulesOfRecord } from "../../shared/rules.js";
import { counted } from "../../shared/text.js";
import { dotted } from "../labels.js";
import { wholeLink } from "../links.js";
import { openDialog } from "../ui/dialog.js";
import { mutedText } from "../ui/elements.js";
import { actionForm } from "../ui/fields.js";
import { notify } from "../ui/notices.js";
import { copyable, sharedLink } from "../ui/sharing.js";
import { Line } from "./line.js";

const MOST_LISTED = 200;
const NO_GAME = "No game or position was found in that. Moves are written like 11-15 23-19.";

function recordName({ index, tags, moves }) {
  const players = [tags.Black ?? tags.Red, tags.White].filter(Boolean).join(" against ");
  return dotted([`${index}. ${players || tags.Event || "Game"}`, counted(moves.length, "move")]);
}

/** The service reads the text, as it would a PDN file, and stores nothing. `onLine` is given what it held. */
export function openPasting(client, rules, onLine) {
  const content = (close) => {
    const text = html("textarea", {
      name: "text",
      rows: 5,
      required: true,
      spellcheck: "false",
      autocapitalize: "off",
    });
    const outcome = html("div", { class: "outcome", role: "alert" });
    const fail = (message) => fill(outcome, html("p", { class: "fault" }, message));
    const choose = ({ error, start_fen: fen, moves, tags, variant, warnings }) => {
      if (error) return fail(withoutApiTerms(error.detail) || NO_GAME);
      close();
      if (warnings.length) notify(withoutApiTerms(warnings[0]));
      onLine(new Line({ fen, moves, rules: rulesOfRecord({ variant, tags }) }));
    };
    const read = async () => {
      try {
        const { games } = await client.postText(
          `games/import?${queryOf({ dry_run: true, variant: rules.variant })}`,
          text.value,
        );
        if (!text.closest("dialog").open) return;
        if (games.length === 1) return choose(games[0]);
        const choices = games.slice(0, MOST_LISTED).map((record) => button(recordName(record), () => choose(record)));
        fill(
          outcome,
          mutedText(`Choose one of ${games.length > MOST_LISTED ? "the first " : "these "}${choices.length}.`),
          choices,
        );
      } catch (error) {
        if (!client.signal.aborted) fail(failureText(error, { invalid_pdn: NO_GAME }));
      }
    };
    const field = html("label", { class: "field" }, "Moves, a PDN game or a FEN position", text);
    return [actionForm("Load", read, field, outcome), button("Cancel", close)];
  };
  openDialog("Paste a game or a position", content, client.signal);
}

export function openSharing(link, position, signal) {
  const content = (close) => [
    mutedText("This link opens the same moves at the same place."),
    sharedLink("Link", wholeLink(link), "A checkers position"),
    mutedText("The position, for another program:"),
    copyable("FEN", position.fen),
    button("Close", close, { autofocus: true }),
  ];
  openDialog("Share", content, signal);
}
