% How much damage is lethal to a creature (120.6), and what has ever dealt any.
%
% Reads:   dealt/3, ruled/4, subtest/3
% Derives: passes/3
%          lethal_damage(Creature, Amount): counting none that is marked already
% Stores:  is/2

lethal_damage(Creature, Toughness) :-
    has(Creature, toughness(Toughness)), not ruled(Creature, lethal_by_power, _, _).
% 704.5g: a creature has to have been dealt some damage.
lethal_damage(Creature, Least) :-
    ruled(Creature, lethal_by_power, _, _), has(Creature, power(Power)), Least = #max { 1; Power }.

add(is(Source, has_dealt_damage)) :- dealt(Source, _, _), mentioned(has_dealt_damage).
passes(Context, has_dealt_damage, X) :-
    subtest(Context, has_dealt_damage, X), is(X, has_dealt_damage).
