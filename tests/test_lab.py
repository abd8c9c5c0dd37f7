"""The chapters as a lecturer meets them in JupyterLab."""

import json
import os
import re
import subprocess
import sys
import time
from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import expect

from website.notebooks import chapters
from website.tidy import cell_metadata, tidied

PATIENCE = 120_000  # milliseconds
SETTINGS = {
    "apputils-extension/notification": {"fetchNews": "false"},
}


# A chapter in which an edit has broken a check.
EDITED = Path("edited.ipynb")
CELLS = [
    "from rulex_nb.support.plotting import subplots\nfrom rulex_nb.support.sliders import explore",
    "assert 1 == 2, 'broken ' + 'check'",
    """def draw(rate=0.1):
    if rate > 0.8:
        raise ValueError(f"{rate} is refused")
    return subplots(height=1)[1].set_title(str(rate))

explore(draw, "A caption.", rate=[0.1, 0.9])""",
]


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    """Gives the address of a tidied chapter, in a copy of the book."""
    tmp_path = tmp_path_factory.mktemp("lab")
    for chapter in chapters():
        (tmp_path / chapter).parent.mkdir(parents=True, exist_ok=True)
        nbformat.write(tidied(chapter), tmp_path / chapter)
    edited = tidied(Path("contents.ipynb"))
    edited.cells = list(map(nbformat.v4.new_code_cell, CELLS))
    for cell in edited.cells:
        cell.metadata = cell_metadata(cell)
    nbformat.write(edited, tmp_path / EDITED)
    for name, values in SETTINGS.items():
        path = tmp_path / f"config/lab/user-settings/@jupyterlab/{name}.jupyterlab-settings"
        path.parent.mkdir(parents=True)
        path.write_text(json.dumps(values))
    folders = {"JUPYTER_CONFIG_DIR": tmp_path / "config", "JUPYTER_RUNTIME_DIR": tmp_path}
    command = [sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root"]
    command += ["--ip=127.0.0.1", "--port=0", "--LabApp.extension_manager=readonly"]
    with subprocess.Popen(command, cwd=tmp_path, env=os.environ | folders) as server:
        try:
            deadline = time.monotonic() + PATIENCE / 1000
            while not list(tmp_path.glob("jpserver-*-open.html")):
                assert server.poll() is None and time.monotonic() < deadline, "no JupyterLab"
                time.sleep(0.2)
            info = json.loads(next(tmp_path.glob("jpserver-*.json")).read_text())
            yield lambda path: f"{info['url']}lab/tree/{path}?reset&token={info['token']}"
        finally:
            server.terminate()


def open_chapter(tab, address, run=False):
    tab.set_default_timeout(PATIENCE)
    expect.set_options(timeout=PATIENCE)
    tab.goto(address)
    tab.get_by_text("| Idle").wait_for()
    if run:
        tab.get_by_role("menuitem", name="Run", exact=True).click()
        tab.locator(".lm-Menu [data-command='runmenu:run-all']").click()


def test_run_all_passes_a_broken_check_and_the_slider_takes_any_value(lab, tab):
    def type_value(text):
        tab.locator(".widget-readout").fill(text)
        tab.locator(".widget-readout").press("Enter")

    open_chapter(tab, lab(EDITED), run=True)
    expect(tab.get_by_text("AssertionError: broken check")).to_be_attached()
    image = tab.locator("img.widget-image")
    source = image.get_attribute("src")
    type_value("0.37")
    expect(image).not_to_have_attribute("src", source)
    assert image.evaluate("async image => { await image.decode(); return image.naturalWidth; }")
    type_value("0.83")
    expect(tab.get_by_text("ValueError: 0.83 is refused")).to_be_visible()
    expect(image).to_be_hidden()


def test_link_to_an_equation_arrives(lab, tab):
    open_chapter(tab, lab("reference/sources.ipynb"))
    tab.locator("a[title='equation-4']").first.click()
    equation = tab.locator("mjx-container[display]", has_text="(4)")
    expect(equation).to_be_in_viewport()


def test_solutions_stay_folded_and_the_next_chapter_opens(lab, tab):
    chapter = Path("playgrounds/build_a_category.ipynb")
    open_chapter(tab, lab(chapter), run=True)
    notebook = tab.locator(".jp-NotebookPanel:visible")
    expect(notebook.locator("table.dataframe")).to_be_attached()  # the solution has run
    expect(notebook.get_by_role("heading", name="Solution").last).to_be_visible()
    expect(notebook.locator("p", has_text="must be stored as exceptions")).to_be_hidden()
    notebook.get_by_role("heading", name="Next").get_by_role("link").first.click()
    following = chapters()[chapters().index(chapter) + 1]
    expect(tab).to_have_url(re.compile(following.as_posix()))


def test_take_a_task_ignores_a_double_click(lab, tab):
    open_chapter(tab, lab("playgrounds/take_a_task.ipynb"), run=True)
    tab.get_by_text("| Busy").wait_for()
    tab.get_by_text("| Idle").wait_for()
    tab.get_by_role("heading", name="Take a task").evaluate("h => h.scrollIntoView()")
    button = tab.get_by_role("button", name="A", exact=True)
    button.dblclick()
    expect(tab.get_by_text("Trial 2 of")).to_be_visible()
    tab.wait_for_timeout(1000)
    button.click()
    expect(tab.get_by_text("Trial 3 of")).to_be_visible()
