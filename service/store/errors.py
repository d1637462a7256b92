"""How the store says that a write lost a race, or that a row cannot be read."""

from service.rules.errors import Refusal


class Conflict(Exception):
    """Someone else got there first, and nothing was saved: load again and decide again."""


class TokenReplaced(Refusal):
    code = "token_replaced"

    def __init__(self) -> None:
        super().__init__("This token has been replaced, and stands for nobody: send the one that replaced it.")


class PlayerErased(Refusal):
    code = "not_allowed_now"

    def __init__(self) -> None:
        super().__init__("The player was being erased, so nothing is kept for them: start again with a new token.")


class NewerRow(Refusal):
    code = "busy"

    def __init__(self) -> None:
        super().__init__("This match uses something that only a newer node knows: try again shortly.")
