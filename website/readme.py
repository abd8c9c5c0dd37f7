"""Write README.md and its figures from nbs/index.ipynb: `python -m website.readme`."""

import base64
import re
import shutil
from pathlib import Path

from website.notebooks import ROOT, code, directives, executed
from website.pages import FRAME

FIGURES = "nbs/index_files"
NOTICE = "<!-- Written from nbs/index.ipynb by `make export`. Edit the notebook. -->"
RELATIVE_LINK = re.compile(r"\]\((?!#|\w+:)")


def readme() -> tuple[str, dict[str, bytes]]:
    """The text, and its pictures by path."""
    blocks, pictures = [NOTICE], {}

    def picture(encoded: str, kind: str, alt: str) -> str:
        path = f"{FIGURES}/figure-{len(pictures) + 1}.{kind}"
        pictures[path] = base64.b64decode(encoded)
        return f"![{alt}]({path})"

    for cell in executed(Path("index.ipynb")).cells:
        if cell.cell_type == "markdown":
            blocks.append(RELATIVE_LINK.sub("](nbs/", cell.source))
            continue
        options = directives(cell)
        if "hide" in options:
            continue
        if options.get("echo") != "false":
            blocks.append(f"```python\n{code(cell)}\n```")
        for output in cell.outputs:
            data = output.get("data", {"text/plain": output.get("text")})
            markdown = data.get("text/markdown", "")
            if "image/png" in data:
                alt = options.get("fig-alt", "").strip('"')
                blocks.append(picture(data["image/png"], "png", alt))
            elif slider := re.search(f'<img src="{FRAME.pattern}" alt="(.*?)"', markdown):
                blocks.append(picture(slider[1], "webp", slider[2]))
            else:
                blocks.append(markdown or f"```text\n{data['text/plain'].rstrip()}\n```")
    return "\n\n".join(blocks) + "\n", pictures


if __name__ == "__main__":
    text, pictures = readme()
    (ROOT / "README.md").write_text(text, encoding="utf-8")
    shutil.rmtree(ROOT / FIGURES, ignore_errors=True)
    for path, content in pictures.items():
        (ROOT / FIGURES).mkdir(exist_ok=True)
        (ROOT / path).write_bytes(content)
