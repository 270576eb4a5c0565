% Less common ways to measure objects and players (105.2, 700.8, 903.8).
%
% Reads:   accepts/2, bounds_of/2, commander_casts/3, consider/1, counted/3, evaluate/2, measure/1,
%          stat/3, subtest/3
% Derives: consider/1,
%          aspect/3, at_least/3, at_most/3, counts/2, measure/1, passes/3, stat/3, value/3

stat(X, colors, N) :- measure(colors), has(X, color(_)), N = #count { Color : has(X, color(Color)) }.

aspect(X, mana_value, N) :- consider(mana_value), has(X, mana_value(N)).
aspect(X, counter_kind, Counter) :- consider(counter_kind), is(X, counters(Counter, _)).
aspect(X, permanent_type, Type) :-  % 110.4
    consider(permanent_type), has(X, type(Type)), Type != instant, Type != sorcery, Type != kindred.

measure(First; Second) :- subtest(_, own_stats(First, _, Second), _).
passes(Context, own_stats(First, Comparison, Second), X) :-
    subtest(Context, own_stats(First, Comparison, Second), X), stat(X, First, M), stat(X, Second, N),
    accepts(Comparison, Sign), Sign = #max { -1; 0 : M = N; 1 : M > N }.

% 700.8b: the largest party is a maximum matching of roles to creatures. By Koenig's theorem, that
% is the least over all sets of roles of: the creatures that fit one of them, plus the other roles.
party_role(Context, party(A, B, C, D), ((1, A); (2, B); (4, C); (8, D))) :-
    evaluate(Context, party(A, B, C, D)).
counts(Context, Selection) :- party_role(Context, _, (_, Selection)).
party_cover(Context, Party, Size) :-
    party_role(Context, Party, (1, _)), Roles = 0..15,
    Size = #count { Bit : party_role(Context, Party, (Bit, _)), Roles & Bit = 0;
                    X : party_role(Context, Party, (Bit, Selection)), Roles & Bit != 0,
                        counted(Context, Selection, X) }.
value(Context, party(A, B, C, D), Size) :-
    evaluate(Context, party(A, B, C, D)),
    Size = #min { 4; N : party_cover(Context, party(A, B, C, D), N) }.

look_up(Context, Who) :- evaluate(Context, casts_of_commanders(Who)).
value(Context, casts_of_commanders(Who), Total) :-
    evaluate(Context, casts_of_commanders(Who)),
    Total = #sum { N, Name : refers(Context, Who, Player), commander_casts(Player, Name, N) }.

% 614.12: unlike a selection, this also finds what is about to enter.
look_up(Context, Reference) :- evaluate(Context, how_many_fit(Reference, _)).
test(Context, Filter, X) :- evaluate(Context, how_many_fit(Reference, Filter)), refers(Context, Reference, X).
value(Context, how_many_fit(Reference, Filter), N) :-
    evaluate(Context, how_many_fit(Reference, Filter)),
    N = #count { X : refers(Context, Reference, X), matches(Context, Filter, X) }.

at_least(Context, or_more(N), N) :- bounds_of(Context, or_more(N)).
at_most(Context, or_more(N), #sup) :- bounds_of(Context, or_more(N)).

stat(X, power_and_toughness, Power + Toughness) :-
    measure(power_and_toughness), has(X, power(Power)), has(X, toughness(Toughness)).

counts(Context, Selection) :- evaluate(Context, most_alike(_, Selection)).
consider(Aspect) :- evaluate(_, most_alike(Aspect, _)).
alike(Context, most_alike(Aspect, Selection), Value, X) :-
    evaluate(Context, most_alike(Aspect, Selection)),
    counted(Context, Selection, X), aspect(X, Aspect, Value).
number_alike(Context, Amount, N) :-
    alike(Context, Amount, Value, _), N = #count { X : alike(Context, Amount, Value, X) }.
value(Context, most_alike(Aspect, Selection), Most) :-
    evaluate(Context, most_alike(Aspect, Selection)),
    Most = #max { 0; N : number_alike(Context, most_alike(Aspect, Selection), N) }.
