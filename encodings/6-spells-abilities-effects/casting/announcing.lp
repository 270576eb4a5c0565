% Announcing a spell or any kind of ability: first its modes, then its targets (601.2b-c, 603.3c-d).
%
% A script says how many targets it lists as given(targets). The events of becoming a target are
% here too.
%
% Tasks:   announce(Instruction), announce_targets(Instruction), announce_trigger(Instruction),
%          finish_activation/2, finish_announcing, finish_cast/1, stack_announced/5, targeting/4
% Reads:   activated/3, becomes_target/4, choosing_modes/1, mode_list/1, no_legal_choice
% Derives: aimed_part/1, announcing(Kind, Instruction), becomes_target/4, occurs/1,
%          target_word(Number, Quantity, Filter)
%          announced_part(Part): the parts of an instruction that can hold modes and targets
% Stores:  targets_listed/1
%          announcement(strict/trigger), target_wanted(Number, Quantity, Filter): while targets are
%              chosen

local(announcement; target_wanted).

announced_part(Instruction) :-
    task(announce(Instruction); announce_trigger(Instruction); announce_targets(Instruction)).
announced_part(First; Second) :- announced_part(seq(First, Second)).
announced_part(Inner) :- announced_part(targeting(_, _, _, Inner); rechecking(_, Inner)).

% 601.2c: some targets are needed only if a cost was paid, or only if it was not.
paid_as_cast(Name) :-
    announced_part(if(paid(Name), _, _)), bound(self, Spell), is(Spell, paid(Name)).
announced_part(Then) :- announced_part(if(paid(Name), Then, _)), paid_as_cast(Name).
announced_part(Else) :- announced_part(if(paid(Name), _, Else)), not paid_as_cast(Name).
announced_part(if(paid(Name), Else, Then)) :- announced_part(if(negated(paid(Name)), Then, Else)).

announced_part(Instruction) :-
    task(announce_targets(_)), mode_list(mode(Number, Instruction)), bound(mode, Number).

announcing(strict, Instruction) :- task(announce(Instruction)).
announcing(trigger, Instruction) :- task(announce_trigger(Instruction)).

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
next((Number, 1), choose_targets(Number, Quantity, Filter)) :-
    target_word(Number, Quantity, Filter).
next((#sup, 0), finish_announcing) :- target_word(_, _, _).

script_lists_targets(N) :- task(announce(_)), listing_targets, bound(given(targets), N).
script_lists_targets(N) :-
    task(announce_targets(_)), announcement(strict), bound(given(targets), N).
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
becomes_target(X, Item, Source, Player) :-
    aiming_item(Item), bound(target(_), X), bound(self, Source), bound(you, Player).

% 115.10a: a delayed or reflexive trigger does not target what it only remembers from its maker.
aimed_part(Instruction) :- task(stack_announced(_, _, _, _, Instruction)).
becomes_target(X, Ability, Source, Player) :-
    task(stack_announced(_, Ability, _, Player, _)), not no_legal_choice,
    aimed_part(targeting(Number, _, _, _)), bound(target(Number), X), bound(self, Source).

occurs(event(targeted, X, Source, Player, none)) :-
    becomes_target(X, _, Source, Player), watched(targeted).
occurs(event(targeted_by_spell, X, Spell, Player, none)) :-
    becomes_target(X, Spell, Spell, Player), watched(targeted_by_spell).
occurs(event(targeted_by, X, Item, Player, none)) :-
    becomes_target(X, Item, _, Player), watched(targeted_by).

% A target that is used up to pay a cost could no longer trigger by then.
undecided(target_used_as_cost(X)) :-
    task(finish_cast(_); finish_activation(_, _)), bound(target(_), X), former(X, _),
    mentioned(targeted; targeted_by_spell).

% On resolution the choices have been made.

next(1, Instruction) :- task(targeting(_, _, _, Instruction)).
