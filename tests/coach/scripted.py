"""Stand-ins for the engine, so that no test of the coach's thinking depends on the evaluation."""

from benchmarks.reason_checker import complaints, immediate_gain
from service.api.documents.hints import reason_document
from service.coach import Assessment, pieces_owed, verdict_on
from service.coach.judging.decision import beside_rivals
from service.coach.reasons.good_moves import praise
from service.engine.analysis import PROVEN, Analysis, Line, Outcome, Source
from service.notation.fen import read_fen
from service.notation.moves import replay, write_move
from service.rules import ENGLISH, GameState

START = "B:W21-32:B1-12"
WIN, LOSS, DRAW = 9000, -9000, "draw"


def with_captures(state, moves):
    """The moves, and then the best captures for as long as any are due, as in a line of the engine's."""
    moves = list(moves)
    for move in moves:
        state = state.play(move)
    while state.must_capture:
        moves.append(max(state.legal_moves, key=lambda move: immediate_gain(state.position, move)))
        state = state.play(moves[-1])
    return tuple(moves)


class Script:
    """Answers with the given lines and scores. Any other move scores `rest`, and 100 less for each piece it loses."""

    def __init__(self, state, lines, rest):
        self.state, self.rest, self.lines = state, rest, {}
        for written, score in lines.items():
            moves = with_captures(state, replay(state, written.split())[1])
            proven = score == DRAW or abs(score) > PROVEN
            outcome = (
                (Outcome.DRAW if score == DRAW else Outcome.WIN if score > 0 else Outcome.LOSS) if proven else None
            )
            self.lines[moves[0]] = Line(moves, 0 if score == DRAW else score, outcome)

    def line(self, state, move):
        if state == self.state and move in self.lines:
            return self.lines[move]
        return Line(with_captures(state, [move]), self.rest + 100 * min(0, immediate_gain(state.position, move)))

    def __call__(self, state, query):
        lines = sorted(
            (self.line(state, move) for move in query.moves or state.legal_moves), key=lambda each: -each.score
        )
        return Analysis(tuple(lines[: query.lines]), Source.SEARCH, 1, query.nodes, tuple(lines))


class ScriptedAssessment(Assessment):
    """Takes each move's line from the script, which says nothing of the positions that follow."""

    def of(self, move):
        return Analysis((self.analyse.line(self.state, move),), Source.SEARCH, 1, 1)


def _set_up(fen, lines, rest, history, variant):
    state, earlier = replay(GameState(read_fen(fen, variant)), history.split())
    script = Script(state, lines, rest)
    return state, script, next(iter(script.lines.values())), pieces_owed(state, earlier)


def text_of(reason, *notation):
    return reason_document(reason, *notation)["text"]


def _checked(state, move, reasons, is_sound):
    assert not list(complaints(state.position, write_move(move), list(map(reason_document, reasons)), is_sound))
    return {reason.code: reason for reason in reasons}


def explain(fen, lines, rest=-15, history="", variant=ENGLISH):
    """The reasons for the first of the lines as a hint, by code, once the checker has passed them."""
    state, script, line, owed = _set_up(fen, lines, rest, history, variant)
    reasons = praise(beside_rivals(ScriptedAssessment(state, script), line, owed), in_book=False)
    return _checked(state, line.move, reasons, True)


def judged(fen, lines, rest=-500, history="", variant=ENGLISH):
    """The verdict on the first of the lines, and its reasons by code."""
    state, script, line, owed = _set_up(fen, lines, rest, history, variant)
    verdict = verdict_on(ScriptedAssessment(state, script), line.move)
    return verdict, _checked(state, line.move, verdict.reasons(owed), not verdict.judgement.is_fault)


def worth(state, depth):
    if result := state.result:
        return LOSS if result.winner else 0
    if depth <= 0 and not state.must_capture:
        return 100 * state.position.lead(state.position.turn)
    return max(-worth(state.play(move), depth - 1) for move in state.legal_moves)


class Counter:
    """A searcher that only counts pieces."""

    def __init__(self):
        self.queries = []

    def __call__(self, state, query):
        assert not state.result
        self.queries.append(query)
        moves = query.moves or state.legal_moves
        lines = [Line(with_captures(state, [move]), -worth(state.play(move), 0)) for move in moves]
        lines.sort(key=lambda line: -line.score)
        return Analysis(tuple(lines[: query.lines]), Source.SEARCH, 2, query.nodes, tuple(lines))
