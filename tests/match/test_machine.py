"""Any sequence of commands, by anyone, at any time, keeps the rules of a match."""

from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from service.match import (
    NO_CONTEST,
    CancelReason,
    Change,
    Ending,
    EventType,
    MatchSettings,
    OfferEnding,
    Seat,
    Status,
    events_of,
    leaving,
    offers,
    rematch,
    resigning,
    seating,
    turns,
)
from service.match.clock import Outage
from service.match.errors import NotYourSeat
from service.match.offers import Action
from service.rules import RULE_SETS, Color, GameState
from service.rules.errors import Refusal
from service.store.rows import game_row, match_row, read_match
from service.store.tables import games, matches

owners = st.sampled_from(["ada", "ben"])
actions = st.sampled_from(Action)
series = st.builds(
    MatchSettings,
    first_to=st.integers(0, 4),
    max_games=st.integers(1, 8),
    first=st.sampled_from(Color),
    fen=st.none(),
    seed=st.none(),
    moves=st.just(()),
    flying_kings=st.booleans(),
    rule_set=st.just("english"),
    clock_seconds=st.none(),
    increment_seconds=st.just(0),
    rated=st.just(False),
    ballot=st.booleans(),
    move_seconds=st.sampled_from([None, 45, 600]),
    forfeit_after=st.sampled_from([None, 1, 2, 5]),
)
series |= st.builds(
    lambda chosen, name: chosen._replace(rule_set=name, ballot=False), series, st.sampled_from(list(RULE_SETS))
)


class AnyMatch(RuleBasedStateMachine):
    @initialize(chosen=series, white=st.sampled_from([Seat("ada"), Seat("ben"), Seat("ada", None, "easy")]))
    def start(self, chosen, white):
        self.now = 1000
        self.match = seating.create("abc", chosen, Seat("ada"), white, 7, self.now)
        self.movers, self.warned_at = set(), None

    def apply(self, command, *arguments):
        old = self.match
        with suppress(Refusal):
            self.match = command(old, *arguments, self.now)
        new = self.match
        assert new is old or new.version + new.revision == old.version + old.revision + 1
        if new.status is not Status.CANCELLED:
            assert new.results[: len(old.results)] == old.results
        assert len(new.results) <= len(old.results) + 1
        if old.status is Status.CANCELLED:
            assert new is old
        for was, offer in zip(self.offers_of(old), self.offers_of(new), strict=True):
            if was.by and new.game.number == old.game.number:
                assert offer.by or offer.ended, "an offer that has gone says how it ended"
        told = {event.type: event.colors for event in events_of(Change(old, new))}
        has_run_out = bool(old.game.clock and old.game.clock.deadline <= self.now)
        assert told.get(EventType.TIMED_OUT) == ((old.game.turn,) if has_run_out else None)
        if EventType.TIME_LOW in told:
            turn = new.id, new.game.moved_version
            assert self.warned_at != turn, "once a turn"
            assert new.settings.move_seconds == 600 and 0 < new.game.clock.deadline - self.now <= 120_000
            self.warned_at = turn
        if old.status is Status.FINISHED:
            assert (new.game, new.winner, new.ending) == (old.game, old.winner, old.ending)
        if new.game.number != old.game.number:
            assert new.previous.result == new.results[-1]
        changed = (new.game.number, new.game.moves) != (old.game.number, old.game.moves)
        assert new.game.moved_version == (new.version if changed else old.game.moved_version)

    @staticmethod
    def offers_of(match):
        return match.game.offers.draw, match.game.offers.undo, match.rematch_offer

    @rule(choices=st.lists(st.integers(0, 50), min_size=1, max_size=40))
    def play(self, choices):
        for choice in choices:
            match, game = self.match, self.match.game
            if game.result:
                return
            move = game.state.legal_moves[choice % len(game.state.legal_moves)]
            if match.computer_to_move:
                self.apply(turns.reply, game, move)
            else:
                self.apply(turns.play, game.number, match.seat(game.turn).owner, move.path, match.version)
                self.movers.add(game.turn)
            assert self.match is not match

    @rule(better=st.booleans())
    def play_and_offer_a_draw(self, better):
        def command(match, now):
            game = match.game
            moved = turns.play(
                match, game.number, match.seat(game.turn).owner, game.state.legal_moves[0].path, None, now
            )
            self.movers.add(game.turn)
            return offers.draw_with_move(moved, game.number, lambda *_: better, now)

        if not self.match.game.result:
            self.apply(command)

    @rule(seconds=st.sampled_from([1, 45, 60, 480, 100_000]))
    def wait(self, seconds):
        self.now += 1000 * seconds
        self.apply(turns.settle)
        assert turns.settle(self.match, self.now) is self.match, "however long the wait, it costs one move"

    @rule(seconds=st.sampled_from([0.75, 20, 100_000]))
    def outage(self, seconds):
        outage = Outage(self.now, self.now + round(1000 * seconds))
        if clock := self.match.game.clock:
            self.now = outage.end
            self.match = turns.set_clock(self.match, clock.after(outage).after(outage), self.now)
            assert self.match.game.clock.deadline - self.now == clock.deadline - outage.start

    @rule(owner=owners, rarely=st.integers(0, 4))
    def abort(self, owner, rarely):
        if rarely == 4:
            self.apply(leaving.abort, owner)

    @rule(owner=owners, action=actions, better=st.booleans())
    def draw(self, owner, action, better):
        self.apply(offers.draw, self.match.game.number, owner, action, lambda *_: better)

    @rule(owner=owners, action=actions)
    def undo(self, owner, action):
        before = self.match.game
        self.apply(offers.undo, before.number, owner, action)
        moves = self.match.game.moves
        assert before.moves[: len(moves)] == moves and len(before.moves) - len(moves) <= 2

    @rule(owner=owners, color=st.sampled_from([None, *Color]), whole=st.integers(0, 9))
    def resign(self, owner, color, whole):
        if whole == 9:
            self.apply(resigning.resign_match, owner, color)
        else:
            self.apply(resigning.resign_game, self.match.game.number, owner, color)

    @rule(owner=owners, action=actions)
    def rematch(self, owner, action):
        self.apply(rematch.offer_rematch, owner, action, "def")
        if self.match.rematch_id:
            self.match, self.movers = rematch.successor(self.match, f"{self.match.id}f", 8, self.now), set()

    @invariant()
    def nobody_forfeits_a_match_that_they_never_moved_in(self):
        match = self.match
        assert set(match.yet_to_move) == set(Color) - self.movers
        if match.ending is Ending.ABANDONED and match.winner and match.white != Seat("ada"):
            assert match.winner.opponent in self.movers
        if match.status is Status.CANCELLED:
            assert (match.results, match.winner, match.game.result) == ((), None, NO_CONTEST)
            assert match.cancellation.reason is CancelReason.CALLED_OFF or match.cancellation.by not in self.movers

    @invariant()
    def a_rematch_offer_lapses(self):
        match = self.match
        if match.rematch_offer.by:
            seconds = {None: 86_400, 45: 60, 600: 600}[match.settings.move_seconds]
            assert match.due_at == match.changed_at + 1000 * seconds
            assert turns.settle(match, match.due_at).rematch_offer == (None, OfferEnding.LAPSED)

    @invariant()
    def the_state_is_what_the_moves_give(self):
        game = self.match.game
        assert game.state == [GameState(game.start), *(ply.state for ply in game.plies())][-1]
        assert game.sources.count("b") == (3 if self.match.settings.ballot else 0)
        assert len(game.sources) == len(game.moves)
        assert [at is None for at in game.played_at] == [source == "b" for source in game.sources]

    @invariant()
    def the_first_move_alternates(self):
        assert (self.match.game.start.turn is self.match.settings.first) == (self.match.game.number % 2 == 1)

    @invariant()
    def a_match_runs_until_it_is_decided(self):
        match, chosen = self.match, self.match.settings
        red, white = match.wins(Color.RED), match.wins(Color.WHITE)
        decided = 0 < chosen.first_to == max(red, white) or len(match.results) == chosen.max_games
        if match.status is Status.ACTIVE:
            assert not decided and not match.game.result and match.game.number == len(match.results) + 1
        elif match.ending is Ending.SCORE:
            assert decided and match.winner is (None if red == white else Color.RED if red > white else Color.WHITE)

    @invariant()
    def a_match_is_due_exactly_when_the_server_owes_it_something(self):
        match = self.match
        owed = match.status is Status.ACTIVE and bool(match.computer_to_move or match.settings.move_seconds)
        assert (match.due_at is not None) == bool(owed or match.rematch_offer.by or match.status is Status.CANCELLED)

    @invariant()
    def a_stranger_changes_nothing(self):
        with suppress(NotYourSeat):
            turns.play(self.match, self.match.game.number, "eve", "11-15", None, self.now)
            raise AssertionError

    @invariant()
    def rows_hold_the_whole_match(self):
        match = self.match
        rows = [(matches, match_row(match))]
        rows += [(games, game_row(match, game)) for game in (match.game, match.previous) if game]
        assert read_match([row[column.name] for table, row in rows for column in table.c]) == match


TestAnyMatch = AnyMatch.TestCase
TestAnyMatch.settings = settings(max_examples=80, stateful_step_count=30)


def test_two_hundred_clock_moves_in_a_row_abandon_the_match_with_no_winner():
    chosen = MatchSettings(first_to=25, max_games=250, move_seconds=1, forfeit_after=None)
    match = seating.create("abc", chosen, Seat("ada"), Seat("ben"), 1, 0)
    while match.due_at:
        match = turns.settle(match, match.due_at)
    assert (match.version, match.ending, match.winner) == (201, Ending.ABANDONED, None)


def test_a_reply_to_a_move_that_was_taken_back_is_dropped():
    match = seating.create("abc", MatchSettings(), Seat("ada"), Seat("ada", None, "easy"), 1, 0)
    searched = (match := turns.play(match, 1, "ada", "11-15", None, 0)).game
    match = turns.play(offers.undo(match, 1, "ada", Action.OFFER, 0), 1, "ada", "9-13", None, 0)
    assert turns.reply(match, searched, searched.state.legal_moves[0], 0) is match


steps = st.tuples(st.sampled_from(["move", "move", "undo", "outage"]), st.integers(0, 25_000))


@given(st.integers(0, 5), st.lists(steps, max_size=30))
def test_a_total_time_is_what_a_plain_count_gives(increment, steps):
    settings = MatchSettings(clock_seconds=60, increment_seconds=increment)
    match, now = seating.create("abc", settings, Seat("ada"), Seat("ada"), 1, 0), 0
    counted, used = [{Color.RED: 60_000, Color.WHITE: 60_000}], 0
    for step, ms in steps:
        game, now = match.game, now + ms
        if step == "outage":
            match = turns.set_clock(match, game.clock.after(Outage(now - ms, now)), now)
            continue
        used, left, has_started = used + ms, counted[-1][game.turn], len(counted) > 2
        match = turns.settle(match, now)
        assert (match.status is Status.ACTIVE) == (used < (left if has_started else 30_000))
        if match.game.result:
            assert match.winner is (game.turn.opponent if has_started or game.turn not in match.yet_to_move else None)
            return
        if step == "move":
            match = turns.play(match, 1, "ada", game.state.legal_moves[0].path, None, now)
            counted.append(counted[-1] | ({game.turn: left - used + 1000 * increment} if has_started else {}))
            used = 0
        elif game.moves:
            match, counted, used = offers.undo(match, 1, "ada", Action.OFFER, now), counted[:-1], 0
        assert {color: match.game.time_left(color, 60_000) for color in Color} == counted[-1]
