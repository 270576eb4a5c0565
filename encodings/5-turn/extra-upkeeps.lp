% Additional upkeep steps (500.9) and beginning phases (500.8).
%
% The condition is first_upkeep.
%
% Tasks:   extra_beginning, extra_upkeep, step_after/1
% Reads:   ask/2, extra_phase/2
% Derives: satisfied/2, upkeep_repeats
% Stores:  extra_phase/2, this_turn/1

upkeeps_owed(Count, Count + 1) :-
    task(extra_upkeep), Count = #sum { N : this_turn(extra_upkeeps(N)) }.
upkeeps_owed(Count, Count - 1) :- task(step_after(upkeep)), this_turn(extra_upkeeps(Count)).
del(this_turn(extra_upkeeps(Count))) :- upkeeps_owed(Count, _).
add(this_turn(extra_upkeeps(Count))) :- upkeeps_owed(_, Count), Count > 0.

upkeep_repeats :- task(step_after(upkeep)), this_turn(extra_upkeeps(_)).

add(extra_phase(Last + 1, untap)) :-
    task(extra_beginning), Last = #max { 0; Number : extra_phase(Number, _) }.

upkeep_to_come :- upkeep_repeats.
upkeep_to_come :- task(extra_beginning).
add(this_turn(upkeep_is_past)) :- upkeep_to_come.
satisfied(Context, first_upkeep) :- ask(Context, first_upkeep), not this_turn(upkeep_is_past).

% 702.30a: echo goes by the last upkeep, and only the last turn is kept track of.
undecided(rule_not_encoded("702.30a")) :-
    upkeep_to_come, has(Object, keyword(named("echo"))), zone(Object, battlefield), active(Player),
    has(Object, controller(Player)).
