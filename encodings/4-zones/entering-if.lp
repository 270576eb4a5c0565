% "If a creature enters this way, it enters with ..." (614.12).
%
% Tasks:   arrive_if(Permanent, Filter, Arrival)
% Reads:   arriving/3

next(arrival_refresh + 1, arrive_if(New, Filter, Arrival)) :-
    arriving(New, here, if_it_is(Filter, Arrival)).
next(1, within(env(entrant, New, empty), enter_with(Arrival))) :-
    task(arrive_if(New, Filter, Arrival)), matches(here, Filter, New).
test(here, Filter, New) :- task(arrive_if(New, Filter, _)).
idle :- task(arrive_if(_, _, _)).

% 616.1c: it would first become a copy, and be judged as that.
undecided(rule_not_encoded("616.1c")) :-
    task(arrive_if(New, _, _)), ability(New, _, static(Effect)), mentions(Effect, enter_as_copy).
