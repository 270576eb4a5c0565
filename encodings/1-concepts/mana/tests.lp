% The tests and amounts of the ability language that are about mana (106.4, 106.7, 106.12a).
%
% Reads:   chosen_in/2, could_produce/2, evaluate/2, one_mana/2, perhaps_produces/3, pool/4,
%          subtest/3
% Derives: doubt/2, passes/3, recalls_choice/1, value/3

% 106.7
passes(Context, could_produce(Type), X) :-
    subtest(Context, could_produce(Type), X), could_produce(X, Type).
doubt(Context, Why) :- subtest(Context, could_produce(Type), X), perhaps_produces(X, Type, Why).

look_up(Context, Reference) :- subtest(Context, could_produce_like(Reference), _).
compared_in_mana(Context, Reference, X, Other) :-
    subtest(Context, could_produce_like(Reference), X), refers(Context, Reference, Other).
passes(Context, could_produce_like(Reference), X) :-
    compared_in_mana(Context, Reference, X, Other), could_produce(X, Type),
    could_produce(Other, Type).
doubt(Context, Why) :-
    compared_in_mana(Context, Reference, X, Other), perhaps_produces((X; Other), _, Why),
    not passes(Context, could_produce_like(Reference), X).

% 106.12a
tested_for_type(Context, includes_mana(Type), Bag, Type) :-
    subtest(Context, includes_mana(Type), Bag).
recalls_choice(Context) :- subtest(Context, includes_chosen_color, _).
tested_for_type(Context, includes_chosen_color, Bag, Color) :-
    subtest(Context, includes_chosen_color, Bag), chosen_in(Context, color(Color)).
passes(Context, Test, bag(W, U, B, R, G, C)) :-
    tested_for_type(Context, Test, bag(W, U, B, R, G, C), Type),
    one_mana(Type, bag(W1, U1, B1, R1, G1, C1)),
    W * W1 + U * U1 + B * B1 + R * R1 + G * G1 + C * C1 > 0.

look_up(Context, Reference) :- subtest(Context, colored_like_mana(Reference), _).
passes(Context, colored_like_mana(Reference), X) :-
    subtest(Context, colored_like_mana(Reference), X), has(X, color(Color)),
    refers(Context, Reference, bag(W, U, B, R, G, C)), one_mana(Color, bag(W1, U1, B1, R1, G1, _)),
    W * W1 + U * U1 + B * B1 + R * R1 + G * G1 > 0.

% 106.4
look_up(Context, you) :- evaluate(Context, unspent(_)).
value(Context, unspent(Type), Total) :-
    evaluate(Context, unspent(Type)),
    Total = #sum { N, Tag : refers(Context, you, Player), pool(Player, Type, Tag, N) }.
