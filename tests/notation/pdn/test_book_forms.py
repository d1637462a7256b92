"""Games as books and other sites write them. Each is read rightly, or its record says what was not."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from service.notation.fen import write_fen
from service.notation.pdn import InvalidPdn, player_name, read_pdn
from service.notation.pdn.tags import write_result
from service.notation.squares import Notation
from service.rules import ENGLISH, Color, squares_in, starting_position
from tests.notation.pdn.test_writer import random_game

START = write_fen(starting_position())


def read(text):
    return list(read_pdn(text.encode()))


def summary(record):
    game = record.game
    fen = write_fen(game.start)
    return " ".join([fen] * (fen != START) + Notation.NUMERIC.moves(game.moves) + [write_result(game.result)])


@pytest.mark.parametrize(
    ("text", "games"),
    [
        ('[FEN "B:W14,23,32:B1,9"] 1. 9x18 18x27 2. 32x23', ["B:W14,23,32:B1,9 9x18x27 32x23 *"]),
        ("B:W14,15,22,23,32:BK10 10-17, 17-26, 26-19, 19-10 32-28", ["B:W14,15,22,23,32:BK10 10x17x26x19x10 32-28 *"]),
        ("W:W19,31:B6,10.\n31-27 10-14", ["W:W19,31:B6,10 31-27 10-14 *"]),
        ('FEN: "b: w21, 22 : bK9,\n10" 1. 9-13', ["B:W21,22:BK9,10 9-13 *"]),
        ('[Event "x"]\n/FEN "B:W21:BK9"/\n1. 9-13 *', ["B:W21:BK9 9-13 *"]),
        ("B:W29:B15,16 1. {First} 16-19", ["B:W29:B15,16 16-19 *"]),
        ("B:W29:B15 16 1/2-1/2", ["B:W29:B15,16 1/2-1/2"]),
        ("W:Wc3,Ke3:Bb8 c3-d4", ["W:W22,K23:B1 22-18 *"]),
        ("B:W21:B9\n9-13\n\nW:W22:B1\nW:W23:B2 23-19", ["B:W21:B9 9-13 *", "W:W22:B1 *", "W:W23:B2 23-19 *"]),
        ('[FEN "W:W:W18:B1"]', ["W:W18:B1 *"]),
        ('[FEN "W:B:W18:B1"] 1-5', ["B:W18:B1 1-5 *"]),
        ('[FEN "W:B:W18:B1"] 18-14', ["W:W18:B1 18-14 *"]),
        ("10-14, 24-19, *11-16, 22-17*, * 9-13", ["10-14 24-19 11-16 22-17 9-13 *"]),
        ("11-15 23-19 * 8-11", ["11-15 23-19 8-11 *"]),
        ("11-15, 22-17(A), 8-11---1, 17-13b", ["11-15 22-17 8-11 17-13 *"]),
        ("1) 11-15 23-19 2) 8-11\n1) 9-13 22-18", ["11-15 23-19 8-11 *", "9-13 22-18 *"]),
        ("11-15, 23-19. Drawn.\n9-13 22-18; White wins", ["11-15 23-19 1/2-1/2", "9-13 22-18 0-1"]),
        ("B:W21:B9 9-13 Drawn.\n\n11-15 23-19", ["B:W21:B9 9-13 1/2-1/2", "11-15 23-19 *"]),
        ("11-15 23-19, etc., and B. wins!", ["11-15 23-19 1-0"]),
        ("11-15 23-19 White resigns 1-0", ["11-15 23-19 1-0"]),
        ('[Result "Red resigned"] 11-15', ["11-15 0-1"]),
    ],
)
def test_a_common_form_is_read_without_a_warning(text, games):
    assert [(summary(record), record.warnings) for record in read(text)] == [(game, []) for game in games]


@pytest.mark.parametrize(
    ("text", "game", "named"),
    [
        ("11-15, 22-18; now 15-22, 25-18", "11-15 22-18 *", "'; now 15-22, 25-18' is kept as a comment"),
        ("11-15 23-19\nA---Or 22-18,\n9-13 loses.", "11-15 23-19 *", "the footnote 'A---Or 22-18"),
        ("11-15 23-19\nIf 9-13, 22-18 follows.\n\n8-11", "11-15 23-19 8-11 *", "the footnote 'If 9-13"),
        ('[Event "x"]\n(a) 11-15 23-19', "*", "the footnote '(a) 11-15 23-19'"),
        ("11-15 23-19\nThen 8-11", "11-15 23-19 8-11 *", "The moves on that line are played"),
        ("11-15 23-19 1-0 and then 8-11", "11-15 23-19 1-0", "'8-11' may be moves"),
        ("11-15 23-19\nWhite lost on time", "11-15 23-19 *", "'lost on time' may be a result"),
        ("Smith 1-0 Jones\n\n11-15 23-19", "11-15 23-19 *", "'1-0 Jones' may be a result"),
        ("Red chose 11-15, White 23-19\n9-14 22-17", "9-14 22-17 *", "'11-15 White 23-19' may be moves"),
        ("11 15 23 19\n9-14 22-17", "9-14 22-17 *", "'11 15 23 19' may be moves"),
        ("10-14 24-19 * 11-16 22-17", "10-14 24-19 *", "'*' ends this game, and 11-16 starts another"),
        ("11-15 23-19 White wins.\n2. 8-11", "11-15 23-19 8-11 *", "from 'White wins'"),
        ("11-15 23-19 White wins 1-0", "11-15 23-19 1-0", "from 'White wins'"),
        ("1. 11-15 23-19 3. 9-14 27-23\n2. 8-11 22-18", "11-15 23-19 9-14 27-23 8-11 22-18 *", "not in columns"),
        ("{B:W21:B9} 9-13", "9-13 *", "suggests a set-up"),
        ('[Position "B:W21:B9"] 9-13', "9-13 *", "the Position tag suggests a set-up"),
        ('[Event "x"]\n[White to play]\n9-13', "9-13 *", "suggests a set-up"),
        ('[SetUp "1"] 9-13', "9-13 *", "the SetUp tag suggests a set-up"),
        ('B:W21:B9\n[Event "x"] 9-13', "9-13 *", "'B:W21:B9' suggests a set-up"),
        (". b . b\nw . w .\n9-13 22-18", "9-13 22-18 *", "suggests a set-up"),
        ("17. 9-13 22-18", "9-13 22-18 *", "number, 17, suggests a set-up"),
        ('[Event "x"] 11-15 W:W21:B9 21-17', "11-15 *", "the set-up 'W:W21:B9' ends this game"),
    ],
)
def test_text_that_may_have_been_meant_otherwise_is_named_in_a_warning(text, game, named):
    record = read(text)[0]
    assert summary(record) == game
    assert named in " ".join(record.warnings)


@pytest.mark.parametrize(
    ("text", "code", "named"),
    [
        ("Black men 3, 12; White men 24, 29. Black to play.\n12-16 24-20", "invalid_pdn", "a set-up in words"),
        ('[Event "x"]\nWhite: 21, K5\nRed: 9, 2\n9-13', "invalid_pdn", "a set-up in words"),
        ('11-15 23-19 /FEN "W:W18:B1"/ 18-14', "invalid_pdn", "sets up a position in mid-game"),
        ("11-15 9-14\n23-19 22-17\n8-11 4-8\n27-23 25-22", "invalid_pdn", "set in columns"),
        ('[Event "x"]\n9 14\n22 18', "invalid_pdn", "write it with a dash"),
        ('[FEN "W:B:W18:B1"]', "invalid_fen", "the turn twice"),
        ("?:W18:B1\n1-5", "invalid_fen", "turn is ?"),
        ("B:W21,40:B9\n9-13", "invalid_fen", "40 is off the board"),
        ("B:W14,23:B9 9x18 18x25", "illegal_move", "9-18-25 is not legal"),
        ("B:W14,23:B9 9x18 23x14", "incomplete_capture", "9x18x27"),
        ("c3-d4 d6-c5 d4-d6", "illegal_move", "d4-d6 is not legal: the piece on d4 can play d4-e5"),
    ],
)
def test_a_form_that_is_not_read_is_refused_by_name(text, code, named):
    (record,) = read(text)
    assert record.fault.code == code
    assert named in record.fault.detail


def test_a_tag_starts_another_record_even_if_its_moves_would_go_on_with_the_last():
    first, second = read('11-15 23-19\n[White "Bo"] 8-11')
    assert (summary(first), second.tags, second.fault.code) == ("11-15 23-19 *", {"White": "Bo"}, "illegal_move")


@pytest.mark.parametrize("text", ["9 14\n22 18\n5 9", "1115 2319"])
def test_a_file_of_moves_without_dashes_is_refused_by_name(text):
    with pytest.raises(InvalidPdn, match=r"Line 1: .* may be moves.*with dashes"):
        read(text)


@pytest.mark.parametrize(("first", "names"), [(Color.RED, ["ada", "bo"]), (Color.WHITE, ["bo", "ada"])])
def test_p1_is_the_player_who_moves_first(first, names):
    assert [player_name(read('[p1 "ada"] [P2 "bo"] *')[0].tags, color, first) for color in Color] == names


def in_words(position):
    sides = (
        (name, squares_in(position.pieces(color))) for name, color in (("Black", Color.RED), ("White", Color.WHITE))
    )
    return "; ".join(f"{name} men {', '.join(map(str, squares))}" for name, squares in sides) + "."


def written(rng, game, doubtful):
    """A game in a mix of forms. The `doubtful` ones need not be read, so long as the record says so."""

    def one_of(sure, unsure=()):
        return rng.choice(unsure if doubtful and unsure and rng.random() < 0.15 else sure)

    fen, parts = write_fen(game.start), [one_of(["", "Club night\n\n", '[Event "x"]\n'])]
    if fen != START:
        sure = [f'[FEN "{fen}"]\n', f"{fen}.\n", f"{fen} ", f'/FEN "{fen}"/ ', f"FEN: {fen.lower()}\n"]
        unsure = [f"{{{fen}}} ", f'[Position "{fen}"]\n', f"Position:{fen}\n", f"{in_words(game.start)}\n"]
        parts.append(rng.choice(unsure if doubtful and rng.random() < 0.5 else sure))
    number = rng.choice(["", "{}. ", "{}) ", "{}."])
    for index, move in enumerate(game.moves):
        hops = [f"{start}x{end}" for start, end in zip(move.path, move.path[1:], strict=False)]
        text = one_of(
            [Notation.NUMERIC.move(move), *[" ".join(hops)] * bool(move.captures)], [" ".join(map(str, move.path))]
        )
        parts += [
            "" if index % 2 else number.format(index // 2 + 1),
            one_of(["{}", "{}", "*{}", "{}*", "{}!", "{}---1", "{}(A)", "{} {{not 9-13}}", "{} (9-13 22-18)"]).format(
                text
            ),
            one_of(
                [" ", ", ", "\n", "; "],
                ["; now ", " * ", "\nA---If 9-13, then 22-18.\n\n", "\nBetter is 9-13 ", " White wins. ", "\nNote B: "],
            ),
        ]
    parts[-1] = " "  # a result in words there would be the game's
    winner = game.result and game.result.winner
    in_prose = "" if not game.result else f"{winner.title()} wins." if winner else "Drawn."
    return "".join(parts) + one_of([write_result(game.result), in_prose], [f"\nSo {in_prose} it was"])


@settings(derandomize=True, deadline=None, max_examples=400)
@given(st.integers(), st.booleans())
def test_no_mix_of_forms_is_read_as_another_game_in_silence(seed, doubtful):
    rng = random.Random(seed)
    game, _ = random_game(rng, ENGLISH, {})
    if len(game.moves) > 30:
        game = game._replace(moves=game.moves[: rng.randint(2, 12)], result=None)
    if len(game.moves) < 2:
        return
    text = written(rng, game, doubtful)
    doubtful |= game.start == starting_position(Color.WHITE) and bool(game.result)  # it could be a Russian game
    try:
        records = read(text)
    except InvalidPdn:
        assert doubtful, text
        return
    first = records[0]
    if doubtful and (first.fault or first.warnings):
        return
    assert [(summary(record), record.warnings) for record in records] == [(summary(first._replace(game=game)), [])], (
        text
    )
