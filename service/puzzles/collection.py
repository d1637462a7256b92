"""All the puzzles: by id, by the page and by the day.

The file only ever grows at its end, so an id, a cursor and a day's puzzle mean the same in every release.
"""

import csv
from collections.abc import Iterable
from datetime import date
from functools import cache
from hashlib import blake2b
from importlib.resources import files
from typing import Self

from service.puzzles.puzzle import Puzzle, PuzzleTheme

# The difficulty of each day's puzzle, from Monday to Sunday.
WEEK = (1, 2, 2, 3, 3, 4, 5)
# The days go round the first puzzles of each difficulty. Changing this number would change every day's puzzle.
DAILY_OF_EACH_DIFFICULTY = 200


class Collection:
    def __init__(self, puzzles: Iterable[Puzzle]) -> None:
        self.by_id = {puzzle.id: puzzle for puzzle in puzzles}

    @classmethod
    def read(cls, text: str) -> Self:
        _header, *rows = csv.reader(text.splitlines(), delimiter="\t")
        return cls(map(Puzzle.from_row, rows))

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
        return self.select(difficulty=difficulty)[earlier_days % DAILY_OF_EACH_DIFFICULTY]


@cache
def shipped_puzzles() -> Collection:
    return Collection.read((files("service.puzzles") / "puzzles.tsv").read_text())
