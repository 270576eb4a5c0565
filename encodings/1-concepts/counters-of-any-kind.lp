% Instructions that deal with whatever kinds of counter are there (122).
%
% It also describes the event loses_counters.
%
% Tasks:   add_to_counters(Selection), copy_counters(From, To), remove_a_counter(Who, From),
%          remove_all_counters(Selection)
% Reads:   answers_for/2, pending/2
% Derives: describes/2, falls_short, propose/2

select(here, Selection) :-
    task(add_to_counters(Selection); copy_counters(_, Selection); remove_all_counters(Selection);
         remove_a_counter(Selection, _); remove_a_counter(_, Selection)).

% 701.34a
propose(put_counters(X, Counter, effect), 1) :-
    task(add_to_counters(Selection)), selected(here, Selection, X), is(X, counters(Counter, _)).

describes(remove_counters(X, Counter), event(loses_counters(Counter), X, none, Player, Removed)) :-
    pending(remove_counters(X, Counter), N), watched(loses_counters), answers_for(X, Player),
    is(X, counters(Counter, Held)), Removed = #min{N; Held}.

% 122.8: the counters of what has left are not moved; the same number are put on anew.
look_up(here, From) :- task(copy_counters(From, _)).
propose(put_counters(X, Counter, effect), N) :-
    task(copy_counters(From, To)), refers(here, From, Old), is(Old, counters(Counter, N)),
    selected(here, To, X), zone(X, battlefield).

propose(remove_counters(X, Counter), N) :-
    task(remove_all_counters(Selection)), selected(here, Selection, X), is(X, counters(Counter, N)).

removable(X, Counter) :-
    task(remove_a_counter(_, From)), selected(here, From, X), is(X, counters(Counter, _)).
falls_short :- task(remove_a_counter(_, _)), not removable(_, _).
decider(Player) :- task(remove_a_counter(Who, _)), selected(here, Who, Player).
option(Counter) :- removable(_, Counter).
pick_between(1, 1) :- removable(_, _).
next(1, remove_counters(From, Counter, 1)) :- task(remove_a_counter(_, From)), picked(Counter).
