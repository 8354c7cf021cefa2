"""A pytest plugin that spreads a run of the whole suite over processes, so that little is done twice."""

import os
import sys
from contextlib import ExitStack

import pytest
from xdist.scheduler import LoadScopeScheduling

from tests import warm

# Their tests share something that is slow to set up: filled servers, and PyTorch.
WHOLE_FOLDERS = ("server", "encoders")
# The longest groups start first, so that the processes end together.
LONGEST = (
    "faults on postgresql",
    "faults on sqlite",
    "models/test_reference_models.py",
    "server",
    "encoders",
    "jobs/test_corpora.py",
    "docs/test_manual.py",
    "models/test_default_recipe.py",
    "faults/test_embedded.py",
    "faults/test_soak.py",
)
# Once started, these run until the end, and an idle worker costs a little. So their tests come last.
SHARED_SERVICES = {"k", "embedded", "deployed", "over_http"}
MAX_PROCESSES = 8

# Without bytecode, each of some hundred processes compiles its libraries for itself.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
# PyTorch's idle threads would spin, on CPUs that other tests are waiting for.
os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")


def group_of(node_id):
    """The tests of one group run in one process, in their usual order."""
    file, _, test = node_id.removeprefix("tests/").partition("::")
    folder = file.partition("/")[0]
    for database in ("sqlite", "postgresql"):
        if folder == "faults" and f"[{database}" in test:
            return f"faults on {database}"
    return folder if folder in WHOLE_FOLDERS else file


class GroupScheduling(LoadScopeScheduling):
    def _split_scope(self, nodeid):
        return group_of(nodeid)


@pytest.hookimpl(tryfirst=True)
def pytest_xdist_auto_num_workers(config):
    """Tests that are picked out run in this process. The fault tests mostly wait, so they get no CPU."""
    if config.args_source == pytest.Config.ArgsSource.ARGS or config.option.keyword:
        return 0
    cpus = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    return min(cpus + 2, MAX_PROCESSES)


def pytest_xdist_setupnodes(config, specs):
    """The tests are imported once, while the kernels load, and pytest's processes are forked from there."""
    if config.getoption("cold"):
        return
    stack = ExitStack()
    config.add_cleanup(stack.close)
    paths = [str(config.invocation_params.dir / path) for path in config.args]
    with_tests = stack.enter_context(warm.server(os.environ, *paths))
    stack.enter_context(warm.shared_servers())
    warm.WarmPopen.use(lambda: with_tests)
    for spec in specs:
        spec.python = warm.PYTHON


def pytest_xdist_make_scheduler(config, log):
    return GroupScheduling(config, log)


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    if hasattr(config, "workerinput"):
        ranks = {group: rank for rank, group in enumerate(LONGEST)}
        sharing = {group_of(item.nodeid) for item in items if SHARED_SERVICES.intersection(item.fixturenames)}

        def rank(item):
            group = group_of(item.nodeid)
            return ranks.get(group, len(ranks) + (group in sharing))

        items.sort(key=rank)
