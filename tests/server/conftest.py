from contextlib import ExitStack, closing

import pytest
from fastapi.testclient import TestClient

from highorbit.server.app import create_app
from highorbit.server.storage import Store


@pytest.fixture
def start(tmp_path):
    """Starts a server in this process. A second call is a restart, or another server, on the same folder."""
    with ExitStack() as stack:

        def start():
            store = stack.enter_context(closing(Store(tmp_path / "data")))
            client = TestClient(create_app(store, tmp_path / "static"), base_url="http://127.0.0.1:8740")
            client.store = store
            return stack.enter_context(client)

        yield start


@pytest.fixture
def client(start):
    return start()
