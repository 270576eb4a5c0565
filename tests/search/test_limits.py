"""Limits in worker processes, where they must hold even while clingo grounds."""

import multiprocessing
import os
import pickle
import signal
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

import pychecker
from pychecker.checks import workers
from pychecker.checks.run import check_all, check_scenario
from pychecker.search.options import Limits, Options
from pychecker.solver.encodings import encodings_from

# One branch ends at once; the other grounds for ever.
ENDLESS_GROUNDING = """
idle :- task(begin; settle; script_resolve(_); easy).
1 { chose(hard; easy) } 1 :- task(within(_, _)).
decider(chance) :- chose(_).
next(1, seq(Task)) :- chose(Task).
1 { chose(left; right) } 1 :- task(seq(hard)).
next(1, hard) :- task(seq(hard)).
idle :- task(seq(easy)).
pair(A, B) :- task(hard), A = 1..999999, B = 1..999999.
add(under_way) :- pair(A, B), A < 0.
"""
TWO_CHECKS = """
players: {A: {}}
play: [effect: You gain 1 life.]
expect: [{possible: {A: {life: 20}}}, {always: {A: {life: 20}}}]
"""
GROWING = """
cards:
  Fountain: {type: Enchantment, text: "Whenever you gain life, %s."}
players: {Alice: {battlefield: [Fountain]}, Bob: {}}
play: [effect: You gain 1 life.]
expect: [{always: {Alice: {life: "> 20"}}}]
"""


def endless(**limits):
    encodings = encodings_from(Path("toy"), {"toy.lp": ENDLESS_GROUNDING})
    return Options(Limits(**limits), encodings=encodings)


@pytest.mark.parametrize(
    ("limits", "name", "runs"), [({"timeout": 1.5}, "timeout", 1), ({"memory_mb": 40}, "memory", 2)]
)
def test_a_limit_holds_during_grounding_and_keeps_what_was_found(scenario, limits, name, runs):
    """A second run shows that the abandoned grounding does not spoil the next scenario."""
    others = set(multiprocessing.active_children())
    for result in check_all([scenario(TWO_CHECKS)] * runs, endless(**limits)):
        assert [check.verdict for check in result.checks] == ["pass", "undecided"]
        assert result.coverage.limit.name == name
    assert set(multiprocessing.active_children()) <= others


@pytest.mark.parametrize(
    ("effect", "without"), [("you gain 1 life", ["loop-shortcuts"]), ("you may gain 1 life", [])]
)
def test_a_loop_that_grows_for_ever_says_what_was_repeating(scenario, effect, without):
    options = Options(Limits(max_repeats=20), frozenset(without))
    result = check_scenario(scenario(GROWING % effect), options)
    assert result.verdict == "undecided"
    assert result.coverage.limit.repeating == ("Fountain",)


def test_a_long_loop_in_which_life_runs_down_is_played_to_its_end(scenario):
    text = """
        players: {Alice: {battlefield: [Sanguine Bond, Exquisite Blood]}, Bob: {life: 60}}
        play: [effect: You gain 1 life.]
        expect: [{always: {Alice: {status: won}}}]
    """
    options = Options(Limits(max_repeats=20), frozenset({"loop-shortcuts"}))
    assert check_scenario(scenario(text), options).verdict == "pass"


def test_a_number_that_would_overflow_is_undecided(scenario):
    text = GROWING.replace("[Fountain]", "[Fountain, Boon Reflection]") % "you gain that much life"
    result = check_scenario(scenario(text.replace("gain 1 life", "gain 100000 life")), Options())
    assert result.verdict == "undecided"
    assert [doubt.reason for doubt in result.coverage.doubts] == ["number_too_large"]


def process_id(job, _options):
    if job == "die":
        os.kill(os.getpid(), signal.SIGKILL)
    return os.getpid()


def test_results_come_in_order_from_several_workers():
    results = list(workers.in_workers(lambda n, _: (n, os.getpid()), range(9), Options(), 3))
    assert [number for number, _ in results] == list(range(9))
    assert len({pid for _, pid in results}) == 3


def test_a_worker_that_has_grown_is_replaced(monkeypatch):
    assert len(set(workers.in_workers(process_id, range(3), Options()))) == 1
    monkeypatch.setattr(workers, "_MOST_GROWTH_MB", -1000)
    assert len(set(workers.in_workers(process_id, range(3), Options()))) == 3


def test_the_death_of_a_worker_stops_no_other_job():
    jobs = workers.in_workers(process_id, ["die", "live"], Options(), if_dead=lambda *_: None)
    assert [pid is None for pid in jobs] == [True, False]


def test_a_worker_that_dies_while_idle_is_reported():
    with workers.kept_worker(process_id, Options()) as run:
        pid = run("live")
        os.kill(pid, signal.SIGKILL)
        os.waitid(os.P_PID, pid, os.WEXITED | os.WNOWAIT)
        with pytest.raises(workers.WorkerDied):
            run("live")


@pytest.mark.parametrize("jobs", [0, -1])
def test_too_few_jobs_are_refused(jobs):
    with pytest.raises(pychecker.InputError, match="`jobs` must be at least 1"):
        pychecker.check(*pychecker.loads("players: {A: {}}"), jobs=jobs)


@pytest.mark.skipif(sys.platform != "linux", reason="forks")
def test_the_api_works_inside_a_pool():
    (scenario,) = pychecker.loads("players: {A: {battlefield: [Forest]}}")
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply(pychecker.mana, [scenario]).permanents[0].could_produce == ("g",)


def test_a_result_can_be_pickled(scenario):
    result = check_scenario(scenario(TWO_CHECKS.replace("{A: {}}", "{A: {}, B: {}}")), Options())
    line = pickle.loads(pickle.dumps(result)).checks[1].line
    assert line.end.player(("p", 1)).life == 21


@pytest.mark.skipif(sys.platform != "linux", reason="needs a pseudo-terminal and process groups")
def test_a_long_search_shows_progress_and_ctrl_c_leaves_no_process(tmp_path):
    import pty

    (tmp_path / "toy.lp").write_text(ENDLESS_GROUNDING)
    (tmp_path / "slow.yaml").write_text(TWO_CHECKS)
    terminal, stderr = pty.openpty()
    command = [sys.executable, "-m", "pychecker", "check", tmp_path, "--encodings", tmp_path]
    # A shell starts a background job with SIGINT ignored, which a child inherits.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    process = subprocess.Popen(command, stderr=stderr, start_new_session=True, preexec_fn=heed)
    os.close(stderr)
    try:
        shown = b""
        while b"searching" not in shown:
            shown += os.read(terminal, 1000)
        os.killpg(process.pid, signal.SIGINT)
        assert process.wait(60) == 130
        with pytest.raises(ProcessLookupError):
            os.killpg(process.pid, 0)
    finally:
        process.kill()
        os.close(terminal)


@pytest.mark.usefixtures("without_workers")
def test_an_undecided_check_tells_only_what_it_has_seen(cli):
    example = Path(__file__).parents[2] / "examples" / "trigger-order.yaml"
    run = cli("check", example, "--max-states", "2", "--jobs", "1")
    assert (run.status, "undecided: values" in run.out, "never" in run.out) == (3, True, False)
