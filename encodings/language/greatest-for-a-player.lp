% Amounts that go by players: the most for any one of them, and how many have lost.
% Reads:   departed/1, evaluate/2
% Derives: value/3

% It is worked out for every player, so that no question waits for an answer.
look_up(Context, Who) :- evaluate(Context, greatest_for(_, Who, _)).
evaluate(env(Variable, Player, Context), Amount) :-
    evaluate(Context, greatest_for(Variable, _, Amount)), seat(Player).
players_amount(Context, greatest_for(Variable, Who, Amount), N) :-
    evaluate(Context, greatest_for(Variable, Who, Amount)), refers(Context, Who, Player),
    value(env(Variable, Player, Context), Amount, N).
value(Context, Greatest, N) :-
    players_amount(Context, Greatest, N), N >= Other : players_amount(Context, Greatest, Other).

value(Context, players_gone, N) :-
    evaluate(Context, players_gone), N = #count { Player : departed(Player) }.
