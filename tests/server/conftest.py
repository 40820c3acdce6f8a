import os
import secrets
from contextlib import ExitStack, closing

import psycopg
import pytest
from fastapi.testclient import TestClient

from highorbit.server.app import create_app
from highorbit.server.database import postgresql_url
from highorbit.server.hosting import Hosting
from highorbit.server.storage import Store
from tests.server.seat import KEY
from tools import postgres


@pytest.fixture(scope="session")
def postgresql():
    if url := os.environ.get(postgres.VARIABLE):
        yield url
    elif programs := postgres.programs():
        with postgres.running(programs) as url:
            yield url
    else:
        pytest.skip("PostgreSQL is not installed; `python3 run.py check` installs it")


@pytest.fixture
def place(request, tmp_path):
    """Where the games are kept. `on_both_databases` makes it an empty PostgreSQL schema too."""
    if getattr(request, "param", "sqlite") == "sqlite":
        return tmp_path / "data"
    url, schema = request.getfixturevalue("postgresql"), f"test_{secrets.token_hex(8)}"
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(f"CREATE SCHEMA {schema}")
    return postgresql_url(url).update_query_dict({"options": f"-csearch_path={schema}"})


@pytest.fixture
def start(tmp_path, place):
    """Starts a server in this process. A second call is a restart, or another server, on the same database."""
    with ExitStack() as stack:

        def start(place=place, **hosting):
            store = stack.enter_context(closing(Store(place)))
            app = create_app(store, tmp_path / "static", Hosting(**hosting))
            headers = {"x-host-key": hosting["key"]} if "key" in hosting else {}
            client = TestClient(app, base_url="http://127.0.0.1:8740", headers=headers)
            client.store = store
            return stack.enter_context(client)

        yield start


@pytest.fixture
def client(start):
    return start()


@pytest.fixture
def host(start):
    """The host of a public server."""
    return start(key=KEY)
