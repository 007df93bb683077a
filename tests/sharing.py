"""How pytest-xdist shares the tests out among its workers, under `--dist loadgroup`."""

from collections import Counter

import pytest

NEO4J = "neo4j"


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(config, items):
    """Neo4j's tests go first, and files of many tests last: those are tables of quick ones."""
    if not hasattr(config, "workerinput"):
        return (yield)
    groups = {item: _find_group(item) for item in items}
    for item, group in groups.items():
        item.add_marker(pytest.mark.xdist_group(group))
    result = yield
    sizes = Counter(groups.values())
    items.sort(key=lambda item: (groups[item] != NEO4J, sizes[groups[item]], groups[item]))
    return result


def _find_group(item):
    """A file's tests share their fixtures, and Neo4j takes half a minute to start and warm up."""
    chosen = item.callspec.params.values() if hasattr(item, "callspec") else ()
    on_neo4j = NEO4J in (value for value in chosen if isinstance(value, str))
    return NEO4J if on_neo4j or "neo4j_process" in item.fixturenames else item.location[0]
