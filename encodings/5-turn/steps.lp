% Going from step to step (500), with extra and skipped steps and phases.
%
% Each step has the event begins(Step).
%
% Tasks:   begin_cleanup, begin_untap, choose_skip(Player, Period), draw_for_turn
%          advance: everyone passes until the step ends
%          step_after(Step): the next one begins
% Reads:   attack_made, delayed/5, monarch/1, pool/4, ruled/4, second_strike_due, stacked/3,
%          step_watched/1, turn_is_ending, upkeep_repeats
%          extra_phase(N, FirstStep): the highest comes first
% Derives: beginning(Step), ending/1, next_phase/2, occurs/1, priority_in/1, same_phase/2,
%          skipped(Step), skips_once/2, taking_extra_phase/2
%          gone_past(Step): it is skipped, or gives nobody priority
% Stores:  skipping(Player, Period, Count), step(Step)
%          resume_at(Step): the regular step that follows the extra phases

% 500.2: a step ends only when the stack is empty.
next(1, script_resolve(all); 2, advance) :- task(advance), stacked(_, _, _).
ending(Step) :- task(advance), step(Step), not stacked(_, _, _).

% 500.5: effects that last until now end, and then unspent mana is lost.
next(ending_combat, end_combat_phase) :- ending(end_combat).
next(ending_mana, empty_pools) :- ending(_), pool(_, _, _, _).
next(ending_done, step_after(Step)) :- ending(Step), Step != cleanup, not turn_is_ending.
% 514.3a: a cleanup step in which players got priority is followed by another.
next(ending_done, begin_cleanup) :- ending(cleanup).

% 501.1, 506.1, 512.1: the steps within a phase, and (500.1) the first step of the next phase.
same_phase(untap, upkeep; upkeep, draw).
same_phase(begin_combat, attackers; attackers, blockers; blockers, damage; damage, end_combat).
next_phase(draw, main1; main1, begin_combat; end_combat, main2; main2, end).

% 510.4: first strike adds a second combat damage step.
upcoming(damage) :- task(step_after(damage)), second_strike_due.
upcoming(Next) :-
    task(step_after(Step)), same_phase(Step, Next), not second_strike_due, not upkeep_repeats.
upcoming(upkeep) :- upkeep_repeats.
next(1, begin_cleanup) :- task(step_after(end)).

% 500.8: extra phases come directly after the current one, the most recently created first.
regular_next(Next) :- task(step_after(Step)), next_phase(Step, Next), not resume_at(_).
regular_next(Next) :- task(step_after(Step)), next_phase(Step, _), resume_at(Next).
taking_extra_phase(Number, Step) :-
    regular_next(_), extra_phase(Number, Step), Number >= Other : extra_phase(Other, _).
upcoming(Step) :- taking_extra_phase(_, Step).
del(extra_phase(Number, Step)) :- taking_extra_phase(Number, Step).
add(resume_at(Next)) :- regular_next(Next), extra_phase(_, _).
upcoming(Next) :- regular_next(Next), not extra_phase(_, _).
del(resume_at(Next)) :- regular_next(Next), not extra_phase(_, _).

% 614.10: to skip a step is to go past it. Skipping the first step of combat skips the phase.
upcoming(untap) :- task(begin_untap).
skipped_always(Step) :- upcoming(Step), active(Player), ruled(Player, skips(Step), _, _).
skips_once(Player, Step) :-
    upcoming(Step), active(Player), skipping(Player, Step, _), not skipped_always(Step).
skipped(Step) :- skipped_always(Step).
skipped(Step) :- upcoming(Step), skips_once(_, Step).
% 508.8
skipped(blockers) :- upcoming(blockers), not attack_made.

% 614.10a: each one-time skip is used up separately.
spends_skip(Player, Period) :- skips_once(Player, Period).
del(skipping(Player, Period, Count)) :-
    spends_skip(Player, Period), skipping(Player, Period, Count).
add(skipping(Player, Period, Count - 1)) :-
    spends_skip(Player, Period), skipping(Player, Period, Count), Count > 1.

% 616.1: if a lasting effect would skip it too, the player picks which one does.
next(at_once, choose_skip(Player, Step)) :-
    skipped_always(Step), active(Player), skipping(Player, Step, _).
decider(Player) :- task(choose_skip(Player, _)).
option(yes; no) :- task(choose_skip(_, _)).
pick_between(1, 1) :- task(choose_skip(_, _)).
spends_skip(Player, Period) :- task(choose_skip(Player, Period)), picked(yes).

skip_extends(begin_combat, end_combat; blockers, damage).
next(1, step_after(Last)) :- skipped(Step), skip_extends(Step, Last).
next(1, step_after(Step)) :- skipped(Step), not skip_extends(Step, _).
gone_past(Step) :- skipped(Step).
gone_past(damage) :- skipped(blockers).
gone_past(attackers; blockers; damage; end_combat) :- skipped(begin_combat).
note("500.11", step_skipped(Step)) :- skipped(Step), Step != blockers.

beginning(Step) :- upcoming(Step), not skipped(Step).
beginning(cleanup) :- task(begin_cleanup).
forget(step) :- beginning(_).
add(step(Step)) :- beginning(Step).
note("500.1", step_begins(Player, Step)) :- beginning(Step), active(Player).

% 500.6. Most steps are watched by no card, and cost nothing here.
step_watched(Step) :- beginning(Step), watched(begins(Step)).
step_watched(Step) :- beginning(Step), delayed(_, _, _, _, _).
step_watched(end) :- beginning(end), monarch(_).
occurs(event(begins(Step), none, none, Player, none)) :- step_watched(Step), active(Player).
next(with_events, refresh) :- beginning(Step), continuously_read(step), not step_watched(Step).

% 703.4: the turn-based actions.
next(main_action, untap_permanents) :- beginning(untap).
next(main_action, draw_for_turn) :- beginning(draw).
next(main_action, declare_attackers) :- beginning(attackers).
next(main_action, declare_blockers) :- beginning(blockers).
next(main_action, assign_combat_damage) :- beginning(damage).
next(main_action, discard_to_hand_size; main_action + 1, clean_up) :- beginning(cleanup).

% 504.1
next(with_events, draw_card(Player)) :- task(draw_for_turn), active(Player), playing(Player).

% 502.4, 514.3: nobody gets priority in the untap step, nor as a rule in the cleanup step.
next(after_action, step_after(untap)) :- beginning(untap).
gone_past(untap) :- beginning(untap).
priority_in(Step) :- beginning(Step), Step != untap, Step != cleanup.
