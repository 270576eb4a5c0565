"""Everything that the encodings can say has words."""

import re
from collections import defaultdict
from functools import cache

import pytest

from pychecker.checks.doubt import Doubt
from pychecker.language import constructs
from pychecker.language.english.phrases import is_slot
from pychecker.report.rules import summaries
from pychecker.report.shortfalls import doubts_words
from pychecker.report.wording import Wording, mana_symbols, phrasebook
from pychecker.scenario.flags import from_flags
from pychecker.solver.encodings import default_directory
from pychecker.solver.syntax import functions, split, statements
from pychecker.terms import Text, arguments, name_of, subterms

OUTPUTS = {
    ("note", 1): "Note",
    ("chose", 0): "Chose",
    ("option", 0): "Option",
    ("illegal", 1): "Illegal",
    ("undecided", 0): "Undecided",
    ("uncertain", 1): "Undecided",
}
# These are worded by the text of the card.
UNREAD = re.compile(r"unread\w*")
WORDED_IN_CODE = {"Bag", "Types", "AnyType", "Event", "Line", "Quoted", "Each", "Number", "Text"}


def _rules():
    for path in sorted(default_directory().rglob("*.lp")):
        for statement in statements(path.read_text(encoding="utf-8")):
            head, *body = split(statement.tokens, ":-")
            literals = [part for tokens in body for part in split(tokens, ",", ";")]
            yield f"{path.name}:{statement.line}", list(functions(head)), literals


@cache
def _emitted():
    return list(_sweep())


def _sweep():
    """Each shape of term that reaches an output, directly or through a variable, and where."""
    heads = defaultdict(list)
    for place, atoms, body in _rules():
        for predicate, parts in atoms:
            for position, part in enumerate(parts):
                heads[predicate, position].append((place, part, body))
    for start, table in OUTPUTS.items():
        pending, seen = [start], {start}
        for argument in pending:
            for place, part, body in heads[argument]:
                yield from ((table, name, len(inner), place) for name, inner in functions(part))
                if table != "Option" and len(part) == 1 and part[0][0].isupper():
                    passed_on = set(_holders(part, body)) - seen
                    seen |= passed_on
                    pending += passed_on


def _holders(variable, body):
    for predicate, parts in (atom for literal in body for atom in functions(literal)):
        yield from ((predicate, place) for place, part in enumerate(parts) if part == variable)


def _shapes(table):
    keys = (key for entries in phrasebook().tables[table].values() for key, _ in entries)
    return {(name_of(key), len(arguments(key))) for key in keys}


def test_the_sweep_finds_terms_that_are_passed_on_in_variables():
    found = {(table, name) for table, name, _, _ in _emitted()}
    assert {("Note", "casts"), ("Illegal", "has_hexproof"), ("Undecided", "unknown_card")} <= found


def test_every_term_has_a_wording():
    missing = {
        f"[{table}] {name}/{arity} ({place})"
        for table, name, arity, place in _emitted()
        if (name, arity) not in _shapes(table) and not UNREAD.fullmatch(name) and name != "sure"
    }
    assert not missing, "add to pychecker/report/wordings/:\n" + "\n".join(sorted(missing))


def test_every_cited_rule_has_a_summary():
    texts = [path.read_text(encoding="utf-8") for path in default_directory().rglob("*.lp")]
    texts += [said for entries in phrasebook().tables["ChoiceRule"].values() for _, said in entries]
    cited = {rule for text in texts for rule in re.findall(r'(?:"|\A)(\d{3}\.\d+[a-z]?)\b', text)}
    assert cited - summaries().keys() == set(), "add to pychecker/report/rules.toml"


def test_every_wording_uses_only_known_sorts_and_its_own_slots():
    tables = phrasebook().tables
    sorts = {*tables, *WORDED_IN_CODE, *(construct.sort for construct in constructs())}
    for key, said in (
        pair for table in tables.values() for all_ in table.values() for pair in all_
    ):
        slots = [part for part in subterms(key) if is_slot(part) and part != "_"]
        assert set(slots) <= sorts, key
        assert all(int(place) < len(slots) for place in re.findall(r"\{(\d+)[:}]", said)), key


@pytest.fixture
def wording():
    return Wording(from_flags([], []))


def test_a_term_without_a_wording_is_still_readable(wording):
    term = ("rolls_a_die", ("obj", 1, 0), ("p", 2), 6, Text("d20"))
    said = wording.say(term, "Note", {("obj", 1, 0): "Forest"})
    assert said == "rolls a die (Forest, Opponent, 6, d20)"


def test_a_name_is_never_read_as_a_slot(wording):
    names = {("p", 1): "{1} <subject:x>", ("obj", 1, 0): "Shock"}
    assert wording.say(("casts", *names), "Note", names) == "{1} <subject:x> casts Shock"


def test_unsupported_text_is_named_by_card_and_line_without_imported_data(wording, empty_data):
    [said] = doubts_words(wording, [Doubt(("unread", Text("Grizzly Bears"), 2))])
    assert said == "line 2 of Grizzly Bears is not supported, and would have to be followed"


def test_much_mana_is_counted_and_not_spelt_out():
    assert mana_symbols(("u", "g", "g")) == "{U}{G}{G}"
    assert mana_symbols(("u", *"g" * 2000)) == "1 {U} + 2,000 {G}"
