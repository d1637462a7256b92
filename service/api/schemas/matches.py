"""Stored games, matches and rooms, and the problem document, which can carry a game."""

from marshmallow import fields, validate

from service.api.schemas import examples
from service.api.schemas.base import Output, about, color, flag, many, number, one, text, time, word
from service.api.schemas.positions import BoardPosition, GameOutcome, Move
from service.engine import Level
from service.match import CancelReason, Ending, MoveSource, OfferEnding, Status
from service.notation.pdn.tree import MAX_TREE_DEPTH
from service.problems import STATUS_OF
from service.rules import RULE_SETS

_VERSION = "The match's version, which only rises."
_TOKEN = "Send it as `Authorization: Bearer ...` to act in this seat. It cannot be recovered."
_NEXT_CURSOR = "Send it as `cursor` for the next page; null on the last."


def _you() -> fields.List[str]:
    return many(fields.String(validate=validate.OneOf(["red", "white"])), "The colours that the caller's token holds.")


class PlayedMove(Move):
    color = color("Who moved.")
    source = word(MoveSource, "What chose the move.")


class HistoryMove(PlayedMove):
    fen = text("The position after the move.")
    played_at = time("Null where unknown, as for an imported move.", nullable=True)
    result = one(GameOutcome, "If the rules end the game here. An imported game may go on after a draw.", nullable=True)
    mark = text("Its strength, such as `!` or `?!`, and then any other NAGs, such as `$14`.", nullable=True)
    comment = text("What an imported game says after the move, as plain text.", nullable=True)
    variations = many(fields.Nested(lambda: MoveVariation()), "What could be played in place of this move.")


class MoveVariation(Output):
    comment = text("What it says before its first move, as plain text.", nullable=True)
    items = many(HistoryMove, "Its moves. Empty where it is given as `text`.")
    text = text(f"As PDN, if it is not legal, or is nested over {MAX_TREE_DEPTH} deep.", nullable=True)


class MoveHistory(Output):
    example = examples.HISTORY
    comment = text("What an imported game says before its first move, as plain text.", nullable=True)
    items = many(HistoryMove, "From the first move to the last.")


class Player(Output):
    name = text("As the player gave it.", nullable=True)
    computer = word(Level, "The computer's level, or null for a person.", nullable=True)
    player_id = text("Null for a computer, an imported game or an erased player.", nullable=True)
    rating = number("In a rated game: the rating before it.", nullable=True)
    rating_change = number("What the game did to the rating, once it has been rated.", nullable=True)


class GamePlayers(Output):
    red = one(Player)
    white = one(Player)


class MatchPlayers(Output):
    red = one(Player, "Null for an empty seat.", nullable=True)
    white = one(Player, "Null for an empty seat.", nullable=True)


class GameClock(Output):
    move_seconds = number("Time for each move; 0 with a total time.")
    deadline = time("When a random move is played for the side to move, or its total time runs out.")
    remaining_ms = number("Until the deadline, by the server's clock. Count down from this.")
    red_ms = number("What Red has left of a total time.", nullable=True)
    white_ms = number("The same for White.", nullable=True)
    started = flag("False while a total time stands still for the first moves, which have a deadline of their own.")


class Offers(Output):
    draw = color("Who is offering a draw.", nullable=True)
    undo = color("Who is asking to take back their last move.", nullable=True)
    draw_ended = word(OfferEnding, "How this game's last draw offer ended; null while it stands.", nullable=True)
    undo_ended = word(OfferEnding, "The same for an undo.", nullable=True)


class Game(BoardPosition):
    example = examples.GAME
    id = text("Whoever has it can read the game and its match.")
    match_id = text("Every game belongs to a match.")
    number = number("Its place in the match, from 1.")
    version = fields.Integer(required=True, metadata=about(_VERSION, format="int64"))
    start_fen = text("The position before the first move.")
    moves = many(fields.String(), "Every move so far.")
    last_move = one(PlayedMove, "Null before the first move.", nullable=True)
    players = one(GamePlayers)
    you = _you()
    clock = one(GameClock, "Null unless a person's time, or a total time, is running.", nullable=True)
    offers = one(Offers)
    next_game_id = text("The match's next game, once it has opened.", nullable=True)
    created_at = time("When the game opened.")
    finished_at = time("Null while it runs, and where unknown, as for an imported game.", nullable=True)
    tags = fields.Dict(
        values=fields.String(),
        required=True,
        allow_none=True,
        metadata=about("An imported game's PDN tags.", title="Tags"),
    )


class GameWithToken(Game):
    example = examples.GAME | examples.TOKEN
    token = text(_TOKEN)


class GamePage(Output):
    example = {"items": [examples.GAME], "next_cursor": None}
    items = many(Game, "Newest first.")
    next_cursor = text(_NEXT_CURSOR, nullable=True)


class MatchSettings(Output):
    first_to = number("Wins that take the match; 0 if every game is played, and null for a single game.", nullable=True)
    max_games = number("After this many games the leader wins, or the match is drawn.")
    first = color("Who moves first in the first game. After that it alternates.")
    fen = text("The set-up, if the game starts from one.", nullable=True)
    variant = word(RULE_SETS, "The rule set.")
    flying_kings = flag("Kings slide and capture from any distance.")
    ballot = flag("Games open from three-move ballots.")
    seed = number("The seed, if one was given.", nullable=True, format="int64")
    move_seconds = number("Time for each move; null for no clock.", nullable=True)
    forfeit_after = number("One player's timeouts in a row that lose the match.", nullable=True)
    clock_seconds = number("Each side's total time, if the match has one.", nullable=True)
    increment_seconds = number("What each move adds to a total time.")
    rated = flag("Whether the games count toward ratings.")
    hints = flag("Whether hints and reviews are given while a game runs.")
    takebacks = flag("Whether moves can be taken back.")
    moves = many(fields.String(), "The moves that a single game started after.")


class Score(Output):
    red = number("Games won by Red.")
    white = number("Games won by White.")
    draws = number("Games drawn.")


class Timeouts(Output):
    red = number("Turns in a row on which Red's time ran out. At `forfeit_after`, Red forfeits the match.")
    white = number("The same for White.")


class GameSummary(Output):
    id = text("The game's id.")
    number = number("Its place in the match, from 1.")
    result = one(GameOutcome, "Null while it runs.", nullable=True)


class Rematch(Output):
    offered_by = color("Who is waiting for an answer.", nullable=True)
    expires_at = time("When the offer lapses.", nullable=True)
    ended = word(OfferEnding, "How the last offer ended; null while it stands.", nullable=True)
    match_id = text("The new match, once agreed.", nullable=True)


class Cancellation(Output):
    reason = word(CancelReason, "A player called it off, a player never moved, or nobody came.")
    by = color("Who called it off, or never moved.", nullable=True)
    seek_id = text("For a seeker whose opponent called it off: their new seek. Watch it to be paired.", nullable=True)


class _Table(Output):
    status = word(Status, "Where the match stands.")
    first_to = number("Wins that take the match; 0 if every game is played, and null for a single game.", nullable=True)
    settings = one(MatchSettings)
    players = one(MatchPlayers)
    room_code = text("A room's code. A match shows it to its players only.", nullable=True)
    expires_at = time("While waiting: when the match is cancelled if nobody has joined.", nullable=True)


class Room(_Table):
    example = examples.ROOM


class CheckersMatch(_Table):
    example = examples.MATCH
    id = text("Whoever has it can read the match.")
    version = number(_VERSION, format="int64")
    you = _you()
    score = one(Score)
    timeouts = one(Timeouts)
    winner = color("Null until the match has finished, and if nobody won it.", nullable=True)
    reason = word(Ending, "Why the match finished.", nullable=True)
    cancellation = one(Cancellation, "Why the match was cancelled, where that is known.", nullable=True)
    games = many(GameSummary, "Every game so far.")
    game = one(Game, "The current or last game; null while waiting.", nullable=True)
    previous_game = one(Game, "The game before `game`, to show how it ended.", nullable=True)
    rematch = one(Rematch)
    created_at = time("When the match was made.")


class MatchWithToken(CheckersMatch):
    example = examples.MATCH | examples.TOKEN
    token = text(_TOKEN)


class MatchPage(Output):
    example = {"items": [examples.MATCH], "next_cursor": None}
    items = many(CheckersMatch, "Newest first.")
    next_cursor = text(_NEXT_CURSOR, nullable=True)


class Problem(Output):
    """A refusal (RFC 9457). Act on `code`, and show `detail`."""

    type = text("Always `about:blank`.")
    title = text("The status's name.")
    status = number("The HTTP status.")
    code = word(STATUS_OF, "What went wrong. It is stable.")
    detail = text("The cause, and what to do next.")
    errors = fields.Dict(
        fields.String(), fields.List(fields.String()), metadata=about("With `invalid_request`: messages by field.")
    )
    legal_moves = fields.List(fields.Nested(Move), metadata=about("With an error about a move: what can be played."))
    candidates = fields.List(fields.Nested(Move), metadata=about("With `ambiguous_move`: the moves that fit."))
    game = fields.Nested(Game, metadata=about("With a 409 or 412 on a stored game's move: the game as it stands."))
