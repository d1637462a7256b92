"""What the contract tests share: where the checkout is, and how they run other programs."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PATH = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"


def need(*programs):
    """A missing program skips the test, except in CI."""
    if missing := [program for program in programs if not shutil.which(program, path=PATH)]:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"needs {' and '.join(missing)}")


def run(*command, cwd, timeout=300, **environment):
    """Its output, with this environment's programs first on the PATH."""
    environment = {**os.environ, "PATH": PATH, **environment}
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True, timeout=timeout)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout
