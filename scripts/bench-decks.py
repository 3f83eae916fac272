"""Run by `bench-decks`. Each time is for the whole process, by the wall clock."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

CARD = "(locations: [Single([Nuts(7)]), Double([Berries(2), Flowers(1)]), Coop([Bugs(4)], [Flowers(3)])]),\n"


def deck(cards_of_a_colour):
    cards = CARD * cards_of_a_colour
    return f'(format: 1, name: "Bench", blue: [{cards}], yellow: [{cards}], pink: [{cards}])'


def seconds(*arguments, runs, status=0):
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        ended = subprocess.run([sys.argv[1], *arguments], capture_output=True)
        times.append(time.perf_counter() - start)
        assert ended.returncode == status, ended.stderr
    return f"{statistics.median(times):.3f} s ({min(times):.3f} to {max(times):.3f})"


with tempfile.TemporaryDirectory() as folder:
    os.environ["SCURRY_UP_HOME"] = folder
    file = Path(folder, "bench.ron")
    print("starting the program:", seconds("--version", runs=21))
    for cards in (10, 100, 500):
        file.write_text(deck(cards))
        print(f"checking {3 * cards} cards:", seconds("deck", "check", file, runs=21))

    record = Path("tests/cases/three-seats.ron").read_text()
    for name, command, text in [
        ("10,200 cards", "deck check", deck(3400)),
        ("130,000 rewards", "deck check", deck(1).replace("Nuts(7)", "Nuts(7)," * 130_000, 1)),
        ("a million brackets", "deck check", "(" * 1_000_000),
        ("half a million numbers, 60 brackets deep", "deck check", "(" * 60 + "1," * 500_000 + ")" * 60),
        ("a record of 145,000 picks", "replay", record.replace("log: [", "log: [" + "Pick(seat: 1, location: 2),\n" * 145_000)),
    ]:
        file.write_text(text)
        print(f"refusing {name}:", seconds(*command.split(), file, runs=5, status=1))
    os.truncate(file, 10 << 30)
    print("refusing a file of 10 GiB:", seconds("deck", "check", file, runs=5, status=1))

    print("a report of 2,000 games:", seconds("deck", "report", "Old Oak", runs=5))
