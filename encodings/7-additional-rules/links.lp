% Objects that a keyword ties together: by soulbond (702.95), haunt (702.55b), cipher (702.99b) or
% craft (702.167c).
%
% The reference is linked(Link), and the test `paired`. A link ends when either object changes
% zones (400.7).
%
% Tasks:   link/3, note_control/0
% Reads:   arriving/3, changes_hands/1, look_up/2, moving/4, subtest/3
% Derives: doubt/2, passes/3, refers/3
% Stores:  is(Object, linked(Link, Other))

select(here, (First; Second)) :- task(link(_, First, Second)).
new_link(Object, Link, Other) :-
    task(link(Link, First, Second)), selected(here, First, Object), selected(here, Second, Other).
new_link(Other, paired, Object) :- new_link(Object, paired, Other).
add(is(Object, linked(Link, Other))) :- new_link(Object, Link, Other).
next(1, refresh) :- new_link(_, _, _).

add(is(Source, linked(Link, New))) :- arriving(New, _, linked_as(Link)), bound(self, Source).

% A scenario cannot say which creature was chosen for a permanent that it lists, which has not
% moved.
doubt(Context, rule_not_encoded("607.2d")) :-
    look_up(Context, linked(chosen)), refers(Context, self, obj(Card, 0)),
    not is(obj(Card, 0), linked(chosen, _)).

look_up(Context, self) :- look_up(Context, linked(_)).
refers(Context, linked(Link), Other) :-
    look_up(Context, linked(Link)), refers(Context, self, Object), is(Object, linked(Link, Other)),
    zone(Other, _).
passes(Context, paired, X) :- subtest(Context, paired, X), is(X, linked(paired, _)).

% 702.95e, 702.26b
pair(Creature, Other) :-
    task(note_control), is(Creature, linked(paired, Other)), zone(Creature, _).
pair_broken(Creature, Other) :- pair(Creature, Other), not zone(Other, battlefield).
pair_broken(Creature, Other) :- pair(Creature, Other), not has(Other, type(creature)).
pair_broken(Creature, Other) :- pair(Creature, Other), changes_hands(Other).
del(is(Creature, linked(paired, Other)); is(Other, linked(paired, Creature))) :-
    pair_broken(Creature, Other).
next(1, refresh) :- pair_broken(_, _).

% 702.55a: a card with haunt knows whether it reached the graveyard by resolving.
add(is(Card, resolved)) :-
    moving(Spell, stack, graveyard, Card), is(Spell, resolved), has(Spell, keyword(named("haunt"))).
