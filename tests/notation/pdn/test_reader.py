import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from service.notation.fen import read_fen, write_fen
from service.notation.moves import replay, write_move
from service.notation.pdn import MAX_BYTES, InvalidPdn, PdnTooLarge, read_pdn
from service.rules import Color, GameState, Reason, Result

GOOD = '[Event "Good"]\n1. 11-15 23-19 {fine} 2. 8-11 1-0\n'
TWO_WAYS = '[FEN "B:W6,7,14,15,32:B2,5"]\n'  # 2x9x18 or 2x11x18
KINGS = '[FEN "B:WK32:BK1"]\n'
SHUFFLE = "1-5 32-28 5-1 28-32 "


def read(text):
    return list(read_pdn(text.encode()))


def only(text):
    (parsed,) = read(text)
    return parsed


def moves_of(parsed):
    assert parsed.fault is None
    return " ".join(map(write_move, parsed.game.moves))


@pytest.mark.parametrize(
    ("record", "code", "line", "ply", "move", "cause"),
    [
        ("1. 11-15 23-19\n2. 8-12", "illegal_move", 3, 3, "8-12", "the piece on 8 can play 8-11"),
        ("1. 11-15 22-18 2. 8-11", "capture_required", 2, 3, "8-11", "15x22"),
        ("1. 11-15 23-39", "invalid_move", 2, 2, "23-39", "off the board"),
        ("1. 11-15 23-19\n2. 8-l1", "invalid_pdn", 3, 3, None, "'8-l1' is not a move"),
        ("1. 11-15 23-19 2. 8-", "invalid_pdn", 2, 3, None, "'8-' is not a move"),
        ("1. 11-15 {oops\n23-19", "invalid_pdn", 2, 2, None, "never closed"),
        ("1. 11-15 (9-13\n23-19", "invalid_pdn", 2, 2, None, "never closed"),
        ("1. 11-15 ) 23-19", "invalid_pdn", 2, 2, None, "closes no variation"),
        ("1. 11-15 {a {b} c}", "invalid_pdn", 2, 2, None, "do not nest"),
        ('[Site "Here]\n1. 11-15', "invalid_pdn", 2, None, None, "not closed"),
        ('[FEN "W:W1:B5"]', "invalid_fen", 2, None, None, "crowning row"),
        ('[FlyingKings "maybe"]', "invalid_pdn", 2, None, None, "write 1 or 0"),
        ('[FEN "B:W18:B14"]\n1. 14x23 18-14', "game_over", 3, 2, "18-14", "White has no move"),
        (TWO_WAYS + "1. 2x9", "incomplete_capture", 3, 1, "2x9", "2x9x18"),
        (TWO_WAYS + "1. 2x18 32-28", "ambiguous_move", 3, 1, "2x18", "2x9x18 or 2x11x18"),
        (TWO_WAYS + "1. 2x18 32-23", "illegal_move", 3, 2, "32-23", "32-27"),
    ],
)
def test_a_bad_record_names_its_line_move_and_cause_and_spares_the_others(record, code, line, ply, move, cause):
    bad, good = read(f'[Event "Bad"]\n{record}\n\n{GOOD}')
    assert (bad.fault.code, bad.fault.line, bad.fault.ply, bad.fault.move) == (code, line, ply, move)
    assert cause in bad.fault.detail
    assert (good.tags, moves_of(good)) == ({"Event": "Good"}, "11-15 23-19 8-11")


@pytest.mark.parametrize(
    ("record", "name"),
    [
        ('[GameType "24"] 1. 21-17 12-15', "Spanish"),
        ('[GameType "21,B,10,10,N1,0"] *', "another game, board or numbering"),
        ('[Variant "Frisian"] 1. 32-28', "Frisian"),
        ("1. 21-17 12-15", "Italian"),
        ("1. 32-28 19-23", "10x10"),
        ('[FEN "W:W31-50:B1-20"] 1. 33-28', "10x10"),
    ],
)
def test_another_game_is_refused_by_name(record, name):
    fault = only(record).fault
    assert (fault.code, name in fault.detail) == ("invalid_pdn", True)


@pytest.mark.parametrize(
    ("record", "rule_set", "winner"),
    [
        ('[GameType "22"] 1. 21-17 12-15 1-0', "italian", "white"),
        ('[Bianco "A"] [Nero "B"] [Risultato "0-1"] 1. 21-17', "italian", "red"),
        ('[GameType "25,W,8,8,A0,0"] 1. c3-d4 1-0', "russian", "white"),
        ('[Variant "Brazilian"] 1. c3-d4 2-0', "brazilian", "white"),
        ('[Variant "American Pool"] 1. 11-15 1-0', "pool", "red"),
    ],
)
def test_the_tags_give_the_rule_set_and_1_0_goes_to_the_side_that_opens(record, rule_set, winner):
    game = only(record).game
    assert (game.start.variant.name, game.result.winner) == (rule_set, winner)


NAMES = '[White "Anna"] [Black "Boris"]'


@pytest.mark.parametrize(
    "record",
    [
        f"{NAMES} 1. c3-d4 f6-g5 2. b2-c3 g7-f6 3. a1-b2 1-0",
        f"{NAMES} 1. c3-d4 *",
        "1. c3-d4 f6-g5 White wins.",
        f'{NAMES} [FEN "W:W21-32:B1-12"] 1. c3-d4 f6-g5 2-0',
        '[Result "0-1"] [FEN "W:W21-32:B1-12"] 1. 21-17 12-16 *',
        '[FEN "W:Wc3,e3:Bb8"] 1. c3-d4 1-0',
    ],
)
def test_a_record_whose_players_or_winner_depend_on_its_game_must_name_the_game(record):
    fault = only(record).fault
    assert (fault.code, "Russian, Brazilian" in fault.detail) == ("invalid_pdn", True)
    for tag in ('[GameType "21"]', '[Variant "English"]'):
        assert only(f"{tag} {record}").fault is None


@pytest.mark.parametrize(
    ("record", "winner"),
    [
        (f"{NAMES} 1. f6-e5 e3-f4 1-0", Color.RED),
        ('[P1 "Anna"] [P2 "Boris"] 1. c3-d4 f6-g5 1-0', Color.RED),
        ('[Red "Anna"] [White "Boris"] 1. c3-d4 f6-g5 0-1', Color.WHITE),
        (f'{NAMES} [FEN "W:W21-32:B1-12"] 1. c3-d4 f6-g5 White wins.', Color.WHITE),
        (f'{NAMES} [FEN "W:W21-32:B1-12"] 1. c3-d4 f6-g5 1-1', None),
        (f'{NAMES} [FEN "W:Wc3:Bd4"] 1. c3xe5 0-1', Color.WHITE),
        (f'{NAMES} [FEN "W:W22,23:B1"] 1. 22-18 0-1', Color.WHITE),
    ],
)
def test_a_record_whose_players_and_winner_are_clear_need_not_name_its_game(record, winner):
    parsed = only(record)
    assert (parsed.game.result.winner, parsed.warnings) == (winner, [])


@pytest.mark.parametrize(("later", "capture"), [("7-3", "2x9x18"), ("6-1", "2x11x18"), ("32-28 18-23 15-11", "2x9x18")])
def test_later_moves_settle_a_capture_written_by_its_ends(later, capture):
    assert moves_of(only(f"{TWO_WAYS}2x18 {later}")) == f"{capture} {later}"


@pytest.mark.parametrize(
    ("record", "moves"),
    [
        ("1. f6-e5 e3-f4", "11-15 23-19"),
        ("1. c3-d4 d6-c5", "11-15 23-19"),
        ("1.C3-D4 D6-C5", "11-15 23-19"),
        ("1. c3d4 d6c5", "11-15 23-19"),
        ('[FEN "W:Wc3:Bb8"] 1. c3-d4 b8-a7', "22-18 1-5"),
        ('[FEN "W:Wf6:Bg1"] 1. f6-e5 g1-h2', "22-18 1-5"),
        ('[FEN "w:w22:b1"] 1. f6-e5', "22-18"),
    ],
)
def test_algebraic_squares_are_read_with_either_side_at_the_bottom(record, moves):
    parsed = only(record)
    assert (moves_of(parsed), parsed.warnings) == (moves, [])


def test_squares_that_fit_both_ways_up_carry_a_warning():
    parsed = only('[FEN "B:W29:BK11,K22"] 1. f6-g5')
    assert moves_of(parsed) == "11-16"
    assert "either side at the bottom" in parsed.warnings[0]


def test_a_game_that_runs_past_an_automatic_draw_is_read_whole_and_can_be_resumed():
    parsed = only(KINGS + SHUFFLE * 3 + "1-6")
    assert (len(parsed.game.moves), parsed.game.result) == (13, None)
    assert parsed.warnings == ["Play goes on after ply 8, where repetition would have drawn the game here."]
    resumed, _ = replay(GameState(parsed.state.history[0]), [move.path for move in parsed.state.quiet_moves])
    assert resumed == parsed.state


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.randoms(use_true_random=True), st.sampled_from(["B:WK32,21:BK1,12", "B:WK29,K30,K32,24:BK1,K2,K4,9"]))
def test_a_record_ends_in_the_state_that_the_rules_give_ply_by_ply(random, fen):
    state, moves, draws = GameState(read_fen(fen)), [], []
    while state.available_moves and len(moves) < 200:
        if state.result:
            draws.append(len(moves))
            state = GameState(state.position)
        moves.append(random.choice(state.available_moves))
        state = state.play(moves[-1])
    record = only(f'[FEN "{fen}"] {" ".join(map(write_move, moves))}')
    assert record.state == state
    assert [warning.split(",")[0] for warning in record.warnings] == [f"Play goes on after ply {n}" for n in draws[:1]]


@pytest.mark.parametrize(
    ("record", "result", "warned"),
    [
        ("11-15 *", None, False),
        ("11-15 0-0", None, False),
        ("11-15 2-0", Result(Color.RED, Reason.RECORDED), False),
        ('[Result "0-1"] 11-15 *', Result(Color.WHITE, Reason.RECORDED), False),
        ('[Result "0-1"] 11-15 1-0', Result(Color.WHITE, Reason.RECORDED), True),
        ('[Result "adjourned"] 11-15', None, True),
        ('[FEN "B:W18:B14"] 14x23 *', Result(Color.RED, Reason.NO_PIECES), False),
        ('[FEN "B:W18:B14"] 14x23 0-1', Result(Color.RED, Reason.NO_PIECES), True),
        (KINGS + SHUFFLE * 2, Result(None, Reason.REPETITION), False),
        (KINGS + SHUFFLE * 2 + "1-0", Result(Color.RED, Reason.RECORDED), True),
    ],
)
def test_a_win_on_the_board_outranks_the_recorded_result_which_outranks_an_automatic_draw(record, result, warned):
    parsed = only(record)
    assert (parsed.game.result, bool(parsed.warnings)) == (result, warned)


def test_records_need_neither_tags_nor_results_to_be_told_apart():
    assert list(map(moves_of, read("1. 11-15 23-19\n1. 9-13 22-18 * 10-14 1-0"))) == [
        "11-15 23-19",
        "9-13 22-18",
        "10-14",
    ]
    problems = read('[FEN "B:W18:B1"]\n[FEN "W:W19:B2"]\n')
    assert [write_fen(parsed.game.start) for parsed in problems] == ["B:W18:B1", "W:W19:B2"]


def test_words_outside_a_comment_are_skipped_with_a_warning():
    parsed = only("1. 11-15 23-19 2. 8-11Red lost on time 0-1")
    assert (moves_of(parsed), parsed.game.result.winner) == ("11-15 23-19 8-11", Color.WHITE)
    assert parsed.warnings == ["Line 1: text outside a comment is skipped, from 'Red'."]


@pytest.mark.parametrize(
    ("tag", "value"),
    [
        (r'"a \"b\" \\"', 'a "b" \\'),
        ('"The "Big" one"', 'The "Big" one'),
        (r'"C:\games\"', "C:\\games\\"),
        ('"1–0 {½} [x]"', "1–0 {½} [x]"),
        ("“Club night”", "Club night"),
        ("Club night", "Club night"),
    ],
)
def test_a_tag_keeps_its_text(tag, value):
    assert only(f"[Event {tag}]\n11-15").tags == {"Event": value}


@pytest.mark.parametrize(
    ("record", "most", "limit"),
    [
        (lambda n: KINGS + " ".join((SHUFFLE * 1001).split()[:n]), 4000, "4,000 plies"),
        (lambda n: "".join(f'[T{i} ""]\n' for i in range(n)), 64, "64 tags"),
        (lambda n: f'[Site "{"x" * n}"]', 1000, "1,000 characters"),
        (lambda n: "1. 11-15 " + "(" * n + ")" * n, 100, "100 deep"),
    ],
)
def test_a_record_is_read_up_to_each_limit_and_refused_past_it(record, most, limit):
    assert only(record(most)).fault is None
    bad, good = read(f"{record(most + 1)} *\n{GOOD}")
    assert (bad.fault.code, limit in bad.fault.detail, good.fault) == ("too_large", True, None)


@pytest.mark.parametrize(
    ("record", "limit"),
    [
        (KINGS + SHUFFLE * 2000, "4,000 plies"),
        ("".join(f'[T{i} ""]\n' for i in range(2000)), "64 tags"),
        ("1. 11-15 " + "(" * 2000, "100 deep"),
        (("1. 11-15 " + "(" * 300 + ")" * 300 + " *\n") * 3, "100 deep"),
    ],
    ids=["plies", "tags", "variations", "several records"],
)
def test_records_far_past_a_limit_stop_the_reading(record, limit, monkeypatch):
    monkeypatch.setattr("service.notation.pdn.stream.MAX_OVERRUN", 1000)
    with pytest.raises(PdnTooLarge, match=rf"Line \d+: .*{limit}"):
        read(f"{record} *\n{GOOD}")


def test_the_search_over_ambiguous_captures_is_bounded(monkeypatch):
    monkeypatch.setattr("service.notation.pdn.mainline.MAX_READINGS", 1)
    assert only(TWO_WAYS + "2x18 7-3").fault.code == "too_large"


def test_a_record_costs_no_more_memory_for_having_many_legal_moves():
    def held(fen):
        tracemalloc.start()
        records = read(f'[FlyingKings "1"] [FEN "{fen}"] *\n' * 100)
        size = tracemalloc.get_traced_memory()[0]
        tracemalloc.stop()
        return size, len(records[0].state.legal_moves)

    narrow, wide = held("B:W32:B1"), held("B:WK6,K7,K8,K14,K15,K16,K25,K26,K27:BK1,K4,K5,K21,K28,K29")
    assert (narrow[1], wide[1]) == (2, 92)
    assert wide[0] < 3 * narrow[0]


def test_a_file_past_a_limit_is_refused_whole(monkeypatch):
    with pytest.raises(PdnTooLarge, match="16 MB"):
        read_pdn(b" " * (MAX_BYTES + 1))
    with pytest.raises(PdnTooLarge, match="20,000 games"):
        read_pdn(b"11-15 *\n" * 20_001)
    monkeypatch.setattr("service.notation.pdn.reader.MAX_TOTAL_PLIES", 5)
    with pytest.raises(PdnTooLarge, match="5 plies"):
        read(GOOD * 2)


@pytest.mark.parametrize("data", [b"", b"Dear Sir,\nsee you at 12:30.", b"PK\x03\x04" + bytes(range(255))])
def test_a_file_without_a_game_is_refused(data):
    with pytest.raises(InvalidPdn):
        read_pdn(data)


PIECES = [*'[]{}()"\\\n %;*.', "[Event ", '[FEN "', "B:W18:B14", '"]', "1.", "11-15 ", "23-19 ", "c3-d4", "x", "1-0"]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(PIECES)).map("".join))
def test_any_text_gives_games_or_faults_on_lines_that_exist(text):
    try:
        records = read(text)
    except InvalidPdn:
        return
    for parsed in records:
        assert (parsed.game is None) != (parsed.fault is None)
        assert 1 <= (parsed.fault or parsed).line <= text.count("\n") + 1
