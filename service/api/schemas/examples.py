"""Examples for the spec, played through the real code so that they cannot drift from it."""

from datetime import date

from service.api.documents.history import history_document
from service.api.documents.matches import game_document, match_document, room_document
from service.api.documents.positions import legal_moves_document, position_document
from service.api.documents.puzzles import answer_document, puzzle_document
from service.match import MatchSettings, Seat, seating, turns
from service.notation.fen import read_fen
from service.notation.moves import read_move
from service.play.advice.puzzles import accepted
from service.puzzles import shipped_puzzles
from service.rules import GameState

_ID, _NOW, _ADA = "9f2c4e7a1b3d5f60718293a4b5c6d7e8", 1_767_268_800_000, Seat("ada", "Ada")
_SETTINGS = MatchSettings(first_to=3, max_games=30, move_seconds=45)

_opened = seating.create(_ID, _SETTINGS, _ADA, Seat("ada", None, "medium"), 0, _NOW)
_moved = turns.play(_opened, 1, "ada", "11-15", None, _NOW + 3000)
assert _moved.game
_match = turns.reply(_moved, _moved.game, read_move(_moved.game.state, "22-18"), _NOW + 3100)
assert _match.game
_room = seating.create(_ID, _SETTINGS._replace(hints=False), _ADA, None, 0, _NOW, "K7MQ2X")
_state = GameState(read_fen("B:W18,21:B12,15"))
_FORCED = "15x22 is the only capture, and a capture must be played."

TOKEN = {"token": "example-token-0123456789-abcdefghijklmnopqr"}
PDN = '[Black "Ada"]\n[White "Ben"]\n[Result "*"]\n[GameType "21"]\n\n1. 11-15 23-19 2. 8-11 *\n'
POSITION = position_document(_state)
LEGAL_MOVES = legal_moves_document(_state.legal_moves, None)
GAME = game_document(_match, _match.game, "ada", _NOW + 3200)
HISTORY = history_document(_match.game)
MATCH = match_document(_match, "ada", _NOW + 3200)
ROOM = room_document(_room)
PUZZLE_DAY = date(2027, 1, 4)
_puzzle = shipped_puzzles().daily(PUZZLE_DAY)
PUZZLE = puzzle_document(_puzzle)
PUZZLE_ANSWER = answer_document(accepted(_puzzle, _puzzle.start, _puzzle.moves[0], 0))
HINT = {
    "fen": POSITION["fen"],
    "move": POSITION["legal_moves"][0],
    "score": 120,
    "line": ["15x22"],
    "outcome": None,
    "source": "forced",
    "depth": 1,
    "nodes": 1,
    "alternatives": [],
    "reasons": [{"code": "forced", "text": _FORCED, "squares": [15], "moves": ["15x22"], "gives": 0, "takes": 0}],
    "judgement": None,
    "loss": None,
    "best": None,
}
