% Effects that begin to apply to a spell as it is put on the stack (601.2a, 610.5, 611.2f), and how
% they say that it will enter.
%
% Tasks:   for_next_spell/2, meet_spell, promise_arrival/2
% Reads:   from_event/1, permission_taken/1, prepared/4, ruled/4
% Derives: arriving/3, on_hand/3, will_read/2
% Stores:  is(Spell, will_arrive(N, Arrival)), this_turn/1

will_read(next_spell, (Filter; Instruction)) :- task(for_next_spell(Filter, Instruction)).
on_hand(next_spell, Variable, Value) :-
    task(for_next_spell(_, _)), bound(Variable, Value), not from_event(Variable).
add(this_turn(next_spell(Player, Filter, Instruction, Env, Copies + 1))) :-
    task(for_next_spell(Filter, Instruction)), bound(you, Player), packed(next_spell, Env),
    Copies = #count { N : this_turn(next_spell(Player, Filter, Instruction, Env, N)) }.

next(main_action - 1, meet_spell) :-
    permission_taken(_), bound(you, Player), this_turn(next_spell(Player, _, _, _, _)).
next(main_action - 1, meet_spell) :-
    permission_taken(_), bound(you, Player), ruled(Player, as_spell_is_cast(_, _), _, _).

awaiting_spell(next_spell(Player, Filter, Instruction, Env, N), Env, Filter, Instruction) :-
    task(meet_spell), bound(you, Player),
    this_turn(next_spell(Player, Filter, Instruction, Env, N)).
awaiting_spell(Id, Env, Filter, Instruction) :-
    task(meet_spell), bound(you, Player),
    ruled(Player, as_spell_is_cast(Filter, Instruction), Env, Id).
test(Env, Filter, Spell) :- awaiting_spell(_, Env, Filter, _), bound(self, Spell).
finds_spell(Id, env(event(subject), Spell, Env), Instruction) :-
    awaiting_spell(Id, Env, Filter, Instruction), bound(self, Spell), matches(Env, Filter, Spell).
del(this_turn(Effect)) :- finds_spell(Effect, _, _), this_turn(Effect).
next(Id, within(Env, Instruction)) :- finds_spell(Id, Env, Instruction).

% 702.103b: whether it is a creature spell is settled only as its cost is chosen.
undecided(rule_not_encoded("611.2f")) :-
    awaiting_spell(_, _, Filter, _), Filter != anything, bound(self, Spell),
    ability(Spell, _, alternative_cost("bestow", _)).

% Like promises are numbered, so that their counters add up.
select(here, Reference) :- task(promise_arrival(Reference, _)).
add(is(Spell, will_arrive(Earlier + 1, Arrival))) :-
    task(promise_arrival(Reference, Arrival)), selected(here, Reference, Spell),
    Earlier = #count { N : is(Spell, will_arrive(N, Arrival)) }.
arriving(New, env(promise, N, here), Arrival) :-
    prepared(Old, New, _, (resolved; played)), is(Old, will_arrive(N, Arrival)).
