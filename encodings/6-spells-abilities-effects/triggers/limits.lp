% Abilities that trigger only so many times each turn (603.2).
%
% The condition is triggered_fewer. Each instance of an ability has its own count (113.2c).
%
% Reads:   ask/2, times_triggered/2, trigger_requires/3
% Derives: satisfied/2, triggered_enough(Id)
% Stores:  this_turn/1

satisfied(Context, triggered_fewer(Most)) :- ask(Context, triggered_fewer(Most)).
triggerings_so_far(Id, Count, Most) :-
    trigger_requires(t(Id, _), _, triggered_fewer(Most)),
    Count = #sum { N : this_turn(triggerings(Id, N)) }.
triggered_enough(Id) :- triggerings_so_far(Id, Most, Most).

triggerings_now(Id, Count + More, Most) :-
    triggerings_so_far(Id, Count, Most), More > 0,
    More = #sum { N, Cause : times_triggered(t(Id, Cause), N) }.
del(this_turn(triggerings(Id, Count))) :-
    triggerings_now(Id, _, _), triggerings_so_far(Id, Count, _).
add(this_turn(triggerings(Id, Count); has_triggered(Id))) :- triggerings_now(Id, Count, _).
undecided(one_trigger_for_several_events) :- triggerings_now(_, Count, Most), Count > Most.
