"""Compiles the move generator and the engine. Everything else about the package is in pyproject.toml."""

import shlex
import shutil
import subprocess
import sysconfig
from os import environ
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, find_namespace_packages, setup

compiler = shlex.split(environ.get("CC") or sysconfig.get_config_var("CC") or "cc")
if not shutil.which(compiler[0]):
    raise SystemExit(
        f"The engine needs a C compiler, and '{compiler[0]}' was not found. Install one: "
        "'apt install build-essential python3-dev' (Debian, Ubuntu), 'dnf install gcc python3-devel' (Fedora) "
        "or 'xcode-select --install' (macOS)."
    )


def popcnt_flags() -> list[str]:
    """POPCNT is the one instruction assumed past baseline x86-64. Vector code is chosen at run time.

    The flag follows the compiler's target, which in a cross build is not this machine.
    """
    if sysconfig.get_platform().startswith("macosx"):
        return ["-Xarch_x86_64", "-mpopcnt"]  # one command may compile for several targets
    command = [*compiler, *shlex.split(environ.get("CFLAGS", "")), "-dM", "-E", "-x", "c", "-"]
    return ["-mpopcnt"] if "__x86_64__" in subprocess.check_output(command, input="", text=True) else []


flags = ["-O3", "-g0", *popcnt_flags()]
# GCC refuses mismatched pointers from version 14, so older compilers are made to refuse them too.
flags.append("-Werror=incompatible-pointer-types")
headers = [str(path) for path in Path("service").rglob("*.h")]
extensions = [
    Extension(
        ".".join(source.with_suffix("").parts),
        [str(source)],
        include_dirs=["."],
        depends=headers,
        extra_compile_args=flags,
    )
    for source in sorted(Path("service").glob("*/native/[!_]*.py"))
]

setup(
    packages=[
        *find_namespace_packages(include=["service", "service.*"], exclude=["*.__pycache__"]),
        "service.migrations",
        "service.migrations.versions",
    ],
    package_dir={"service": "service", "service.migrations": "migrations"},
    ext_modules=cythonize(
        extensions,
        build_dir="build/cython",
        compiler_directives={"boundscheck": False, "wraparound": False, "cdivision": True, "initializedcheck": False},
    ),
    options={"build_ext": {"parallel": 2}},
)
