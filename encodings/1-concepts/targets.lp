% Choosing targets (115, 601.2c), and what cannot be targeted.
%
% The choice is bound to target(Number). A script lists its own as given(target(Position)).
%
% Tasks:   choose_targets(Number, Quantity, Filter)
% Reads:   aimer/1, aiming/2, announcement(strict/trigger), at_least/3, at_most/3, designated/2,
%          doubt/2, ruled/4, stacked/3, target_picker/1, target_wanted/3, twin/2
% Derives: aimed_part/1, aiming/2, bounds_of/2, designate/1, nominee/2, open_target/1,
%          seeking_target/2, target_taken/1
%          untargetable(X, Rule, Why): given aiming(Player, Source)
% Stores:  no_legal_choice
%          targets_listed(N): how many of the script's targets have been used

local(targets_listed; no_legal_choice).

% What is safe from a spell or ability of this player and source.

untargetable(Object, "702.18a", has_shroud(Object)) :-
    aiming(_, _), has(Object, keyword(shroud)), zone(Object, battlefield).
untargetable(Object, "702.11b", has_hexproof(Object)) :-
    aiming(Player, _), has(Object, keyword(hexproof)), zone(Object, battlefield),
    not has(Object, controller(Player)), not hexproof_ignored(Object).
select(Env, Players) :- aiming(_, _), ruled(_, open_to(Players), Env, _).
hexproof_ignored(X) :-
    aiming(Player, _), ruled(X, open_to(Players), Env, _), selected(Env, Players, Player).
% 702.11c, 702.11d: the other kinds of hexproof are rules against opponents.
lifted(p(Seat), opponents) :- hexproof_ignored(p(Seat)).
lifted(p(Seat), opponents_of(Player)) :-
    hexproof_ignored(p(Seat)), ruled(p(Seat), cant_be_targeted(opponents_of(Player), _), _, _).
lifted(Object, opponents) :- hexproof_ignored(Object), has(Object, keyword(named("hexproof from"))).

protection_to_test(Object, env(self, Object, env(you, Player, empty)), Filter) :-
    aiming(_, _), ability(Object, _, protection(Filter)), zone(Object, battlefield),
    has(Object, controller(Player)).
test(Env, Filter, Source) :- protection_to_test(_, Env, Filter), aiming(_, Source).
untargetable(Object, "702.16b", has_protection(Object, Source)) :-
    protection_to_test(Object, Env, Filter), aiming(_, Source), matches(Env, Filter, Source).

select(Env, Players) :- aiming(_, _), ruled(_, cant_be_targeted(Players, _), Env, _).
test(Env, Filter, Source) :- aiming(_, Source), ruled(_, cant_be_targeted(_, Filter), Env, _).
untargetable(X, "101.2", cannot_be_targeted(X, Source)) :-
    aiming(Player, Source), ruled(X, cant_be_targeted(Players, Filter), Env, _),
    selected(Env, Players, Player), matches(Env, Filter, Source), not lifted(X, Players).

% A spell is its own source. Loose wording counts as one.
aimed_by_spell :- aimer(Spell), aiming(_, Spell).
aimed_by_spell :- aiming(_, _), not aimer(_), bound(cast_from, _).
aimed_by_spell :-
    aiming(_, Source), former(Source, stack), not face(Source, _), announcement(strict).
guarded(X, Players, Env, Filter) :-
    aimed_by_spell, ruled(X, cant_be_targeted_by(spells, Players, Filter), Env, _).
guarded(X, Players, Env, Filter) :-
    aiming(_, _), not aimed_by_spell,
    ruled(X, cant_be_targeted_by(abilities, Players, Filter), Env, _).
select(Env, Players) :- guarded(_, Players, Env, _).
test(Env, Filter, Source) :- guarded(_, _, Env, Filter), aiming(_, Source).
untargetable(X, "101.2", cannot_be_targeted(X, Source)) :-
    guarded(X, Players, Env, Filter), aiming(Player, Source), selected(Env, Players, Player),
    matches(Env, Filter, Source), not lifted(X, Players).

untargetable(Spell, "115.5", targets_itself(Spell)) :-
    aiming(_, Spell), bound(cast_from, _), task(choose_targets(_, _, _)).

% 603.3d: a triggered ability is an object already, but is not stacked until it has its targets.
% Among several such, it is not known which is this one, nor which go below it.
being_stacked(Ability) :-
    task(choose_targets(_, _, _)), announcement(trigger), is(Ability, triggered_ability),
    zone(Ability, stack), not stacked(_, item(Ability, _, _, _, _), _).
untargetable(Ability, "115.5", targets_itself(Ability)) :-
    being_stacked(Ability), Other = Ability : being_stacked(Other).
undecided(rule_not_encoded("603.3d")) :- being_stacked(Ability), target_candidate(Ability).

% One instance of the word "target".

seeking_target(Number, Filter) :-
    task(choose_targets(Number, _, Filter)), not no_legal_choice.
bounds_of(here, Quantity) :- task(choose_targets(_, Quantity, _)).
targets_between(Least, Most) :-
    task(choose_targets(_, Quantity, _)), at_least(here, Quantity, Least),
    at_most(here, Quantity, Most).
aiming(Player, Source) :- task(choose_targets(_, _, _)), bound(you, Player), bound(self, Source).

add(bound(target(Number), X)) :- seeking_target(Number, _), target_taken(X).

% Left open by the script

open_target(Filter) :- seeking_target(_, Filter), not targets_listed(_).
select(here, all(Filter)) :- open_target(Filter).
target_candidate(X) :-
    open_target(Filter), selected(here, all(Filter), X), not untargetable(X, _, _), not dead_end(X).

too_few_targets(Filter) :-
    open_target(Filter), targets_between(Least, _), #count { X : target_candidate(X) } < Least.
illegal("601.2c", no_legal_target(Source, Filter)) :-
    too_few_targets(Filter), announcement(strict), bound(self, Source), not doubt(_, _).
add(no_legal_choice) :- too_few_targets(_), announcement(trigger).

picking_targets :- open_target(Filter), not too_few_targets(Filter).
option(X) :- picking_targets, target_candidate(X).
pick_between(Least, Most) :- picking_targets, targets_between(Least, Most).
decider(Player) :- picking_targets, bound(you, Player), not target_picker(_).
decider(Player) :- picking_targets, target_picker(Player).
target_taken(X) :- picking_targets, picked(X).

% 603.3d: a triggered ability cannot be got rid of by a first target that leaves no second.
dependent_target(Number, Filter) :-
    open_target(_), task(choose_targets(Number, exactly(1), _)), announcement(trigger),
    target_wanted(Later, exactly(1), Filter), Later > Number, mentions(Filter, target(Number)),
    Other <= Number : mentions(Filter, target(Other)).
conceivable_target(X) :- dependent_target(_, _), zone(X, _).
conceivable_target(X) :- dependent_target(_, _), playing(X).
select(env(target(Number), X, here), all(Filter)) :-
    dependent_target(Number, Filter), conceivable_target(X).
dead_end(X) :-
    dependent_target(Number, Filter), conceivable_target(X),
    untargetable(Second, _, _) : selected(env(target(Number), X, here), all(Filter), Second).

% Listed by the script. A word that takes a varying number of targets may use any part of the list.

targets_left(Used, Listed - Used) :-
    seeking_target(_, _), targets_listed(Used), bound(given(targets), Listed).
list_span(N) :-
    targets_left(_, Left), targets_between(Least, Most), N = 0..Left, Least <= N, N <= Most.
illegal("601.2c", too_few_targets_given(Source)) :-
    targets_left(_, _), not list_span(_), bound(self, Source).

{ span_taken(N) : list_span(N) } = 1 :- list_span(_).
list_position(Used + 1..Used + N) :- targets_left(Used, _), span_taken(N).
del(targets_listed(Used)) :- targets_left(Used, _).
add(targets_listed(Used + N)) :- targets_left(Used, _), span_taken(N).

listed_designator(Position, Designator) :-
    targets_left(Used, _), bound(given(target(Position)), Designator), Position > Used.
designate(Designator) :- listed_designator(_, Designator).
nominee(Position, X) :- listed_designator(Position, Designator), designated(Designator, X).

% An ability on the stack goes by its source, which may since have left.
nominee(Position, Ability) :-
    listed_designator(Position, Designator), is(Ability, stack_ability),
    stacked(_, item(Ability, Source, _, _, _), _), designated(Designator, Source).
nominee(Position, Ability) :-
    listed_designator(Position, card(Card)), is(Ability, stack_ability),
    stacked(_, item(Ability, obj(Card, _), _, _, _), _).

illegal("115.1", no_such_target(Position)) :- list_position(Position), not nominee(Position, _).
{ nominated(Position, X) : nominee(Position, X) } = 1 :-
    list_position(Position), nominee(Position, _).
target_taken(X) :- nominated(_, X).
:- nominated(Position, Second), twin(First, Second), nominee(Position, First),
    not target_taken(First).

list_is_ambiguous :- list_span(N), list_span(Other), N < Other.
list_is_ambiguous :- nominee(Position, X), nominee(Position, Other), X < Other.
decider(Player) :- list_is_ambiguous, bound(you, Player).
chose(targets(X)) :- list_is_ambiguous, nominated(_, X).

test(here, Filter, X) :- seeking_target(_, Filter), nominee(_, X).
illegal("601.2c", wrong_target(X, Filter)) :-
    nominated(_, X), seeking_target(_, Filter), not matches(here, Filter, X), not doubt(_, _),
    not chosen_earlier.
illegal(Rule, Why) :- nominated(_, X), untargetable(X, Rule, Why), not chosen_earlier.
% A target that was chosen before play starts may since have become illegal.
chosen_earlier :- bound(given(listed), yes), #count { N : list_span(N) } = 1.
illegal("115.3", targeted_twice(X)) :- nominated(First, X), nominated(Second, X), First < Second.

% The words "target" of an item that is already on the stack, in every mode.

aimed_part(First; Second) :- aimed_part(seq(First, Second); or(First, Second)).
aimed_part(Inner) :-
    aimed_part(targeting(_, _, _, Inner); rechecking(_, Inner); modal(_, Inner); mode(_, Inner)).
aimed_part(if(paid(Name), Else, Then)) :- aimed_part(if(negated(paid(Name)), Then, Else)).
aimed_part(Then) :- aimed_part(if(paid(Name), Then, _)), aimer(Spell), is(Spell, paid(Name)).
aimed_part(Else) :- aimed_part(if(paid(Name), _, Else)), aimer(Spell), not is(Spell, paid(Name)).
