"""Keywords that trigger when their own spell is cast (702)."""

from __future__ import annotations

from pychecker.compiler.grammar.keyword_abilities.combat_keywords import means

_CAST = "where(subject,is(self),casts)"
# 702.60a
_REVEALED = "and(zone(library),is(v(1)))"
# 702.191a
_SPENT = "mana_spent(event(subject))"

# 702.69a
means(
    "gravestorm",
    f"from(stack,triggered({_CAST},copy_spell(you,self,"
    "occurrences(past(moves(battlefield,graveyard))),new_targets)))",
)

# 702.144a
means(
    "demonstrate",
    f"from(stack,triggered({_CAST},may(you,copy_spell(you,self,1,new_targets),"
    "seq(choose(v(1),you,exactly(1),and(player,is(opponents))),"
    "copy_spell(v(1),self,1,new_targets)),nothing)))",
)

means(
    "ripple",
    f"from(stack,triggered({_CAST},may(you,top_cards(v(1),you,$1),seq("
    f'cast_any_now(you,and({_REVEALED},shares(name,self)),anything,for_cost("free",free)),'
    f"move(all({_REVEALED}),library_bottom)),nothing)))",
    numbered=True,
)

means(
    "increment",
    f"triggered(intervening(and(fits(self,type(creature)),or(compare({_SPENT},gt,"
    f"stat_of(power,self)),compare({_SPENT},gt,stat_of(toughness,self)))),"
    "where(player,is(you),casts)),put_counters(self,pt(1,1),1))",
)
