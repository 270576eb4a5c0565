% The script's `open` steps, and its other steps in a game where players may respond to them.
%
% Python says who is free for the length of one step: given(free_player). Those who are
% given(floating) are offered every mana ability, and those given(unpruned) every use of a card.
%
% Tasks:   await_priority, play_on, script_open(turn/resolved), script_pass(Count), set_freedom
% Reads:   designated/2, heading/1, stack_height/1, stacked/3, turn_is_ending
% Derives: designate/1, goal_met
% Stores:  acts_freely(Player), floats_freely(Player), skips_illegal_steps, unpruned(Player)
%          heading(Goal): end_of_turn, empty_stack, top_at(Height) or step_of(Player)

forget(acts_freely; floats_freely; unpruned; skips_illegal_steps) :- task(set_freedom).
add(acts_freely(Player)) :- task(set_freedom), bound(given(free_player), Player).
add(floats_freely(Player)) :- task(set_freedom), bound(given(floating), Player).
add(unpruned(Player)) :- task(set_freedom), bound(given(unpruned), Player).
add(skips_illegal_steps) :- task(set_freedom), bound(given(skipping), yes).

add(heading(end_of_turn)) :- task(script_open(turn)).
add(heading(empty_stack)) :- task(script_open(resolved)).
next(1, play_on) :- task(script_open(_)).
goal_met :- task(play_on), heading(empty_stack), not stacked(_, _, _), not turn_is_ending.

% `resolve: 2` counts what is on top of the stack each time, and not the responses to it.
passing_for(Count, Height) :- task(script_pass(Count)), stack_height(Height), Height > 0.
add(heading(top_at(Height))) :- passing_for(_, Height).
next(1, play_on) :- passing_for(_, _).
next(2, script_pass(Count - 1)) :- passing_for(Count, _), Count > 1.
goal_met :-
    task(play_on), heading(top_at(Height)), stack_height(Now), Now < Height, not turn_is_ending.

% A step that uses a card is taken when its player next has priority.
designate(Designator) :- task(await_priority), bound(given(source), Designator).
step_due_from(Player) :- task(await_priority), bound(given(by), Player), playing(Player).
step_due_from(Player) :-
    task(await_priority), not bound(given(by), _), designated(_, Object),
    has(Object, controller(Player)).
add(heading(step_of(Player))) :- step_due_from(Player).
next(1, play_on) :- step_due_from(_).
goal_met :- task(play_on), heading(step_of(Player)), not playing(Player).

next(1, arrive) :- goal_met.
