"""What the benchmark scripts share. They talk only to loopback servers that they start."""

import json
import os
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any


class Program:
    """The binary that is the script's first argument, on a data folder."""

    def __init__(self, data: Path) -> None:
        self.data = data
        self.command = [os.path.abspath(sys.argv[1]), "--data-dir", str(data)]

    def run(self, *words: object) -> str:
        return subprocess.check_output([*self.command, *map(str, words)], text=True)

    def listed(self, *words: str) -> list[dict[str, Any]]:
        return list(json.loads(self.run(*words, "--json")))

    def subscribe(self, urls: list[str]) -> None:
        with tempfile.NamedTemporaryFile("w") as file:
            file.write("\n".join(urls))
            file.flush()
            self.run("import", file.name)

    def timed(self, *words: object, before: str = "") -> tuple[float, float, str]:
        """Seconds, peak MB and the last line printed. `before` is shell code, such as a ulimit."""
        started = time.perf_counter()
        shell = ["sh", "-c", f'{before}\nexec time -f %M "$@"', "sh"]
        done = subprocess.run([*shell, *self.command, *map(str, words)], capture_output=True, text=True, check=True)
        return time.perf_counter() - started, int(done.stderr.split()[-1]) * 1024 / 1e6, done.stdout.strip().split("\n")[-1]


@contextmanager
def scratch() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="bench-") as folder:
        yield Path(folder)


@contextmanager
def running(*command: object, **options: Any) -> Iterator["subprocess.Popen[bytes]"]:
    with subprocess.Popen(list(map(str, command)), **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def farm(out: Path, *options: object) -> Iterator[Path]:
    """Runs the feedfarm, and gives its subscription list."""
    with running(sys.executable, Path(__file__).with_name("feedfarm"), "--out", out, *options, stdout=subprocess.PIPE) as process:
        assert process.stdout and process.stdout.readline() == b"ready\n"
        yield out / "feeds.opml"


@contextmanager
def hosts(count: int, answer: Callable[[BaseHTTPRequestHandler], None]) -> Iterator[list[str]]:
    """Servers on loopback addresses of their own, and their base addresses."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            try:
                answer(self)
            except ConnectionError:
                pass

        def log_message(self, *_: Any) -> None:
            pass

    servers = [ThreadingHTTPServer((f"127.4.0.{n + 1}", 0), Handler) for n in range(count)]
    for server in servers:
        threading.Thread(target=server.serve_forever, daemon=True).start()
    yield ["http://%s:%d" % server.server_address[:2] for server in servers]


def send(request: BaseHTTPRequestHandler, status: int, body: bytes = b"", cut_at: int | None = None, **headers: str) -> None:
    request.send_response(status)
    for name, value in ({"Content-Length": str(len(body))} | headers).items():
        request.send_header(name.replace("_", "-"), value)
    request.end_headers()
    request.wfile.write(body[:cut_at])


@contextmanager
def display() -> Iterator[dict[str, str]]:
    """An Xvfb of our own, as the environment that uses it."""
    with running("Xvfb", "-displayfd", 1, "-screen", 0, "1280x800x24", "-nolisten", "tcp", "-noreset", stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        assert server.stdout
        yield dict(os.environ, DISPLAY=f":{server.stdout.readline().decode().strip()}")


def usage(pid: int) -> dict[str, float]:
    proc = Path(f"/proc/{pid}")
    pss = next(line for line in (proc / "smaps_rollup").read_text().splitlines() if line.startswith("Pss:"))
    threads = list((proc / "task").iterdir())
    ticks = sum(map(int, (proc / "stat").read_text().rpartition(")")[2].split()[11:13]))
    return {"pss_mb": round(int(pss.split()[1]) * 1024 / 1e6), "threads": len(threads), "files": len(list((proc / "fd").iterdir())), "cpu_s": ticks / os.sysconf("SC_CLK_TCK")}
