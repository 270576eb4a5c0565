% Moving counters (122.5).
%
% Tasks:   move_all_counters(From, To), move_counter(From, To, Counter)
% Reads:   counter_route/2, refuses/2
% Derives: counters_moved/4, falls_short, movable/4, propose/2, try_counter/2

counter_route(From, To) :- task(move_counter(From, To, _); move_all_counters(From, To)).
select(here, (From; To)) :- counter_route(From, To).

% A counter stays where it is unless it can be both removed and put on the other object.
on_route(Giver, Taker, Counter, Held) :-
    counter_route(From, To), selected(here, From, Giver), selected(here, To, Taker), Giver != Taker,
    zone(Giver, battlefield), zone(Taker, battlefield), is(Giver, counters(Counter, Held)).
try_counter(Taker, Counter) :- on_route(_, Taker, Counter, _).
movable(Giver, Taker, Counter, Held) :-
    on_route(Giver, Taker, Counter, Held), not refuses(Taker, Counter).

counters_moved(Giver, Taker, Counter, 1) :-
    task(move_counter(_, _, Counter)), movable(Giver, Taker, Counter, _).
counters_moved(Giver, Taker, Counter, Held) :-
    task(move_all_counters(_, _)), movable(Giver, Taker, Counter, Held).
propose((remove_counters(Giver, Counter); put_counters(Taker, Counter, effect)), N) :-
    counters_moved(Giver, Taker, Counter, N).
falls_short :- task(move_counter(_, _, _)), not counters_moved(_, _, _, _).
