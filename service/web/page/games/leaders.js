// The leaderboard, and the player's own say in whether they are on it.
import { fill, html } from "../../shared/dom.js";
import { VARIANT_OPTIONS, gamesText } from "../labels.js";
import { leadersLink, noteAddress } from "../links.js";
import { loadSaved, save } from "../storage.js";
import { mutedText, titled } from "../ui/elements.js";
import { actionForm, nameField, named, picker, segments } from "../ui/fields.js";
import { notify } from "../ui/notices.js";
import { PagedList } from "../ui/paged-list.js";
import { t } from "../words.js";

export async function showLeaders(screen, client, { query, place }) {
  const me = await client.get("me");
  const row = ({ rank, player_id: id, name, rating, games }) =>
    html(
      "div",
      { class: "row leader", "aria-current": id === me.player_id && "true" },
      html("span", { class: "rank" }, rank),
      titled(name ?? t("Anonymous"), gamesText(games)),
      rating,
    );
  const list = new PagedList(client, place, "rows", row);
  let variant = Object.hasOwn(VARIANT_OPTIONS, query.variant) ? query.variant : "english";
  const choose = (chosen) => {
    noteAddress(leadersLink({ variant: (variant = chosen) }));
    return list.load("leaderboard", { variant }, t("Nobody is listed yet."));
  };
  const saveProfile = async ({ listed }) => {
    await client.post("me", { name: "", ...named(), listed: listed === "yes" });
    notify(t("Saved."));
    choose(variant);
  };
  if (me.name && me.name !== loadSaved("name")) save("name", me.name);
  const listing = segments(
    "listed",
    t("Show me here"),
    { no: t("No"), yes: t("Yes") },
    me.listed ? "yes" : "no",
    () => {},
  );
  const note = mutedText(t("A rating is shown once it is no longer provisional, after a dozen games or so."));
  const profile = html("section", { class: "card" }, actionForm(t("Save"), saveProfile, nameField(), listing, note));
  const rules = picker(t("Rules"), Object.entries(VARIANT_OPTIONS), variant, choose);
  const leaders = html("div", { class: "stack" }, rules, list.node);
  fill(screen, html("div", { class: "columns leaders" }, html("h1", {}, t("Leaderboard")), leaders, profile));
  await choose(variant);
}
