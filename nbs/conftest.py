"""Skip the checks against reference files where those files are absent."""

import os
from pathlib import Path

import pytest


def pytest_collection_modifyitems(items):
    folder = os.environ.get("RULEX_NB_SHARED")
    if folder and Path(folder).is_dir():
        return
    skip = pytest.mark.skip(
        reason="RULEX_NB_SHARED does not name the folder of reference files"
    )
    for item in items:
        if item.path.match("_checks/*_reference.ipynb"):
            item.add_marker(skip)
