import pytest

from pychecker.language.footprints import footprint
from pychecker.language.footprints.aspects import EVERYTHING, BadFootprint
from pychecker.language.footprints.declarations import entries, read_declaration
from pychecker.language.footprints.derive import own_footprint
from pychecker.language.sorts import Construct, constructs
from pychecker.terms import parse


def test_every_construct_has_a_footprint():
    def is_declared(construct):
        patterns = [pattern for pattern, _ in entries().get((construct.sort, construct.name), ())]
        return construct.name in patterns or (construct.sort, "*") in entries()

    assert [str(one) for one in constructs() if not is_declared(one)] == []


def test_every_entry_is_of_a_construct_and_can_be_read():
    known = {(one.sort, name) for one in constructs() for name in (one.name, "*")}
    assert entries().keys() - known == set()
    assert all(read_declaration(text) for found in entries().values() for _, text in found)


def test_a_construct_without_an_entry_may_do_anything():
    assert own_footprint("sing", Construct("Instruction", "sing", (), "")) == EVERYTHING


def test_a_misspelt_aspect_is_an_error():
    with pytest.raises(BadFootprint, match="no aspect is called lief"):
        read_declaration("writes lief")


def test_a_term_has_the_footprints_of_its_parts_and_of_what_follows_from_them():
    found = footprint(parse("deal_damage(self,all(tapped),1)"), "Instruction")
    assert "tapped" in found.reads
    assert {"noncombat_damage", "life_gain"} <= found.causes
    assert "life" in found.writes
    assert "library" not in found.reads | found.writes
