% Countering a spell or ability (701.6).
%
% Tasks:   counter/1, counter_to/2
% Reads:   ruled/4
% Derives: falls_short, occurs/1, propose/2

countering(Selection, graveyard) :- task(counter(Selection)).
countering(Selection, Destination) :- task(counter_to(Selection, Destination)).
select(here, Selection) :- countering(Selection, _).
to_counter(Object) :-
    countering(Selection, _), selected(here, Selection, Object), zone(Object, stack).
countered(Object) :- to_counter(Object), not ruled(Object, cant_be_countered, _, _).
propose(move(Spell, To, countered), 1) :-
    countering(_, To), countered(Spell), not is(Spell, stack_ability).
occurs(event(counters_spell, Spell, none, Player, none)) :-
    countered(Spell), not is(Spell, stack_ability), bound(you, Player), watched(counters_spell).
next(1, cease(Ability)) :- countered(Ability), is(Ability, stack_ability).
note("701.6a", countered(Object)) :- countered(Object).
note("101.2", cannot_be_countered(Object)) :- to_counter(Object), not countered(Object).
falls_short :- countering(_, _), not countered(_).
