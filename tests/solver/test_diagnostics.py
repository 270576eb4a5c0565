import json

import pytest

from pychecker.errors import EncodingError
from pychecker.solver.diagnostics import diagnose, load_checked
from pychecker.solver.encodings import default_directory

SOUND = """\
% A comment.
next(1, seq(gain(1), gain(2))) :- task(begin).
next(1, First) :- task(seq(First, _)).
next(2, Second) :- task(seq(_, Second)).
gaining(N) :- task(gain(N)).
add(gained(N)) :- gaining(N), not gained(N).
"""


@pytest.fixture
def copy(tmp_path):
    def write(extra):
        (tmp_path / "a.lp").write_text(SOUND)
        (tmp_path / "b.lp").write_text(f"% Another file.\n{extra}\n", "utf-8")
        return tmp_path

    return write


def test_sound_rules_have_no_findings(copy):
    assert diagnose(copy("#defined optional/0.\nhalt :- task(begin), optional.")) == []


@pytest.mark.parametrize(
    ("rule", "kind", "words"),
    [
        ("halt :- task(begin", "syntax", "unexpected EOF"),
        ("halt :- task(begin), é.", "syntax", "lexer error"),
        ("add(gained(N)) :- task(begin), not gained(N).", "unsafe", "variable N"),
        ("halt :- gainig(1).", "undefined", "Did you mean gaining/1?"),
        ("halt :- task(begin), #count{X : absent(X)} > 1.", "undefined", "#defined absent/1."),
        ("del(gaind(1)) :- task(begin).", "undefined", "gaind/1 is deleted"),
        ("add(life(1)) :- task(begin), life(1).", "arity", "life/1 is life/2"),
        ("next(1, gain(1, 2)) :- task(begin).", "task", "Did you mean gain/1?"),
        ("next(1, seq(gain(1), lose)) :- task(begin).", "task", "lose/0 is queued"),
        ("seat(9) :- task(begin).", "supplied", "seat/1"),
        ("spare(N) :- gaining(N).", "unread", "spare/1 is derived"),
        ("add(spare) :- gaining(_).", "unread", "spare/0 is stored"),
        ("halt :- gained(3).", "unguarded", "not guarded"),
        ("halt :- task(_).", "unguarded", "not guarded"),
        (":- rich. rich :- life(_, 40).", "unguarded", "not guarded"),
        ("{chose(1)} :- not gaining(1).", "unguarded", "not guarded"),
    ],
)
def test_a_fault_is_found_at_its_line(copy, rule, kind, words):
    found = diagnose(copy(rule))
    assert {(finding.file, finding.line, finding.kind) for finding in found} == {("b.lp", 2, kind)}
    assert words in f"{found[0].cause} {found[0].suggestion}"


def test_a_copy_loads_with_warnings_but_not_with_errors(copy):
    assert len(load_checked(copy("halt :- gained(3).")).rules) == 6
    with pytest.raises(EncodingError, match=r"(?s)b\.lp:2: one/0 is read.*all 2 errors"):
        load_checked(copy("halt :- task(begin), one, two."))


def test_directives_are_refused(copy):
    with pytest.raises(EncodingError, match=r"b\.lp:2: #include cannot be used"):
        diagnose(copy('#include "a.lp".'))


@pytest.mark.parametrize(("rule", "status"), [("", 0), ("halt :- gained(3).", 1), ("a :- b.", 2)])
def test_the_command_tells_warnings_from_errors(cli, copy, rule, status):
    run = cli("rules", "lint", "--encodings", copy(rule), "--json")
    assert run.status == status
    assert bool(json.loads(run.out)["findings"]) == bool(rule)


def test_the_project_s_own_rules_have_no_findings():
    assert diagnose(default_directory()) == []
