"""Run a notebook in a fresh Jupyter kernel, for the tests and for the website."""

import atexit
import multiprocessing
import multiprocessing.forkserver
import os
import queue
import re
import signal
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from jupyter_client import BlockingKernelClient, write_connection_file
from nbformat import NotebookNode
from nbformat.v4 import output_from_msg

CELL_SECONDS = 600
_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["website.preloaded", __name__])
# Waiting for the server is what makes `time` count the kernels' CPU time.
atexit.register(multiprocessing.forkserver._forkserver._stop)


class CellError(Exception):
    """A cell failed. The message has its source and traceback."""


def _serve(connection_file: str, folder: Path) -> None:
    from ipykernel.kernelapp import IPKernelApp

    os.setsid()  # so that its workers can be stopped with it
    os.chdir(folder)
    multiprocessing.set_start_method(None, force=True)
    options = ["--quiet", "--HistoryManager.enabled=False", "--InteractiveShell.colors=nocolor"]
    IPKernelApp.launch_instance(["-f", connection_file, *options])


def _wait_until_ready(client: BlockingKernelClient, process: multiprocessing.Process) -> None:
    while process.is_alive():
        with suppress(RuntimeError):  # no answer yet
            return client.wait_for_ready(timeout=2)
    raise CellError("The kernel did not start.")


@contextmanager
def _kernel(folder: Path) -> Iterator[tuple[BlockingKernelClient, multiprocessing.Process]]:
    with tempfile.TemporaryDirectory() as private:
        file, _ = write_connection_file(f"{private}/k.json", ip=f"{private}/k", transport="ipc")
        process = _FORKS.Process(target=_serve, args=(file, folder))
        process.start()
        client = BlockingKernelClient(connection_file=file)
        try:
            client.load_connection_file()
            client.start_channels(hb=False)
            _wait_until_ready(client, process)
            yield client, process
            client.shutdown()
            process.join(10)
        finally:
            client.stop_channels()
            if process.is_alive():
                os.killpg(process.pid, signal.SIGKILL)
                process.join()


def _outputs(
    client: BlockingKernelClient, process: multiprocessing.Process, source: str
) -> list[NotebookNode]:
    request, outputs = client.execute(source, allow_stdin=False), []
    deadline = time.monotonic() + CELL_SECONDS
    while process.is_alive() and time.monotonic() < deadline:
        try:
            message = client.get_iopub_msg(timeout=1)
        except queue.Empty:
            continue
        kind, content = message["msg_type"], message["content"]
        if message["parent_header"].get("msg_id") != request:
            continue
        if kind == "error":
            traceback = re.sub(r"\x1b\[[\d;]*m", "", "\n".join(content["traceback"]))
            raise CellError(f"{source}\n\n{traceback}")
        if kind in ("stream", "display_data", "execute_result"):
            outputs.append(output_from_msg(message))
        elif content.get("execution_state") == "idle":
            return outputs
    raise CellError(f"{source}\n\nThe kernel died, or took over {CELL_SECONDS} s.")


def run(cells: list[NotebookNode], folder: Path, setup: str = "") -> None:
    """Run `setup` and then fill in the outputs. Any error raises, whatever its cell's tags."""
    with _kernel(folder) as kernel:
        _outputs(*kernel, setup)
        for cell in cells:
            if cell.cell_type == "code":
                cell.outputs = _outputs(*kernel, cell.source)
