"""The memoised tables, against plain Python."""

import numpy as np

from tablekeep.lab.engines.array_lookup import HashedLookupTable, LazyLookupTable


def test_lazy_table_grows_and_computes_each_key_once():
    computed_keys = []
    table = LazyLookupTable(lambda key: computed_keys.append(key) or key % 7)
    for keys in ([3, 63, 3], [64, 63], [5000, 95, 96], []):
        assert table(np.array(keys, int)).tolist() == [key % 7 for key in keys]
    assert sorted(computed_keys) == [3, 63, 64, 95, 96, 5000]


def test_hashed_table_survives_collisions_and_growth():
    rng, table = np.random.default_rng(0), HashedLookupTable(lambda a, b, c: a - 3 * b + 5 * c)
    first, second, third = (rng.integers(limit, size=9000) for limit in (2**30, 2**16, 2**16))
    for count in (400, 400, 9000, 9000):
        a, b, c = first[:count], second[:count], third[:count]
        assert table(a, b, c).tolist() == (a - 3 * b + 5 * c).tolist()
