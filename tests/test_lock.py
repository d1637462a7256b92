"""constraints.txt, which fixes the versions that `make run`, CI and the image install."""

import tomllib
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[1]


def test_every_dependency_is_locked_within_its_range():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    lines = (ROOT / "constraints.txt").read_text().splitlines()
    pins = [Requirement(line) for line in lines if not line.startswith("#")]
    for wanted in map(Requirement, project["project"]["dependencies"] + project["build-system"]["requires"]):
        versions = [
            each.version for pin in pins if pin.name == canonicalize_name(wanted.name) for each in pin.specifier
        ]
        assert versions and all(version in wanted.specifier for version in versions), f"{wanted}: run `make lock`"
