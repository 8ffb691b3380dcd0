"""Uses an installed copy as its user would. The argument is the checkout that it was built from."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

import judge
from judge.formats.index import Index

checkout = Path(sys.argv[1])
program = Path(sys.executable).with_name("judge")
package = Path(judge.__file__).parent
assert not package.is_relative_to(checkout), "this is the checkout, not an installed copy"


def command(*arguments: object) -> str:
    return subprocess.check_output([program, *map(str, arguments)], text=True)


listed = {problem["id"] for problem in json.loads(command("list", "--format", "json"))["problems"]}
assert listed == {file.parent.name for file in checkout.glob("problems/*/problem.yaml")}, listed
assert "two-sum" in command("list", "--list", "blind-75")
index = Index(package / "problems")  # or a fresh install would read every spec to list them
assert all(index.get(name, package / "problems" / name / "problem.yaml") for name in listed)
assert "shortestDistance" in command("show", "maze-ii")
command("run", "maze-ii", checkout / "problems/maze-ii/submissions/accepted")

with tempfile.TemporaryDirectory() as folder:
    command("new", Path(folder, "mine"))
    command("verify", Path(folder, "mine"))

    # The bundled references lie in site-packages, beside the libraries that solutions may read.
    thief = Path(folder, "thief.py")
    reference = package / "problems/bunny-escape/reference.py"
    assert reference.is_file()
    thief.write_text(f"def solution(map):\n    open({str(reference)!r})\n")
    [result] = judge.run("bunny-escape", thief, isolation="full")
    assert "PermissionError" in result.message, result.message

for needy in (["serve"], ["grade", checkout / "solutions", "--similarity"]):
    refusal = subprocess.run([program, *needy], capture_output=True, text=True, timeout=60)
    assert (refusal.returncode, "install" in refusal.stderr) == (2, True), refusal.stderr

print(f"the copy in {package} works")
