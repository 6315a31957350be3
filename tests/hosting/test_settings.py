import os
import runpy

import pytest

from config.environment import SetUpError
from tests.server import environment, running_server

from .web import rivoli

pytestmark = pytest.mark.filterwarnings("ignore:.*found in sys.modules")

BEHIND_A_PROXY = {"RIVOLI_HTTPS": "on", "RIVOLI_ALLOWED_HOSTS": "rivoli.example.org"}
POSTGRES = "postgres://rivoli:hunter2@127.0.0.1/club"


@pytest.fixture
def read(monkeypatch, tmp_path):
    """The settings that these variables give."""

    def read(**env):
        monkeypatch.setattr(os, "environ", environment(tmp_path, env))
        return runpy.run_module("config.settings")

    return read


@pytest.mark.parametrize(
    ("name", "value", "advice"),
    [
        ("RIVOLI_DEBUG", "maybe", "on or off"),
        ("RIVOLI_RATE_LIMIT", "100", "on or off"),
        ("RIVOLI_PROXIES", "-1", "a whole number from 0 to 9"),
        ("RIVOLI_PROXIES", "10.0.0.1", "a whole number from 0 to 9"),
        ("RIVOLI_LOG_LEVEL", "loud", "one of info, warning, error"),
        ("RIVOLI_ALLOWED_HOSTS", "https://club.test", "no scheme or port"),
        ("RIVOLI_ALLOWED_HOSTS", "club.test:8000", "no scheme or port"),
        ("RIVOLI_NETWORK_URL", "192.168.1.20", "such as http://"),
        ("RIVOLI_HTTPS", "on", "set RIVOLI_ALLOWED_HOSTS"),
        ("RIVOLI_DATABASE_PASSWORD_FILE", "no-such-file", "a text file that you can read"),
    ],
)
def test_a_bad_value_is_named_with_what_would_do(read, name, value, advice):
    with pytest.raises(SetUpError, match=f"{name}.*{advice}"):
        read(DATABASE_URL=POSTGRES, **{name: value})


@pytest.mark.parametrize(
    "url",
    [
        "hunter2",
        "mysql://rivoli:hunter2@127.0.0.1/club",
        "postgres://rivoli:hunter2@127.0.0.1",
        "postgres://rivoli:hunter2/x@127.0.0.1/club",
        "sqlite://:memory:",
    ],
)
def test_a_bad_database_url_is_refused_without_being_shown(read, url):
    with pytest.raises(SetUpError, match="DATABASE_URL must look like") as refused:
        read(DATABASE_URL=url)
    assert "hunter2" not in str(refused.value)


def test_an_empty_variable_is_the_same_as_none(read):
    names = ("HTTPS", "PROXIES", "RATE_LIMIT", "ALLOWED_HOSTS", "SECRET_KEY", "LOG_LEVEL")
    usual, empty = read(), read(**{f"RIVOLI_{name}": "" for name in names})
    assert [empty[name] for name in names] == [usual[name] for name in names]


def test_rate_limits_are_on_until_switched_off(read):
    assert (read()["RATE_LIMIT"], read(RIVOLI_RATE_LIMIT="OFF")["RATE_LIMIT"]) == (True, False)


def test_options_in_the_database_url_win_and_the_pool_stays(read):
    url = f"{POSTGRES}?sslmode=require&connect_timeout=9"
    options = read(DATABASE_URL=url)["DATABASES"]["default"]["OPTIONS"]
    assert (options["sslmode"], options["connect_timeout"]) == ("require", 9)
    assert options["pool"]


@pytest.mark.parametrize("command", ["serve", "check"])
def test_any_command_stops_on_a_bad_value_with_one_line(tmp_path, command):
    done = rivoli(environment(tmp_path, {"RIVOLI_HTTPS": "sure"}), command)
    assert done.returncode == 2
    assert done.stderr == "rivoli: RIVOLI_HTTPS is 'sure'. It must be on or off.\n"


def test_behind_an_https_proxy_the_deployment_check_is_clean(tmp_path):
    done = rivoli(environment(tmp_path, BEHIND_A_PROXY), "check", "--deploy")
    assert done.stderr + done.stdout == "System check identified no issues (0 silenced).\n"


@pytest.mark.parametrize("name", ["shop.settings", "config.settings.local", "other_settings"])
def test_another_projects_settings_are_ignored(tmp_path, name):
    (tmp_path / "other_settings.py").write_text("INSTALLED_APPS = ['shop']")
    env = environment(tmp_path, {"DJANGO_SETTINGS_MODULE": name, "PYTHONPATH": str(tmp_path)})
    done = rivoli(env, "check")
    assert done.returncode == 0
    assert done.stderr == (
        f"rivoli: Ignoring DJANGO_SETTINGS_MODULE: {name} is not Rivoli's settings.\n"
    )


def test_a_server_starts_whatever_settings_the_shell_names(tmp_path):
    with running_server(tmp_path, {"DJANGO_SETTINGS_MODULE": "shop.settings"}) as server:
        assert server.new_key()


def test_settings_built_on_rivolis_are_used_or_stop_the_command(tmp_path):
    env = environment(tmp_path, {"DJANGO_SETTINGS_MODULE": "mine", "PYTHONPATH": str(tmp_path)})
    (tmp_path / "mine.py").write_text("from config.settings import *\nCLUB = 'Ours'")
    assert "CLUB = 'Ours'" in rivoli(env, "diffsettings").stdout
    (tmp_path / "mine.py").write_text("from config.settings import *\nimport not_installed")
    done = rivoli(env, "backup")
    assert done.returncode == 2
    assert done.stderr == (
        "rivoli: DJANGO_SETTINGS_MODULE is 'mine'. It must be unset, or settings that load "
        "(ModuleNotFoundError: No module named 'not_installed').\n"
    )
