% What abilities may ask about a spell or ability: how it was cast (400.7d) and its targets (115.9).
%
% These are the tests and amounts of casting.toml.
%
% Reads:   as_cast/2, cost_taken/2, evaluate/2, from_spell/2, mana_type/1, moving/4, pays/4,
%          result/2, spell_cast/2, spending, stacked/3
% Derives: doubt/2, has_target/3, matches/3, passes/3, subtest/3, value/3
% Stores:  this_turn/1
%          is(Spell, Status): cast_by(Player), cast_from(Zone), spells_before(N) and spent(Type, N)

% 400.7d: the permanent remembers it too. A copy was not cast (707.10).
add(is(Spell, cast_from(Zone))) :-
    moving(_, Zone, stack, Spell), read_anywhere(casting_record).
add(is(Permanent, cast_from(Zone))) :- from_spell(Spell, Permanent), is(Spell, cast_from(Zone)).
passes(Context, was_cast, X) :- subtest(Context, was_cast, X), is(X, cast_from(_)).
passes(Context, was_cast_from(Zone), X) :-
    subtest(Context, was_cast_from(Zone), X), is(X, cast_from(Zone)).

% 601.2a: whoever controls it later, it was cast by the player who put it on the stack.
add(is(Spell, cast_by(Player))) :-
    moving(_, _, stack, Spell), read_anywhere(casting_record), bound(you, Player).
add(is(Permanent, cast_by(Player))) :- from_spell(Spell, Permanent), is(Spell, cast_by(Player)).
look_up(Context, you) :- subtest(Context, cast_by_you, _).
passes(Context, cast_by_you, X) :-
    subtest(Context, cast_by_you, X), refers(Context, you, Player), is(X, cast_by(Player)).

% 702.174b: as it does who was promised a gift.
add(is(Permanent, chosen(Player))) :- from_spell(Spell, Permanent), is(Spell, chosen(Player)).

passes(Context, paid_for(Name), X) :- subtest(Context, paid_for(Name), X), is(X, paid(Name)).
% 702.33f
add(is(Spell, paid(kicker(Cost)))) :-
    mentioned(kicked_with), cost_taken(Key, Cost), bound(self, Spell),
    ability(Spell, Key, optional_cost("kicker", Cost)).
passes(Context, kicked_with(Cost), X) :-
    subtest(Context, kicked_with(Cost), X), is(X, paid(kicker(Cost))).
look_up(Context, self) :- evaluate(Context, (times_paid(_); spells_before)).
value(Context, times_paid(Name), Times) :-
    evaluate(Context, times_paid(Name)),
    Times = #max { 0; 1 : refers(Context, self, Source), is(Source, paid(Name));
                   N : refers(Context, self, Source), is(Source, paid(times(Name, N))) }.

% 601.2h, 400.7d
spent_on_spell(Spell, Type, Total) :-
    spending, read_anywhere(mana_spent), bound(paying_for, spell(Spell)),
    mana_type(Type), Total = #sum { N, Symbol, Tag : pays(Symbol, Type, Tag, N) }, Total > 0.
add(is(Spell, spent(Type, N))) :- spent_on_spell(Spell, Type, N).
chose(spends(Type, N)) :- spent_on_spell(_, Type, N).
add(is(Permanent, spent(Type, N))) :- from_spell(Spell, Permanent), is(Spell, spent(Type, N)).

look_up(Context, Spell) :-
    evaluate(Context, (mana_spent(Spell); type_spent(_, Spell); colors_spent(Spell))).
was_spent(Context, Reference, Type, N) :-
    refers(Context, Reference, Spell), is(Spell, spent(Type, N)).
value(Context, mana_spent(Spell), Total) :-
    evaluate(Context, mana_spent(Spell)),
    Total = #sum { N, Type : was_spent(Context, Spell, Type, N) }.
value(Context, type_spent(Type, Spell), Total) :-
    evaluate(Context, type_spent(Type, Spell)),
    Total = #sum { N : was_spent(Context, Spell, Type, N) }.
value(Context, colors_spent(Spell), Total) :-
    evaluate(Context, colors_spent(Spell)),
    Total = #count { Type : was_spent(Context, Spell, Type, _), Type != c }.

passes(Context, resolved, X) :- subtest(Context, resolved, X), is(X, resolved).
passes(Context, stack_ability, X) :- subtest(Context, stack_ability, X), is(X, stack_ability).
passes(Context, activated_ability, X) :-
    subtest(Context, activated_ability, X), is(X, activated_ability).
passes(Context, triggered_ability, X) :-
    subtest(Context, triggered_ability, X), is(X, triggered_ability).

% 702.40a: the count is fixed as the spell is cast.
earlier_spells(Spell, Count) :-
    spell_cast(Spell, _), read_anywhere(spell_count), Count = #sum { N : this_turn(spells_cast(N)) }.
del(this_turn(spells_cast(Count))) :- earlier_spells(_, Count).
add(this_turn(spells_cast(Count + 1)); is(Spell, spells_before(Count))) :-
    earlier_spells(Spell, Count).
value(Context, spells_before, Count) :-
    evaluate(Context, spells_before),
    Count = #sum { N : refers(Context, self, Spell), is(Spell, spells_before(N)) }.

% The spells that a scenario only counts came before all others.
passes(Context, cast_before(Reference), X) :-
    subtest(Context, cast_before(Reference), X), refers(Context, Reference, Spell),
    is(Spell, spells_before(Count)), Count > N : is(X, spells_before(N)).

% 115.9: the targets are in the item on the stack, or in the frame while the spell is being cast
% or is resolving.
targets_wanted(Item) :- subtest(_, (aimed_at(_); single_target), Item).
item_in_question(Item, Env, Whole) :-
    targets_wanted(Item), stacked(_, item(Item, _, _, Env, Whole), _).
item_in_question(Item, Env, Whole) :-  % 608.2h
    targets_wanted(Item), former(Item, stack), as_cast(Item, item(Item, _, _, Env, Whole)).
item_tail(Item, Env) :- item_in_question(Item, Env, _).
item_tail(Item, Rest) :- item_tail(Item, env(_, _, Rest)).
has_target(Item, Number, X) :-
    item_tail(Item, env(target(Number), X, _)), item_part(Item, targeting(Number, _, _, _)).
has_target(Spell, Number, X) :-
    targets_wanted(Spell), bound(self, Spell), bound(cast_from, _), bound(target(Number), X).
has_target(Spell, Number, X) :-
    targets_wanted(Spell), bound(self, Spell), zone(Spell, stack), bound(target(Number), X),
    not stacked(_, item(Spell, _, _, _, _), _).

% 115.10a: only its own words "target" count, and not what a trigger remembers from its maker.
item_part(Item, Whole) :- item_in_question(Item, _, Whole).
item_part(Item, (First; Second)) :-
    item_part(Item, (seq(First, Second); or(First, Second); if(_, First, Second))).
item_part(Item, Inner) :-
    item_part(Item,
        (targeting(_, _, _, Inner); rechecking(_, Inner); modal(_, Inner); mode(_, Inner))).

% 115.9a
passes(Context, single_target, Item) :-
    subtest(Context, single_target, Item), #count { Number, X : has_target(Item, Number, X) } = 1.

% 115.9b: a target that has gone is ignored.
current_target(Item, X) :- has_target(Item, _, X), not former(X, _), not result(X, _).
subtest(Context, Filter, X) :- subtest(Context, aimed_at(Filter), Item), current_target(Item, X).
matches(Context, aimed_at(Filter), Item) :-
    subtest(Context, aimed_at(Filter), Item), current_target(Item, X), matches(Context, Filter, X).

% A text may mean the targets as they were when the spell was cast.
look_up(Context, Reference) :-
    subtest(Context, (aimed_at_by(Reference); cast_before(Reference)), _).
targets_wanted(Item) :-
    subtest(Context, aimed_at_by(Reference), _), refers(Context, Reference, Item).
passes(Context, aimed_at_by(Reference), X) :-
    subtest(Context, aimed_at_by(Reference), X), refers(Context, Reference, Item),
    has_target(Item, _, X).
doubt(Context, rule_not_encoded("115.7")) :-
    subtest(Context, aimed_at_by(_), _), mentioned(change_target; choose_new_targets).

% 400.7h
look_up(Context, Reference) :- subtest(Context, cast_as(Reference), _).
passes(Context, cast_as(Reference), Spell) :-
    subtest(Context, cast_as(Reference), Spell), refers(Context, Reference, Card),
    is(Card, became(Spell)).
