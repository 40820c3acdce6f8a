import pytest

from highorbit.server.hosting import KEY_VARIABLE, host_key
from highorbit.server.storage import Store


def test_backup_and_restore(cli, tmp_path):
    assert "no games" in cli.error("backup copy --data here")
    Store(tmp_path / "here").close()
    assert cli.json("backup copy --data here") == {"games": 0, "file": "copy"}
    assert cli.json("restore copy --data there") == {"restored": 0, "kept": 0}


@pytest.mark.parametrize("option", ["--database mysql://x", "--public-url club.test", "--webhook file:///x"])
def test_a_bad_hosting_option_is_named(cli, option):
    assert option.split()[0] in cli.error(f"serve --port 0 --data here {option}")


def test_a_database_that_is_down_is_named_without_its_password(cli, tmp_path):
    message = cli.error(f"serve --port 0 --database postgresql://orbit:hunter2@/club?host={tmp_path}")
    assert "club" in message and "hunter2" not in message


def test_the_hosts_key_is_made_once_and_kept_private(tmp_path, monkeypatch, cli):
    assert host_key(tmp_path) == host_key(tmp_path) != host_key(tmp_path / "other")
    assert (tmp_path / "host.key").stat().st_mode & 0o077 == 0
    monkeypatch.setenv(KEY_VARIABLE, "short")
    assert KEY_VARIABLE in cli.error("serve --port 0 --data here --public-url https://club.test")
