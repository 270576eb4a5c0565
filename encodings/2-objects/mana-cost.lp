% The tests has_symbol and costs_just, of an object's mana cost (202.1).
%
% Reads:   subtest/3
% Derives: passes/3, tests_face/1

tests_face(has_symbol(Symbol)) :- subtest(_, has_symbol(Symbol), _).
passes(Context, has_symbol(Symbol), X) :-
    subtest(Context, has_symbol(Symbol), X), has(X, symbol(Symbol, _)).

% 202.1b: a card with no mana cost does not cost {0}.
tests_face(costs_just(N)) :- subtest(_, costs_just(N), _).
passes(Context, costs_just(N), X) :-
    subtest(Context, costs_just(N), X), has(X, symbol(generic, N)),
    #count { Symbol : has(X, symbol(Symbol, _)) } = 1.
