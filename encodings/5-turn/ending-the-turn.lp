% Ending the turn (724.1).
%
% The instruction clears the stack. The rest follows once its spell or ability has finished.
%
% Tasks:   end_the_turn, finish_checks
% Reads:   ending/1, next_phase/2, same_phase/2, unsettled
% Derives: departing/1, gone_past/1, propose/2
% Stores:  heading/1
%          turn_is_ending: from the instruction until the cleanup step begins

note("724.1", turn_is_ended) :- task(end_the_turn).
add(turn_is_ending) :- task(end_the_turn).

% 724.1a, 724.1b
forget(waiting; waiting_label; stacked) :- task(end_the_turn).
departing(Ability) :- task(end_the_turn), zone(Ability, stack), is(Ability, stack_ability).
propose(move(Spell, exile, rule), 1) :-
    task(end_the_turn), zone(Spell, stack), not is(Spell, stack_ability).

% 724.1c, 724.1f: after state-based actions nobody gets priority, so play cannot stop here.
cannot_stop :- task(finish_checks), turn_is_ending, not unsettled, not heading(_).
add(heading(next_priority)) :- cannot_stop.
next(3, advance; 4, settle) :- cannot_stop.

% 724.1d
cut_short(Step) :- ending(Step), turn_is_ending.
forget(turn_is_ending; extra_phase; resume_at; second_strike_due; struck_first) :- cut_short(_).
next(ending_combat, end_combat_phase; ending_done, begin_cleanup) :- cut_short(_).

% 724.1e
cut_short(Next) :- cut_short(Step), same_phase(Step, Next).
cut_short(Next) :- cut_short(Step), next_phase(Step, Next).
gone_past(Step) :- cut_short(Step), not step(Step).
