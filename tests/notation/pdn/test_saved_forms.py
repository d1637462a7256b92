import re
from pathlib import Path

import pytest

from service.notation.fen import write_fen
from service.notation.pdn import read_pdn

SAMPLES = {path.stem: path.read_text("utf-8") for path in (Path(__file__).parent / "samples").glob("*.pdn")}
TITLES = "Game 11 (of 40), Smith v. Jones\nSaved 2024-03-09 12:30\n[draft]\n=====\n\n"


def games(data):
    """Without their notes, which some forms add to."""
    return [(record.game[:4], record.warnings, record.fault) for record in read_pdn(data)]


def in_moves(pattern, replacement):
    return lambda text: re.sub(r"(?m)^[^\[\n].*", lambda line: re.sub(pattern, replacement, line[0]), text)


MOVE = r"\b(\d+(?:[-x][1-9]\d*)+)(?= )"
FORMS = {
    "windows line ends": lambda text: text.replace("\n", "\r\n"),
    "old mac line ends": lambda text: text.replace("\n", "\r"),
    "one line": lambda text: text.replace("\n", " "),
    "double spaced": lambda text: text.replace("\n", "\n\n"),
    "indented": lambda text: text.replace("\n", " \n\t"),
    "dos end of file": lambda text: text + "\x1a",
    "joined files": lambda text: text.replace("[Event", "\ufeff[Event"),
    "titles": lambda text: text.replace("[Event", TITLES + "[Event"),
    "headings and no results": lambda text: re.sub(
        r"(?m) (\*|0-1|1/2-1/2)$", "", text.replace("[Event", "Round 2\n[Event")
    ),
    "lower-case tags": lambda text: re.sub(r"\[\w+", lambda name: name[0].lower(), text),
    "curly quotes": lambda text: re.sub(r'"(.*)"', r"“\1”", text),
    "en dashes": in_moves("-", "–"),
    "spaced dashes": in_moves("-", " - "),
    "crosses": in_moves(r"(?<=\d)x", "×"),
    "colons": in_moves(r"(?<=\d)x", ":"),
    "halves": in_moves("1/2", "½"),
    "no-break spaces": in_moves(" ", "\u00a0"),
    "commas": in_moves(MOVE, r"\1,"),
    "semicolons": in_moves(MOVE, r"\1;"),
    "tight numbers": in_moves(r"\. ", "."),
    "no numbers": in_moves(r"\d+\.+ ", ""),
    "numbers without dots": in_moves(r"\.+", ""),
    "ellipsis": in_moves(r"\.\.\.", "…"),
    "leading zeros": in_moves(r"\b(\d-\d\d)", r"0\1"),
    "annotations": in_moves(MOVE, r"\1!? $14 +-"),
    "stars": in_moves(MOVE, r"\1*"),
    "comments": in_moves(MOVE, r"\1 {not 9-13 (or\n 1-0) [%clk 0:01] }"),
    "line comments": in_moves(MOVE, r"\1 % 9-13 {\n; or 9-14\n"),
    "variations": in_moves(MOVE, r"\1 (1. 9-13 (9-14 {:)} 1-0) 22-18 *)"),
}


def test_the_samples_reach_the_right_positions():
    assert {name: [write_fen(e.state.position) for e in read_pdn(text.encode())] for name, text in SAMPLES.items()} == {
        "club": [
            "W:W21,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,11,12,13,14,17",
            "B:W18,19,21,23,26,27,29,30,31,32:B1,2,3,6,7,9,10,11,12,14",
            "W:W20,21,22,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,19",
        ],
        "problems": ["B:WK2,22,32:B10,K31", "B:WK3,15,32:B5,18", "W:W:BK29"],
    }


@pytest.mark.parametrize("sample", SAMPLES)
@pytest.mark.parametrize("form", FORMS)
def test_a_file_as_people_type_it_reads_like_a_clean_one(sample, form):
    assert games(FORMS[form](SAMPLES[sample]).encode()) == games(SAMPLES[sample].encode())


@pytest.mark.parametrize("sample", SAMPLES)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_in_any_usual_encoding_reads_like_utf8(sample, encoding):
    text = FORMS["en dashes"](FORMS["halves"](FORMS["crosses"](SAMPLES[sample])))
    assert games(text.encode(encoding)) == games(SAMPLES[sample].encode())


@pytest.mark.parametrize("title", ["", TITLES, "Game 1: ", "Game 1: 1. "])
def test_a_title_above_bare_moves_is_skipped(title):
    assert games(f"{title}11-15 23-19 8-11".encode()) == games(b"1. 11-15 23-19 2. 8-11 *")
