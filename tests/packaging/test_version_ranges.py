"""The ranges in pyproject.toml. `.ci/run` tries both of their ends, and these tests check the caps."""

import ast
import re
import sys
import tomllib
from pathlib import Path

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet

ROOT = Path(__file__).parent.parent.parent
PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
PROJECT = PYPROJECT["project"]
PACKAGES = [ROOT / package for package in PYPROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]]
INNER_NAME = re.compile(r"\._[a-z]|^numba\.core|^celery\.utils")


def names_used(source):
    """Each dotted name that a module imports, or reaches from a module that it imports."""
    nodes = list(ast.walk(ast.parse(source)))
    modules = {each.name for node in nodes if isinstance(node, ast.Import) for each in node.names}
    yield from modules
    for node in nodes:
        if isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{each.name}" for each in node.names)
        elif isinstance(node, ast.Attribute) and (name := ast.unparse(node)).partition(".")[0] in modules:
            yield name


def test_a_library_whose_inner_names_are_used_is_capped_at_the_minor_release_that_is_tested():
    sources = [file.read_text() for package in PACKAGES for file in package.rglob("*.py")]
    used = {name.partition(".")[0] for own in sources for name in names_used(own) if INNER_NAME.search(name)}
    libraries = used - sys.stdlib_module_names - {package.name for package in PACKAGES}
    assert {"fakeredis", "numba"} <= libraries

    wanted = map(Requirement, [*PROJECT["dependencies"], *PROJECT["optional-dependencies"]["bert"]])
    ranges = {each.name: each.specifier for each in wanted}
    tested = dict(re.findall(r"^([\w-]+)==(\d+\.\d+)", (ROOT / "constraints.txt").read_text(), re.M))
    for library in libraries:
        major, minor = map(int, tested[library].split("."))
        assert f"{major}.{minor + 1}" not in ranges[library], library


def test_only_the_pythons_that_the_package_names_are_allowed():
    named = re.findall(r"Python :: (3\.\d+)", " ".join(PROJECT["classifiers"]))
    allowed = SpecifierSet(PROJECT["requires-python"]).filter(f"3.{minor}" for minor in range(40))
    assert list(allowed) == named
