import pytest

from highorbit.core.schema.errors import BadInput
from highorbit.server import serving


def test_a_taken_default_port_gives_way_but_a_chosen_one_is_an_error(monkeypatch):
    with serving.listen(0) as first:
        host, port = first.getsockname()
        assert host == "127.0.0.1"
        monkeypatch.setattr(serving, "DEFAULT_PORT", port)
        with serving.listen(None) as second:
            assert second.getsockname()[1] != port
        with pytest.raises(BadInput, match=f"--port: cannot listen on {port}"):
            serving.listen(port)
