% Countering a spell or ability (701.6).
%
% Tasks:   counter/1, counter_to/2
% Reads:   ruled/4
% Derives: countering(Selection, Destination), falls_short, occurs/1, propose/2

countering(Selection, graveyard) :- task(counter(Selection)).
countering(Selection, Destination) :- task(counter_to(Selection, Destination)).
select(here, Selection) :- countering(Selection, _).
to_counter(Object) :-
    countering(Selection, _), selected(here, Selection, Object), zone(Object, stack).
counterable(Object) :- to_counter(Object), not ruled(Object, cant_be_countered, _, _).
countered(Object) :- counterable(Object), not dealt_with_otherwise(Object, _, _).
propose(move(Spell, To, countered), 1) :-
    countering(_, To), countered(Spell), not is(Spell, stack_ability).
occurs(event(counters_spell, Spell, none, Player, none)) :-
    countered(Spell), not is(Spell, stack_ability), bound(you, Player), watched(counters_spell).
next(1, cease(Ability)) :- countered(Ability), is(Ability, stack_ability).
note("701.6a", countered(Object)) :- countered(Object).
note("101.2", cannot_be_countered(Object)) :- to_counter(Object), not counterable(Object).
falls_short :- countering(_, _), not counterable(_).

% 614.1a. Every such effect exiles the spell, so it is all one which of them applies.
dealt_with_otherwise(Spell, Env, Instruction) :-
    counterable(Spell), not is(Spell, stack_ability), bound(you, Player),
    ruled(Player, instead_of_countering(Instruction), Env, Id),
    Id <= Other : ruled(Player, instead_of_countering(_), _, Other).
next(1, within(env(event(subject), Spell, Env), Instruction)) :-
    dealt_with_otherwise(Spell, Env, Instruction).
