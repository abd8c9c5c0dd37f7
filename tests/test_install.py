"""The package as a user installs it: outside the checkout, with no development tool."""

import ast
import os
import re
import shutil
import subprocess
import sys

import pytest

from website.notebooks import ROOT, chapters, code, read, syntax

CLEAN = {k: v for k, v in os.environ.items() if k != "PYTHONPATH"}
FIRST_IMPORT = """
import sys
from importlib.util import find_spec
from pathlib import Path

import rulex_nb

package = Path(rulex_nb.__file__).parent
assert package.resolve().is_relative_to(Path(sys.prefix).resolve()), package
assert (package / "py.typed").exists()
assert not {"matplotlib.pyplot", "ipywidgets", "IPython"} & sys.modules.keys()
assert not list(Path("cache").rglob("*.nbi")), "importing compiled something"
assert not any(map(find_spec, ["nbdev", "fastcore", "execnb", "pytest", "jupyterlab"]))
"""


def run(*command, cwd):
    environment = CLEAN | {"MPLBACKEND": "agg", "NUMBA_CACHE_DIR": "cache"}
    done = subprocess.run(
        command, cwd=cwd, env=environment, capture_output=True, text=True, timeout=900
    )
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-4000:]
    return done.stdout


def git_url(folder):
    """A repository of the files as they are now, whether committed or not."""
    listed = run("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.splitlines():
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    run("git", "init", cwd=folder)
    run("git", "add", ".", cwd=folder)
    author = ["-c", "user.name=test", "-c", "user.email=", "-c", "commit.gpgsign=false"]
    run("git", *author, "commit", "-m", "Snapshot", cwd=folder)
    return f"git+{folder.as_uri()}"


def wheel(folder):
    """Built from the source distribution, so that a file missing from either one shows."""
    git_url(folder)
    run(sys.executable, "-m", "build", cwd=folder)
    return next(folder.glob("dist/*.whl"))


def interpreter(version):
    path = shutil.which(f"python{version}")
    if path and subprocess.run([path, "--version"], capture_output=True).returncode == 0:
        return path
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"python{version} is not on PATH")


def code_cells(chapter):
    return [cell for cell in read(chapter).cells if cell.cell_type == "code"]


def imports_of_every_chapter():
    nodes = [n for path in chapters() for cell in code_cells(path) for n in syntax(cell).body]
    lines = {ast.unparse(n) for n in nodes if isinstance(n, ast.Import | ast.ImportFrom)}
    return "\n".join(sorted(line for line in lines if "__future__" not in line))


@pytest.mark.parametrize(("source", "version"), [(wheel, "3.13"), (git_url, "3.11")])
def test_installed_package(source, version, tmp_path):
    run(interpreter(version), "-m", "venv", "env", cwd=tmp_path)
    python, home = tmp_path / "env/bin/python", tmp_path / "home"
    home.mkdir()
    run(python, "-m", "pip", "install", "--no-compile", source(tmp_path / "source"), cwd=home)
    run(python, "-c", FIRST_IMPORT, cwd=home)

    assert "VI" in run(python, "-m", "rulex_nb", cwd=home)
    assert (home / "shj_curves.png").read_bytes().startswith(b"\x89PNG")

    readme = (ROOT / "README.md").read_text("utf-8")
    examples = re.findall(r"^```python\n(.*?)^```", readme, flags=re.MULTILINE | re.DOTALL)
    assert examples
    run(python, "-c", "\n".join(examples), cwd=home)

    # A downloaded chapter needs nothing more.
    run(python, "-c", imports_of_every_chapter(), cwd=home)
    run(python, "-c", "\n".join(map(code, code_cells("rulex/criteria.ipynb"))), cwd=home)
    shutil.rmtree(tmp_path / "env")
