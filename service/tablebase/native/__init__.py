"""The compiled part of the tablebase: the index, the solver and the coding of results."""

from service.rules.compiled import require_compiled

require_compiled(__name__)
