"""What a player's name may be."""

import unicodedata

MAX_NAME_LENGTH = 100


def name_fault(name: str) -> str | None:
    if len(name) > MAX_NAME_LENGTH:
        return f"Too long: the limit is {MAX_NAME_LENGTH} characters."
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in name):
        return "Must hold no control character and no lone surrogate."
    return None
