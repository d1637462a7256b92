"""The engine's hot code: typed Python that Cython turns into C, and that runs without the GIL."""

from service.rules.compiled import require_compiled

require_compiled(__name__)
