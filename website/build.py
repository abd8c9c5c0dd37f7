"""Build the website in _docs: `python -m website.build [notebook or folder ...]`."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import nbformat
from nbdev.quarto_render import render_quarto

from website.notebooks import NBS, ROOT, chapters, executed, read
from website.pages import page

PROJECT, SITE, NPM = ROOT / "_proc", ROOT / "_docs", ROOT / ".tools/node_modules"
CORES = os.cpu_count() or 1
# Each source's files that a page can ask for, by the folder that serves them.
FONT_FILES = ["LICENSE", "wght*.css", "files/*-wght-*.woff2"]
RESOURCES = {
    "katex": (NPM / "katex/dist", ["katex.min.*", "fonts/*.woff2"]),
    "fonts/serif": (NPM / "@fontsource-variable/source-serif-4", FONT_FILES),
    "fonts/sans": (NPM / "@fontsource-variable/source-sans-3", FONT_FILES),
    "fonts/code": (NPM / "@fontsource-variable/source-code-pro", FONT_FILES),
}


def copy(source: Path, names: list[Path], destination: Path) -> None:
    for name in names:
        (destination / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source / name, destination / name)


def matching(folder: Path, patterns: list[str]) -> list[Path]:
    return [path.relative_to(folder) for pattern in patterns for path in folder.glob(pattern)]


def lay_out_project(wanted: list[Path]) -> None:
    """Every chapter is there, for the sidebar and links, but only the wanted ones are run."""
    shutil.rmtree(PROJECT, ignore_errors=True)
    (PROJECT / "frames").mkdir(parents=True)
    copy(ROOT, [Path("_quarto.yml"), Path("nbs/references.bib")], PROJECT)
    copy(ROOT, matching(ROOT, ["website/*.scss", "website/*.lua", "website/*.svg"]), PROJECT)
    for folder, (source, patterns) in RESOURCES.items():
        copy(source, matching(source, patterns), PROJECT / folder)

    def write_page(chapter: Path) -> None:
        notebook = executed(chapter) if chapter in wanted else read(chapter)
        (PROJECT / chapter).parent.mkdir(parents=True, exist_ok=True)
        nbformat.write(page(notebook, chapter, PROJECT), PROJECT / chapter)

    with ThreadPoolExecutor(CORES) as pool:
        jobs = [pool.submit(write_page, chapter) for chapter in chapters()]
    if failures := [str(job.exception()) for job in jobs if job.exception()]:
        sys.exit("\n\n".join(failures))


def build(only: list[str]) -> None:
    places = [Path(name).resolve() for name in only] or [NBS]
    wanted = [c for c in chapters() if any((NBS / c).is_relative_to(p) for p in places)]
    if not wanted:
        sys.exit(f"No chapter is in {' '.join(only)}. Give paths such as nbs/rulex/rules.ipynb")
    lay_out_project(wanted)
    if only:
        command = ["quarto", "render", *wanted, "--quiet", "--no-clean", "--output-dir", SITE]
        subprocess.run(command, cwd=PROJECT, check=True)
    else:
        render_quarto(PROJECT, SITE, n_workers=CORES)
    copy(NBS, chapters(), SITE / "notebooks")
    shutil.copytree(PROJECT / "frames", SITE / "frames", dirs_exist_ok=True)
    print(f"Built {len(wanted)} pages in _docs. See them with: make serve")


if __name__ == "__main__":
    build(sys.argv[1:])
