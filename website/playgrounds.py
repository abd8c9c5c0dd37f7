"""Tabulate the models behind the playgrounds' widgets, for scripts that know no model."""

import itertools
from typing import Any

import numpy as np

import rulex_nb as rx
from rulex_nb.modelling.runs import with_decision_error
from rulex_nb.rulex.learner.hidden_states import hidden_chain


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


def _hidden_states(session: Any, task: rx.Task, seed: int) -> dict[str, Any]:
    """One order of the stimuli, and the states that the session's observer can reach on it.

    `steps[item][state]` is the chance of saying the second label, and the next states.
    """
    order = rx.Schedule("block").draw(task.n_items, session.n_trials, seed=seed)[0].tolist()
    chain, model = hidden_chain(session.observer, task, order), session.observer
    intended = np.array([[1 - answer, answer] for answer in chain.answers.values()])
    chances = with_decision_error(intended, model.decision_error)[:, 1].tolist()
    steps: list[dict[int, Any]] = [{} for _ in range(task.n_items)]
    for (state, item), chance in zip(chain.answers, chances):
        steps[item][state] = [chance, list(chain.moves[state, item].items())]
    rules = {rule.name: list(map(int, rule.features)) for rule in rx.rule_set(task).rules}
    rules["none"] = []
    return {
        "features": {feature.name: list(feature.values) for feature in session.task.features},
        "criterion": session.criterion,
        "codes": task.codes.astype(int).tolist(),
        "categories": task.category_codes.tolist(),
        "order": order,
        "rules": list(rules.values()),
        "ruleOf": list(map(list(rules).index, chain.rules)),
        "start": list(chain.start.items()),
        "steps": steps,
    }


def _every_type(experiment: Any) -> dict[str, Any]:
    types = enumerate(rx.tasks.shj_types().items())
    files = {
        name: _hidden_states(experiment.session, task, seed) for seed, (name, task) in types
    }
    return {"script": "take_a_task.js", "files": files}


# The chapters' widget classes, by name.
WIDGETS = {"StructureEditor": _every_structure, "Experiment": _every_type}
