"""Joins an online game and plays it with `ayo best`: python3 scripts/bot.py INVITATION_LINK [AYO]"""

import json
import secrets
import subprocess
import sys
import time
import urllib.error
import urllib.request


def call(url: str, body: dict | None = None, token: str = "") -> dict:
    """Every request here is safe to repeat, so a lost connection is simply tried again."""
    data = None if body is None else json.dumps(body).encode()
    request = urllib.request.Request(url, data, {"Authorization": f"Bearer {token}"})
    while True:
        try:
            with urllib.request.urlopen(request, timeout=10) as answer:
                return json.load(answer)
        except urllib.error.HTTPError as refusal:
            sys.exit(f"refused: {json.load(refusal)['error']}")
        except OSError as error:
            print(f"trying again: {error}", file=sys.stderr)
            time.sleep(1)


def main(link: str, ayo: str = "ayo") -> None:
    url = link.replace("#/g/", "api/games/")
    seat = call(f"{url}/join", {"name": "Bot", "key": secrets.token_hex(16)})
    while not (game := call(url))["state"]["over"]:
        if game["state"]["position"][-1].lower() != seat["side"][0]:
            time.sleep(0.3)
            continue
        asked = ["best", "--json", "--level", "4", "--rules", game["rules"], "--moves", "".join(game["moves"])]
        best = json.loads(subprocess.check_output([ayo, *asked]))["move"]
        move = {"ply": len(game["moves"]), "move": best, "revision": game["revision"]}
        call(f"{url}/moves", move, seat["token"])
    print("winner:", game["state"]["winner"], game["state"]["score"])


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) in (2, 3) else sys.exit(__doc__)
