import numpy as np
import pytest

from engine.players.network import Inputs, run, trained
from training import later_rounds, playing_on
from training.learner import Learner


def test_the_learner_fits_its_examples():
    rng = np.random.default_rng(0)
    learner, inputs = Learner((2, 16, 1), 1000, rng), rng.normal(size=(1000, 2))
    wanted = np.abs(inputs[:, 0]) - inputs[:, 1]
    learner.remember(inputs, wanted)
    for _ in range(500):
        learner.step(0.01)
    assert np.abs(run(learner.weights, Inputs(inputs, np.zeros(0))).T - wanted).mean() < 0.05


def test_public_inputs_count_as_if_each_kind_had_them_as_its_own():
    rng, network = np.random.default_rng(0), trained("later_rounds")
    inputs = Inputs(rng.normal(size=(9, 4, 15)), rng.normal(size=(4, 49)))
    whole = Inputs(inputs.of(np.arange(9)), np.zeros(0))
    assert run(network, inputs) == pytest.approx(run(network, whole), abs=1e-4)


@pytest.mark.parametrize("trainer", [later_rounds, playing_on])
def test_training_is_seeded_and_fits_the_shipped_network(trainer, monkeypatch):
    monkeypatch.setattr(later_rounds, "BRANCHES", {1: 1, 2: 1, 3: 1, 4: 0})
    first, second = (list(trainer.train(2, seed=1))[-1] for _ in range(2))
    assert first.error == second.error > 0
    shipped = trained(trainer.__name__.removeprefix("training."))
    assert [it.shape for it in first.network] == [it.shape for it in shipped]
