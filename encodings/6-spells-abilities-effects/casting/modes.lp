% Choosing the modes of a spell or ability (700.2), and following them.
%
% The choice, which a script gives as given(mode), is bound to `mode`. The bounds of the Quantities
% `depending` and `one_unchosen` are here too.
%
% Tasks:   announce/1, announce_trigger/1, modal/2, stack_announced/5
% Reads:   announced_part/1, announcing/2, modes_left_to_chance/0, same_bounds/3, untargetable/3
% Derives: aiming/2, at_least/3, at_most/3, bounds_of/2, choosing_modes(Quantity), mode_list(Modes),
%          mode_taken/1, open_mode/1
% Stores:  announcement/1, mode_chosen(Source, Mode), no_legal_choice, this_turn/1

mode_list(Modes) :- announced_part(modal(_, Modes)).
mode_list(Modes) :- task(modal(_, Modes)).
mode_list(Left; Right) :- mode_list(or(Left, Right)).

choosing_modes(Quantity) :- announcing(_, _), announced_part(modal(Quantity, _)).
bounds_of(here, Quantity) :- choosing_modes(Quantity).
modes_between(Least, Most) :-
    choosing_modes(Quantity), at_least(here, Quantity, Least), at_most(here, Quantity, Most),
    not entwined.

% 702.42a
entwined :- task(announce(_)), bound(self, Spell), is(Spell, paid("entwine")).
modes_between(All, All) :-
    choosing_modes(_), entwined, All = #count { Number : mode_list(mode(Number, _)) }.

ask(Context, Condition) :- bounds_of(Context, depending(Condition, _, _)).
bounds_of(Context, (Then; Else)) :- bounds_of(Context, depending(_, Then, Else)).
same_bounds(Context, depending(Condition, Then, Else), Then) :-
    bounds_of(Context, depending(Condition, Then, Else)), holds(Context, Condition).
same_bounds(Context, depending(Condition, Then, Else), Else) :-
    bounds_of(Context, depending(Condition, Then, Else)), not holds(Context, Condition).
at_least(Context, Quantity, N) :-
    same_bounds(Context, Quantity, Other), at_least(Context, Other, N).
at_most(Context, Quantity, N) :- same_bounds(Context, Quantity, Other), at_most(Context, Other, N).

add(announcement(Kind)) :- announcing(Kind, _), choosing_modes(_).
next(1, announce_targets(Instruction)) :- announcing(_, Instruction), choosing_modes(_).

scripted_mode(Number) :- task(announce(_)), bound(given(mode), Number).
mode_taken(Number) :- scripted_mode(Number).
illegal("700.2", no_such_mode(Number)) :-
    scripted_mode(Number), not mode_list(mode(Number, _)), not announced_part(unread(_, _, _)).
illegal("700.2", wrong_number_of_modes(Source)) :-
    scripted_mode(_), modes_between(Least, Most), bound(self, Source),
    not Least <= #count { Number : scripted_mode(Number) } <= Most.

% 700.2b: a mode without legal targets cannot be chosen. For a spell or activated ability that shows
% later, as an illegal action. A triggered ability has to know beforehand.
mode_part(Number, Instruction) :- task(announce_trigger(_)), mode_list(mode(Number, Instruction)).
mode_part(Number, Inner) :- mode_part(Number, targeting(_, _, _, Inner)).
mode_target(Number, Quantity, Filter) :-
    mode_part(Number, targeting(_, Quantity, Filter, _)), not mentions(Filter, target(_)).
aiming(Player, Source) :- mode_target(_, _, _), bound(you, Player), bound(self, Source).
bounds_of(here, Quantity) :- mode_target(_, Quantity, _).
select(here, all(Filter)) :- mode_target(_, _, Filter).
mode_lacks_targets(Number) :-
    mode_target(Number, Quantity, Filter), at_least(here, Quantity, Least),
    #count { X : selected(here, all(Filter), X), not untargetable(X, _, _) } < Least.

open_mode(Number) :-
    choosing_modes(_), not scripted_mode(_), mode_list(mode(Number, _)),
    not mode_lacks_targets(Number), not mode_used_up(Number).
modes_to_take(Least, Most) :-
    open_mode(_), modes_between(Least, Most), #count { Number : open_mode(Number) } >= Least.
modes_to_take(Open, Open) :-
    open_mode(_), modes_between(Least, _), Open = #count { Number : open_mode(Number) },
    Open < Least.
Least { mode_taken(Number) : open_mode(Number) } Most :- modes_to_take(Least, Most).
decider(Player) :- open_mode(_), bound(you, Player), not modes_left_to_chance.
chose(mode(Number)) :- open_mode(Number), mode_taken(Number).
add(bound(mode, Number)) :- mode_taken(Number).
add(no_legal_choice) :- task(announce_trigger(_)), choosing_modes(_), not mode_taken(_).

% A target that depends on another is only found to be missing once its mode has been chosen.
undecided(rule_not_encoded("700.2b")) :-
    task(stack_announced(_, _, _, _, _)), no_legal_choice, bound(mode, _).

% A mode "that hasn't been chosen" for this object, ever or this turn.
bounds_of(Context, exactly(1)) :- bounds_of(Context, one_unchosen(_)).
same_bounds(Context, one_unchosen(Period), exactly(1)) :- bounds_of(Context, one_unchosen(Period)).
remembered_mode(Period, Number, Source, Mode) :-
    choosing_modes(one_unchosen(Period)), bound(self, Source), mode_list(mode(Number, Mode)).
add(this_turn(mode_chosen(Source, Mode))) :-
    remembered_mode(end_of_turn, Number, Source, Mode), mode_taken(Number).
add(mode_chosen(Source, Mode)) :-
    remembered_mode(forever, Number, Source, Mode), mode_taken(Number).
mode_used_up(Number) :-
    remembered_mode(_, Number, Source, Mode), this_turn(mode_chosen(Source, Mode)).
mode_used_up(Number) :- remembered_mode(_, Number, Source, Mode), mode_chosen(Source, Mode).
illegal("700.2", mode_already_chosen(Number)) :- scripted_mode(Number), mode_used_up(Number).
illegal("700.2", no_mode_left(Source)) :-
    task(announce(_)), choosing_modes(_), not scripted_mode(_), not open_mode(_),
    bound(self, Source).

% 608.2c: the modes are followed in printed order.
next(Number, Instruction) :-
    task(modal(_, _)), mode_list(mode(Number, Instruction)), bound(mode, Number).
