"""The worker, with real processes."""

import os
import signal
import subprocess
import sys
import traceback
from contextlib import closing
from pathlib import Path
from types import ModuleType

import pytest

from game.ai import worker as worker_module
from game.ai import worker_process
from game.ai.effort import never
from game.ai.worker import ATTEMPTS, InlineWorker, Worker, WorkerError, think
from game.rules.catalog import GAMES
from tests.waiting import PATIENCE, wait_until

ROOT = Path(__file__).parents[2]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")

JOBS = """
import os, signal, time

class Fussy(Exception):
    def __init__(self, first, second):
        super().__init__(first)

def add(a, b, *, cancelled):
    return a + b, cancelled()

def pid(*, cancelled):
    return os.getpid()

def niceness(*, cancelled):
    return os.nice(0)

def blocked_signals(*, cancelled):
    return signal.pthread_sigmask(signal.SIG_BLOCK, ())

def divide_by_zero(*, cancelled):
    return 1 / 0

def raise_fussy(*, cancelled):
    raise Fussy("too fussy", 2)

def until_cancelled(begun, *, cancelled):
    begun.touch()
    while not cancelled():
        time.sleep(0.002)
    return "stale"

def deaf(begun, *, cancelled):
    print("busy", flush=True)
    begun.touch()
    time.sleep(120)

def give_up(*, cancelled):
    while not cancelled():
        time.sleep(0.002)
    raise ValueError("half an answer")

def stop_once(tally, *, cancelled):
    if not tally.exists():
        tally.touch()
        os.kill(os.getpid(), signal.SIGSTOP)
    return "begun again"

def slow(seconds, *, cancelled):
    time.sleep(seconds)
    return os.getpid()

def die(tally, times, *, cancelled):
    with tally.open("a") as file:
        file.write("x")
    if len(tally.read_text()) <= times:
        os._exit(1)
    return "survived"
"""


@pytest.fixture(scope="module")
def jobs(tmp_path_factory):
    """A module of jobs that is quick to import, as this one (with pytest) is not."""
    folder = tmp_path_factory.mktemp("jobs")
    (folder / "worker_jobs.py").write_text(JOBS)
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        patch.setitem(sys.modules, "__main__", ModuleType("__main__"))  # or each new process would import pytest
        yield __import__("worker_jobs")


@pytest.fixture(scope="module")
def worker(jobs):
    worker = Worker()
    yield worker
    worker.close()


@pytest.fixture(params=["process", "inline"])
def thinker(request, worker):
    return worker if request.param == "process" else InlineWorker()


def result(job):
    wait_until(lambda: job.done)
    return job.result


def test_a_job_returns_its_value(thinker, jobs):
    assert result(thinker.submit(jobs.add, 2, 3)) == (5, False)


def test_an_exception_comes_back_with_its_traceback(thinker, jobs):
    with pytest.raises(ZeroDivisionError) as caught:
        result(thinker.submit(jobs.divide_by_zero))
    assert "in divide_by_zero" in "".join(traceback.format_exception(caught.value))


def test_an_exception_that_cannot_be_pickled_is_described(worker, jobs):
    with pytest.raises(WorkerError, match="too fussy"):
        result(worker.submit(jobs.raise_fussy))


def test_cancelling_drops_an_answer_that_has_arrived(thinker, jobs):
    job = thinker.submit(jobs.add, 1, 1)
    result(job)
    job.cancel()
    assert not job.done
    with pytest.raises(WorkerError, match="cancelled"):
        _ = job.result


def test_a_finished_job_keeps_its_answer_after_the_next(thinker, jobs):
    first = thinker.submit(jobs.add, 1, 1)
    result(first)
    result(thinker.submit(jobs.add, 2, 2))
    assert first.result == (2, False)


def test_a_new_job_cancels_the_one_before_in_the_same_process(worker, jobs, tmp_path, monkeypatch):
    monkeypatch.setattr(worker_module, "GRACE", PATIENCE)
    pid = result(worker.submit(jobs.pid))
    stale = worker.submit(jobs.until_cancelled, tmp_path / "begun")
    wait_until((tmp_path / "begun").exists)
    with pytest.raises(WorkerError, match="not done"):
        _ = stale.result
    assert result(worker.submit(jobs.add, 4, 4)) == (8, False)
    assert not stale.done
    assert result(worker.submit(jobs.pid)) == pid != os.getpid()


def test_a_job_that_ignores_cancelling_does_not_hold_up_the_next(worker, jobs, tmp_path, monkeypatch):
    monkeypatch.setattr(worker_module, "GRACE", 0.01)
    worker.submit(jobs.deaf, tmp_path / "begun")
    wait_until((tmp_path / "begun").exists)
    larger_than_a_pipe = "x" * 2_000_000
    assert result(worker.submit(jobs.add, larger_than_a_pipe, "y"))[0] == larger_than_a_pipe + "y"


def test_a_job_whose_process_dies_is_run_again(worker, jobs, tmp_path):
    assert result(worker.submit(jobs.die, tmp_path / "tally", 1)) == "survived"


def test_a_job_that_kills_every_process_fails_and_the_next_runs(worker, jobs, tmp_path):
    result(worker.submit(jobs.pid))
    with pytest.raises(WorkerError, match=f"failed {ATTEMPTS} times"):
        result(worker.submit(jobs.die, tmp_path / "tally", 99))
    assert (tmp_path / "tally").read_text() == "x" * ATTEMPTS
    assert result(worker.submit(jobs.add, 1, 2)) == (3, False)


@posix_only
def test_a_process_killed_while_idle_is_replaced(worker, jobs):
    pid = result(worker.submit(jobs.pid))
    os.kill(pid, signal.SIGKILL)
    assert result(worker.submit(jobs.pid)) != pid


@posix_only
@pytest.mark.parametrize("size", [1, 2_000_000], ids=["small", "larger than a pipe"])
def test_a_process_that_has_stopped_is_replaced(jobs, monkeypatch, size):
    monkeypatch.setattr(worker_process, "SILENCE", 0.8)
    with closing(Worker()) as worker:
        pid = result(worker.submit(jobs.pid))
        os.kill(pid, signal.SIGSTOP)
        assert result(worker.submit(jobs.add, "x" * size, "y", deadline=PATIENCE)) == ("x" * size + "y", False)
        with pytest.raises(ProcessLookupError):
            os.kill(pid, 0)


@posix_only
def test_a_job_whose_process_stops_halfway_is_begun_again(worker, jobs, tmp_path):
    result(worker.submit(jobs.pid))
    assert result(worker.submit(jobs.stop_once, tmp_path / "tally", deadline=PATIENCE)) == "begun again"


def test_a_slow_job_is_not_taken_for_a_stopped_one(worker, jobs):
    pid = result(worker.submit(jobs.pid))
    assert result(worker.submit(jobs.slow, worker_process.SILENCE + 0.3, deadline=PATIENCE)) == pid


def test_at_its_deadline_a_job_answers_with_what_it_has(worker, jobs, tmp_path, monkeypatch):
    monkeypatch.setattr(worker_module, "GRACE", PATIENCE)
    assert result(worker.submit(jobs.until_cancelled, tmp_path / "begun", deadline=0)) == "stale"
    with pytest.raises(WorkerError, match=r"deadline.*half an answer"):
        result(worker.submit(jobs.give_up, deadline=0))


def test_a_job_that_ignores_its_deadline_fails_and_the_next_runs(worker, jobs, tmp_path, monkeypatch):
    monkeypatch.setattr(worker_module, "GRACE", 0.01)
    with pytest.raises(WorkerError, match="deadline"):
        result(worker.submit(jobs.deaf, tmp_path / "begun", deadline=0))
    assert result(worker.submit(jobs.add, 1, 2)) == (3, False)


def test_the_deadline_leaves_an_answer_within_ten_seconds():
    assert worker_module.DEADLINE + worker_module.GRACE < 10


@posix_only
def test_the_process_ignores_an_interrupt_and_yields_to_the_game(worker, jobs):
    pid = result(worker.submit(jobs.pid))
    os.kill(pid, signal.SIGINT)
    assert result(worker.submit(jobs.niceness)) >= min(19, os.nice(0) + worker_process.NICENESS)
    assert result(worker.submit(jobs.pid)) == pid


@posix_only
def test_the_process_is_deaf_to_an_interrupt_from_its_very_start(worker, jobs):
    assert signal.SIGINT in result(worker.submit(jobs.blocked_signals))
    assert signal.SIGINT not in signal.pthread_sigmask(signal.SIG_BLOCK, ())


@posix_only
def test_closing_ends_a_busy_process(worker, jobs, tmp_path, monkeypatch):
    monkeypatch.setattr(worker_module, "GRACE", PATIENCE)
    pid = result(worker.submit(jobs.pid))
    job = worker.submit(jobs.deaf, tmp_path / "begun")
    wait_until((tmp_path / "begun").exists)
    worker.close()
    assert job.cancelled
    with pytest.raises(ProcessLookupError):
        os.kill(pid, 0)


@pytest.mark.parametrize("killed", [True, False])
def test_no_process_outlives_its_parent(jobs, tmp_path, killed):
    script = (
        "import sys, pathlib, worker_jobs; from game.ai.worker import Worker; worker = Worker();"
        "assert not {'multiprocessing', 'pygame'} & set(sys.modules);"
        "worker.submit(worker_jobs.deaf, pathlib.Path('begun')); sys.stdin.read()"
    )
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(ROOT), str(Path(jobs.__file__).parent)])}
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", script], cwd=tmp_path, env=environment, text=True, **pipes) as parent:
        assert parent.stdout.readline() == "busy\n"
        if killed:
            parent.kill()
        # The worker shares the parent's output, which therefore ends only when both have gone.
        assert parent.communicate(timeout=PATIENCE) == ("", "")


def test_think_answers_with_the_notation_of_a_move(thinker):
    options = {"fen": "W:W28:B23,1"}
    state = GAMES["dammen"].rules(options).start()
    assert result(thinker.submit(think, "dammen", options, state, 5, 1, None)) == "28x19:23"


def test_think_passes_on_the_effort_and_reuses_the_rules(monkeypatch):
    calls = []

    def first_move(game, rules, state, effort):
        calls.append((rules, effort.level, effort.seconds, effort.cancelled))
        return rules.moves(state)[0]

    monkeypatch.setattr(worker_module, "best_move", first_move)
    state = GAMES["molen"].rules().start()
    for protect in ("yes", "yes", "no"):
        think("molen", {"protect_mills": protect}, state, 3, 1, 0.25, cancelled=never)
    assert calls[0][1:] == (3, 0.25, never)
    assert calls[0][0] is calls[1][0] is not calls[2][0]
