// How the page names players and settings.
import { capitalised } from "../shared/text.js";

export function playerName(match, color) {
  const { name, computer } = match.players[color] ?? {};
  if (computer) return name || (match.you.length ? "Computer" : `${capitalised(computer)} computer`);
  return name || (match.you.length === 1 && match.you[0] === color ? "You" : capitalised(color));
}

export function termsText({ first_to: firstTo, settings, players }) {
  const levels = Object.values(players).map((player) => player?.computer && capitalised(player.computer));
  const terms = [
    levels.filter(Boolean).join(" against "),
    firstTo ? `First to ${firstTo}` : "One game",
    settings.move_seconds && `${settings.move_seconds} s a move`,
    settings.flying_kings && "Flying kings",
  ];
  return terms.filter(Boolean).join(" · ");
}
