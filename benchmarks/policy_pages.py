"""How long each policy page takes to make, in a workspace that holds policies."""

import argparse
import time
from pathlib import Path

from yuantu.schema.policy import PROFILED
from yuantu.schema.related import Kinship
from yuantu.webui.app import create_app
from yuantu.workspace import Workspace


def list_addresses(workspace: Workspace) -> list[str]:
    domain, policies = max(workspace.domains().items(), key=lambda own: len(own[1]))
    child, parent = next(
        (policy.id, relative.id)
        for policy in policies
        for relative in workspace.policies.related(policy.id)
        if relative.kinship is Kinship.PARENT
    )
    lineages = [f"/policies/lineage?domain={domain}", "/policies/lineage"]
    pages = [f"/policies/{child}", f"/policies/{child}/with/{parent}"]
    return ["/policies", "/api/policies.xlsx", *lineages, *pages]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("workspace", type=Path)
    with Workspace(parser.parse_args().workspace) as workspace:
        client = create_app(workspace).test_client()
        print(sum(document.kind in PROFILED for document in workspace.documents()), "policies")
        print("first s\tagain s\tfirst CPU s\taddress")
        for address in list_addresses(workspace):
            spent = []
            for _ in range(2):
                start, cpu = time.perf_counter(), time.process_time()
                while (status := client.get(address).status_code) == 202:
                    pass
                assert status == 200, address
                spent.append((time.perf_counter() - start, time.process_time() - cpu))
            print(f"{spent[0][0]:.2f}\t{spent[1][0]:.2f}\t{spent[0][1]:.2f}\t{address}")


if __name__ == "__main__":
    main()
