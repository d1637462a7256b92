"""Coverage-guided fuzzing of the PDN, FEN, board and move parsers. Needs atheris.

    python -m benchmarks.fuzz_notation -max_total_time=600

Any libFuzzer flag may follow. Text must be refused cleanly, or read into something that survives writing and reading,
and that the standard's grammar accepts.
"""

import logging
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import atheris  # type: ignore[import-untyped, import-not-found, unused-ignore]

with atheris.instrument_imports(include=["service"]):
    from service.notation.board import read_board
    from service.notation.fen import read_fen, write_board, write_fen
    from service.notation.moves import read_move
    from service.notation.pdn import read_pdn, write_pdn
    from service.notation.position import WrittenPosition
    from service.notation.squares import Notation
    from service.rules import Color, Position
    from service.rules.errors import Refusal

from benchmarks.pdn_grammar import accepts
from service.rules.variant import FLYING

SAMPLES = Path(__file__).parents[1] / "tests" / "notation" / "pdn" / "samples"
SEEDS = [
    '[FEN "w: W21-24, K05 :R1,2,K30."]',
    "1. 11-15, 22–18 2. 15×22 e7:c5!",
    "2x18",
    'Title 12:30\n[gametype "21,B,8,8,N1,0"][FEN "W:Wc3:Bb8"] 1.c3-d4 $1 (b8a7 {x}) ; note\n% note\n½-½',
    '[FEN "B:WK32:BK1"] ' + "1-5 32-28 5-1 28-32 " * 3,
    '[FlyingKings "1"][FEN "B:WK6,K7,K8,K14,K15,K16,K25,K26,K27:BK1,K4,K5,K21,K28,K29"] 1x19 26-30',
    "B:W14,23,32:B1,9.\n1) *9x18 18x27---1; now (A) 32x23. Drawn.\nA---If 9-13,\n17-14 follows.\n\n11-15 Red resigns",
    '{a}\n[myTag "x"][Réf "y"][P1 "z"]\n/FEN "W:B:W18:B1"/ 1-5!? (!) $7 (1... b6-a5 +- {b} (or 2) 1-0) [%clk 0:01] *',
    "Black men 3, 10; White men 22, K24.\n11-15 9-14\n23-19 22-17\n8-11 4-8",
    ".r.r.r.r/r.r.r.r./.r.r.r.R/......../......../w.w.w.w./.w.w.w.w/w.w.w.W.",
    "W:Wc3,Ke3:Bb8",
]
FENS = [None, "B:W6,7,14,15,32:B2,K5"]


def check(data: bytes) -> None:
    check_pdn(data)
    text = data.decode("utf-8", "surrogateescape")
    notation = list(Notation)[len(data) % len(Notation)]
    with suppress(Refusal):
        assert reads_back(read_fen(text, notation=notation))
    with suppress(Refusal):
        assert reads_back(read_board(text, Color.RED))
    for fen in FENS:
        written = WrittenPosition(fen, variant=FLYING, notation=notation)
        with suppress(Refusal):
            written._replace(moves=text).read()
        try:
            played = written.read(text)
        except Refusal:
            continue
        assert played.move
        assert read_move(played.state, notation.move(played.move), notation) == played.move


def reads_back(position: Position) -> bool:
    try:
        return read_fen(write_fen(position)) == position == read_board(write_board(position), position.turn)
    except Refusal:
        return False


def check_pdn(data: bytes) -> None:
    try:
        records = read_pdn(data)
    except Refusal:
        return
    for record in records:
        if record.game:
            text = write_pdn([record.game], len(data) % 2 == 0, list(Notation)[len(data) % len(Notation)])
            (again,) = read_pdn(text.encode())
            assert again.game, again.fault
            assert (again.game[1:], again.state) == (record.game[1:], record.state)
            assert accepts(text), text


def main() -> None:
    logging.disable()  # the decoder warns of every input that is not text
    with tempfile.TemporaryDirectory() as corpus:
        for number, seed in enumerate(SEEDS):
            Path(corpus, str(number)).write_text(seed, encoding="utf-8")
        atheris.Setup([sys.argv[0], "-timeout=5", "-max_len=2048", *sys.argv[1:], corpus, str(SAMPLES)], check)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
