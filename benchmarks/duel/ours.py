"""The service's engine, speaking the duel protocol. Its tables are in CHECKERS_DATA_DIR."""

import os
from pathlib import Path

from benchmarks.duel.protocol import speak
from service.engine import Engine, Tables
from service.engine.analysis import Query
from service.notation.fen import read_fen
from service.notation.moves import write_move
from service.rules import GameState


def main() -> None:
    engine = Engine(Tables.open(Path(os.environ.get("CHECKERS_DATA_DIR", "data"))))
    speak(
        think=lambda state, time_ms: write_move(engine.analyse(state, Query(time_ms=time_ms)).best.move),
        # So that one game of a pair cannot help with the other: a long search by nodes starts by clearing all that
        # the engine remembers, and with one legal move it stops there.
        new_game=lambda: engine.analyse(GameState(read_fen("B:W18:B14")), Query(nodes=20_000_000)),
    )


if __name__ == "__main__":
    main()
