% The tests has_symbol and costs_just, of an object's mana cost (202.1).
%
% Reads:   subtest/3
% Derives: passes/3

passes(Context, has_symbol(Symbol), X) :-
    subtest(Context, has_symbol(Symbol), X), has(X, symbol(Symbol, _)).

% 202.1b: a card with no mana cost does not cost {0}.
passes(Context, costs_just(N), X) :-
    subtest(Context, costs_just(N), X), has(X, symbol(generic, N)),
    #count { Symbol : has(X, symbol(Symbol, _)) } = 1.
