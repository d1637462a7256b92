"""Training's own Cython modules, compiled for this very processor. They are never shipped."""

import platform
import sys
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType

from Cython.Build import cythonize
from filelock import FileLock
from setuptools import Distribution, Extension


@cache
def compiled(name: str) -> ModuleType:
    root = Path(__file__).parent.parent
    build = str(root / "build" / "training")
    flags = ["-O3", "-march=native", "-ffast-math", "-fno-wrapv", "-fno-loop-unroll-and-jam"]
    flags += ["-mprefer-vector-width=512"] * (platform.machine() == "x86_64")
    source = Extension(name, [str(root / "training" / f"{name}.py")], [str(root)], extra_compile_args=flags)
    options = {"build_ext": {"build_lib": build, "build_temp": build}}
    with FileLock(f"{build}.lock"):
        modules = cythonize([source], build_dir=build, include_path=[str(root)], quiet=True)  # type: ignore[no-untyped-call]
        Distribution({"ext_modules": modules, "options": options}).run_command("build_ext")
    sys.path.append(build)
    return import_module(name)
