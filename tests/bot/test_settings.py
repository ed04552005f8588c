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
