import pytest

from cardcore import registry
from cardcore.loading import rulesets


@pytest.fixture
def desk(tmp_path, monkeypatch):
    """Writes files in the working folder. The rules that a test registers are forgotten after it."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(registry, "_registered", {})

    def write(name, text):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
        return name

    yield write
    rulesets._installed.cache_clear()
