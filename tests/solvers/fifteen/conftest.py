import pytest

import fifteen


@pytest.fixture
def little_work(monkeypatch):
    monkeypatch.setattr(fifteen, "WORK", 3000)
