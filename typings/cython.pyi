"""What mypy needs to know of Cython's pure-Python mode, which ships no types. Cython itself checks the C ones."""

import builtins
from collections.abc import Callable
from typing import Any, TypeVar

_T = TypeVar("_T")

int: Any
uint: Any
uchar: Any
longlong: Any
ulonglong: Any
size_t: Any
Py_ssize_t: Any
bint: Any
float: Any
double: Any
void: Any
p_int: Any
p_uint: Any
p_short: Any
p_ushort: Any
p_uchar: Any
p_float: Any
pointer: Any
const: Any
NULL: Any

class _NoGil:
    def __call__(self, function: _T) -> _T: ...
    def __enter__(self) -> None: ...
    def __exit__(self, *exception: object) -> None: ...

nogil: _NoGil

def cfunc(function: _T) -> _T: ...
def inline(function: _T) -> _T: ...
def cclass(cls: _T) -> _T: ...
def final(cls: _T) -> _T: ...
def exceptval(*, check: bool) -> Callable[[_T], _T]: ...
def declare(c_type: Any, value: Any = ..., *, visibility: str = ...) -> Any: ...
def struct(**fields: Any) -> Any: ...
def cast(c_type: Any, value: Any) -> Any: ...
def address(value: Any) -> Any: ...
def sizeof(value: Any) -> builtins.int: ...
