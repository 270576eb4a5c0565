% Where mana came from, and how much of each origin was spent on a spell (106.3, 400.7d).
%
% Only what some ability asks about is kept, as a part of the mana's proviso: a quality of the
% source, or the source itself.
%
% Reads:   asked_origin/1, evaluate/2, from_spell/2, pays/4, proviso_part/2, spending, subtest/3,
%          tagging/2
% Derives: passes/3, value/3, with_origins(Source, Proviso, Whole)
% Stores:  is(Spell, spent_from(Quality, N))

#defined asked_origin/1.

mana_origin(Source, Quality) :- tagging(Source, _), asked_origin(Quality), has(Source, Quality).
mana_origin(Source, Source) :-
    tagging(Source, _), ability(Source, _, triggered(Trigger, _)), mentions(Trigger, spent_of).
origin_before(Source, Before, Quality) :-
    mana_origin(Source, Quality),
    Before = #max { Other : mana_origin(Source, Other), Other < Quality }.
origins_to(Source, Proviso, #inf, Proviso) :- tagging(Source, Proviso).
origins_to(Source, Proviso, Quality, and(from_source(Quality), Rest)) :-
    origins_to(Source, Proviso, Before, Rest), origin_before(Source, Before, Quality).
with_origins(Source, Proviso, Whole) :-
    origins_to(Source, Proviso, Last, Whole), not origin_before(Source, Last, _).

add(is(Spell, spent_from(Quality, Total))) :-
    spending, proviso_part(_, from_source(Quality)), bound(paying_for, spell(Spell)), Total > 0,
    Total = #sum { N, Symbol, Type, Snow, Proviso, Mark :
        pays(Symbol, Type, marked(Snow, Proviso, Mark), N),
        proviso_part(Proviso, from_source(Quality)) }.
add(is(Permanent, spent_from(Quality, N))) :-
    from_spell(Spell, Permanent), is(Spell, spent_from(Quality, N)).

look_up(Context, Reference) :- evaluate(Context, spent_from(_, Reference)).
value(Context, spent_from(Quality, Reference), Total) :-
    evaluate(Context, spent_from(Quality, Reference)),
    Total = #sum { N : refers(Context, Reference, Spell), is(Spell, spent_from(Quality, N)) }.
look_up(Context, (From; Reference)) :- evaluate(Context, spent_of(From, Reference)).
value(Context, spent_of(From, Reference), Total) :-
    evaluate(Context, spent_of(From, Reference)),
    Total = #sum { N : refers(Context, From, Source), refers(Context, Reference, Spell),
                       is(Spell, spent_from(Source, N)) }.
passes(Context, paid_with(Quality), X) :-
    subtest(Context, paid_with(Quality), X), is(X, spent_from(Quality, _)).
