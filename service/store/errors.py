"""How a write says that it lost a race."""


class Conflict(Exception):
    """Someone else got there first, and nothing was saved: load again and decide again."""
