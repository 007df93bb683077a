"""How pytest-xdist shares the tests out among its workers, under `--dist loadgroup`."""

from collections import Counter

import pytest

# Each takes from ten seconds to half a minute to make, so one worker gets all of its tests.
COSTLY_FIXTURES = ("neo4j_process", "demo", "encoder")


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(config, items):
    """Those groups go first, and files of many tests last: they are tables of quick ones."""
    if not hasattr(config, "workerinput"):
        return (yield)
    groups = {item: _find_group(item) for item in items}
    for item, group in groups.items():
        item.add_marker(pytest.mark.xdist_group(group))
    result = yield
    turns = {**Counter(groups.values()), **dict.fromkeys(COSTLY_FIXTURES, 0)}
    items.sort(key=lambda item: (turns[groups[item]], groups[item]))
    return result


def _find_group(item):
    """Without a costly fixture it is the file, whose tests share the cheaper ones."""
    chosen = item.callspec.params.values() if hasattr(item, "callspec") else ()
    if "neo4j" in (value for value in chosen if isinstance(value, str)):
        return "neo4j_process"
    return next((name for name in COSTLY_FIXTURES if name in item.fixturenames), item.location[0])
