import json
import re
from dataclasses import replace
from pathlib import Path

import jsonschema
import pytest
import yaml

from pychecker.language import constructs
from pychecker.scenario.keywords import KEYWORDS
from pychecker.scenario.model import Scenario
from pychecker.scenario.reader import read_file, read_text
from pychecker.scenario.writer import to_data, write

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture
def validator(cli):
    schema = json.loads(cli("schema").out)
    jsonschema.Draft7Validator.check_schema(schema)
    return jsonschema.Draft7Validator(schema)


def test_every_key_reads_back_equal_and_fits_the_schema(read, everything, validator):
    scenario = read(everything)
    assert read(write(scenario)) == scenario
    assert yaml.safe_load(write(scenario)) == to_data(scenario)
    validator.validate(yaml.safe_load(everything))
    validator.validate(to_data(scenario))


def test_the_shared_cases_read_back_equal_and_fit_the_schema(shared_data, validator):
    cases = shared_data.parent / "cases"
    # These use steps and checks that the format does not have.
    files = sorted(path for path in cases.rglob("*.yaml") if path.stem not in ("loops", "odds"))
    assert files
    for path in files:
        sample = path.read_text(encoding="utf-8").split("\n---\n")[::8]
        for document in sample:
            validator.validate(yaml.safe_load(document))
        scenarios = read_text("\n---\n".join(sample))
        assert all(isinstance(scenario, Scenario) for scenario in scenarios)
        assert read_text("---\n".join(map(write, scenarios))) == scenarios


@pytest.mark.parametrize(
    "fault",
    [
        "expct: []",
        "play: [{tap: Forest, kicked: true}]",
        "expect: [always: {Forest: {zone: grave}}]",
        "expect: [values: {A: {life: 3}}]",
    ],
)
def test_the_schema_refuses_faults(validator, fault):
    assert validator.is_valid(yaml.safe_load("players: {A: {}}"))
    assert not validator.is_valid(yaml.safe_load("players: {A: {}}\n" + fault))


@pytest.mark.parametrize("name", ["No", "a: b #c", "{G}", "“x”", "- 1", "'", "---", "[*]", "// x"])
def test_awkward_names_survive(read, name):
    plain = read("{players: {A: {hand: [{card: Opt, id: i}]}}, play: [concede: A, cast: i]}")
    scenario = replace(
        plain,
        name=name,
        players=(replace(plain.players[0], name=name),),
        cards=(replace(plain.cards[0], id=name + name),),
    )
    assert read(write(scenario)) == scenario


def test_a_board_with_cards_taken_out_can_be_written(read):
    whole = read("{players: {A: {battlefield: [Forest, Island, Swamp]}}, play: [tap: Swamp]}")
    smaller = read("{players: {A: {battlefield: [Forest, Swamp]}}, play: [tap: Swamp]}")
    assert read(write(replace(whole, cards=whole.cards[::2]))) == smaller


def test_init_writes_a_scenario_and_never_overwrites(cli, tmp_path, validator):
    path = tmp_path / "scenario.yaml"
    assert cli("init", tmp_path).status == 0
    assert len(read_file(path)[0].expect) == 3
    validator.validate(yaml.safe_load(path.read_text(encoding="utf-8")))
    path.write_text("mine")
    run = cli("init", path)
    assert (run.status, path.read_text()) == (2, "mine")
    assert "exists already" in run.err


def test_the_references_examples_read(read):
    page = (ROOT / "docs" / "scenarios.md").read_text(encoding="utf-8")
    examples = re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)
    assert examples and all(read(example).players for example in examples)


def test_every_keyword_of_the_language_can_be_asked_about():
    constants = {c.name for c in constructs() if c.sort == "Keyword"} - {"named"}
    assert constants == {term for term in KEYWORDS.values() if isinstance(term, str)}
