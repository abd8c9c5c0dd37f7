"""A live slider in JupyterLab, after Run All."""

import json
import os
import subprocess
import sys
import time

import nbformat
import pytest
from playwright.sync_api import expect

from website.notebooks import read

PATIENCE = 180_000  # milliseconds
SETTINGS = {
    "notebook-extension/tracker": {"windowingMode": "none"},
    "apputils-extension/notification": {"fetchNews": "false"},
}


@pytest.fixture
def lab(tmp_path):
    """The address of a chapter whose last cell takes away a name that its figure uses."""
    notebook = read("rulex/criteria.ipynb")
    notebook.cells.append(nbformat.v4.new_code_cell("pass_marks = None\nprint('All', 'run')"))
    nbformat.write(notebook, tmp_path / "chapter.ipynb")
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
            yield f"{info['url']}lab/tree/chapter.ipynb?token={info['token']}"
        finally:
            server.terminate()


def test_live_slider_redraws_its_own_example(lab, tab):
    tab.set_default_timeout(PATIENCE)
    tab.goto(lab)
    tab.get_by_text("| Idle").wait_for()
    tab.get_by_role("menuitem", name="Run", exact=True).click()
    tab.locator(".lm-Menu [data-command='runmenu:run-all']").click()
    tab.locator(".jp-OutputArea").get_by_text("All run").wait_for()
    image = tab.locator("img.widget-image").first
    before = image.screenshot()
    source = image.get_attribute("src")
    tab.locator(".noUi-handle").first.press("ArrowLeft")
    expect(image).not_to_have_attribute("src", source, timeout=PATIENCE)
    assert image.evaluate("async image => { await image.decode(); return image.naturalWidth; }")
    assert image.screenshot() != before
