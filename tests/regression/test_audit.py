"""What fails a scenario whatever its own checks say."""

import pytest

from pychecker.regression.audit import check_audited
from pychecker.regression.invariants import broken_invariants
from pychecker.regression.writes import WriteAudit
from pychecker.scenario.reader import read_text
from pychecker.search.options import Options
from pychecker.search.play import Play
from pychecker.solver.declarations import load_declarations
from pychecker.solver.encodings import default_directory
from pychecker.terms import parse

(BOARD,) = read_text("players: {Alice: {battlefield: [Memnite], graveyard: [Forest]}}")


@pytest.mark.parametrize(
    ("fact", "fault"),
    [
        ("is({graveyard}, damage(1))", "a card off the battlefield has the status damage"),
        ("has({battlefield}, power(9))", "an object has two values for one"),
        ("former({battlefield}, battlefield)", "an object both exists and has left"),
        ("is({battlefield}, blocked)", "a creature is in combat outside the combat phase"),
        ("is({graveyard}, blocked)", "something in combat is not a permanent"),
        ("skipping(p(1), turn, 0)", "a count of skipping is not positive"),
    ],
)
def test_a_malformed_state_is_named(fact, fault):
    play = Play(BOARD, Options())
    machine, (end,) = play.game.machine, play.whole.arrived
    assert broken_invariants(machine, end.state, ()) == []
    cards = {zone: "obj({1},{2})".format(*it) for _, it, zone in machine.read(end.state, "zone")}
    added = machine.start([parse(fact.format(**cards).replace(" ", ""))]).facts
    found = broken_invariants(machine, end.state._replace(facts=end.state.facts | added), ())
    assert any(each.startswith(fault) for each in found)


def test_a_malformed_end_fails_the_scenario(monkeypatch):
    writes = WriteAudit(load_declarations(default_directory()))
    assert check_audited(BOARD, Options(), writes).result.verdict == "pass"
    monkeypatch.setattr("pychecker.regression.audit.broken_invariants", lambda *_: ["torn"])
    checked = check_audited(BOARD, Options(), writes)
    assert (checked.result.verdict, checked.remarks) == ("fail", ("torn",))
