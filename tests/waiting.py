"""Waiting for another thread or process."""

import time

PATIENCE = 60  # seconds; only something broken takes that long


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.002)
