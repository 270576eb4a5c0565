% Instructions that add or skip turns, phases and steps (500.7, 500.8, 614.10).
%
% The conditions first_combat and second_main are here too.
%
% Tasks:   end_combat_phase, extra_combat, extra_combat_and_main, extra_turn(Players),
%          skip_next(Players, Period)
% Reads:   apnap/2, ask/2, combat_step/1, ending/1, resume_at/1, skipped/1
% Derives: satisfied/2
% Stores:  skipping/3, this_turn/1
%          extra_phase(N, FirstStep), extra_turn_due(N, Player): the highest comes first

% 500.7: several players' extra turns are added in turn order.
select(here, Players) :- task(extra_turn(Players)).
add(extra_turn_due(Last + 1 + Rank, Player)) :-
    task(extra_turn(Players)), selected(here, Players, Player), apnap(Player, Rank),
    Last = #max { 0; Number : extra_turn_due(Number, _) }.

% 500.8. 505.1a: every main phase but the first is a postcombat main phase.
last_extra_phase(Last) :-
    task(extra_combat; extra_combat_and_main), Last = #max { 0; Number : extra_phase(Number, _) }.
add(extra_phase(Last + 1, begin_combat)) :- task(extra_combat), last_extra_phase(Last).
add(extra_phase(Last + 2, begin_combat); extra_phase(Last + 1, main2)) :-
    task(extra_combat_and_main), last_extra_phase(Last).
undecided(rule_not_encoded("500.8")) :- last_extra_phase(_), step(end; cleanup).

% 614.10a
select(here, Players) :- task(skip_next(Players, _)).
told_to_skip(Player, Period) :- task(skip_next(Players, Period)), selected(here, Players, Player).
del(skipping(Player, Period, Count)) :-
    told_to_skip(Player, Period), skipping(Player, Period, Count).
add(skipping(Player, Period, Already + 1)) :-
    told_to_skip(Player, Period), Already = #sum { Count : skipping(Player, Period, Count) }.

% A combat phase that is added after the first main phase is itself the turn's first.
add(this_turn(combat_is_past)) :- task(end_combat_phase), read_anywhere(phase_record).
add(this_turn(combat_was_skipped)) :- skipped(begin_combat), read_anywhere(phase_record).
% A scenario that starts in the second main phase has had its combat.
add(this_turn(combat_is_past)) :-
    last_extra_phase(_), step(main2), not resume_at(_), not this_turn(combat_was_skipped),
    read_anywhere(phase_record).
satisfied(Context, first_combat) :-
    ask(Context, first_combat), step(Step), combat_step(Step), not this_turn(combat_is_past).

% 505.1b: only the first postcombat main phase is the turn's second main phase.
add(this_turn(second_main_is_past)) :- ending(main2), read_anywhere(phase_record).
satisfied(Context, second_main) :-
    ask(Context, second_main), not this_turn(second_main_is_past).
