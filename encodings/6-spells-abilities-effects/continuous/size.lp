% Layers 7c and 7d: modifying and switching power and toughness (613.4c, 613.4d).
%
% Counters and resolved boosts depend on nothing, so the task adjust_size adds them up first. They
% change often, and no other step of a refresh reads them.
%
% Tasks:   adjust_size
% Reads:   applying/1, would/4
%          effect/5: those that are boosted(Object, Power, Toughness)
% Derives: resized/3
% Stores:  has/2

% 122.1a
size_bonus(Object, pt(Power, Toughness), N * Power, N * Toughness) :-
    task(adjust_size), is(Object, counters(pt(Power, Toughness), N)), zone(Object, _).

size_bonus(Object, (Env, Power, Toughness, Duration), Copies * Power, Copies * Toughness) :-
    task(adjust_size), effect(_, Env, boosted(Object, Power, Toughness), Duration, Copies),
    zone(Object, _).

size_bonus(Object, (Id, Part), Power, Toughness) :-
    applying(Id), would(Id, Object, Part, boost(Power, Toughness)).

has_bonus(Object) :- size_bonus(Object, _, _, _).

resized(Object, power(Old), power(Old + Total)) :-
    has_bonus(Object), has(Object, power(Old)),
    Total = #sum { Power, Cause : size_bonus(Object, Cause, Power, _) }.
resized(Object, toughness(Old), toughness(Old + Total)) :-
    has_bonus(Object), has(Object, toughness(Old)),
    Total = #sum { Toughness, Cause : size_bonus(Object, Cause, _, Toughness) }.

switch_on(Object, (Id, Part)) :- applying(Id), would(Id, Object, Part, switch_power_and_toughness).

switched(Object, Power, Toughness) :-
    switch_on(Object, _), has(Object, power(Power)), has(Object, toughness(Toughness)),
    Switches = #count { Cause : switch_on(Object, Cause) }, Switches \ 2 = 1.

resized(Object, power(Power), power(Toughness)) :- switched(Object, Power, Toughness).
resized(Object, toughness(Toughness), toughness(Power)) :- switched(Object, Power, Toughness).

del(has(Object, Old)) :- resized(Object, Old, _).
add(has(Object, New)) :- resized(Object, _, New).
