from game.storage.log import LOG, LOG_LIMIT, OLDER_LOG, log_fault
from game.storage.saves import SAVE
from tests.storage.samples import new_match, play_on


def raised(message):
    try:
        raise RuntimeError(message)
    except RuntimeError as error:
        return error


def test_a_fault_is_logged_with_a_record_that_loads(tmp_path):
    match = play_on(new_match(), 12)
    log_fault(tmp_path / "new", raised("bang \udc80"), match)
    traceback, _, record = (tmp_path / "new" / LOG).read_bytes().partition(b"--- the game, as a save ---")
    assert b"in raised" in traceback
    assert b"RuntimeError: bang" in traceback
    assert SAVE.from_bytes(record).state == match.state


def test_the_log_stays_within_its_limit_and_keeps_the_newest(tmp_path):
    for number in range(12):
        log_fault(tmp_path, raised("x" * LOG_LIMIT + f"fault {number}"), None)
    assert sorted(path.name for path in tmp_path.iterdir()) == [LOG, OLDER_LOG]
    assert all(path.stat().st_size <= LOG_LIMIT for path in tmp_path.iterdir())
    assert "fault 11" in (tmp_path / LOG).read_text()


def test_logging_never_raises(tmp_path):
    broken = new_match()
    broken.line = None
    log_fault(None, raised("nowhere"), broken)
    log_fault(tmp_path, raised("still logged"), broken)
    log_fault(tmp_path / LOG / "under a file", raised("lost"), None)
    assert (tmp_path / LOG).read_text().count("RuntimeError: ") == 1
