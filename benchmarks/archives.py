"""Times `export` in each format and `restore`, and checks that nothing changes on the way.

    python benchmarks/archives.py WORKSPACE

WORKSPACE is an embedded one, and is copied. With YUANTU_NEO4J_URI set, the archive is also
restored into that server, whose graph must be empty and is left loaded.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

EMBEDDED = {name: value for name, value in os.environ.items() if "YUANTU_NEO4J" not in name}


def measure(name, environment, home, *arguments):
    command = [sys.executable, "-m", "yuantu", *arguments, "--json"]
    start = time.perf_counter()
    variables = environment | {"YUANTU_HOME": str(home)}
    with subprocess.Popen(command, env=variables, stdout=subprocess.PIPE) as process:
        output = process.stdout.read()
        _pid, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{name} failed.")
    seconds, processor = time.perf_counter() - start, usage.ru_utime + usage.ru_stime
    written = Path(arguments[1])
    size = sum(file.stat().st_size for file in [written, *written.glob("*")]) >> 20
    print(
        f"{name}: {seconds:.0f} s, {processor:.0f} s of processor, "
        f"{usage.ru_maxrss >> 10} MB of memory, {size} MB of file",
        flush=True,
    )
    return json.loads(output)


def describe(archive):
    with zipfile.ZipFile(archive) as zipped:
        manifest = json.loads(zipped.read("manifest.json"))
        return manifest["sha256"], manifest["contents"], zipped.namelist()


def main(source, scratch):
    home, first = shutil.copytree(source, scratch / "source"), scratch / "first.zip"
    print(measure("export", EMBEDDED, home, "export", first))
    for form in ("graphml", "neo4j-csv"):
        measure(f"export as {form}", EMBEDDED, home, "export", scratch / form, "--format", form)
    stores = {"embedded": EMBEDDED}
    if "YUANTU_NEO4J_URI" in os.environ:
        stores["neo4j"] = dict(os.environ)
    for store, environment in stores.items():
        home, again = scratch / store, scratch / f"{store}.zip"
        measure(f"restore into {store}, with the index", environment, home, "restore", first)
        measure(f"export from {store}", environment, home, "export", again)
        if describe(again) != describe(first):
            sys.exit(f"The content differs after {store}.")
        print(f"The content is equal after {store}.", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(sys.argv[1]), Path(folder))
