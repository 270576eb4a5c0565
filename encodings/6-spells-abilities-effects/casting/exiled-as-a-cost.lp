% Cards that are exiled to pay for a permanent spell (607.2q).
%
% Reads:   from_spell/2
% Stores:  is/2

add(is(Card, exiled_with(Permanent))) :-
    from_spell(Spell, Permanent), is(Card, exiled_with(Spell)), zone(Card, exile).
del(is(Card, exiled_with(Spell))) :- from_spell(Spell, _), is(Card, exiled_with(Spell)).
