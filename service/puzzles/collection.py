"""All the puzzles: by id, by the page and by the day.

Each rule set has a file that only ever grows at its end, so an id, a cursor and a day's puzzle mean the same in
every release.
"""

import csv
from collections.abc import Iterable
from datetime import date
from functools import cache
from hashlib import blake2b
from importlib.resources import files
from typing import Self

from service.puzzles.puzzle import Puzzle, PuzzleTheme
from service.rules import ENGLISH, RULE_SETS, Variant

# The difficulty of each day's puzzle, from Monday to Sunday.
WEEK = (1, 2, 2, 3, 3, 4, 5)
# The days go round the first puzzles of each difficulty. Changing these numbers would change every day's puzzle.
DAILY_OF_EACH_DIFFICULTY, DAILY_IN_OTHER_RULE_SETS = 200, 20


class Collection:
    def __init__(self, puzzles: Iterable[Puzzle]) -> None:
        self.by_id = {puzzle.id: puzzle for puzzle in puzzles}

    @classmethod
    def read(cls, text: str, variant: Variant = ENGLISH) -> Self:
        _header, *rows = csv.reader(text.splitlines(), delimiter="\t")
        return cls(Puzzle.from_row(row, variant) for row in rows)

    def select(
        self,
        theme: PuzzleTheme | None = None,
        difficulty: int | None = None,
        seed: int | None = None,
        after_id: str | None = None,
    ) -> list[Puzzle]:
        """In the file's order, or in the one that `seed` gives. `after_id` need not be among those selected."""
        ids = list(self.by_id)
        if seed is not None:
            ids.sort(key=lambda id_: blake2b(f"{seed} {id_}".encode()).digest())
        later = map(self.by_id.__getitem__, ids[ids.index(after_id) + 1 :] if after_id else ids)
        return [each for each in later if theme in (None, *each.themes) and difficulty in (None, each.difficulty)]

    def daily(self, day: date) -> Puzzle:
        weeks, weekday = divmod(day.toordinal() - 1, 7)
        difficulty = WEEK[weekday]
        earlier_days = weeks * WEEK.count(difficulty) + WEEK[:weekday].count(difficulty)
        found = self.select(difficulty=difficulty)
        return found[
            earlier_days % (DAILY_OF_EACH_DIFFICULTY if found[0].variant is ENGLISH else DAILY_IN_OTHER_RULE_SETS)
        ]


@cache
def shipped_puzzles(variant: Variant = ENGLISH) -> Collection:
    return Collection.read((files("service.puzzles") / f"{variant.name}.tsv").read_text(), variant)


def puzzle_by_id(puzzle_id: str) -> Puzzle | None:
    return next(filter(None, (shipped_puzzles(variant).by_id.get(puzzle_id) for variant in RULE_SETS.values())), None)
