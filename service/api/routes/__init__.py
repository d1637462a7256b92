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
    reference,
    review,
)

# Those in the spec, in its order. `docs` and `web` serve pages, and are plain Flask blueprints.
RESOURCES = [
    module.blp
    for module in (games, health, lobby, matches, me, openings, pdn, pictures, positions, puzzles, reference, review)
]
