"""The service's engine, speaking the duel protocol. Its tables are in CHECKERS_DATA_DIR."""

import os
from pathlib import Path

from benchmarks.duel.protocol import speak
from service.engine import Engine, Tables
from service.engine.analysis import Query
from service.notation.moves import write_move


def main() -> None:
    engine = Engine(Tables.open(Path(os.environ.get("CHECKERS_DATA_DIR", "data"))))
    speak(
        think=lambda state, time_ms: write_move(engine.analyse(state, Query(time_ms=time_ms)).best.move),
        new_game=engine.forget,  # so that one game of a pair cannot help with the other
    )


if __name__ == "__main__":
    main()
