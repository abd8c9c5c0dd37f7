"""Build the website in _docs: `python -m website.build [--no-run] [notebook or folder ...]`."""

import argparse
import os
import shutil
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from website.figures import ASSETS, PROJECT
from website.kernels import CellError
from website.notebooks import NBS, ROOT, chapters
from website.outputs import fill_in_outputs
from website.pages import ARCHIVE, page
from website.search import write_index
from website.tidy import as_written

SITE, NPM = ROOT / "_docs", ROOT / ".tools/node_modules"
FONT_FILES = ["LICENSE", "wght*.css", "files/*-wght-*.woff2"]
# What each folder of the Quarto project is filled from.
RESOURCES = {
    ".": (ROOT, ["nbs/references.bib", "website/*.scss", "website/*.lua", "website/*.svg"]),
    ASSETS.name: (ROOT / "website/scripts", ["*.js"]),
    "katex": (NPM / "katex/dist", ["katex.min.*", "fonts/*.woff2"]),
    "fonts/serif": (NPM / "@fontsource-variable/source-serif-4", FONT_FILES),
    "fonts/sans": (NPM / "@fontsource-variable/source-sans-3", FONT_FILES),
    "fonts/code": (NPM / "@fontsource-variable/source-code-pro", FONT_FILES),
}
# What a reader needs to install the library and run the chapters.
SOURCE = ["*.md", "*.cff", "*.in", "*.ini", "*.toml", "setup.py", "LICENSE"]
SOURCE += ["rulex_nb/**/*", "nbs/**/*"]


def _matching(folder: Path, patterns: list[str]) -> list[Path]:
    names = [
        path.relative_to(folder)
        for pattern in patterns
        for path in folder.glob(pattern)
        if path.is_file()
    ]
    return [name for name in names if "/." not in f"/{name}" and name.suffix != ".pyc"]


def _copy(source: Path, patterns: list[str], destination: Path) -> None:
    for name in _matching(source, patterns):
        (destination / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source / name, destination / name)


def _write_page(chapter: Path, is_run: bool) -> str:
    """Write a chapter's page. If it fails to run, leave out its outputs and return the error."""
    cells, failure = as_written(chapter), ""
    try:
        if is_run:
            fill_in_outputs(cells, chapter)
    except CellError as error:
        cells, failure = as_written(chapter), f"{chapter} failed in this cell:\n{error}\n\n"
    (PROJECT / chapter).parent.mkdir(parents=True, exist_ok=True)
    (PROJECT / chapter).with_suffix(".md").write_text(page(cells, chapter), "utf-8")
    return failure


def _lay_out_project() -> None:
    shutil.rmtree(PROJECT, ignore_errors=True)
    for folder, (source, patterns) in RESOURCES.items():
        _copy(source, patterns, PROJECT / folder)
    settings = (ROOT / "_quarto.yml").read_text("utf-8")
    (PROJECT / "_quarto.yml").write_text(settings.replace(".ipynb", ".md"), "utf-8")


def _add_downloads() -> None:
    _copy(ROOT, SOURCE, SITE / "source")
    with zipfile.ZipFile(SITE / ARCHIVE, "w", zipfile.ZIP_DEFLATED) as archive:
        for name in _matching(ROOT, SOURCE):
            archive.write(ROOT / name, name)


def build(only: list[Path], is_run: bool) -> None:
    """Every chapter is laid out, for the sidebar and links, but only the wanted ones are built."""
    places = [path.resolve() for path in only] or [NBS]
    wanted = [c for c in chapters() if any((NBS / c).is_relative_to(p) for p in places)]
    if not wanted:
        sys.exit("No chapter of the sidebar is there. Give paths such as nbs/rulex/rules.ipynb")
    _lay_out_project()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        failures = "".join(
            pool.map(lambda c: _write_page(c, is_run and c in wanted), chapters())
        )
    pages = [chapter.with_suffix(".md") for chapter in wanted] if only else []
    subprocess.run(["quarto", "render", *pages, "--quiet"], cwd=PROJECT, check=True)
    if not only:
        shutil.rmtree(SITE, ignore_errors=True)
    if chapters()[0] not in wanted:
        (
            PROJECT / "_docs/index.html"
        ).unlink()  # a redirect, which would replace the front page
    shutil.copytree(PROJECT / "_docs", SITE, dirs_exist_ok=True)
    shutil.copytree(ASSETS, SITE / "assets", dirs_exist_ok=True)
    _add_downloads()
    write_index([c for c in chapters() if (SITE / c.with_suffix(".html")).exists()], SITE)
    if failures:
        sys.exit(failures)
    print(f"Built {len(wanted)} pages in _docs. See them with: make serve")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Build the website in _docs.")
    parser.add_argument(
        "only", nargs="*", type=Path, help="notebooks or folders (default: all)"
    )
    parser.add_argument("--no-run", action="store_true", help="leave out the cells' outputs")
    arguments = parser.parse_args()
    build(arguments.only, not arguments.no_run)
