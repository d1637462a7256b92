"""One module for each resource, each with a `blp`. A route parses, calls one use case, and returns its document."""

from service.api.routes import (
    games,
    health,
    lobby,
    matches,
    me,
    openings,
    pdn,
    pictures,
    positions,
    puzzles,
    ratings,
    reference,
    review,
)

# Those in the spec, in its order. `docs` and `web` serve pages, and are plain Flask blueprints.
RESOURCES = [
    *(games.blp, health.blp, lobby.blp, matches.blp, me.blp, openings.blp, pdn.blp, pictures.blp, positions.blp),
    *(puzzles.blp, ratings.blp, reference.blp, review.blp),
]
