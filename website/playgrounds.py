"""Tabulate the models behind the playgrounds' widgets, for scripts that know no model."""

import itertools
from typing import Any

import rulex_nb as rx


def _every_structure(editor: Any) -> dict[str, Any]:
    structures = ["".join(letters) for letters in itertools.product("AB", repeat=8)]
    table = {
        "errors": {s: editor.errors(s).round(4).to_dict("list") for s in structures},
        "types": {
            name: "".join(task.categories) for name, task in rx.tasks.shj_types().items()
        },
        "opening": "".join(editor.categories),
    }
    return {"script": "build_a_category.js", "files": {"structures": table}}


def _every_type(experiment: Any) -> dict[str, Any]:
    return {"script": "take_a_task.js", "files": {}}


# The chapters' widget classes, by name.
WIDGETS = {"StructureEditor": _every_structure, "Experiment": _every_type}
