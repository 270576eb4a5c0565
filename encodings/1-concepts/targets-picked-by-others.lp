% Targets that the text has another player choose (601.6).
%
% This is the Quantity `picked_by`, which binds its variable to that player.
%
% Tasks:   choose_targets/3
% Reads:   bounds_of/2, target_word/3
% Derives: bounds_of/2, same_bounds/3, target_picker(Player)

same_bounds(Context, picked_by(Variable, Who, Quantity), Quantity) :-
    bounds_of(Context, picked_by(Variable, Who, Quantity)).
bounds_of(Context, Quantity) :- bounds_of(Context, picked_by(_, _, Quantity)).

% 601.6: of several opponents, the controller says which.
next((Number, 0), choose(Variable, you, exactly(1), and(player, is(Who)))) :-
    target_word(Number, picked_by(Variable, Who, _), _).
target_picker(Player) :-
    task(choose_targets(_, picked_by(Variable, _, _), _)), bound(Variable, Player).
