import os
import shutil

import pytest

from game.storage.store import Store
from tests.storage.samples import FORMAT_1


@pytest.fixture(autouse=True)
def _no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)


@pytest.fixture
def open_store(tmp_path):
    """Opens a store on the test's folder, as one more running copy of the program would."""
    stores = []

    def open_one(folder=tmp_path):
        stores.append(Store(folder))
        return stores[-1]

    yield open_one
    for store in stores:
        store.close()


@pytest.fixture
def restart(open_store):
    """Closes a store and opens its folder again."""

    def reopen(store):
        store.close()
        return open_store(store.folder)

    return reopen


@pytest.fixture
def filled(tmp_path):
    """The test's folder, holding a sample of each kind."""
    return shutil.copytree(FORMAT_1, tmp_path, dirs_exist_ok=True)
