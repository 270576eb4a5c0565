% Why an object fits a description, or does not.
%
% Tasks:   notice/0
% Reads:   explaining/0, held_against/3, nominee/2, open_target/1, passes/3, read_early/1,
%          read_in/1, read_under/1, role/3, seeking_target/2, select/2, target_taken/1,
%          untargetable/3
% Derives: lacks/4

% Only an object that the scenario names is told of, and only if it is in the zone that is searched.
searched(Context, Filter, X) :-
    read_in(Context), select(Context, all(Filter)), is(X, referenced), zone(X, Zone),
    passes(Context, zone(Zone), X).
searched(here, Filter, X) :- explaining, seeking_target(_, Filter), nominee(_, X).

shared(held_against).
held_against(Context, Filter, X) :- searched(Context, Filter, X).
clause_of(Context, Filter, Filter, X) :- held_against(Context, Filter, X).
clause_of(Context, Filter, (First; Second), X) :- clause_of(Context, Filter, and(First, Second), X).
lacks(Context, Filter, Clause, X) :-
    clause_of(Context, Filter, Clause, X), not matches(Context, Clause, X).

note(Rule, left_out(X, Filter, Clause)) :-
    searched(Context, Filter, X), lacks(Context, Filter, Clause, X), read_under(Rule),
    Clause = non(is(self)) : bound(self, X).
note("608.2h", included(X, Filter)) :-
    searched(Context, Filter, X), matches(Context, Filter, X), not read_early(_).
note("115.1", legal_target(X, Filter)) :-
    explaining, seeking_target(_, Filter), target_taken(X), not seat(X), not illegal(_, _).
note(Rule, target_is_safe(Why)) :-
    searched(here, Filter, X), open_target(Filter), matches(here, Filter, X),
    untargetable(X, Rule, Why), not zone(X, stack).

typed(X, Type) :- searched(Context, _, X), passes(Context, type(Type), X).
typed(X, Type) :- explaining, task(notice), role(_, subject, X), passes(_, type(Type), X).
typed(X, Type) :- read_in(Context), bound(_, X), passes(Context, type(Type), X).
note("205.2b", of_both_types(X, Type, Other)) :- typed(X, Type), has(X, type(Other)), Other != Type.
