import json

import pytest

from pychecker.regression import edition
from pychecker.regression.citations import changes, citations, numbers_in, own_files
from pychecker.regression.edition import pinned_edition, read_rulebook

OLD = """\
These rules are effective as of May 1, 2001.

100. General
Glossary

100. General

100.1. Players sit down.

100.2. Players don’t stand. See rule 702.2.
Example: One sits.

7. Other Things

702. Keywords

702.1. Hopping

702.1a It hops.

702.2. Skipping

702.2a It skips.

Glossary

Hopping
"""


@pytest.fixture
def rulebook(tmp_path):
    def write(text, name="rules.txt", **options):
        (tmp_path / name).write_text(text, **{"encoding": "utf-8", **options})
        return tmp_path / name

    return write


def test_every_cited_rule_is_in_the_pinned_edition():
    cited = citations(own_files())
    known = pinned_edition().fingerprints
    assert len(cited) > 50
    assert {number: places for number, places in cited.items() if number not in known} == {}


def test_the_pinned_edition_is_the_rulebook(shared_data):
    assert read_rulebook(shared_data / "MagicCompRules.txt") == pinned_edition()


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ('note("106.12a", x). % 603.3b, 702.10.', ["106.12a", "603.3b", "702.10"]),
        ("704.5k-n and 704.5aa", ["704.5k", "704.5m", "704.5n", "704.5aa"]),
        ("127.0.0.1, 0.103.5, 104.5 ms, 120.5 MB, 100.0, 1104.4", []),
    ],
)
def test_numbers_are_told_from_measurements(text, numbers):
    assert list(numbers_in(text)) == numbers


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ("don’t", "don't", []),
        ("rule 702.2", "rule 702.3", []),
        ("Other Things", "More Things", []),
        ("sit down", "lie down", [("100.1", "changed", "100.1")]),
        ("One sits", "Two sit", [("100.2", "changed", "100.2")]),
        ("It hops.", "It hops.\n\n702.1b Twice.", [("702.1", "changed", "702.1")]),
        ("702.2a It skips.", "", [("702.2", "changed", "702.2"), ("702.2a", "removed", None)]),
        (
            "702.2. Skipping\n\n702.2a",
            "702.2. Jumping\n\n702.2a It jumps.\n\n702.3. Skipping\n\n702.3a",
            [("702.2", "moved", "702.3"), ("702.2a", "moved", "702.3a")],
        ),
    ],
)
def test_a_newer_edition_shows_what_changed(rulebook, before, after, expected):
    old = read_rulebook(rulebook(OLD))
    new = read_rulebook(rulebook(OLD.replace(before, after), encoding="cp1252", newline="\r\n"))
    assert [change[:3] for change in changes(old.fingerprints, old, new)] == expected


def test_the_commands_pin_and_compare(cli, rulebook, tmp_path, monkeypatch):
    monkeypatch.setattr(edition, "PINNED", tmp_path / "edition.tsv")
    assert cli("rules", "pin", rulebook(OLD)).status == 0
    assert "sit" not in edition.PINNED.read_text()
    rules = rulebook("% Keywords (702).\n% 100.1\n", "a.lp")
    assert cli("rules", "cited", "--in", rules, rulebook(OLD)).status == 0

    run = cli("rules", "cited", "--in", rules, rulebook(OLD.replace("sit down", "wait")))
    assert run.status == 1
    assert "100.1 changed" in run.out
    assert "a.lp:2" in run.out

    run = cli("rules", "cited", "--in", rulebook("rules: [100.9]", "a.yaml"), "--json")
    assert run.status == 1
    assert json.loads(run.out)["missing"][0]["number"] == "100.9"


def test_another_file_is_refused(cli, rulebook):
    run = cli("rules", "cited", rulebook("4 Forest"))
    assert run.status == 2
    assert "not the Comprehensive Rules" in run.err
