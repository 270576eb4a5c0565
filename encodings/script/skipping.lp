% Skipping a scripted step that other players have made illegal.
%
% Whether a step can be taken shows only once it has been tried. So the way round it is signalled as
% a last resort, which the search takes only if the step has no legal way.
%
% Tasks:   or_skip(Step), script_advance/2, script_block, weigh_declaration
% Reads:   beginning/1, heading/1, overshot, skips_illegal_steps
% Derives: already_there
% Stores:  carried_past: the steps of combat that the script wanted did not happen (508.8)

{ skipping_step } :- task(or_skip(_); weigh_declaration).
% Only one of the two is ever an option, so it does not matter whose the choice is said to be.
decider(Player) :- task(or_skip(_); weigh_declaration), active(Player).
signal(last_resort) :- skipping_step.
note("733.1", step_is_skipped) :- skipping_step.
next(1, Step) :- task(or_skip(Step)), not skipping_step.

next(main_action - 1, weigh_declaration) :-
    beginning(Step), heading(declaring(Step)), skips_illegal_steps.
forget(heading) :- task(weigh_declaration), skipping_step.

% Where nothing attacked, the script's later steps in that combat must not wait for the next one.
forget(carried_past) :- beginning(_), not heading(next_priority).
add(carried_past) :- overshot, skips_illegal_steps.
already_there :-
    task(script_advance(_, (blockers; damage; end_combat)); script_block), carried_past,
    step(end_combat).
idle :- already_there.
