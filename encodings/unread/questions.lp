% A filter or an amount has no answer if it hangs on a characteristic that is doubted.
%
% Tasks:   rule_effects
% Reads:   consider/1, counted/3, does_anything/1, doubted/3, evaluate/2, measure/1, palette/2,
%          subtest/3, test/3
%          in_question(X, Aspect, Why): while doubt is spreading
% Derives: doubt/2, in_question/3
%          hangs_on(Context, Filter, X, Why): whether it matches is not known

in_question(X, Aspect, Why) :- doubted(X, Aspect, Why).

% The tests that the encodings make themselves have no footprint.
tested_aspect(Test, Aspect) :- subtest(_, Test, _), in_question(_, Aspect, _), reads(Test, Aspect).
tested_aspect(type(Type), types) :- subtest(_, type(Type), _).
tested_aspect(supertype(Type), supertypes) :- subtest(_, supertype(Type), _).
tested_aspect(subtype(land, Name), land_types) :- subtest(_, subtype(land, Name), _).
tested_aspect(subtype(Set, Name), subtypes) :- subtest(_, subtype(Set, Name), _), Set != land.
tested_aspect(color(Color), color) :- subtest(_, color(Color), _).
tested_aspect(keyword(Word), keywords) :- subtest(_, keyword(Word), _).
tested_aspect(controlled_by(Who), control) :- subtest(_, controlled_by(Who), _).

hangs_on(Context, Test, X, Why) :-
    subtest(Context, Test, X), in_question(X, Aspect, Why), tested_aspect(Test, Aspect).
hangs_on(Context, Test, X, Why) :-
    subtest(Context, Test, X), in_question(X, _, Why), does_anything(Test).
hangs_on(Context, non(Test), X, Why) :-
    subtest(Context, non(Test), X), hangs_on(Context, Test, X, Why).
hangs_on(Context, or(First, Second), X, Why) :-
    subtest(Context, or(First, Second), X), hangs_on(Context, (First; Second), X, Why).
hangs_on(Context, and(First, Second), X, Why) :-
    subtest(Context, and(First, Second), X), hangs_on(Context, (First; Second), X, Why),
    may_match(Context, First, X), may_match(Context, Second, X).
may_match(Context, Filter, X) :- matches(Context, Filter, X), hangs_on(Context, _, X, _).
may_match(Context, Filter, X) :- hangs_on(Context, Filter, X, _).

% A test may look at a second object: one that it is attached to, say, or is compared with.
hangs_on(Context, Filter, X, Why) :-
    subtest(Context, Filter, X), looks_further(Filter, Inner), hangs_on(Context, Inner, _, Why).
looks_further(attached_to_a(Inner), Inner) :- subtest(_, attached_to_a(Inner), _).
looks_further(hosting(Inner), Inner) :- subtest(_, hosting(Inner), _).
looks_further(aimed_at(Inner), Inner) :- subtest(_, aimed_at(Inner), _).
hangs_on(Context, Test, X, Why) :-
    subtest(Context, Test, X), compares_with(Test, Reference), refers(Context, Reference, Other),
    in_question(Other, Aspect, Why), tested_aspect(Test, Aspect).
compares_with(shares(What, Other), Other) :- subtest(_, shares(What, Other), _).
compares_with(stat(Stat, Comparison, stat_of(What, Other)), Other) :-
    subtest(_, stat(Stat, Comparison, stat_of(What, Other)), _).

% While doubt is still spreading, it only spreads further.
doubt(Context, Why) :-
    test(Context, Filter, X), hangs_on(Context, Filter, X, Why), not task(rule_effects).

% Amounts read the objects that they count or name.
measured_aspect(size) :- measure(power; toughness).
measured_aspect(size) :- consider(power).
measured_aspect(types) :- consider(card_type).
measured_aspect(subtypes) :- consider(creature_type).
measured_aspect(land_types) :- consider(basic_land_type).
measured_aspect(Aspect) :- consider(Aspect), Aspect = (color; name).
measured_aspect(color) :- palette(_, colors_of(_)).
doubt(Context, Why) :- counted(Context, _, X), doubted(X, Aspect, Why), measured_aspect(Aspect).
doubt(Context, Why) :- refers(Context, _, X), doubted(X, Aspect, Why), measured_aspect(Aspect).
doubt(Context, Why) :- evaluate(Context, (devotion(_); devotion_to_either(_, _))),
    doubted(_, (control; mana_cost), Why).
