"""How long until each page can be used, in Chromium, on a workspace that holds the corpus.

python benchmarks/pages.py WORKSPACE

Each page is opened in a new browser profile, so with nothing cached, and the longest plan, law
and policy are among the documents. "First" is also the server's first time at that address.
"""

import argparse
import re
import shutil
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, sync_playwright
from timing import serve

from yuantu import Workspace
from yuantu.schema.related import Kinship

REPEATS = 2
BY_LENGTH = """
MATCH (d:Document {kind: '%s'})-[:HAS_TEXT]->(t:Text)
RETURN d.key AS id, d.title AS title, size(t.text) AS length ORDER BY length
"""
DRAWN = "main[aria-busy=false] canvas"
PAINTED = "() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


def list_pages(workspace: Workspace) -> Iterator[tuple[str, str, str]]:
    """A name, an address, and the element that shows that the page has done its work."""
    plans, laws = (workspace.cypher(BY_LENGTH % kind) for kind in ("plan", "regulation"))
    flood = "湖南洪水，死亡35人"
    board = workspace.incidents.open(flood, plan=plans[-1]["id"], name="benchmark", drill=True)
    yield "chat", "/", ".welcome button"
    yield "advice", f"/advice?description={flood}", "#tasks"
    yield "incidents", "/incidents", "main li"
    yield "new incident", f"/incidents/new?plan={plans[-1]['id']}&description={flood}", "form"
    yield "board", f"/incidents/{board.summary.id}", "#tally:not(:empty)"
    yield "handover", f"/incidents/{board.summary.id}/handover", "main"
    yield "library", "/library", ".hits"
    yield "search, rare words", "/library?words=次生灾害 转移", ".excerpt"
    yield "search, one common character", "/library?words=的", ".excerpt"
    for name, plan in (("median", plans[len(plans) // 2]), ("longest", plans[-1])):
        yield f"reader, {name} plan", f"/documents/{plan['id']}", "article p"
        yield f"process, {name} plan", f"/process?document={plan['id']}", "#canvas .djs-shape"
        yield f"duties, {name} plan", f"/documents/{plan['id']}/duties", "main"
        yield f"audit, {name} plan", f"/documents/{plan['id']}/audit", "main"
    cited = "start=100000&end=100040"
    yield "reader, longest regulation", f"/documents/{laws[-1]['id']}?{cited}", "mark"
    for path in ("process", "duties", "audit", "diff", "forecast", "admin"):
        yield f"{path}, choice", f"/{path}", "main"
    old, new = (plan["id"] for plan in plans if plan["title"].startswith("国家自然灾害救助"))
    yield "editions", f"/diff?old={old}&new={new}", "article"
    yield from list_policy_pages(workspace)
    yield "graph", "/graph", DRAWN
    yield "graph, longest plan", f"/graph?document={plans[-1]['id']}", DRAWN
    yield "graph, an answer", "/graph?question=湖南防汛四级响应谁主持会商", DRAWN
    yield "ontology", "/graph?ontology=plan", DRAWN
    yield "Cypher", "/cypher", "#editor [role=textbox]"
    yield "review", "/review", "main mark"
    yield "API", "/reference", ".opblock-tag"


def list_policy_pages(workspace: Workspace) -> Iterator[tuple[str, str, str]]:
    domain, policies = max(workspace.domains().items(), key=lambda own: len(own[1]))
    child, parent = next(
        (policy.id, relative.id)
        for policy in policies
        for relative in workspace.policies.related(policy.id)
        if relative.kinship is Kinship.PARENT
    )
    yield "policies", "/policies", ".timeline"
    yield "one policy", f"/policies/{child}", ".relative"
    yield "two policies", f"/policies/{child}/with/{parent}", ".sides"
    yield "lineage of a domain", f"/policies/lineage?domain={domain}", ".card"
    yield "lineage of all", "/policies/lineage", ".card"


def time_page(browser: Browser, address: str, selector: str) -> float:
    with browser.new_context(viewport={"width": 1440, "height": 900}) as context:
        page = context.new_page()
        page.set_default_timeout(120_000)
        start = time.perf_counter()
        page.goto(address)
        page.wait_for_selector(selector, state="attached")
        page.evaluate(PAINTED)
        return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("workspace", type=Path, help="it gains a drill")
    parser.add_argument("--only", default="", help="a pattern for the pages' names")
    options = parser.parse_args()
    with Workspace(options.workspace) as workspace:
        pages = [page for page in list_pages(workspace) if re.search(options.only, page[0])]
    with serve(options.workspace) as address, sync_playwright() as playwright:
        url = f"http://{address}"
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        # The browser's own start is no page's.
        time_page(browser, f"{url}/absent", "main")
        print("first s\tthen s\tpage")
        for name, path, selector in pages:
            first, *later = (time_page(browser, url + path, selector) for _ in range(REPEATS))
            print(f"{first:.2f}\t{median(later):.2f}\t{name}", flush=True)


if __name__ == "__main__":
    main()
