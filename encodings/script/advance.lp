% The script's `advance`, `attack` and `block` steps: where play stops, and who is named.
%
% Tasks:   arrive, name_combatant(Number, Side), name_combatants, script_advance(Player, Step),
%          script_attack, script_block
% Reads:   acts_freely/1, already_there, beginning/1, designated/2, extra_phase/2, gone_past/1,
%          priority_in/1, skips_illegal_steps, turn_passed_over/1
% Derives: designate/1, overshot
% Stores:  naming(Object)
%          heading(Goal): until(Player, Step), declaring(Step) or next_priority
%          declared(Creature, Against): for the declaration to check

local(heading; naming).

add(heading(until(Player, Step))) :- task(script_advance(Player, Step)), not already_there.
add(heading(declaring(attackers))) :- task(script_attack).
add(heading(declaring(blockers))) :- task(script_block), not already_there.
moves_on :- task(script_advance(_, _); script_attack; script_block), not already_there.
next(after_action + 1, advance) :- moves_on, not acts_freely(_).
next(after_action + 1, play_on) :- moves_on, acts_freely(_).

wanted_step(Step) :- heading(until(anyone, Step)).
wanted_step(Step) :- heading(until(Player, Step)), active(Player).
wanted_step(Step) :- heading(declaring(Step)).

arrived :- priority_in(Step), wanted_step(Step).
arrived :- priority_in(_), heading(next_priority).
next(after_action, arrive) :- arrived.
forget(heading) :- task(arrive).
next(after_action, settle) :- priority_in(_), not arrived.
moves_on :- priority_in(_), not arrived.

% A step that is skipped, or gives no priority, is reached at the next priority.
overshot :- gone_past(Step), wanted_step(Step), not heading(declaring(_)).
overshot :- turn_passed_over(Player), heading(until(Player, _)).
forget(heading) :- overshot.
add(heading(next_priority)) :- overshot.

too_late("508.8", no_creature_attacked) :-
    gone_past(blockers), heading(declaring(blockers)), not extra_phase(_, _).
too_late("500.1", step_is_over(Step)) :- beginning(end; cleanup), heading(declaring(Step)).
illegal(Rule, Why) :- too_late(Rule, Why), not skips_illegal_steps.
overshot :- too_late(_, _), skips_illegal_steps.
arrived :- too_late(_, _), skips_illegal_steps, priority_in(_).

% Each pair names a creature, and then what it attacks or blocks.
scripted_pair(Number) :- task(name_combatants), bound(given(pair(Number, creature)), _).
next(2 * Number, name_combatant(Number, creature); 2 * Number + 1,
        name_combatant(Number, against)) :-
    scripted_pair(Number).

pair_designator(Designator) :-
    task(name_combatant(Number, Side)), bound(given(pair(Number, Side)), Designator).
designate(Designator) :- pair_designator(Designator).
pair_names(Side, X) :-
    task(name_combatant(_, Side)), pair_designator(Designator), designated(Designator, X).
yet_to_name(Object) :- pair_names(creature, Object), not declared(Object, _).
nameable(Object) :- yet_to_name(Object).
% A blocker that is named again blocks another attacker too.
nameable(Object) :- pair_names(creature, Object), step(blockers), not yet_to_name(_).
nameable(Against) :- pair_names(against, Against), naming(Object), not declared(Object, Against).
illegal("506.3", not_there_to_declare(Designator)) :- pair_designator(Designator), not nameable(_).

option(Named) :- nameable(Named).
pick_between(1, 1) :- nameable(_).
decider(Player) :- nameable(_), step(attackers), active(Player).
decider(Player) :-
    task(name_combatant(_, creature)), step(blockers), nameable(Object),
    has(Object, controller(Player)).
decider(Player) :-
    task(name_combatant(_, against)), step(blockers), naming(Object),
    has(Object, controller(Player)).

add(naming(Object)) :- task(name_combatant(_, creature)), picked(Object).
add(declared(Object, Against)) :- task(name_combatant(_, against)), naming(Object), picked(Against).
forget(naming) :- task(name_combatant(_, against)).
