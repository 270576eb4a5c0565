% Where players sit (101.4), what they have, and whether they are being attacked (506.2).
%
% Reads:   look_up/2, measure/1, subtest/3
% Derives: refers/3, passes/3, stat/3

stat(Player, controls(Type), N) :-
    measure(controls(Type)), playing(Player),
    N = #count { X : zone(X, battlefield), has(X, type(Type)), has(X, controller(Player)) }.
stat(Player, in_graveyard(Type), N) :-
    measure(in_graveyard(Type)), playing(Player),
    N = #count { X : zone(X, graveyard), has(X, type(Type)), is(X, owner(Player)) }.

passes(Context, being_attacked, Player) :-
    subtest(Context, being_attacked, Player), is(_, attacking(Player)), playing(Player).

% Turns pass to the left. A player who has left the game is passed over.
direction(left, 1; right, -1).
seats_away(Side, p(Seat), p(Other), (Sign * (Other - Seat) + Seats) \ Seats) :-
    mentioned(neighbor), direction(Side, Sign), playing(p(Seat)), playing(p(Other)), Other != Seat,
    Seats = #count { Player : seat(Player) }.
sits_next(Side, Player, Other) :-
    seats_away(Side, Player, Other, N), N <= M : seats_away(Side, Player, _, M).
look_up(Context, Inner) :- look_up(Context, neighbor(_, Inner)).
refers(Context, neighbor(Side, Inner), Other) :-
    look_up(Context, neighbor(Side, Inner)), refers(Context, Inner, Player),
    sits_next(Side, Player, Other).
