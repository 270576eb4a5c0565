% Numbers (107.1, 107.3).
%
% `number` needs no counting, so filters may use it; `value` may count what filters find.
%
% Reads:   aspect/3, library_size/2, life/2, parting_size/3, printed/2, starting_life/1
%          evaluate(Context, Amount), evaluate_part(Context, Amount), measure(Stat): ask for value,
%              number and stat
%          counts(Context, Selection): asks what is counted
% Derives: accepts(Comparison, Sign), consider/1, counted(Context, Selection, X), counts/2, doubt/2,
%          evaluate_part/2, measure/1, number(Context, Amount, N), stat/3, value/3

accepts((lt; le), -1).
accepts((le; eq; ge), 0).
accepts((ge; gt), 1).

stat(X, power, N) :- measure(power), has(X, power(N)).
stat(X, toughness, N) :- measure(toughness), has(X, toughness(N)).
stat(X, mana_value, N) :- measure(mana_value), has(X, mana_value(N)).
as_printed(X, N) :-
    measure(card_mana_value), zone(X, battlefield), is(X, card(Name)),
    printed(f(Name, 1), mana_value(N)).
stat(X, card_mana_value, N) :- as_printed(X, N).
stat(X, card_mana_value, N) :-
    measure(card_mana_value), has(X, mana_value(N)), not as_printed(X, _).
stat(X, counters(Counter), N) :- measure(counters(Counter)), is(X, counters(Counter, N)).
stat(X, all_counters, Total) :-
    measure(all_counters), is(X, counters(_, _)), Total = #sum{N, Kind : is(X, counters(Kind, N))}.
stat(Player, life, N) :- measure(life), life(Player, N).
stat(Player, library_size, N) :- measure(library_size), library_size(Player, N).
sized(hand_size, hand) :- measure(hand_size).
sized(graveyard_size, graveyard) :- measure(graveyard_size).
stat(Player, Stat, N) :-
    sized(Stat, Zone), playing(Player),
    N = #count{Card : zone(Card, Zone), is(Card, owner(Player)), is(Card, card(_))}.

% Integers sort before all other terms.
evaluate_part(Context, Amount) :- evaluate(Context, Amount).
number(Context, N, N) :- evaluate_part(Context, N), N <= 1000000000.
number(Context, starting_life, N) :- evaluate_part(Context, starting_life), starting_life(N).

% 107.2, 107.3g: a number that cannot be determined is 0.
stored_number(Context, x) :- evaluate_part(Context, x).
stored_number(Context, event_amount) :- evaluate_part(Context, event_amount).
stored_number(Context, v(Index)) :- evaluate_part(Context, v(Index)).
context(Context) :- stored_number(Context, _).
number(Context, Variable, N) :-
    stored_number(Context, Variable), N = #sum{Value : binding(Context, Variable, Value)}.

% 800.4i: what resolves reads a player who has left as they last were. A static ability does not.
measure(Stat) :- evaluate_part(_, stat_of(Stat, _)).
look_up(Context, Reference) :- evaluate_part(Context, stat_of(_, Reference)).
number(Context, stat_of(Stat, Reference), Total) :-
    evaluate_part(Context, stat_of(Stat, Reference)),
    Total = #sum{N, X : refers(Context, Reference, X), stat(X, Stat, N);
                 N, X : refers(Context, Reference, X), parting_size(X, Stat, N), Context = here}.

value(Context, Amount, N) :- number(Context, Amount, N).

% 608.2h: a group is counted by what it held, even if its members have since moved.
counts(Context, Selection) :-
    evaluate(Context, (count(Selection); sum(_, Selection); greatest(_, Selection);
                       variety(_, Selection))).
select(Context, Selection) :- counts(Context, Selection).
counted(Context, Selection, X) :- counts(Context, Selection), refers(Context, Selection, X).
counted(Context, Selection, X) :-
    counts(Context, Selection), selected(Context, Selection, X), not refers(Context, Selection, _).

measure(Stat) :- evaluate(_, (sum(Stat, _); greatest(Stat, _))).
consider(Aspect) :- evaluate(_, variety(Aspect, _)).
value(Context, count(Selection), N) :-
    evaluate(Context, count(Selection)), N = #count{X : counted(Context, Selection, X)}.
value(Context, sum(Stat, Selection), Total) :-
    evaluate(Context, sum(Stat, Selection)),
    Total = #sum{N, X : counted(Context, Selection, X), stat(X, Stat, N)}.
% 107.1b: the greatest may be negative. It is 0 if there is nothing to compare.
stat_among(Context, greatest(Stat, Selection), N) :-
    evaluate(Context, greatest(Stat, Selection)), counted(Context, Selection, X), stat(X, Stat, N).
value(Context, greatest(Stat, Selection), Most) :-
    evaluate(Context, greatest(Stat, Selection)),
    Most = #max{N : stat_among(Context, greatest(Stat, Selection), N);
                0 : not stat_among(Context, greatest(Stat, Selection), _)}.
value(Context, variety(Aspect, Selection), N) :-
    evaluate(Context, variety(Aspect, Selection)),
    N = #count{Value : counted(Context, Selection, X), aspect(X, Aspect, Value),
                       not further_name(X, Aspect, Value)}.
% 201.2b: a card with two names is still only one of the differently named.
further_name(X, name, Name) :- aspect(X, name, Name), aspect(X, name, Other), Other < Name.
doubt(Context, every_creature_type_counted) :-
    evaluate(Context, variety(creature_type, Selection)), counted(Context, Selection, X),
    has(X, every_creature_type).

% 700.5
devoted(Context, devotion(Color), Color) :- evaluate(Context, devotion(Color)).
devoted(Context, devotion_to_either(One, Other), (One; Other)) :-
    evaluate(Context, devotion_to_either(One, Other)).
look_up(Context, you) :- devoted(Context, _, _).
symbol_part(Symbol, Symbol) :- devoted(_, _, _), has(_, symbol(Symbol, _)).
symbol_part(Symbol, Part) :-
    symbol_part(Symbol, (hybrid(Part, _); hybrid(_, Part); twobrid(Part); phyrexian(Part))).
value(Context, Devotion, Total) :-
    devoted(Context, Devotion, _), refers(Context, you, You),
    Total = #sum{N, X, Symbol : has(X, symbol(Symbol, N)), symbol_part(Symbol, Color),
                                devoted(Context, Devotion, Color),
                                has(X, controller(You)), zone(X, battlefield)}.

evaluate(Context, (A; B)) :- evaluate(Context, (plus(A, B); minus(A, B); times(A, B))).
evaluate(Context, A) :- evaluate(Context, (half_up(A); half_down(A); not_below_zero(A))).
value(Context, plus(A, B), M + N) :-
    evaluate(Context, plus(A, B)), value(Context, A, M), value(Context, B, N).
value(Context, minus(A, B), M - N) :-
    evaluate(Context, minus(A, B)), value(Context, A, M), value(Context, B, N).
value(Context, times(A, B), M * N) :-
    evaluate(Context, times(A, B)), value(Context, A, M), value(Context, B, N).
undecided(number_too_large) :-
    evaluate(Context, times(A, B)), value(Context, A, M), value(Context, B, N),
    |M| > 1000000 / (|N| + 1).

% 107.1a, 107.1b
% Division rounds towards zero.
value(Context, half_up(A), (N + 1) / 2) :-
    evaluate(Context, half_up(A)), value(Context, A, N), N >= 0.
value(Context, half_up(A), N / 2) :- evaluate(Context, half_up(A)), value(Context, A, N), N < 0.
value(Context, half_down(A), N / 2) :- evaluate(Context, half_down(A)), value(Context, A, N).
value(Context, not_below_zero(A), (N + |N|) / 2) :-
    evaluate(Context, not_below_zero(A)), value(Context, A, N).

% 107.2: the least of nothing is 0.
counts(Context, Selection) :- evaluate(Context, least(_, Selection)).
measure(Stat) :- evaluate(_, least(Stat, _)).
stat_among(Context, least(Stat, Selection), N) :-
    evaluate(Context, least(Stat, Selection)), counted(Context, Selection, X), stat(X, Stat, N).
value(Context, least(Stat, Selection), Least) :-
    stat_among(Context, least(Stat, Selection), Least),
    Least <= N : stat_among(Context, least(Stat, Selection), N).
value(Context, least(Stat, Selection), 0) :-
    evaluate(Context, least(Stat, Selection)), not stat_among(Context, least(Stat, Selection), _).

% 107.4e, 107.4f: a hybrid or Phyrexian symbol is of each of its colors.
counts(Context, Selection) :- evaluate(Context, mana_symbols(_, Selection)).
symbol_part(Symbol, Symbol) :- evaluate(_, mana_symbols(_, _)), has(_, symbol(Symbol, _)).
value(Context, mana_symbols(Color, Selection), Total) :-
    evaluate(Context, mana_symbols(Color, Selection)),
    Total = #sum { N, X, Symbol : counted(Context, Selection, X), has(X, symbol(Symbol, N)),
                                  symbol_part(Symbol, Color) }.
