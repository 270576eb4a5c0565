% What abilities ask about commanders (903.3, 903.8).
%
% Reads:   ask/2, aspect/3, commander/2, commander_casts/3, evaluate/2, in_palette/3, measure/1,
%          printed/2, printed_ability/3, subtest/3
% Derives: consider/1, falls_short, palette/2, passes/3, satisfied/2, stat/3, value/3

% 903.3: the card is a commander in every zone, whatever it has become.
passes(Context, commander, X) :-
    subtest(Context, commander, X), is(X, card(Name)), is(X, owner(Player)),
    commander(Player, Name).

% 903.8
stat(X, casts_as_commander, N) :-
    measure(casts_as_commander), is(X, card(Name)), is(X, owner(Player)),
    commander_casts(Player, Name, N).

% 903.3: a commander is judged as it now is, or as printed if the scenario does not say where it is.
look_up(Context, you) :- subtest(Context, shares_commander_type, _).
consider(creature_type) :- subtest(_, shares_commander_type, _).
commander_object(Player, Name, Object) :-
    subtest(_, shares_commander_type, _), commander(Player, Name), is(Object, card(Name)),
    is(Object, owner(Player)), zone(Object, _).
absent_commander(Player, f(Name, 1)) :-
    subtest(_, shares_commander_type, _), commander(Player, Name),
    not commander_object(Player, Name, _).
commander_type(Player, Type) :-
    commander_object(Player, _, Object), aspect(Object, creature_type, Type).
commander_type(Player, Type) :-
    absent_commander(Player, Face), printed(Face, subtype(creature, Type)).
commander_type(Player, Type) :-
    absent_commander(Player, Face), printed_ability(Face, _, defining(every_creature_type)),
    aspect(_, creature_type, Type).
passes(Context, shares_commander_type, X) :-
    subtest(Context, shares_commander_type, X), refers(Context, you, Player),
    commander_type(Player, Type), aspect(X, creature_type, Type).
passes(Context, shares_commander_type, X) :-
    subtest(Context, shares_commander_type, X), refers(Context, you, Player),
    commander_type(Player, _), has(X, every_creature_type).

% 903.4. 903.4f: with no commander the number is undefined, and a cost that needs it can't be paid.
palette(Context, commander_identity) :- evaluate(Context, commander_colors).
value(Context, commander_colors, Count) :-
    evaluate(Context, commander_colors),
    Count = #count { Color : in_palette(Context, commander_identity, Color) }.
falls_short :- evaluate(here, commander_colors), bound(you, Player), not commander(Player, _).
palette(Context, commander_identity) :- ask(Context, outside_identity(_)).
satisfied(Context, outside_identity(Color)) :-
    ask(Context, outside_identity(Color)), refers(Context, you, Player), commander(Player, _),
    not in_palette(Context, commander_identity, Color).
