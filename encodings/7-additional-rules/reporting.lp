% Lets triggers and history see that a keyword action (701) has been done.
%
% Tasks:   report/2
% Reads:   answers_for/2
% Derives: occurs/1, reported/2

select(here, Selection) :- task(report(_, Selection)).

% The action counts as done even if its subject has left (701.50c).
reported(Name, X) :- task(report(Name, Selection)), selected(here, Selection, X).
reported(Name, X) :-
    task(report(Name, Selection)), refers(here, Selection, X), not selected(here, Selection, _).
occurs(event(performs(Name), X, none, Player, none)) :-
    reported(Name, X), answers_for(X, Player), watched(performs).
