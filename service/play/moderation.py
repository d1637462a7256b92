"""What the operator can do about a player or a match. It takes the same commit path as a player's own request."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from service.match import Change, Match, Status, seating
from service.match.errors import NotFound
from service.play.matches.commit import Matches
from service.play.matches.deadlines import Deadlines
from service.play.players import Accounts
from service.store import Conflict, Identity, Store
from service.times import Now

_PAGE = 100


class Moderation:
    """It never settles a deadline, since it cannot know whether the service has been down."""

    def __init__(self, store: Store, now: Now) -> None:
        self.store, self._now = store, now
        self._matches = Matches(store, Deadlines(store.database, now), now)

    def player(self, public_id: str) -> Identity:
        if identity := self.store.players.by_id(public_id.strip().lower()):
            return identity
        raise NotFound("There is no such player: give a `player_id`, as `checkers matches show` prints it.")

    def match(self, match_or_game_id: str) -> Match:
        if match := self.store.load(match_or_game_id.strip().lower().partition("-")[0]):
            return match
        raise NotFound("There is no such match: give the id of a match, or of one of its games.")

    def matches_of(self, player: Identity) -> Iterator[Match]:
        """Newest first."""
        statuses, cursor = tuple(status.value for status in Status), None
        while keys := self.store.lists.matches(player.owner, statuses, cursor, _PAGE):
            yield from self.store.load_many([match_id for _, _, match_id in keys], whole=True)
            cursor = keys[-1]

    def rename(self, player: Identity, name: str) -> int:
        """Says how many matches have changed."""

        def decide(match: Match) -> Match:
            return seating.renamed(match, player.owner, name, self._now())

        self.store.players.set_profile(player, name=name)
        return sum(self._change(match, decide) for match in self.matches_of(player))

    def erase_player(self, player: Identity) -> None:
        Accounts(self.store, self._matches, self._now).erase(player)

    def erase_match(self, match: Match) -> None:
        self._change(match, lambda _: None)

    def _change(self, match: Match | None, decide: Callable[[Match], Match | None]) -> bool:
        while match and (decided := decide(match)) is not match:
            with suppress(Conflict):
                self._matches.commit([Change(match, decided)])
                return True
            match = self.store.load(match.id)
        return False
