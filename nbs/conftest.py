"""Each notebook is a test: it runs in a fresh kernel, and each of its figures must appear."""

import itertools

import pytest

from website.kernels import CellError, run
from website.notebooks import is_caption, read

IMAGES = {"image/png", "image/svg+xml", "application/vnd.jupyter.widget-view+json"}


def pytest_collect_file(file_path, parent):
    if file_path.suffix == ".ipynb":
        return NotebookFile.from_parent(parent, path=file_path)


class NotebookFile(pytest.File):
    def collect(self):
        yield NotebookRun.from_parent(self, name="run")


class NotebookRun(pytest.Item):
    def runtest(self):
        notebook = read(self.path)
        if not any(cell.cell_type == "code" for cell in notebook.cells):
            return
        run(notebook.cells, self.path.parent)
        for cell, following in itertools.pairwise([*notebook.cells, None]):
            if cell.cell_type == "code" and _is_figure(cell, following):
                shown = {kind for output in cell.outputs for kind in output.get("data", {})}
                if not shown & IMAGES:
                    raise CellError(f"{cell.source}\n\nThis cell displayed no figure.")

    def repr_failure(self, excinfo):
        if isinstance(excinfo.value, CellError):
            return str(excinfo.value)
        return super().repr_failure(excinfo)

    def reportinfo(self):
        return self.path, 0, str(self.path.relative_to(self.config.rootpath))


def _is_figure(cell, following):
    return "\nexplore(" in f"\n{cell.source}" or (following and is_caption(following, "Figure"))
