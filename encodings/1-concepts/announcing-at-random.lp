% Targets and modes that are chosen at random.
%
% This is the Quantity `randomly`.
%
% Tasks:   choose_targets/3
% Reads:   choosing_modes/1, open_mode/1
% Derives: bounds_of/2, modes_left_to_chance/0, same_bounds/3, target_picker/1

same_bounds(Context, randomly(Quantity), Quantity) :- bounds_of(Context, randomly(Quantity)).
bounds_of(Context, Quantity) :- bounds_of(Context, randomly(Quantity)).

target_picker(chance) :- task(choose_targets(_, randomly(_), _)).

modes_left_to_chance :- choosing_modes(randomly(_)), open_mode(_).
decider(chance) :- modes_left_to_chance.
