from random import Random

import pytest

from game.ai.network import ONE, Network, read_weights, write_weights


def random_weights(seed, features=30, units=16):
    random = Random(seed)
    return [tuple(random.randint(-(2**15), 2**15 - 1) for _ in range(units)) for _ in range(features)]


@pytest.mark.parametrize("count", [0, 1, 5, 40])
def test_packed_arithmetic_is_that_of_a_plain_network(count):
    weights = random_weights(count)
    network, random = Network(weights), Random(1)
    for _ in range(20):
        features = random.choices(range(len(weights)), k=count)
        units = [max(0, sum(weights[feature][unit] for feature in features)) for unit in range(16)]
        signal = network.signal(features[:2]) + network.signal(features[2:])
        assert network.output(signal) == (sum(units[:8]) - sum(units[8:])) / ONE


def test_weights_survive_their_file(tmp_path):
    write_weights(tmp_path / "a.net", random_weights(0))
    assert read_weights(tmp_path / "a.net") == random_weights(0)
