"""Builds the tables into a data folder, on several threads, keeping whatever is already there and sound."""

import logging
import shutil
import sys
import threading
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, ThreadPoolExecutor, wait
from graphlib import TopologicalSorter
from pathlib import Path

from filelock import FileLock

from service.parallel import usable_cores
from service.rules import ENGLISH, RULE_SETS, Variant
from service.rules.board import move_limit
from service.tablebase.file import DamagedTable, TableFile, write_table
from service.tablebase.material import Material, materials
from service.tablebase.native.lookup import Lookup
from service.tablebase.native.retrograde import solve
from service.tablebase.native.table import Table

log = logging.getLogger(__name__)

FOLDER = "tables-v2"
# An installation may carry tables, as the image does. They are copied instead of being solved again.
BUNDLED = Path(sys.prefix, "share", "checkers", FOLDER)
MIN_PIECES, MAX_PIECES = 2, 6
STANDARD_PIECES = 4  # English has so many from the first start, and no other rule set has more
_UNLIMITED = 255

Progress = Callable[[int, int], object]
# Plain moves lead from a material to its mirror, so the two are solved together.
Pair = frozenset[Material]


def folder_of(tables: Path, variant: Variant) -> Path:
    return tables if variant is ENGLISH else tables / variant.name


def build_every_table(data_dir: Path, pieces: int, progress: Progress | None = None, jobs: int | None = None) -> None:
    """English has up to `pieces`, and its progress is the one reported. The other rule sets are quick, and go first."""
    for variant in RULE_SETS.values():
        build_tables(data_dir, STANDARD_PIECES, jobs=jobs, variant=variant)
    build_tables(data_dir, pieces, progress, jobs)


def build_tables(
    data_dir: Path, pieces: int, progress: Progress | None = None, jobs: int | None = None, variant: Variant = ENGLISH
) -> None:
    """Makes each missing or damaged table of up to `pieces` pieces. `progress` hears the work done and in all."""
    if not MIN_PIECES <= pieces <= MAX_PIECES:
        raise ValueError(f"Tables can be built for up to {MAX_PIECES} pieces, not {pieces}.")
    builder = _Builder(data_dir, variant)
    sizes = range(MIN_PIECES, pieces + 1)
    done, total = 0, sum(material.size for size in sizes for material in materials(size))

    def count(pair: Pair) -> None:
        nonlocal done
        done += sum(material.size for material in pair)
        if progress:
            progress(done, total)

    for size in sizes:
        # One lock for each size, so that a long build does not hold up a worker that is starting.
        with FileLock(builder.folder / f"{size}.lock"):
            builder.build_size(size, jobs or usable_cores(), count)


def _pair(material: Material) -> Pair:
    return frozenset({material, material.mirror})


class _Builder:
    def __init__(self, data_dir: Path, variant: Variant) -> None:
        self.folder = folder_of(Path(data_dir, FOLDER), variant)
        self._variant, self._bundled = variant, folder_of(BUNDLED, variant)
        self.folder.mkdir(parents=True, exist_ok=True)
        self._lookup = Lookup()
        self._stopping = threading.Event()

    def build_size(self, pieces: int, jobs: int, finished: Callable[[Pair], None]) -> None:
        """Starts each pair as soon as those that its crownings lead to are done."""
        order = TopologicalSorter({_pair(each): map(_pair, each.crownings()) for each in materials(pieces)})
        order.prepare()
        running: dict[Future[None], Pair] = {}
        with ThreadPoolExecutor(jobs) as threads:
            try:
                while order.is_active():
                    running |= {threads.submit(self._build_pair, pair): pair for pair in order.get_ready()}
                    for future in wait(running, return_when=FIRST_COMPLETED).done:
                        future.result()
                        order.done(pair := running.pop(future))
                        finished(pair)
            except BaseException:
                self._stopping.set()
                raise

    def _build_pair(self, pair: Pair) -> None:
        self._check_stop()
        for name in (material.file_name for material in pair):
            if (self._bundled / name).exists() and not (self.folder / name).exists():
                shutil.copyfile(self._bundled / name, (self.folder / name).with_suffix(".partial")).replace(
                    self.folder / name
                )
        if not all(self._is_sound(material) for material in pair):
            tables = [Table(material, self._variant) for material in pair]
            solve(tables, self._lookup, self._limit(min(pair)), self._check_stop)
            for material, table in zip(pair, tables, strict=True):
                write_table(self.folder, material, table)
        for material in pair:
            file = TableFile(self.folder, material)
            self._lookup.add(self._variant, material, file.run_offsets, file.runs)

    def _limit(self, material: Material) -> int:
        """A limit on kings' moves alone stops no win in so small an ending, as long as there is a man to move."""
        plies, kings_only = move_limit(self._variant, *material)
        return _UNLIMITED if kings_only and (material.men or material.rival_men) else plies

    def _is_sound(self, material: Material) -> bool:
        try:
            TableFile(self.folder, material).check_distances()
        except FileNotFoundError:
            return False
        except DamagedTable as error:
            log.warning("%s It will be built again.", error)
            return False
        return True

    def _check_stop(self) -> None:
        if self._stopping.is_set():
            raise CancelledError
