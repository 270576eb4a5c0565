"""Counting the mana in a pool, and losing it (106.4)."""

from __future__ import annotations

from pychecker.compiler.build import join
from pychecker.compiler.grammar.casting.mana import MANA_TYPES
from pychecker.compiler.parser import rules
from pychecker.terms import render

_ALL_UNSPENT = render(join("plus", [("unspent", kind) for kind in MANA_TYPES]))

rules("per", {"unspent <color> mana you have": "unspent($1)"})

rules("term", {"the amount of unspent mana you have": _ALL_UNSPENT})

rules("action", {"loses? all unspent mana": "lose_mana($actor)"})

rules("fact", {"you have <number> or more unspent mana": f"compare({_ALL_UNSPENT},ge,$1)"})
