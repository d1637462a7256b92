"""A match's games, one JSON line each, and what they add up to."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from math import sqrt
from pathlib import Path
from statistics import NormalDist, fmean, stdev


@dataclass
class Effort:
    """One engine's part in a game. Moves that the referee played for it are not counted."""

    command: str
    time_ms: float
    moves: int = 0
    total_ms: float = 0
    longest_ms: float = 0
    completed: int = 0  # captures that it stopped early, and the referee finished
    fault: str | None = None


@dataclass
class Game:
    number: int
    first_plays: str
    engines: list[Effort]
    score: float | None = None  # the first engine's; None after a fault
    reason: str = ""
    moves: list[str] = field(default_factory=list)


def read_games(path: Path) -> list[Game]:
    """The games so far. A last line without its newline is still being written, or was cut off."""
    records = map(json.loads, path.read_text().split("\n")[:-1] if path.exists() else [])
    return [Game(**record | {"engines": [Effort(**effort) for effort in record["engines"]]}) for record in records]


def append_game(path: Path, game: Game) -> None:
    with path.open("a") as file:
        file.write(json.dumps(asdict(game)) + "\n")


def drop_cut_line(path: Path) -> None:
    with path.open("a+b") as file:
        file.truncate(path.read_bytes().rfind(b"\n") + 1)


def pair_scores(games: Sequence[Game]) -> list[float]:
    """Each colour-swapped pair's mean. A ballot favours one colour, so pairs are independent where games are not."""
    scores = {game.number: game.score for game in games if game.score is not None}
    return [(scores[even] + scores[even + 1]) / 2 for even in scores if even % 2 == 0 and even + 1 in scores]


def summary(games: Sequence[Game]) -> str:
    if not games:
        return "No games yet."
    scores = Counter(game.score for game in games)
    reasons = Counter(game.reason for game in games)
    lines = [
        f"{len(games)} games, {len({(game.first_plays, *game.moves) for game in games})} distinct",
        f"First engine: won {scores[1]}, drew {scores[0.5]}, lost {scores[0]}; {scores[None]} unscored after a fault",
    ]
    if len(pairs := pair_scores(games)) > 1:
        mean, margin = fmean(pairs), NormalDist().inv_cdf(0.975) * stdev(pairs) / sqrt(len(pairs))
        low, high = max(0, mean - margin), min(1, mean + margin)
        lines.append(f"Score {mean:.1%} (95% interval {low:.1%} to {high:.1%}, over {len(pairs)} pairs)")
    lines.append("Endings: " + ", ".join(f"{reason} {count}" for reason, count in reasons.most_common()))
    for seat in (0, 1):
        efforts = [game.engines[seat] for game in games]
        mean_ms = sum(effort.total_ms for effort in efforts) / max(1, sum(effort.moves for effort in efforts))
        faults = [f"  game {game.number}: {fault}" for game in games if (fault := game.engines[seat].fault)]
        lines.append(
            f"{efforts[0].command}: {mean_ms:.1f} ms a move of {efforts[0].time_ms:g} given, "
            f"longest {max(effort.longest_ms for effort in efforts):.0f}; "
            f"{sum(effort.completed for effort in efforts)} captures completed for it; {len(faults)} faults"
        )
        lines += faults[:10]
    return "\n".join(lines)
