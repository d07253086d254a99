import numpy as np
from scipy.sparse import csr_array

from validator.fitting.regression import dependencies


def test_a_column_that_earlier_ones_add_up_to_is_found_however_small_it_is_beside_them():
    first, second, third = np.random.default_rng(1).integers(0, 9, (3, 200)).astype(float)
    large = 300 * first + second
    columns = [large, first, second, np.zeros(200), third, first - 2 * third]
    assert dependencies(csr_array(np.column_stack(columns))) == {2: [0, 1], 3: [], 5: [1, 4]}
