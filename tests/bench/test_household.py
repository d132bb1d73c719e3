from game.bench.household import fill
from game.storage.store import Store


def test_the_benchmarks_folder_has_its_people_and_matches(tmp_path):
    fill(tmp_path, profiles=5, matches=3)
    store = Store(tmp_path)
    store.history.look()
    store.history.read_on(60)
    first = store.people.known[0]
    assert (len(store.people.known), [first.id in past.seats for past in store.history.matches]) == (5, [True] * 3)
