"""What is generated from the notebooks is in step with them."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import yaml

from website.notebooks import NBS, ROOT
from website.readme import readme
from website.tidy import untidy


def modules(root):
    paths = (root / "rulex_nb").rglob("*.py")
    return {p.relative_to(root): p.read_text("utf-8") for p in paths if p.name != "_modidx.py"}


def test_package_is_what_the_notebooks_export(tmp_path):
    shutil.copytree(NBS, tmp_path / "nbs")
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    (tmp_path / "rulex_nb").mkdir()
    subprocess.run([Path(sys.executable).with_name("nbdev-export")], cwd=tmp_path, check=True)
    differing = {str(path) for path, _ in modules(ROOT).items() ^ modules(tmp_path).items()}
    assert not differing, "run `make export`"


def test_readme_is_what_the_front_page_gives():
    text, pictures = readme()
    assert (ROOT / "README.md").read_text("utf-8") == text, "run `make export`"
    assert all((ROOT / path).exists() for path in pictures), "run `make export`"
    targets = re.findall(r"\]\((?!#|\w+:)([^)#]+)", text)
    assert [target for target in targets if not (ROOT / target).exists()] == []


def test_notebooks_are_tidy():
    assert not untidy(), "run `make export`"


def test_modules_import_before_they_define():
    """A kernel's stamp on disk covers only what its module had imported by then."""
    ruff = Path(sys.executable).with_name("ruff")
    subprocess.run(
        [ruff, "check", "--isolated", "--select", "E402", "rulex_nb"], cwd=ROOT, check=True
    )


def test_citation_and_changelog_name_this_version():
    from rulex_nb import __version__

    assert yaml.safe_load((ROOT / "CITATION.cff").read_text("utf-8"))["version"] == __version__
    assert f"## {__version__}" in (ROOT / "CHANGELOG.md").read_text("utf-8")
