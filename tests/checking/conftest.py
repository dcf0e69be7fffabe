import pytest

from checkers.cli import main


@pytest.fixture
def call(tmp_path, monkeypatch, capfd):
    """Runs the command line in this process, in an empty folder: status, output and errors."""
    monkeypatch.chdir(tmp_path)

    def call(*arguments):
        status = main(list(map(str, arguments)))
        return (status, *capfd.readouterr())

    return call
