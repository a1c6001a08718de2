import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from holdspace.arrays import unit
from holdspace.text.cosines import Cosines
from holdspace.text.encoder import WIDTH


@settings(max_examples=20, derandomize=True, deadline=None)
@given(st.integers(1, 300), st.integers(1, 9), st.integers(0, 2**16))
def test_cosines_are_nearly_exact_whatever_is_asked_with_them(stored, asked, seed):
    rng = np.random.default_rng(seed)
    stored, asked = (unit(rng.normal(size=(count, WIDTH))).astype(np.float32) for count in (stored, asked))
    cosines = Cosines(stored)
    np.testing.assert_allclose(cosines(asked), asked @ stored.T, atol=0.006)
    np.testing.assert_array_equal(cosines(asked)[:1], cosines(asked[:1]))


def test_the_largest_sums_do_not_overflow():
    extremes = unit(np.array([[1.0], [-1.0]], np.float32).repeat(WIDTH, axis=1))
    np.testing.assert_allclose(Cosines(extremes)(extremes), [[1, -1], [-1, 1]], atol=1e-5)
