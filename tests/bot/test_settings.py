import pytest

from bot.settings import Settings, SettingsError


@pytest.fixture(autouse=True)
def bare(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for name in ("DISCORD_TOKEN", "DATABASE_URL", "OPSROOM_DATA"):
        monkeypatch.delenv(name, raising=False)


def test_no_token_says_how_to_get_one(monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "  ")
    with pytest.raises(SettingsError, match="Reset Token"):
        Settings.read()


def test_the_environment_overrides_the_file(monkeypatch, tmp_path):
    text = 'DISCORD_TOKEN="from-file"\r\nDATABASE_URL=\r\nOPSROOM_DATA=filed\r\n'
    (tmp_path / ".env").write_text(text, encoding="utf-8-sig")
    monkeypatch.setenv("OPSROOM_DATA", str(tmp_path))
    assert Settings.read() == Settings("from-file", None, tmp_path)


def test_secrets_stay_out_of_tracebacks(monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "hush")
    monkeypatch.setenv("DATABASE_URL", "postgresql://me:hush@db/opsroom")
    assert "hush" not in repr(Settings.read())


@pytest.mark.parametrize(
    ("text", "held"), [("1/4", range(1, 2)), (" 0 - 2 / 4 ", range(3)), ("2–3 of 4", range(2, 4))]
)
def test_shards_are_read_as_people_write_them(monkeypatch, text, held):
    monkeypatch.setenv("OPSROOM_SHARDS", text)
    assert Settings.read(need_token=False).shards == (held, 4)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("OPSROOM_SHARDS", "2/2"),
        ("OPSROOM_SHARDS", "2"),
        ("OPSROOM_HEALTH", "yes"),
        ("OPSROOM_LOG", "xml"),
    ],
)
def test_a_bad_setting_is_named(monkeypatch, name, text):
    monkeypatch.setenv(name, text)
    with pytest.raises(SettingsError, match=f"{name} is “{text}”"):
        Settings.read(need_token=False)
