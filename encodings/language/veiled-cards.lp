% Listed cards that the search plays as unknown ones, until something looks at them (400.2).
%
% A veiled card has only the characteristics that have been asked about, so cards that agree in
% those are interchangeable. A step that would need more signals what, and the search starts again
% with that disclosed (docs/search.md).
%
% Tasks:   copiable_values, search_by/5, settle
% Reads:   abridged/1, card_to_cast/1, concealed/2, counted/3, disclosed/1, doubt/2, gap/2,
%          in_library/2, in_scope/3, library_size/2, might_match/3, moving/4, pending/2, position/2,
%          search_depth/2, searched_library/1, searches_unlisted/2, shuffles/1, subtest/3, test/3
% Derives: known_of(Test, Card): the test can be made although the card is unknown
%          passes/3
% Stores:  is/2
%          has/2, order_lost(Player): between a search and the shuffle that follows it

#defined abridged/1.
#defined disclosed/1.

veiled(Card) :- is(Card, veiled(_)).
veil_part(Card, Veil) :- task(copiable_values), is(Card, veiled(Veil)), zone(Card, _).
veil_part(Card, (First; Rest)) :- veil_part(Card, and(First, Rest)).
add(is(New, veiled(Veil))) :- moving(Old, _, To, New), To != gone, is(Old, veiled(Veil)).
add(has(Card, Trait)) :- veil_part(Card, shows(Trait)).

% 113.6: its abilities come to life in play, and in any zone that one of them names.
signal(needs(cards_like(Card))) :- veil_part(Card, works_in(Zone)), zone(Card, Zone).
signal(needs(card(Card))) :-
    veil_part(Card, _), zone(Card, Zone), Zone != library, Zone != hand, Zone != graveyard,
    Zone != exile.
signal(needs(card(Card))) :- pending(move(Card, (battlefield(_); stack(_)), _), _), veiled(Card).
signal(needs(card(Card))) :- card_to_cast(Card), veiled(Card).
signal(needs(card(Card))) :- in_scope(_, _, Card), veiled(Card).

% What must be disclosed for a test to be made. Any other test of its face needs the whole card.
rests_on(type(Type), type(Type)) :- subtest(_, type(Type), _).
rests_on(supertype(Type), supertype(Type)) :- subtest(_, supertype(Type), _).
rests_on(subtype(Type, Name), subtype(Type, Name)) :- subtest(_, subtype(Type, Name), _).
rests_on(color(Color), color(Color)) :- subtest(_, color(Color), _).
rests_on(name(Name), name(Name)) :- subtest(_, name(Name), _).
rests_on(permanent, every(type)) :- subtest(_, permanent, _).
rests_on(Test, every(color)) :- subtest(_, Test, _), Test = (colorless; monocolored; multicolored).
rests_on(stat(Stat, Comparison, N), every(Stat)) :-
    subtest(_, stat(Stat, Comparison, N), _), Stat = (power; toughness; mana_value).

known_of(Test, Card) :- rests_on(Test, Traits), disclosed(Traits), veiled(Card).
passes(Context, colorless, Card) :-
    subtest(Context, colorless, Card), known_of(colorless, Card), not has(Card, color(_)).

hinges_on(Test, Card) :-
    test(Context, Filter, Card), veiled(Card), might_match(Context, Filter, Card),
    not matches(Context, Filter, Card), subtest(Context, Test, Card), concealed(Test, Card).
signal(needs(traits(Traits))) :- hinges_on(Test, _), rests_on(Test, Traits).
signal(needs(cards_like(Card))) :- hinges_on(Test, Card), not rests_on(Test, _).
signal(needs(card(Card))) :-
    doubt(Context, unknown_card), refers(Context, _, Card), veiled(Card), not hinges_on(_, _).
signal(needs(card(Card))) :-
    doubt(Context, unknown_card), counted(Context, _, Card), veiled(Card), not hinges_on(_, _).

% Below the top few places, the cards of an abridged library are not even objects.
signal(needs(library(Player))) :- abridged(Player), gap(Player, _).
signal(needs(library(Player))) :- abridged(Player), searched_library(Player).
signal(needs(library(Player))) :-
    abridged(Player), searches_unlisted(Context, Filter),
    might_match(Context, Filter, unlisted_in(Player)).

% Where a card lay does not matter if the library is shuffled before anything looks at its order.
loses_order(Player) :-
    task(search_by(_, _, _, _, _)), searched_library(Player), not search_depth(_, _),
    in_library(Player, Card), veiled(Card).
add(order_lost(Player)) :- loses_order(Player).
del(position(Card, Place)) :- loses_order(Player), in_library(Player, Card), position(Card, Place).
del(order_lost(Player)) :- order_lost(Player), shuffles(Player).
signal(needs(every_card)) :- order_lost(Player), gap(Player, _).
signal(needs(every_card)) :- order_lost(Player), task(settle), library_size(Player, Size), Size > 0.
signal(needs(every_card)) :- order_lost(_), subtest(_, on_top, _).
del(order_lost(Player)) :- order_lost(Player), task(settle).
