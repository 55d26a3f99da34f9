import pytest

from solitaire_core.solver import compiled


@pytest.fixture
def kernel():
    if not compiled.BUILT:
        pytest.skip("the kernel is not built: install a C compiler, then run make clean test")
