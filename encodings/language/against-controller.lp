% Comparing an object with what its controller has.
%
% Reads:   accepts/2, measure/1, stat/3, subtest/3
% Derives: measure/1, passes/3, stat/3

stat(Player, lands_controlled, N) :-
    measure(lands_controlled), playing(Player),
    N = #count { Land : zone(Land, battlefield), has(Land, type(land)),
        has(Land, controller(Player)) }.

measure(Own; Theirs) :- subtest(_, against_controller(Own, _, Theirs), _).
passes(Context, against_controller(Own, Comparison, Theirs), X) :-
    subtest(Context, against_controller(Own, Comparison, Theirs), X), has(X, controller(Player)),
    stat(X, Own, M), stat(Player, Theirs, N),
    accepts(Comparison, Sign), Sign = #max { -1; 0 : M = N; 1 : M > N }.
