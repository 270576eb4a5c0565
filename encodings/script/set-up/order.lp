% Setting up: from what a scenario lists to the state that play would have reached.
%
% Most of it is done by the tasks that play itself uses. Their events go on record, but trigger
% nothing: whatever they triggered is over, and has left only what the scenario lists.
%
% Tasks:   begin, end_set_up, observe, overlook, set_up
% Reads:   listed_as/2
%          unfinished_set_up: more must be done than the task set_up itself does
% Stores:  setting_up

next(at_once, set_up) :- task(begin).

unfinished_set_up :- task(set_up), listed_as(_, _).
add(setting_up) :- unfinished_set_up.
next((1, 0), refresh; (2, 0), set_up_links) :- unfinished_set_up.
next((3, 0), set_up_turn(last_turn); (4, 0), set_up_turn(this_turn)) :- unfinished_set_up.
next((5, Number), Task) :- task(set_up), listed_as(game, earlier(Number, Task)).
next((6, 0), set_up_combat; (8, 0), end_set_up) :- unfinished_set_up.
next((7, Level), within(Env, set_up_spell(Spell))) :-
    task(set_up), listed_as(Spell, cast(Level, Env)).

next(2, overlook) :- task(observe), setting_up.
forget(happened) :- task(overlook).

forget(listed_as; setting_up) :- task(end_set_up).
idle :- task(set_up).
