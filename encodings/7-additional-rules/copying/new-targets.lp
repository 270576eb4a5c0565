% Copies of a spell or ability that are given their targets (707.10d, 707.10e).
%
% Tasks:   aim_copy(Player, Item, Target, Level), copy_if_legal(Player, Item, Target, Level),
%          copy_onto(Who, Original, Filter)
% Reads:   aimed_part/1, extra_copies/2, item_binding/2, original_item/1, stack_height/1,
%          untargetable/3
% Derives: aimed_part/1, aimer/1, aiming/2, item_env/1, stack_copying/2

stack_copying(Who, Original) :- task(copy_onto(Who, Original, _)).
select(here, all(Filter)) :- task(copy_onto(_, _, Filter)).
next(X, aim_copy(Player, Item, X, Height + 1)) :-
    task(copy_onto(Who, _, Filter)), selected(here, Who, Player), original_item(Item),
    selected(here, all(Filter), X), stack_height(Height).
idle :- task(copy_onto(_, _, _)).
undecided(rule_not_encoded("707.10d")) :- task(copy_onto(_, _, _)), extra_copies(_, _).

% The frame is the copy's own, with every target and every share moved to the new one.
item_env(Env) :- task(aim_copy(_, item(_, _, _, Env, _), _, _)).
new_aim(Player, X) :- task(aim_copy(Player, _, X, _)), not item_binding(target(_), X).
idle :- task(aim_copy(_, _, _, _)).
open_frame :- new_aim(_, _).
aimed_anew(you, Player) :- new_aim(Player, _).
aimed_anew(target(Number), X) :- new_aim(_, X), item_binding(target(Number), _).
add(bound(Variable, Value)) :- aimed_anew(Variable, Value).
add(bound(share(X), N)) :- new_aim(_, X), item_binding(share(_), N).
add(bound(Variable, Value)) :-
    new_aim(_, _), item_binding(Variable, Value), not aimed_anew(Variable, _).
next(1, copy_if_legal(Player, Item, X, Level)) :-
    task(aim_copy(Player, Item, X, Level)), aimed_anew(target(_), _).

% It must be a legal target for each instance of the word "target".
aimer(Original) :- task(copy_if_legal(_, item(Original, _, _, _, _), _, _)).
aimed_part(Instruction) :- task(copy_if_legal(_, item(_, _, _, _, Instruction), _, _)).
aiming(Player, Source) :- task(copy_if_legal(Player, _, _, _)), bound(self, Source).
aimed_by_copy(Filter, X) :-
    task(copy_if_legal(_, _, X, _)), aimed_part(targeting(Number, _, Filter, _)),
    bound(target(Number), X).
test(here, Filter, X) :- aimed_by_copy(Filter, X).
out_of_bounds(X) :- aimed_by_copy(Filter, X), not matches(here, Filter, X).
out_of_bounds(X) :- aimed_by_copy(_, X), untargetable(X, _, _).
pack_frame :- task(copy_if_legal(_, _, _, _)).
next(1, make_stack_copy(Player, item(Original, Source, Player, Env, Whole), at_level(Level))) :-
    task(copy_if_legal(Player, item(Original, Source, _, _, Whole), X, Level)), packed(frame, Env),
    not out_of_bounds(X).
idle :- task(copy_if_legal(_, _, _, _)).
