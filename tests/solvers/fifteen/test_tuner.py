"""The tuner reaches into the solver, so it must keep up with it."""

import pytest

from tests.bench import tune_fifteen as tuner


def printed_weights(text):
    pairs = (line.split(" = ") for line in text.splitlines())
    return {name: float(value) for name, value in pairs}


@pytest.mark.parametrize("search", tuner.SEARCHES)
def test_it_shows_progress_and_moves_the_weights_but_not_the_solvers(search, capsys):
    before = {name: tuner.read(name) for name in tuner.SEARCHES[search].spreads}
    assert tuner.main([search, "--steps", "2", "--work", "2000"]) == 0
    out, err = capsys.readouterr()
    assert "step 1 of 2" in err and "step 2 of 2" in err
    assert printed_weights(out).keys() == before.keys()
    assert printed_weights(out) != before
    assert {name: tuner.read(name) for name in before} == before


def test_the_weights_so_far_survive_ctrl_c(monkeypatch, capsys):
    def interrupted(search, weights, *_):
        yield {**weights, "PULL": 123}
        raise KeyboardInterrupt

    monkeypatch.setattr(tuner, "tune", interrupted)
    assert tuner.main([]) == 130
    assert printed_weights(capsys.readouterr().out)["PULL"] == 123
