"""The alias sampler, against the probabilities of its rows."""

import numpy as np
import pytest

from tablekeep.lab.engines.array_sampling import AliasSampler


@pytest.mark.parametrize("outcome_count", [1, 2, 3, 16, 700])
def test_sampler_gives_each_outcome_its_probability(outcome_count):
    sampler, rng = AliasSampler(1), np.random.default_rng(outcome_count)
    probabilities = rng.dirichlet(np.ones(outcome_count))
    sampler.add_row([(-1, 0.25), (-2, 0.5), (-3, 0.25)])
    handle = sampler.add_row(list(enumerate(probabilities)))
    # Every value of the low 11 bits, which select a bucket, with evenly spaced high bits.
    random_bits = ((np.arange(512)[:, None] << 23) + np.arange(2048)).astype(np.uint32).ravel()
    (outcomes,) = sampler.sample_rows(np.full(len(random_bits), handle, np.int32), random_bits)
    shares = np.bincount(outcomes, minlength=outcome_count) / len(outcomes)
    assert np.abs(shares - probabilities).sum() < 2 / 512
