"""Comments, marks and variations go in, and come out as the standard writes them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.pdn_grammar import accepts
from service.notation.pdn import GameRecord, read_pdn, write_pdn
from service.notation.pdn.annotations import MAX_NOTES_LENGTH
from service.notation.pdn.tree import move_tree
from service.notation.squares import Notation
from service.rules import GameState, starting_position


def comments_of(game):
    tree = move_tree(GameState(game.start), game.moves, game.annotations, len(game.moves))
    return [tree.comment, *(node.comment for node in tree.nodes)]


def only(text):
    (record,) = read_pdn(text.encode())
    assert record.fault is None
    return record


def movetext(game, **options):
    return write_pdn([game], **options).split("\n\n", 1)[1].strip()


@pytest.mark.parametrize(
    ("written", "exported"),
    [
        ("{Intro} 1. 11-15!? $3 {Two\nlines} 23-19(?) *", "{Intro} 1. 11-15!? $3 {Two\nlines} 23-19(?) *"),
        ("11-15 23-19 (1... 22-18 (24-20?! {odd}) 2. 15x22)", "1. 11-15 23-19 (1... 22-18 (24-20?! {odd}) 2. 15x22) *"),
        ("11-15* *23-19, * 8-11", "1. 11-15 $7 23-19 $7 2. 8-11 $7 *"),
        ("11-15 {first} ! ?", "1. 11-15! {first} $2 *"),
        (
            "11-15 % a {brace}\n; the rest\n23-19 +- [%clk 0:01]",
            "1. 11-15 {a (brace)} {the rest} 23-19 {+-} {[%clk 0:01]} *",
        ),
        ("11-15---1 23-19(A) 8-11b", "1. 11-15 {Note 1} 23-19 {Note A} 2. 8-11 {Note b} *"),
        ("11-15 (a weak move, see game 2) () {}", "1. 11-15 {a weak move, see game 2} *"),
        ("11-15 (or 09 – 13, 22:15 15x6 0-1)", "1. 11-15 ({or} 9-13 22x15x6 {0-1}) *"),
        ("11-15 (1. ... 44-39 2.)", "1. 11-15 {1.... 44-39 2.} *"),
        ("c3-d4 (e3-f4 {not a3-b4})", "1. 11-15 (10-14 {not a3-b4}) *"),
        ('[FEN "B:W14,23:B9"] 9x18! {one} 18x27 {two}', "1. 9x18x27! {one} {two} 1-0"),
        ("11-15 ; 23-19 ; 8-11 {good}", "1. 11-15 23-19 2. 8-11 {good} *"),
        ("11-15; 9-14 is good\n23-19", "1. 11-15 {9-14 is good} 23-19 *"),
        ("11-15; 23-19 8-11 adjourned", "1. 11-15 23-19 2. 8-11 *"),
        ("11-15 ; 23-19 Drawn.", "1. 11-15 23-19 1/2-1/2"),
        ("11-15; 23-19 White wins.", "1. 11-15 23-19 0-1"),
        ("11-15 (9-13; 22-18 is best) 23-19", "1. 11-15 (9-13 22-18 {is best}) 23-19 *"),
        ("11-15 0-1 [see game 12]", "1. 11-15 {see game 12} 0-1"),
        ("11-15 0-1 {Lost on time}", "1. 11-15 {Lost on time} 0-1"),
        ("11-15 Drawn.\n\nA---A long\nnote.", "1. 11-15 {A---A long\nnote.} 1/2-1/2"),
        ('{Above the tags}\n[Event "x"] 11-15', "{Above the tags} 1. 11-15 *"),
        ('11-15 {a\tb\n[Event "no tag"]}', '1. 11-15 {a b [Event "no tag"]} *'),
    ],
)
def test_notes_in_any_form_are_exported_in_the_standard_one(written, exported):
    assert movetext(only(written).game) == exported


@pytest.mark.parametrize(
    ("aside", "words", "warned"),
    [
        ("[see game 12]", "see game 12", False),
        ("[1847]", "1847", False),
        ("[Wyllie v. Martins,\n1863]", "Wyllie v. Martins,\n1863", False),
        ("[9-14 is also good]", "9-14 is also good", True),
        ("[9-14 22-18]", "9-14 22-18", True),
        ('[see "game 12"]', 'see "game 12"', False),
        ("\n[White is better]", "White is better", False),
        ("; 9-14 is also good", "9-14 is also good", True),
        ("; 9-14 draws", "9-14 draws", True),
        ("; 1. 9-14 22-18 is old (see game 2)", "1. 9-14 22-18 is old (see game 2)", True),
        ("; 2nd best", "2nd best", False),
        ("; +0.12", "+0.12", False),
    ],
)
def test_an_aside_is_a_comment_and_its_moves_are_not_played(aside, words, warned):
    record = only(f"1. 11-15 {aside}\n23-19 2. 8-11 *")
    assert (comments_of(record.game), bool(record.warnings)) == ([None, words, None, None], warned)
    assert Notation.NUMERIC.moves(record.game.moves) == ["11-15", "23-19", "8-11"]


def test_a_plys_comment_is_its_own_words_without_those_of_its_variations():
    game = only("{Intro} 11-15! {Good (really)} (9-13 {weak}) {and old} 23-19 (22-18 {no}) 8-11").game
    assert comments_of(game) == ["Intro", "Good (really) and old", None, None]


def test_notes_past_their_limit_are_left_out_with_a_warning_and_the_game_is_kept():
    longest = "x" * (MAX_NOTES_LENGTH - 2)
    assert only(f"11-15 {{{longest}}} 23-19").warnings == []
    for extra in ("{y}", "(22-18)", "(" + "22-18 " * 3 + "(9-13))"):
        record = only(f"11-15 {{{longest}}}\n23-19 {extra} 8-11")
        assert comments_of(record.game) == [None, longest, None, None]
        assert record.warnings == [
            "Line 2: the notes pass the limit of 100,000 characters, and from here on are not kept."
        ]


def test_tag_names_are_made_standard_and_none_displaces_another():
    tags = {"myTag": "a", "Réf": "b", "Турнир": "c", "MyTag": "d", "fén": "e", "2nd": "f"}
    text = write_pdn([GameRecord(tags, starting_position(), (), None)])
    renamed = {"MyTag_2": "a", "Ref": "b", "Tag": "c", "MyTag": "d", "Fen_2": "e", "Tag2nd": "f"}
    assert (only(text).tags, accepts(text)) == ({"Result": "*", "GameType": "21", **renamed}, True)


@pytest.mark.parametrize(
    ("notation", "exported"),
    [
        (Notation.ALGEBRAIC, "1. f6-g5 $14 {11-16} (1. c3-d2) *"),
        (Notation.ALGEBRAIC_RED, "1. c3-b4 $14 {11-16} (1. f6-e7) *"),
    ],
)
def test_an_algebraic_export_says_which_side_is_rank_1_and_so_reads_back_even_if_both_would_fit(notation, exported):
    game = only('[FEN "B:W29:BK11,K22"] 11-16 $14 {11-16} (1. 22-26)').game
    again = only(write_pdn([game], notation=notation))
    assert (movetext(game, notation=notation), again.game[1:], again.warnings) == (exported, game[1:], [])


@pytest.mark.parametrize("notation", Notation)
def test_a_problem_whose_only_moves_are_a_variation_reads_back_in_any_notation(notation):
    game = only('[FEN "B:W29:B9"] (9-13)').game
    assert only(write_pdn([game], notation=notation)).game[1:] == game[1:]


def test_a_strict_export_ends_in_a_star_and_spells_out_only_an_ambiguous_capture():
    clear, ambiguous = only('[FEN "B:W14,23:B9"] 9x27').game, only('[FEN "B:W6,7,14,15:B2"] 2x9x18').game
    assert [movetext(game, strict=True) for game in (clear, ambiguous)] == ["1. 9x27 *", "1. 2x9x18 *"]
    assert accepts(write_pdn([clear, ambiguous], strict=True), writing=True)
    assert not accepts(write_pdn([clear]), writing=True)
    assert only(write_pdn([clear], strict=True)).game[1:] == clear[1:]


WORDS = st.lists(st.sampled_from([*'()[]"\\%;*\n\t {é🙂', "1-0", "11-15", '[Event "x"]', "<b>", "c3"])).map("".join)
REMARKS = st.sampled_from(["!", "?!", "(!)", "$14", "(A)", "+-", "% } x\n"]) | WORDS.map(lambda text: f"{{a{text}}}")
IN_VARIATION = st.sampled_from(["9-13", "2.", "3...", "a3-b4", "9x18", "18x27!", "1-0", "01-01", "40-35", "but", "*"])
NOTES = st.recursive(
    REMARKS, lambda inner: st.lists(inner | IN_VARIATION, max_size=4).map(lambda items: f"( {' '.join(items)} )")
)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.lists(st.lists(NOTES, max_size=3).map(" ".join), min_size=3, max_size=3))
def test_any_notes_leave_the_game_alone_and_survive_an_export_that_the_standard_accepts(notes):
    text = '[Event "x"] {} 1. 11-15 {} 23-19 {} 0-1'.format(*notes).replace("\n", "\n.")
    game = only(text).game
    assert [move.path for move in game.moves] == [(11, 15), (23, 19)]
    assert only(write_pdn([game])).game[1:] == game[1:]
    assert accepts(write_pdn([game, game]))
    assert accepts(write_pdn([game, game], strict=True), writing=True)


@pytest.mark.parametrize(
    ("white", "played", "exported"),
    [
        ("10,24", "6x19x28", "6x28"),
        ("9,10,17,18,24", "6x19x28", "6x15x28"),
        ("9,10,17,18,24", "6x13x22x15x28", "6x13x22x15x28"),
    ],
)
def test_a_strict_export_lands_a_flying_king_just_behind_its_victim_unless_it_turns(white, played, exported):
    record = only(f'[FlyingKings "1"] [FEN "B:W{white},29:BK6"] {played}')
    assert movetext(record.game, strict=True) == f"1. {exported} *"
    assert only(write_pdn([record.game], strict=True)).state == record.state
