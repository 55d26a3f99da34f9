import pytest
from frontends.protocol.calling import Engine


@pytest.fixture
def rpc():
    return Engine()
