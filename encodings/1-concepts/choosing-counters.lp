% Choosing some of the counters on something, to remove them or to move them (122.5).
%
% The variable holds counters(Kind, N) for each kind that was chosen.
%
% Tasks:   put_chosen/2, choose_counters(Variable, Who, Holder, Quantity, Kinds),
%          move_chosen(Variable, From, To), remove_chosen(Variable, Holder)
% Reads:   at_least/3, at_most/3, movable/4
% Derives: bounds_of/2, counter_route/2, counters_moved/4, falls_short, propose/2

select(here, (Who; Holder)) :- task(choose_counters(_, Who, Holder, _, _)).
bounds_of(here, Quantity) :- task(choose_counters(_, _, _, Quantity, _)).
decider(Player) :- task(choose_counters(_, Who, _, _, _)), selected(here, Who, Player).
counters_held(Kind, Held) :-
    task(choose_counters(_, _, Holder, _, Kinds)), selected(here, Holder, X),
    is(X, counters(Kind, Held)), Kinds = (Kind; any_kind).

% 609.3: with too few there, all are chosen.
counters_wanted(Least, Most, Held) :-
    task(choose_counters(_, _, _, Quantity, _)), at_least(here, Quantity, Least),
    at_most(here, Quantity, Most), Held = #sum { N, Kind : counters_held(Kind, N) }.
falls_short :- counters_wanted(Least, _, Held), Held < Least.
{ counters_taken(Kind, 0..Held) } = 1 :- counters_held(Kind, Held).
:- counters_wanted(Least, Most, Held), Fewest = #min { Least; Held },
   not Fewest <= #sum { N, Kind : counters_taken(Kind, N) } <= Most.
chose(counters(Kind, N)) :- counters_taken(Kind, N), N > 0.
rebind(Variable) :- task(choose_counters(Variable, _, _, _, _)).
bind(Variable, counters(Kind, N)) :-
    task(choose_counters(Variable, _, _, _, _)), counters_taken(Kind, N), N > 0.

select(here, Holder) :- task(remove_chosen(_, Holder)).
propose(remove_counters(X, Kind), N) :-
    task(remove_chosen(Variable, Holder)), selected(here, Holder, X),
    bound(Variable, counters(Kind, N)).

counter_route(From, To) :- task(move_chosen(_, From, To)).
counters_moved(Giver, Taker, Kind, N) :-
    task(move_chosen(Variable, _, _)), bound(Variable, counters(Kind, N)),
    movable(Giver, Taker, Kind, _).
falls_short :- task(move_chosen(_, _, _)), not counters_moved(_, _, _, _).

next(1, put_counters(Takers, Kind, N)) :-
    task(put_chosen(Variable, Takers)), bound(Variable, counters(Kind, N)).
idle :- task(put_chosen(_, _)).
