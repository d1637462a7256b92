// The player's ratings, each with its graph.
import { html, svg } from "../../shared/dom.js";
import { dotted } from "../../shared/text.js";
import { VARIANT_OPTIONS, gamesText } from "../labels.js";
import { leadersLink } from "../links.js";
import { mutedText } from "../ui/elements.js";
import { t } from "../words.js";

const MOST_POINTS = 100;

/** `changes` are newest first, as the service lists them. */
function ratingGraph(changes) {
  const first = changes.at(-1);
  const ratings = [first.rating - first.rating_change, ...changes.map(({ rating }) => rating).reverse()];
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const points = ratings.map((rating, index) => `${index},${high - rating}`).join(" ");
  const box = { viewBox: `0 0 ${changes.length} ${high - low || 1}`, preserveAspectRatio: "none" };
  return html(
    "div",
    {
      class: "rating-graph",
      role: "img",
      "aria-label": t("From {first} to {last}", { first: ratings[0], last: ratings.at(-1) }),
    },
    svg("svg", box, svg("polyline", { points })),
    html("small", {}, html("span", {}, high), html("span", {}, low)),
  );
}

function ratingRow(client, { variant, rating, provisional, games }) {
  const detail = dotted([VARIANT_OPTIONS[variant] ?? variant, gamesText(games), provisional && t("Provisional")]);
  const row = html("div", {}, html("b", { class: "rating" }, rating), html("small", {}, detail));
  const draw = ({ items }) => items.length && row.append(ratingGraph(items));
  client.get("me/ratings", { variant, limit: MOST_POINTS }).then(draw, () => {});
  return row;
}

export function ratingsCard(client, { ratings }) {
  return html(
    "section",
    { class: "card record" },
    html("h2", {}, t("Your rating")),
    ratings.length ? ratings.map((each) => ratingRow(client, each)) : mutedText(t("Play a rated game to get one.")),
    html("a", { class: "button", href: leadersLink() }, t("Leaderboard")),
  );
}
