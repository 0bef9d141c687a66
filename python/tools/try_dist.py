"""Tries a release's files as a user would: away from the checkout, with nothing on the path."""

import argparse
import functools
import hashlib
import http.server
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import threading
import urllib.request
import venv
from pathlib import Path

# The first player's margin in Ayoayo. Finding it takes the rules, the tables and the solver.
SOLVED_VALUE = 6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="the one that has SHA256SUMS")
    dist = parser.parse_args().folder.resolve()

    check_sums(dist)
    with tempfile.TemporaryDirectory() as name:
        away = Path(name)
        try_command(unpack(only(dist, "ayo-*"), away / "command"), away)
        try_wheel(only(dist, "*.whl"), away)
        try_site(unpack(only(dist, "ayoayo-site-*"), away / "site"))
    print(f"The command, the wheel and the site in {dist} all work.")


def require(holds: bool, complaint: str) -> None:
    if not holds:
        sys.exit(f"error: {complaint}")


def only(folder: Path, pattern: str) -> Path:
    found = list(folder.glob(pattern))
    require(len(found) == 1, f"{folder} has {len(found)} files like {pattern}, not one")
    return found[0]


def unpack(archive: Path, into: Path) -> Path:
    shutil.unpack_archive(archive, into)
    return only(into, "*")


def check_sums(dist: Path) -> None:
    lines = (dist / "SHA256SUMS").read_text().splitlines()
    listed = {name: digest for digest, name in map(str.split, lines)}
    for file in dist.iterdir():
        if file.name != "SHA256SUMS":
            digest = hashlib.sha256(file.read_bytes()).hexdigest()
            require(listed.get(file.name) == digest, f"{file.name} fails its checksum")


def bare_environment(away: Path) -> dict[str, str]:
    """It has no program on its path, and a home of its own."""
    # Windows cannot open a socket without this one.
    kept = {name: value for name, value in os.environ.items() if name == "SYSTEMROOT"}
    homes = ["HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "TEMP"]
    return kept | dict.fromkeys(homes, str(away)) | {"PATH": str(away / "nothing")}


def output_of(command: list[str | Path], away: Path) -> str:
    return subprocess.check_output(command, cwd=away, env=bare_environment(away), encoding="utf-8")


def try_command(folder: Path, away: Path) -> None:
    ayo = only(folder, "ayo*")
    solved = json.loads(output_of([ayo, "solve", "--json"], away))
    require(solved["value"] == SOLVED_VALUE, f"the command solves the game as {solved}")
    output_of([ayo, "proof", "check", folder / "proof/ayoayo.txt"], away)

    serve: list[str | Path] = [ayo, "serve", "--port", "0"]
    with subprocess.Popen(
        serve, cwd=away, env=bare_environment(away), stdout=subprocess.PIPE, encoding="utf-8"
    ) as server:
        try:
            greeting = server.stdout.readline() if server.stdout else ""
            addresses = re.findall(r"http\S+", greeting)
            require(bool(addresses), f"the server began with {greeting!r}")
            fetch_whole_app(addresses[0])
            fetch(f"{addresses[0]}api/health")
        finally:
            server.kill()


def try_wheel(wheel: Path, away: Path) -> None:
    venv.create(away / "python", with_pip=True)
    programs = away / "python" / ("Scripts" if os.name == "nt" else "bin")
    # pip keeps the user's settings, to find NumPy. It may compile nothing.
    install = ["-m", "pip", "install", "--quiet", "--only-binary", ":all:", str(wheel)]
    subprocess.run([programs / "python", *install], cwd=away, check=True)

    program = "import ayoayo; print(ayoayo.solve(ayoayo.Game('ayoayo')).value)"
    value = output_of([programs / "python", "-c", program], away)
    require(int(value) == SOLVED_VALUE, f"the wheel solves the game as {value}")
    output_of([programs / "ayo", "--version"], away)


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
        pass


def try_site(folder: Path) -> None:
    handler = functools.partial(QuietHandler, directory=folder.parent)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        fetch_whole_app(f"http://127.0.0.1:{host.server_port}/{folder.name}/")
        host.shutdown()


def fetch_whole_app(address: str) -> None:
    """The service worker's first line lists every file of the app."""
    first_line = fetch(f"{address}sw.js").decode().splitlines()[0]
    build = json.loads(first_line.removeprefix("const BUILD = ").removesuffix(";"))
    for file in build["files"]:
        require(len(fetch(address + file)) > 0, f"{address}{file} is empty")


def fetch(address: str) -> bytes:
    no_proxy = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with no_proxy.open(address, timeout=60) as response:
        return bytes(response.read())


if __name__ == "__main__":
    main()
