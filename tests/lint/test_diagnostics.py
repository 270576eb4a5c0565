import json
import re

import pytest

from pychecker.errors import EncodingError
from pychecker.lint import headers
from pychecker.lint.diagnostics import diagnose, load_checked
from pychecker.solver.encodings import default_directory
from pychecker.solver.protocol import OUTPUTS

SOUND = """\
% Gaining.
% Tasks:  begin, gain/1, seq/2
% Derives: gaining/1
% Stores: gained/1
next(1, seq(gain(1), gain(2))) :- task(begin).
next(1, First) :- task(seq(First, _)).
next(2, Second) :- task(seq(_, Second)).
gaining(N) :- task(gain(N)).
add(gained(N)) :- gaining(N), not gained(N).
"""
STATE = """\
[fixed]
"seat(Player)" = {}
"life(Player, Number)" = {}
"playing(Player)" = {}
"has(Player, Ability)" = {}
[lasting]
"gained(Number)" = { outcome = true }
"total(Term)" = { outcome = true, supplied = true }
spare = { outcome = false, supplied = true }
"is(Player, deathtouched)" = { outcome = false, supplied = true }
[transient]
"task(Instruction)" = { supplied = true }
[sorts]
Player = ["p(Number)"]
Request = ["begin"]
Action = ["gain_life(Player)"]
[derived]
"propose(Action)" = {}
"next(Term, Instruction)" = {}
"""


@pytest.fixture
def copy(tmp_path):
    def write(extra, state=STATE):
        (tmp_path / "state.toml").write_text(state)
        (tmp_path / "a.lp").write_text(SOUND)
        (tmp_path / "b.lp").write_text(f"% Another file.\n{extra}\n", "utf-8")
        return tmp_path

    return write


def in_rules(directory):
    return [finding for finding in diagnose(directory) if finding.kind != "header"]


def test_sound_rules_have_no_findings(copy):
    assert diagnose(copy("% Tasks: begin\n#defined extra/0.\nhalt :- task(begin), extra.")) == []


@pytest.mark.parametrize(
    ("rule", "kind", "words"),
    [
        ("halt :- task(begin", "syntax", "unexpected EOF"),
        ("halt :- task(begin), é.", "syntax", "lexer error"),
        ("add(gained(N)) :- task(begin), not gained(N).", "unsafe", "variable N"),
        ("halt :- gainig(1).", "undefined", "Did you mean gaining/1?"),
        ("halt :- task(begin), #count{X : absent(X)} > 1.", "undefined", "#defined absent/1."),
        ("del(gaind(1)) :- task(begin).", "undefined", "gaind/1 is deleted"),
        ("halt :- task(begin), life(1).\n#defined life/1.", "arity", "life/1 is life/2"),
        ("next(1, gain(1, 2)) :- task(begin).", "task", "Did you mean gain/1?"),
        ("next(1, seq(gain(1), lose)) :- task(begin).", "task", "lose/0 is queued"),
        ("seat(9) :- task(begin), seat(1).", "supplied", "seat/1"),
        ("add(gaind(1)) :- gaining(_), gaind(_).", "undeclared", "Did you mean gained/1?"),
        ("add(is(P, deathtuched)) :- gaining(P), is(_, _).", "undeclared", "deathtouched/0?"),
        ("add(seat(p(9))) :- task(begin), seat(_).", "lifetime", "declared fixed"),
        ("local(spare). add(spare) :- task(begin), not spare.", "lifetime", "to [transient]"),
        ("halt :- task(begin), is(_, deathtuched).", "sort", "no status of is"),
        ("del(is(P, deathtuched)) :- gaining(P).", "sort", "Did you mean deathtouched/0?"),
        ("halt :- task(begin), has(_, keyword(flyng)).", "sort", "Did you mean flying/0?"),
        ("propose(gain_lief(P)) :- gaining(P). :- propose(_).", "sort", "gain_life/1?"),
        ("propose(gain_life(P, 1)) :- gaining(P). :- propose(_).", "sort", "gain_life/1?"),
        ("a(gain_lief(P)) :- gaining(P). propose(A) :- a(A). :- propose(_).", "sort", "Action"),
        ("signal(payment_begin) :- task(begin).", "sort", "is no signal"),
        ("halt :- task(gain_lief(_, _)).", "unmatched", "Did you mean gain_life/1 or"),
        ("halt :- task(begin), total(X), X != hexprof.", "unmatched", "hexproof/0?"),
        ("extra(N) :- gaining(N).", "unread", "extra/1 is derived"),
        ("add(spare) :- gaining(_).", "unread", "spare/0 is stored"),
        ("halt :- gained(3).", "unguarded", "not guarded"),
        ("halt :- task(_).", "unguarded", "not guarded"),
        (":- rich. rich :- life(_, 40).", "unguarded", "not guarded"),
        ("{chose(1)} :- not gaining(1).", "unguarded", "not guarded"),
    ],
)
def test_a_fault_is_found_at_its_line(copy, rule, kind, words):
    found = in_rules(copy(rule))
    assert {(finding.file, finding.line, finding.kind) for finding in found} == {("b.lp", 2, kind)}
    assert words in f"{found[0].cause} {found[0].suggestion}"


@pytest.mark.parametrize("fact", ["poisoned(Player, 1)", "is(Player, marked(Player))", "calm"])
def test_the_line_that_the_lint_offers_declares_a_new_fact(copy, fact):
    rule = f"add({fact}) :- task(begin), seat(Player), not {fact}."
    (found,) = in_rules(copy(rule))
    offers = re.findall(r"`(.*?)` under (\[\w+\])", found.suggestion)
    assert len(offers) == 2
    for line, table in offers:
        assert in_rules(copy(rule, STATE.replace(table, f"{table}\n{line}"))) == []


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("idle = { outcome = true }", "stale"),
        ('"x(Nmber)" = {outcome=true, supplied=true}', "sort"),
    ],
)
def test_a_wrong_declaration_is_found_at_its_line(copy, line, kind):
    (found,) = in_rules(copy("", STATE.replace("[lasting]", f"[lasting]\n{line}")))
    assert (found.file, found.line, found.kind) == ("state.toml", 7, kind)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("calm = {", "Invalid"),
        ("calm = {}", "Give `outcome`"),
        ("calm = { outcom = true }", "The fields are"),
        ('"calm(" = { outcome = true }', "no pattern"),
        ('"seat(Term)" = { outcome = true }', "also declared at line 2"),
        ("[lastng]", "The tables are"),
    ],
)
def test_unreadable_declarations_are_refused_with_their_line(copy, line, words):
    with pytest.raises(EncodingError, match=f"(?s)state.toml:7: .*{words}"):
        diagnose(copy("", STATE.replace("[lasting]", f"[lasting]\n{line}")))


HEADED = """\
% Doubling (101.1).
%
% Note: prose may hold colons, and words such as absent/1.
%
% Tasks:   begin
% Reads:   gaining/1,
%          life(Player, above(1, 2)): an explanation, which
%              goes on, and names absent/1
% Derives: doubled(N)
% Stores:  total(high/low)
%
% More prose.

twice(2 * N) :- gaining(N), life(_, _), playing(_).
doubled(N) :- twice(N).
add(total(high)) :- task(begin), not total(_).
"""


@pytest.fixture
def headed(copy):
    def findings(source):
        directory = copy("% Tasks: begin\n% Reads: doubled/1\nhalt :- task(begin), doubled(2).")
        (directory / "c.lp").write_text(source)
        return diagnose(directory)

    return findings


def test_a_header_may_leave_out_what_is_private_or_everywhere(headed):
    assert headed(HEADED) == []
    assert headed(HEADED.replace("gaining/1,", "gaining/1, playing/1, twice/1,")) == []
    assert headed(HEADED.replace("\n", "\r\n")) == []


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("% Doubling", "\n% Doubling", 1, "does not open with a comment"),
        ("Doubling (101.1).", "", 1, "does not open with a comment"),
        ("Doubling (101.1).", "Tasks: begin", 1, "does not open with a comment"),
        ("% Tasks:   begin\n", "", 1, "omits begin/0, which the file handles"),
        ("gaining/1,", "playing/1", 1, "omits gaining/1, which the file reads"),
        ("life(Player, above(1, 2))", "playing/1", 1, "omits life/2"),
        ("% Derives: doubled(N)\n", "", 1, "omits doubled/1, which the file derives"),
        ("% Stores:  total(high/low)\n", "", 1, "omits total/1, which the file stores"),
        ("   begin", "   begin, gain/1", 5, "names gain/1, which the file does not handle"),
        ("gaining/1,", "gaining/1, zone/2", 6, "names zone/2, which the file does not read"),
        ("doubled(N)\n", "doubled(N), total/1\n", 9, "does not derive"),
        ("total(high/low)", "total/1, doubled/1", 10, "does not store"),
        ("doubled(N)\n", "doubled(N, M)\n", 9, "Did you mean doubled/1?"),
        ("gaining/1,", "gaining/1, and so on", 6, "cannot read `and so on` under Reads"),
        ("gaining/1,", "gaining/1, life((", 6, "cannot read `life(`"),
    ],
)
def test_a_stale_header_is_one_warning(headed, old, new, line, words):
    (found,) = headed(HEADED.replace(old, new))
    assert found[:4] == ("c.lp", line, "warning", "header")
    assert words in f"{found.cause} {found.suggestion}"


def test_the_readme_says_what_a_header_may_leave_out():
    readme = (default_directory() / "README.md").read_text("utf-8")

    def optional(label):
        cell = re.search(rf"^\| `{label}` \|.*\|(.*)\|$", readme, re.MULTILINE)[1]
        return {*re.findall(r"`(\w+)`", cell), *(OUTPUTS if "outputs" in cell else ())}

    assert optional("Reads") == headers.READ_EVERYWHERE
    assert optional("Derives") == headers.DERIVED_EVERYWHERE
    assert optional("Stores") == headers.STORED_EVERYWHERE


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


def test_a_misspelt_rank_is_an_error(copy):
    rules = "#const late = 9.\nnext(late, gain(3); laet, gain(4)) :- task(begin)."
    assert [finding.cause for finding in in_rules(copy(rules))] == ["there is no rank laet"]


def test_a_copy_is_linted_again_only_when_it_has_changed(copy):
    first = load_checked(copy(""))
    assert load_checked(copy("")) is first
    with pytest.raises(EncodingError, match="gainig"):
        load_checked(copy("halt :- gainig(1)."))
    with pytest.raises(EncodingError, match="not declared"):
        load_checked(copy("", STATE.replace('"gained(Number)"', "other")))
