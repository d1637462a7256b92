"""The compiled move generator: typed Python that Cython turns into C."""

from service.rules.compiled import require_compiled

require_compiled(__name__)
