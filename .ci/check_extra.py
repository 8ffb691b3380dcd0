"""Uses one extra of an installed copy. The arguments are the checkout and the extra's name."""

import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.request import urlopen

program = Path(sys.executable).with_name("judge")


def output(*arguments: object, **environment: str) -> str:
    command = [program, *map(str, arguments)]
    return subprocess.check_output(command, text=True, env=os.environ | environment, timeout=300)


def graded(checkout: Path, *options: object) -> dict[str, object]:
    common = checkout / "solutions", "--problem", "bunny-escape", "--format", "json"
    board = json.loads(output("grade", *common, *options))
    assert board["standings"][0]["score"] == 100, board["standings"]
    return board


def cluster(checkout: Path) -> None:
    from distributed import LocalCluster

    with LocalCluster(n_workers=1, host="127.0.0.1", dashboard_address=None) as workers:
        graded(checkout, "--cluster", workers.scheduler_address)


def similarity(checkout: Path) -> None:
    assert graded(checkout, "--similarity")["similar"] is not None


def web(checkout: Path) -> None:
    with tempfile.TemporaryDirectory() as data:
        token = output("accounts", "add", "ada", "--data", data, "--token").split()[-1]
        command = [program, "serve", "--data", data, "--port", "0"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                url = server.stdout.readline().split()[-1].rstrip("/")
                page = urlopen(f"{url}/login/").read().decode()
                assets = re.findall(r'"(/static/[^"]+)"', page)
                assert assets
                assert all(urlopen(url + path).read() for path in assets)
                file = checkout / "problems/two-sum/reference.py"
                said = output("submit", "two-sum", file, JUDGE_URL=url, JUDGE_TOKEN=token)
                assert said.startswith("AC"), said
            finally:
                server.terminate()


if __name__ == "__main__":
    {each.__name__: each for each in (cluster, similarity, web)}[sys.argv[2]](Path(sys.argv[1]))
    print(f"the extra {sys.argv[2]} works")
