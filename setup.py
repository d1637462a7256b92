"""Compiles the move generator and the engine. Everything else about the package is in pyproject.toml."""

import platform
import shlex
import shutil
import sysconfig
from os import environ
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, find_namespace_packages, setup

compiler = shlex.split(environ.get("CC") or sysconfig.get_config_var("CC") or "cc")[0]
if not shutil.which(compiler):
    raise SystemExit(
        f"The engine needs a C compiler, and '{compiler}' was not found. Install one: "
        "'apt install build-essential python3-dev' (Debian, Ubuntu), 'dnf install gcc python3-devel' (Fedora) "
        "or 'xcode-select --install' (macOS)."
    )

# POPCNT is the one instruction assumed past baseline x86-64; vector code is chosen at run time.
flags = ["-O3", "-g0", *(["-mpopcnt"] if platform.machine() == "x86_64" else [])]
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
