% Assist (702.132): another player may pay for some of a spell's generic mana.
%
% Tasks:   announce_halves/3, assist(Player), pay_due/1, pay_to_assist(Player, N), seek_assistance
% Reads:   asks_mana_spent/2, limiting_cost/1, total_locked
% Stores:  owed/2

may_be_assisted :- bound(self, Spell), has(Spell, keyword(named("assist"))), zone(Spell, stack).
next(after_events + 1, seek_assistance) :-
    task(pay_due(spell); announce_halves(_, _, _)), total_locked, may_be_assisted.
undecided(unbounded_choice) :- limiting_cost(_), may_be_assisted.

decider(Player) :- task(seek_assistance), bound(you, Player).
option(Other) :- task(seek_assistance), owed(generic, _), playing(Other), not bound(you, Other).
pick_between(0, 1) :- task(seek_assistance).
next(1, assist(Other)) :- task(seek_assistance), picked(Other).

decider(Other) :- task(assist(Other)).
option(0..Due) :- task(assist(_)), owed(generic, Due).
pick_between(1, 1) :- task(assist(_)).
assisting(Other, Due, N) :- task(assist(Other)), owed(generic, Due), picked(N), N > 0.
del(owed(generic, Due)) :- assisting(_, Due, _).
add(owed(generic, Due - N)) :- assisting(_, Due, N), Due > N.
next(1, pay_to_assist(Other, N)) :- assisting(Other, _, N).

open_frame :- task(pay_to_assist(_, _)).
add(bound(you, Other); owed(generic, N); bound(paying_for, spell(Spell))) :-
    task(pay_to_assist(Other, N)), bound(self, Spell).
next(1, pay_mana) :- task(pay_to_assist(_, _)).

% What two players spend on one spell is not kept apart.
undecided(rule_not_encoded("702.132a")) :- task(pay_to_assist(_, _)), asks_mana_spent(_, _).
undecided(rule_not_encoded("702.132a")) :- task(pay_to_assist(_, _)), watched(expends).
