"""Write README.md and its figures from nbs/index.ipynb: `python -m website.readme`."""

import base64
import re
import shutil
from pathlib import Path

from website.figures import is_figure
from website.notebooks import ROOT, caption, code, directives, plain
from website.outputs import fill_in_outputs
from website.tidy import as_written

FRONT_PAGE, FIGURES = Path("index.ipynb"), "nbs/index_files"
NOTICE = "<!-- Written from nbs/index.ipynb by `make export`. Edit the notebook. -->"
RELATIVE_LINK = re.compile(r"\]\((?!#|\w+:)")


def readme() -> tuple[str, dict[str, bytes]]:
    """The text, and its pictures by path. Code that the website folds is left out."""
    blocks, pictures, cells = [NOTICE], {}, as_written(FRONT_PAGE)
    fill_in_outputs(cells, FRONT_PAGE)
    for index, cell in enumerate(cells):
        if cell.cell_type == "markdown":
            blocks.append(RELATIVE_LINK.sub("](nbs/", cell.source))
            continue
        if "hide" in directives(cell):
            continue
        if not {"echo", "code-fold"} & directives(cell).keys():
            blocks.append(f"```python\n{code(cell)}\n```")
        for output in cell.outputs:
            if is_figure(output):
                data, path = (
                    output["application/json"],
                    f"{FIGURES}/figure-{len(pictures) + 1}.webp",
                )
                pictures[path] = base64.b64decode(data["frames"][data["opening"]])
                blocks.append(f"![{plain(caption(cells, index))}]({path})")
            else:
                text = output.get("printed") or output["text/plain"]
                blocks.append(output.get("text/markdown") or f"```text\n{text.rstrip()}\n```")
    return "\n\n".join(blocks) + "\n", pictures


if __name__ == "__main__":
    text, pictures = readme()
    (ROOT / "README.md").write_text(text, encoding="utf-8")
    shutil.rmtree(ROOT / FIGURES, ignore_errors=True)
    for path, content in pictures.items():
        (ROOT / FIGURES).mkdir(exist_ok=True)
        (ROOT / path).write_bytes(content)
