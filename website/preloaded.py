"""What every notebook would spend its first seconds loading. Kernels are forked from here."""

import importlib
import os

os.environ["MPLBACKEND"] = "module://matplotlib_inline.backend_inline"  # as a kernel sets it

LIBRARIES = """
    ipykernel.kernelapp joblib matplotlib.backends.backend_agg matplotlib.pyplot numpy.testing
    pandas scipy.optimize scipy.stats
"""
for name in LIBRARIES.split():
    importlib.import_module(name)
importlib.import_module("numba").njit(lambda: 0)()  # the first compilation loads the compiler
