import os

import pytest

from solitaire_core.solver import compiled


@pytest.fixture
def kernel():
    """Without the compiled kernel a test skips, or in CI fails."""
    if not compiled.BUILT:
        stop = pytest.fail if os.environ.get("SOLITAIRE_NO_SKIPS") else pytest.skip
        stop("the kernel is not built: install a C compiler, then run make clean test")
