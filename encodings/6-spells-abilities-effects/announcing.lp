% Announcing modes (700.2) and then targets, for a spell or any kind of ability.
%
% Reads:   bound(given(mode), N), bound(given(targets), N).
% Tasks:   announce(Instruction), announce_trigger(Instruction), announce_targets(Instruction),
%          finish_announcing; and the instructions `targeting` and `modal`.
% Derives: the binding of `mode`; announcement(strict/trigger) and target_wanted(Number, Quantity,
%          Filter) while targets are chosen; no_legal_choice; the `targeted` events;
%          announced_part(Part) for the parts of an instruction that can hold modes and targets.

local(announcement; target_wanted).
shared(becomes_target; at_least; at_most).

announced_part(Instruction) :-
    task(announce(Instruction); announce_trigger(Instruction); announce_targets(Instruction)).
announced_part(First; Second) :- announced_part(seq(First, Second)).
announced_part(Inner) :- announced_part(targeting(_, _, _, Inner); rechecking(_, Inner)).

% 601.2c: some targets are needed only if a cost was paid, or only if it was not.
paid_as_cast(Name) :- announced_part(if(paid(Name), _, _)), bound(self, Spell), is(Spell, paid(Name)).
announced_part(Then) :- announced_part(if(paid(Name), Then, _)), paid_as_cast(Name).
announced_part(Else) :- announced_part(if(paid(Name), _, Else)), not paid_as_cast(Name).
announced_part(if(paid(Name), Else, Then)) :- announced_part(if(negated(paid(Name)), Then, Else)).

mode_list(Modes) :- announced_part(modal(_, Modes)).
mode_list(Modes) :- task(modal(_, Modes)).
mode_list(Left; Right) :- mode_list(or(Left, Right)).
announced_part(Instruction) :-
    task(announce_targets(_)), mode_list(mode(Number, Instruction)), bound(mode, Number).

announcing(strict, Instruction) :- task(announce(Instruction)).
announcing(trigger, Instruction) :- task(announce_trigger(Instruction)).

% Modes

choosing_modes(Quantity) :- announcing(_, _), announced_part(modal(Quantity, _)).
bounds_of(here, Quantity) :- choosing_modes(Quantity).
modes_between(Least, Most) :-
    choosing_modes(Quantity), at_least(here, Quantity, Least), at_most(here, Quantity, Most),
    not entwined.

% 702.42a
entwined :- task(announce(_)), bound(self, Spell), is(Spell, paid("entwine")).
modes_between(All, All) :- choosing_modes(_), entwined, All = #count { Number : mode_list(mode(Number, _)) }.

ask(Context, Condition) :- bounds_of(Context, depending(Condition, _, _)).
bounds_of(Context, (Then; Else)) :- bounds_of(Context, depending(_, Then, Else)).
same_bounds(Context, depending(Condition, Then, Else), Then) :-
    bounds_of(Context, depending(Condition, Then, Else)), holds(Context, Condition).
same_bounds(Context, depending(Condition, Then, Else), Else) :-
    bounds_of(Context, depending(Condition, Then, Else)), not holds(Context, Condition).
at_least(Context, Quantity, N) :- same_bounds(Context, Quantity, Other), at_least(Context, Other, N).
at_most(Context, Quantity, N) :- same_bounds(Context, Quantity, Other), at_most(Context, Other, N).

add(announcement(Kind)) :- announcing(Kind, _), choosing_modes(_).
next(1, announce_targets(Instruction)) :- announcing(_, Instruction), choosing_modes(_).

scripted_mode(Number) :- task(announce(_)), bound(given(mode), Number).
mode_taken(Number) :- scripted_mode(Number).
illegal("700.2", no_such_mode(Number)) :- scripted_mode(Number), not mode_list(mode(Number, _)).
illegal("700.2", wrong_number_of_modes(Source)) :-
    scripted_mode(_), modes_between(Least, Most), bound(self, Source),
    not Least <= #count { Number : scripted_mode(Number) } <= Most.

% 700.2b: a mode without legal targets cannot be chosen. For a spell or activated ability that shows
% later, as an illegal action. A triggered ability has to know beforehand.
mode_part(Number, Instruction) :- task(announce_trigger(_)), mode_list(mode(Number, Instruction)).
mode_part(Number, First; Number, Second) :- mode_part(Number, seq(First, Second)).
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
    open_mode(_), modes_between(Least, _), Open = #count { Number : open_mode(Number) }, Open < Least.
Least { mode_taken(Number) : open_mode(Number) } Most :- modes_to_take(Least, Most).
decider(Player) :- open_mode(_), bound(you, Player).
chose(mode(Number)) :- open_mode(Number), mode_taken(Number).
add(bound(mode, Number)) :- mode_taken(Number).
add(no_legal_choice) :- task(announce_trigger(_)), choosing_modes(_), not mode_taken(_).

% A mode "that hasn't been chosen" for this object, ever or this turn.
bounds_of(Context, exactly(1)) :- bounds_of(Context, one_unchosen(_)).
same_bounds(Context, one_unchosen(Period), exactly(1)) :- bounds_of(Context, one_unchosen(Period)).
remembered_mode(Period, Number, Source, Mode) :-
    choosing_modes(one_unchosen(Period)), bound(self, Source), mode_list(mode(Number, Mode)).
add(this_turn(mode_chosen(Source, Mode))) :- remembered_mode(end_of_turn, Number, Source, Mode), mode_taken(Number).
add(mode_chosen(Source, Mode)) :- remembered_mode(forever, Number, Source, Mode), mode_taken(Number).
mode_used_up(Number) :- remembered_mode(_, Number, Source, Mode), this_turn(mode_chosen(Source, Mode)).
mode_used_up(Number) :- remembered_mode(_, Number, Source, Mode), mode_chosen(Source, Mode).
illegal("700.2", mode_already_chosen(Number)) :- scripted_mode(Number), mode_used_up(Number).
illegal("700.2", no_mode_left(Source)) :-
    task(announce(_)), choosing_modes(_), not scripted_mode(_), not open_mode(_), bound(self, Source).

% Targets, in the order of the text.

listing_targets :- task(announce_targets(_)).
listing_targets :- announcing(_, _), not choosing_modes(_).

undecided(unread(Name, Line, Risk)) :-
    listing_targets, announced_part(unread(Name, Line, Risk)),
    Risk = (announces; announces_and_adds_mana).

target_word(Number, Quantity, Filter) :-
    listing_targets, announced_part(targeting(Number, Quantity, Filter, _)).
add(target_wanted(Number, Quantity, Filter)) :- target_word(Number, Quantity, Filter).
add(announcement(Kind)) :- announcing(Kind, _), target_word(_, _, _).
next((Number, 1), choose_targets(Number, Quantity, Filter)) :- target_word(Number, Quantity, Filter).
next((#sup, 0), finish_announcing) :- target_word(_, _, _).

script_lists_targets(N) :- task(announce(_)), listing_targets, bound(given(targets), N).
script_lists_targets(N) :- task(announce_targets(_)), announcement(strict), bound(given(targets), N).
add(targets_listed(0)) :- script_lists_targets(_), target_word(_, _, _).
illegal("601.2c", too_many_targets_given(Source)) :-
    script_lists_targets(N), N > 0, not target_word(_, _, _), bound(self, Source),
    not announced_part(unread(_, _, _)).
illegal("601.2c", too_many_targets_given(Source)) :-
    task(finish_announcing), targets_listed(Used), bound(given(targets), N), Used < N,
    bound(self, Source).

forget(announcement; target_wanted; targets_listed) :- task(finish_announcing).

% Something becomes a target as it is chosen (601.2c). That is reported once the item exists, which
% loose wording never does.
aiming_item(Spell) :- task(finish_cast(_)), bound(self, Spell).
aiming_item(Ability) :- activated(Ability, _, _).
aiming_item(Ability) :- task(stack_announced(_, Ability, _, _, _)), not no_legal_choice.
becomes_target(X, Item, Source, Player) :-
    aiming_item(Item), bound(target(_), X), bound(self, Source), bound(you, Player).

occurs(event(targeted, X, Source, Player, none)) :-
    becomes_target(X, _, Source, Player), mentioned(targeted; any_event).
occurs(event(targeted_by_spell, X, Spell, Player, none)) :-
    becomes_target(X, Spell, Spell, Player), mentioned(targeted_by_spell).
occurs(event(targeted_by, X, Item, Player, none)) :- becomes_target(X, Item, _, Player), mentioned(targeted_by).

% A target that is used up to pay a cost could no longer trigger by then.
undecided(target_used_as_cost(X)) :-
    task(finish_cast(_); finish_activation(_, _)), bound(target(_), X), former(X, _),
    mentioned(targeted; targeted_by_spell).

% On resolution the choices have been made, and the modes are followed in printed order (608.2c).

next(1, Instruction) :- task(targeting(_, _, _, Instruction)).
next(Number, Instruction) :-
    task(modal(_, _)), mode_list(mode(Number, Instruction)), bound(mode, Number).
