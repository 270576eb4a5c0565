"""Choosing between readings."""

import pytest

from pychecker.compiler.parser import Ambiguity, read
from pychecker.compiler.productions import declared
from pychecker.compiler.scope import Scope, Source


def meaning_of(text):
    return read("test", text, Scope(Source("Test")))


def test_two_meanings_are_refused(wordings):
    wordings("test", {"a b": "first", "a [b]": "second"})
    assert meaning_of("a") == "second"
    with pytest.raises(Ambiguity):
        meaning_of("a b")


def test_the_order_of_operands_is_no_difference(wordings):
    wordings("test", {"a b": "and(x,and(y,z))", "a [b]": "and(z,and(y,x))"})
    assert meaning_of("a b")[0] == "and"


@pytest.mark.parametrize("order", [1, -1])
def test_an_override_wins_in_either_order(wordings, order):
    for production in [({"a b": "first"}, ()), ({"a [b]": "second"}, ["test: a b"])][::order]:
        wordings("test", *production)
    assert meaning_of("a b") == "second"


def test_the_longest_reading_wins(wordings):
    wordings("test", {"<test_head> [b]": "$1"})
    wordings("test_head", {"a": "short"})
    wordings("test_head", {"a b": "long"}, longest=True)
    assert meaning_of("a b") == "long"


def test_whatever_is_overridden_exists():
    from pychecker.compiler import grammar  # noqa: F401

    known = {name for each in declared() for name in (each.phrase, each.name)}
    assert {name for each in declared() for name in each.overrides} <= known
