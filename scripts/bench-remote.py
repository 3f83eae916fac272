"""The measurements of scripts/bench-remote. Its argument is the game's binary."""

import contextlib
import http.client
import json
import os
import queue
import random
import re
import subprocess
import sys
import tempfile
import threading
import time
from urllib.parse import urlsplit

PHONES = 5
GAMES = 10
WAITING_SECONDS = 60
ANSWERS = {"claim", "pick", "invite", "accept", "decline", "quiet", "insist", "take", "side"}


class Device:
    def __init__(self, link, token=None):
        self.link = urlsplit(link)
        self.token = token

    def fetch(self, path, body=None):
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        with contextlib.closing(http.client.HTTPConnection(self.link.netloc)) as connection:
            connection.request("POST" if body else "GET", path, body and json.dumps(body), headers)
            answer = connection.getresponse()
            assert answer.status == 200, (path, answer.status)
            return len(str(answer.headers)), answer.read()

    def ask(self, route, body=None):
        return json.loads(self.fetch(f"{self.link.path}/{route}", body)[1])

    def follow(self, arrivals):
        """Polls for the page as a phone does, until the host is gone."""
        with contextlib.suppress(OSError, http.client.HTTPException):
            version = -1
            while True:
                version = self.ask(f"page?after={version}")["version"]
                arrivals.put((version, time.perf_counter()))


@contextlib.contextmanager
def table(seats, *options):
    """Yields the host's process and its guests. The saves go on a real disk, as a player's do."""
    with tempfile.TemporaryDirectory(dir=os.path.dirname(sys.argv[1])) as home:
        command = [sys.argv[1], "host", "--json", "--listen", "127.0.0.1:0", "--seats", ",".join(seats)]
        quiet = {"stdin": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        environment = {**os.environ, "SCURRY_UP_HOME": home}
        with subprocess.Popen([*command, *options], env=environment, stdout=subprocess.PIPE, **quiet) as host:
            try:
                link = json.loads(host.stdout.readline())["link"]
                names = [f"Guest {number}" for number in range(seats.count("guest"))]
                yield host, [Device(link, Device(link).ask("join", {"name": name})["token"]) for name in names]
            finally:
                host.kill()


def start_following(phones):
    queues = [queue.Queue() for _ in phones]
    for phone, arrivals in zip(phones, queues):
        threading.Thread(target=phone.follow, args=[arrivals], daemon=True).start()
    return queues


def delays_in_a_game(seed):
    """From sending each move to its arrival at the last of the other phones."""
    choose = random.Random(seed).choice
    with table(["guest"] * PHONES, "--seed", str(seed)) as (_, phones):
        queues = start_following(phones)
        while True:
            # People are slower than this, and it lets the last move's answers all come in.
            time.sleep(0.03)
            view = phones[0].ask("view")
            if view["finished"]:
                return
            if not view["waiting_for"]:
                continue
            mover = choose(view["waiting_for"]) - 1
            view = phones[mover].ask("view")
            option = choose([option for option in view["options"] if option["move"] in ANSWERS])
            sent = time.perf_counter()
            phones[mover].ask("move", option)
            others = queues[:mover] + queues[mover + 1 :]
            news = [next(at for version, at in iter(q.get, None) if version > view["version"]) for q in others]
            yield max(news) - sent


def processor_seconds(process):
    with open(f"/proc/{process.pid}/stat") as stat:
        ticks = stat.read().split()[13:15]
    return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")


def first_load(deck):
    """All that a phone fetches up to its first choice at six seats, with each answer's head."""
    with table(["guest"] + ["easy"] * 5, "--deck", deck, "--seed", "1") as (_, [phone]):
        path = phone.link.path
        answers = [phone.fetch(file) for file in (path, "/page.js", "/page.css", f"{path}/page")]
        pictures = set(re.findall(rb"/?(pictures/\w+\.png)", b"".join(body for _, body in answers)))
        answers += [phone.fetch("/" + picture.decode()) for picture in pictures]
        return sum(head + len(body) for head, body in answers)


delays = sorted(1000 * delay for seed in range(GAMES) for delay in delays_in_a_game(seed))
median, high = (delays[int(share * len(delays))] for share in (0.5, 0.99))
print(f"{len(delays)} moves: median {median:.1f} ms, 99th percentile {high:.1f} ms, longest {delays[-1]:.1f} ms")

with table(["guest"] * PHONES) as (waiting, followers):
    start_following(followers)
    time.sleep(2)
    before = processor_seconds(waiting)
    time.sleep(WAITING_SECONDS)
    share = (processor_seconds(waiting) - before) / WAITING_SECONDS
    print(f"a waiting table with {PHONES} phones: {100 * share:.2f}% of a core")

for name in ("Old Oak", "Deep Winter"):
    print(f"the first load of {name}: {first_load(name) / 1000:.0f} KB")
