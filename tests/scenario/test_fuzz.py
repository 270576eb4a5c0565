"""Mangled input gives a scenario or the product's own error, and nothing else."""

import contextlib
import os
import random
import re

import pytest

from pychecker.cards.catalog import Catalog
from pychecker.errors import InputError
from pychecker.scenario.card_facts import fixed_facts
from pychecker.scenario.facts import starting_facts
from pychecker.scenario.forge import import_forge
from pychecker.scenario.model import Assume, Expect, Scenario
from pychecker.scenario.reader import read_text
from pychecker.scenario.tasks import step_task
from pychecker.scenario.writer import write

ROUNDS = range(int(os.environ.get("PYCHECKER_FUZZ_ROUNDS", "40")))
ODDITIES = [
    *("", "[]", "{}", "null", "-1", "0", "²", "1e99", "9" * 30, "unknown", "token", "{G}", "''"),
    *("&a ", "*a", "<<: ", "? ", "!", "|", ">", "#", "---", "\t", "\n", "\0", "\ud800", "“", "\\"),
]
STATE = """activeplayer=p1\nactivephase=MAIN2\np0life=4\np0counters=POISON=2\np0exile=Opt|Id:8
p0battlefield=Forest|Tapped|Id:7|Counters:P1P1=2|Damage:1|Owner:AI|Imprinting:8|ChosenType:Elf
p1battlefield=Flight|AttachedTo:7|IsCommander;t:Elf,P:1,T:1,Color:G,Types:Creature-Elf;T:w_1_1_cat"""


@pytest.fixture(autouse=True)
def no_suggestions(monkeypatch):
    """Comparing a misspelling with every card's name would take most of the time."""
    monkeypatch.setattr(Catalog, "suggest", lambda *_: [])


def mangled(text, seed):
    chance = random.Random(seed)
    by_phrase = r"""[\[{][^\[\]{}\n]*[\]}]|"[^"\n]*"|\w[\w /]*|\W"""
    pieces = re.findall(chance.choice([by_phrase, by_phrase, r"\w+|\W"]), text)
    filled = [at for at, piece in enumerate(pieces) if len(piece) > 1 or chance.random() < 0.05]
    for at in chance.sample(filled, chance.choice([1, 1, 1, 2, 4])):
        other = chance.choice(ODDITIES) if chance.random() < 0.4 else pieces[chance.choice(filled)]
        pieces[at] = other + pieces[at] * (chance.random() < 0.2)
    return "".join(pieces)


def test_scenarios(everything):
    verdicts = set()
    for seed in ROUNDS:
        for result in read_text(mangled(everything, seed), "f.yaml"):
            verdicts.add(type(result))
            if isinstance(result, Scenario):
                assert starting_facts(result) and fixed_facts(result)
                assert all(step_task(s) for s in result.play if not isinstance(s, Assume | Expect))
                assert read_text(write(result)) == [result], seed
            else:
                assert result.error.file == "f.yaml" and result.error.line, seed
    assert len(verdicts) == 2


def test_forge_states():
    imported = 0
    for seed in ROUNDS:
        with contextlib.suppress(InputError):
            scenario = import_forge(mangled(STATE, seed), "f.pzl").scenario
            assert read_text(write(scenario)) == [scenario], seed
            imported += 1
    assert imported
