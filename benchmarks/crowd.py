"""50 clients ask questions over HTTP while `yuantu ingest` runs beside the server.

    python benchmarks/crowd.py HOME QUESTIONS.jsonl PATH...

HOME gains the documents. Each client waits a second between questions, which is far more eager
than a person. The run fails if any request does.
"""

import json
import random
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Event

from timing import Client, command, describe, serve

CLIENTS, PAUSE_SECONDS = 50, 1


def keep_asking(address, questions, seed, done):
    client, chance, times, errors = Client(address), random.Random(seed), [], []
    while not done.wait(chance.uniform(0, 2 * PAUSE_SECONDS)):
        start, question = time.perf_counter(), chance.choice(questions)
        try:
            client.post("/api/ask", question=question)
        except Exception as error:
            errors.append(f"{question}: {error!r}")
            client = Client(address)
        times.append((time.perf_counter() - start) * 1000)
    return times, errors


def main(home, file, *paths):
    questions = [json.loads(line)["question"] for line in file.read_text("utf-8").splitlines()]
    done = Event()
    with serve(home) as address, ThreadPoolExecutor(CLIENTS) as threads:
        clients = [threads.submit(keep_asking, address, questions, n, done) for n in range(CLIENTS)]
        start = time.perf_counter()
        try:
            command("ingest", *paths, home=home)
        finally:
            done.set()
        print(f"The import took {time.perf_counter() - start:.0f} s")
    times = [own for client in clients for own in client.result()[0]]
    errors = [own for client in clients for own in client.result()[1]]
    print(f"{len(times)} questions, {len(errors)} errors: {describe(times)}", *errors, sep="\n")
    sys.exit(bool(errors))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
