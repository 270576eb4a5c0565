% Base power and toughness: what they are before layer 7c (208.4b).
%
% They are stored only once something has modified them.
%
% Reads:   measure/1, resized/3
% Derives: measure/1, printed_stat/1, stat/3
% Stores:  has/2

add(has(Object, base_power(N))) :-
    resized(Object, power(N), _), read_anywhere(base_size), not has(Object, base_power(_)).
add(has(Object, base_toughness(N))) :-
    resized(Object, toughness(N), _), read_anywhere(base_size), not has(Object, base_toughness(_)).

printed_stat(base_power; base_toughness).
measure(power) :- measure(base_power).
measure(toughness) :- measure(base_toughness).

stat(X, base_power, N) :- measure(base_power), has(X, base_power(N)).
stat(X, base_power, N) :- measure(base_power), has(X, power(N)), not has(X, base_power(_)).
stat(X, base_toughness, N) :- measure(base_toughness), has(X, base_toughness(N)).
stat(X, base_toughness, N) :-
    measure(base_toughness), has(X, toughness(N)), not has(X, base_toughness(_)).
