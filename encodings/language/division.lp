% Dividing amounts (107.1a).
%
% Reads:   evaluate/2
% Derives: value/3

quotient(Context, divided_up(A, B), A, B) :- evaluate(Context, divided_up(A, B)).
quotient(Context, divided_down(A, B), A, B) :- evaluate(Context, divided_down(A, B)).
evaluate(Context, (not_below_zero(A); B)) :- quotient(Context, _, A, B).
dividend(Context, Amount, M, N) :-
    quotient(Context, Amount, A, B), value(Context, not_below_zero(A), M), value(Context, B, N).

value(Context, divided_up(A, B), (M + N - 1) / N) :-
    dividend(Context, divided_up(A, B), M, N), N > 0.
value(Context, divided_down(A, B), M / N) :- dividend(Context, divided_down(A, B), M, N), N > 0.
value(Context, Amount, 0) :- dividend(Context, Amount, _, 0).
