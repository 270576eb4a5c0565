% Designations of permanents: monstrous (701.37b), renowned (702.112b), saddled (702.171b), solved
% (719.3b) and a Class's levels (716.2b), of which it keeps each that it has reached.
%
% The instructions mark and require, the test `marked` and the event becomes(Designation).
% Stores is(Permanent, marked(Designation)).

select(here, Selection) :- task(mark(Selection, _)).

newly_marked(Permanent, Designation) :-
    task(mark(Selection, Designation)), selected(here, Selection, Permanent),
    zone(Permanent, battlefield), not is(Permanent, marked(Designation)).

add(is(Permanent, marked(Designation))) :- newly_marked(Permanent, Designation).
occurs(event(becomes(Designation), Permanent, none, Player, Amount)) :-
    newly_marked(Permanent, Designation), has(Permanent, controller(Player)),
    Amount = #sum { X : bound(x, X) }.  % 701.37c

passes(Context, marked(Designation), X) :- trial(Context, marked(Designation), X), is(X, marked(Designation)).

% 702.171b
del(is(Permanent, marked(saddled))) :- task(expire(end_of_turn)), is(Permanent, marked(saddled)).
next(1, refresh) :- task(expire(end_of_turn)), is(_, marked(saddled)).

% 702.122a: a cost that is paid only if what was chosen for it is enough.
ask(here, Condition) :- task(require(Condition)).
falls_short :- task(require(Condition)), not holds(here, Condition).
