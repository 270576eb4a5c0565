% The order of effects within a layer: timestamps (613.7) and dependency (613.8).
%
% layer(Layer) applies at once all the earliest effects that cannot depend on another. If the very
% first might, each effect that it or a later one might depend on is tried out and undone, and
% apply_ready(Layer) takes the earliest that does not have to wait. Then the layer is looked at anew
% (613.8c).
%
% Tasks:   apply_ready(Layer), judge_trial(Layer, Other), layer(Layer), try_effect(Layer, Id)
% Reads:   alters/2, awaited/3, awaiting/1, due/4, live_modifier/1, modifier/2, reaches/2, senses/2,
%          unstarted/1, would/4
% Derives: applied(Id), applying(Id), classify_change/1, effect_order(Id, Order), in_layer(Layer),
%          judged/2, relies_on(Id, Other)
%          for_real: this is not a trial
% Stores:  applied_to(Id, Object), has/2, started(Id), static_ability/3
%          in_doubt(Id, Other), foreseen(Id, Object, Change), saved(Object, Fact): between trials
%          depends_on(Id, Other): what the trials found

in_layer(Layer) :- task(layer(Layer)).
in_layer(Layer) :- task(try_effect(Layer, _)).
in_layer(Layer) :- task(judge_trial(Layer, _)).
in_layer(Layer) :- task(apply_ready(Layer)).

for_real :- task(layer(_)).
for_real :- task(apply_ready(_)).

effect_order(Id, (Timestamp, Id)) :- awaiting(Id), modifier(Id, Timestamp).

% A cheap test of 613.8a: the other effect alters something that this one reads, or takes away the
% abilities of its source.
classify_change(Change) :- task(layer(_)), awaited(_, _, Change).
might_alter(Id, Aspect) :- task(layer(_)), awaited(Id, _, Change), alters(Change, Aspect).
unsteady(Id, Other) :-
    might_alter(Other, Aspect), senses(Id, Aspect), live_modifier(Id), Id != Other.

strips(Id) :-
    task(layer(_)),
    awaited(Id, _, (lose_all_abilities; lose_nonmana_abilities; become(subtype(land, _)))).

could_change(Id, Other) :- unsteady(Id, Other).
could_change(of(Source, Key, Path), Other) :-
    strips(Other), would(Other, Source, _, _), unstarted(of(Source, Key, Path)).
could_change(Id, Other) :- strips(Other), unsteady(Other, _), unstarted(Id).

% 613.8a(c): a characteristic-defining ability could depend only on another.
might_depend(Id, Other) :-
    could_change(Id, Other), Id != Other, modifier(Other, -1) : modifier(Id, -1).

% A granted static ability brings effects of its own, which may come before the next.
ends_batch(Id) :- task(layer(_)), awaited(Id, _, gain(static(_))).
ends_batch(Id) :- task(layer(_)), awaiting(Id), awaited(_, _, lose_nonmana_abilities).

first_in_doubt(First) :-
    task(layer(_)), First = #min { Order : might_depend(Id, _), effect_order(Id, Order) }.
last_in_batch(Last) :-
    task(layer(_)), Last = #min { Order : ends_batch(Id), effect_order(Id, Order) }.

applying(Id) :-
    effect_order(Id, Order), first_in_doubt(First), Order < First, last_in_batch(Last),
    Order <= Last.

% Trials.

needs_trials :- task(layer(_)), might_depend(_, _), not applying(_).

next((1, Other, 1), try_effect(Layer, Other)) :-
    needs_trials, in_layer(Layer), might_depend(_, Other).
next((1, Other, 2), judge_trial(Layer, Other)) :-
    needs_trials, in_layer(Layer), might_depend(_, Other).
next((2, last, 1), apply_ready(Layer)) :- needs_trials, in_layer(Layer).

add(in_doubt(Id, Other)) :- needs_trials, might_depend(Id, Other).
add(foreseen(Id, Object, Change)) :-
    needs_trials, might_depend(Id, _), would(Id, Object, _, Change).
add(foreseen(Id, itself, exists)) :- needs_trials, might_depend(Id, _), live_modifier(Id).

applying(Id) :- task(try_effect(_, Id)).

on_trial(Object) :- task(try_effect(_, Id)), would(Id, Object, _, _).
add(saved(Object, has(Object, Characteristic))) :- on_trial(Object), has(Object, Characteristic).
add(saved(Object, static_ability(Object, Key, Effect))) :-
    on_trial(Object), static_ability(Object, Key, Effect).

judged(Id, Other) :- task(judge_trial(_, Other)), in_doubt(Id, Other).
now_seen(Id, Object, Change) :- judged(Id, _), would(Id, Object, _, Change).
now_seen(Id, itself, exists) :- judged(Id, _), live_modifier(Id).

add(depends_on(Id, Other)) :-
    judged(Id, Other), foreseen(Id, Object, Change), not now_seen(Id, Object, Change).
add(depends_on(Id, Other)) :-
    judged(Id, Other), now_seen(Id, Object, Change), not foreseen(Id, Object, Change).

del(has(Object, Characteristic)) :-
    task(judge_trial(_, _)), saved(Object, has(Object, controller(_))), has(Object, Characteristic).
add(has(Object, Characteristic)) :- task(judge_trial(_, _)), saved(_, has(Object, Characteristic)).
add(static_ability(Object, Key, Effect)) :-
    task(judge_trial(_, _)), saved(_, static_ability(Object, Key, Effect)).
forget(saved) :- task(judge_trial(_, _)).

% 613.8b: an effect waits for those that it depends on, but a loop goes in timestamp order.
relies_on(Id, Other) :- task(apply_ready(_)), depends_on(Id, Other).
relies_on(Id, Other) :- relies_on(Id, Between), depends_on(Between, Other).

must_wait(Id) :- relies_on(Id, Other), depends_on(Id, Other), not relies_on(Other, Id).
must_wait(Id) :-
    relies_on(Id, Other), relies_on(Other, Id),
    effect_order(Id, Order), effect_order(Other, Earlier), Earlier < Order.

applying(Id) :-
    task(apply_ready(_)),
    (_, Id) = #min { Order : effect_order(Ready, Order), not must_wait(Ready) }.

forget(in_doubt; foreseen; depends_on) :- task(apply_ready(_)).

% Afterwards.

applied(Id) :- for_real, applying(Id).

del(due(Layer, Id, Part, Change)) :- applied(Id), in_layer(Layer), awaited(Id, Part, Change).

goes_on(Id) :- applied(Id), unstarted(Id), due(Later, Id, _, _), not in_layer(Later).
add(started(Id)) :- goes_on(Id).
add(applied_to(Id, Object)) :- goes_on(Id), reaches(Id, Object).

grants_static_ability :-
    applied(Id), would(Id, _, _, gain(static(_); defining(_); from(_, static(_)))).
next(1, list_granted_effects) :- grants_static_ability.

next(2, layer(Layer)) :- in_layer(Layer), grants_static_ability.
next(2, layer(Layer)) :- in_layer(Layer), applied(_), awaiting(Id), not applying(Id).
