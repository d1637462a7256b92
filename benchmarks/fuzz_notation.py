"""Coverage-guided fuzzing of the PDN, FEN and move parsers. Needs atheris.

    python -m benchmarks.fuzz_notation -max_total_time=600

Any libFuzzer flag may follow. Text must be refused cleanly, or read into something that survives writing and reading.
"""

import logging
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import atheris  # type: ignore[import-untyped, import-not-found, unused-ignore]

with atheris.instrument_imports(include=["service"]):
    from service.notation.fen import read_fen, write_fen
    from service.notation.moves import read_move, replay, split_moves, write_move
    from service.notation.pdn import read_pdn, write_pdn
    from service.rules import GameState, starting_position
    from service.rules.errors import Refusal

SAMPLES = Path(__file__).parents[1] / "tests" / "notation" / "pdn" / "samples"
SEEDS = [
    '[FEN "w: W21-24, K05 :R1,2,K30."]',
    "1. 11-15, 22–18 2. 15×22 e7:c5!",
    "2x18",
    'Title 12:30\n[gametype "21,B,8,8,N1,0"][FEN "W:Wc3:Bb8"] 1.c3-d4 $1 (b8a7 {x}) ; note\n% note\n½-½',
    '[FEN "B:WK32:BK1"] ' + "1-5 32-28 5-1 28-32 " * 3,
    '[FlyingKings "1"][FEN "B:WK6,K7,K8,K14,K15,K16,K25,K26,K27:BK1,K4,K5,K21,K28,K29"] 1x19 26-30',
]
STATES = [GameState(starting_position()), GameState(read_fen("B:W6,7,14,15,32:B2,K5", flying_kings=True))]


def check(data: bytes) -> None:
    check_pdn(data)
    text = data.decode("utf-8", "surrogateescape")
    try:
        position = read_fen(text)
    except Refusal:
        pass
    else:
        assert read_fen(write_fen(position)) == position
    for state in STATES:
        with suppress(Refusal):
            replay(state, split_moves(text))
        try:
            move = read_move(state, text)
        except Refusal:
            continue
        assert read_move(state, write_move(move)) == move


def check_pdn(data: bytes) -> None:
    try:
        records = read_pdn(data)
    except Refusal:
        return
    for record in records:
        if record.game:
            (again,) = read_pdn(write_pdn([record.game]).encode())
            assert again.game, again.fault
            assert (again.game[1:], again.state) == (record.game[1:], record.state)


def main() -> None:
    logging.disable()  # the decoder warns of every input that is not text
    with tempfile.TemporaryDirectory() as corpus:
        for number, seed in enumerate(SEEDS):
            Path(corpus, str(number)).write_text(seed, encoding="utf-8")
        atheris.Setup([sys.argv[0], "-timeout=5", "-max_len=2048", *sys.argv[1:], corpus, str(SAMPLES)], check)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
