% Sorting a player's mana abilities for one step of a payment (601.2g).
%
% This reads neither the mana that is due nor the pool, so one result serves many payments. What is
% stored lasts until that step.
%
% Tasks:   count_mana, gather_mana/1, list_mana_sources
% Reads:   bag_total/2, bare/4, forecast/3, held_ability/3, interferes/4, kept_untapped/1,
%          mana_tag/3, may_untap/2, payments/1, plain/2, repeatable/1, rest_needs/1, setting/1,
%          sources_bound/1, taps_source/2, taxed/4, unsettles/2, usable/4
% Derives: bounding/1, listed_ability(Source, Key, Cost, Instruction)
% Stores:  sacrificed_for(Source, Key)
%          plain_offer(Source, Key, Bag, Tag): several can be used at once
%          single_offer(Source, Key, Name, Order): to be activated; Order is `fixed` if it commutes
%          enabler(Source, Key): it may be worth using for what it does to the others
%          may_cut_in(Source, Key, Other): it may be worth using while Other's ability is paid for
%          mana_price(Source, N, once/each_symbol): the mana in its abilities' costs
%          mana_ceiling(N): the most that they could all give, if that is known

local(plain_offer; sacrificed_for; single_offer; enabler; may_cut_in; mana_price; mana_ceiling).

forget(plain_offer; sacrificed_for; single_offer; enabler; may_cut_in; mana_price; mana_ceiling) :-
    task(gather_mana(_); count_mana).
forget(interferes; may_raise; may_untap; unsettles) :- task(list_mana_sources).

bounding(Player) :- task(list_mana_sources), bound(you, Player).
add(mana_ceiling(N)) :-
    task(list_mana_sources), sources_bound(N), not setting(without("mana-bound")).

% 107.5: a source that the cost itself taps cannot be tapped for mana, unless it is untapped again.
kept_for_cost(Source, Key) :-
    task(list_mana_sources), kept_untapped(Source), taps_source(Source, Key).
withheld(Source, Key) :- kept_for_cost(Source, Key), not may_untap(_, _).
listed_ability(Source, Key, Cost, Instruction) :-
    task(list_mana_sources), usable(Source, Key, Cost, Instruction), not withheld(Source, Key).

upsets(Source, Key, Other, OtherKey) :-
    listed_ability(Source, Key, _, _), interferes(Source, Key, Other, OtherKey),
    listed_ability(Other, OtherKey, _, _).
upsets(Source, Key, Other, OtherKey) :-
    listed_ability(Source, Key, _, _), unsettles(Source, Key),
    listed_ability(Other, OtherKey, _, _), (Source, Key) != (Other, OtherKey).
enabling(Source, Key) :- upsets(Source, Key, _, _).
enabling(Source, Key) :- listed_ability(Source, Key, _, _), unsettles(Source, Key).
add(enabler(Source, Key)) :- enabling(Source, Key).

% A source's plain abilities that cost and give as much as each other go by one name.
plain_total(Source, Key, Cost, Total) :-
    listed_ability(Source, Key, Cost, _), plain(Source, Key), forecast(Source, Key, Bag),
    bag_total(Bag, Total).
plain_name(Source, Key, Total, Name) :-
    plain_total(Source, Key, Cost, Total),
    Name = #min { Other : plain_total(Source, Other, Cost, Total) }.

unbatched(Source, Key) :- upsets(Source, Key, Other, OtherKey), plain(Other, OtherKey).
unbatched(Source, Key) :- kept_for_cost(Source, Key).
unbatched(Source, Key) :- plain_total(Source, Key, _, _), setting(without("mana-batching")).
add(plain_offer(Source, Name, Bag, Tag)) :-
    plain_name(Source, Key, Total, Name), not unbatched(Source, Key), forecast(Source, Key, Bag),
    bag_total(Bag, Total), bare(Source, Key, _, Proviso), mana_tag(Source, Proviso, Tag), Total > 0.
add(sacrificed_for(Source, Key)) :- plain_total(Source, Key, Cost, _), Cost != tap_symbol.

% The others are activated one at a time, and so is a plain one that cannot be left until last.
out_of_batch(Source, Key) :- unbatched(Source, Key).
out_of_batch(Source, Key) :- enabling(Source, Key).
out_of_batch(Source, Key) :- upsets(_, _, Source, Key).
out_of_batch(Source, Key) :- plain_total(Source, Key, _, _), payments(legality), rest_needs(tapped).
out_of_batch(Source, Key) :-
    plain_total(Source, Key, Cost, _), Cost != tap_symbol, payments(legality),
    rest_needs(graveyard).
single_name(Source, Key, Key) :- listed_ability(Source, Key, _, _), not plain(Source, Key).
single_name(Source, Key, Name) :-
    out_of_batch(Source, Key), plain_total(Source, Key, _, _),
    Name = #max { Other : plain_name(Source, Key, _, Other) }.

% Abilities that only tap commute, unless another such could change them, or has done so.
only_taps(Source, Key) :- bounding(_), held_ability(Source, Key, activated(tap_symbol, _, _)).
order_matters(Source, Key) :- listed_ability(Source, Key, Cost, _), Cost != tap_symbol.
order_matters(Source, Key) :- bounding(_), taxed(Source, Key, _, _).
order_matters(Source, Key) :- interferes(Other, OtherKey, Source, Key), only_taps(Other, OtherKey).
order_matters(Source, Key) :- listed_ability(Source, Key, _, _), unsettles(Source, Key).
order_matters(Source, Key) :- listed_ability(Source, Key, _, _), setting(without("mana-order")).
add(single_offer(Source, Key, Name, fixed)) :-
    single_name(Source, Key, Name), not order_matters(Source, Key).
add(single_offer(Source, Key, Name, free)) :-
    single_name(Source, Key, Name), order_matters(Source, Key).

other_cost(Source, Cost) :- listed_ability(Source, _, Cost, _), Cost != tap_symbol.
other_cost(Source, (Left; Right)) :- other_cost(Source, and(Left, Right)).
price_part(Source, Symbol, N) :- other_cost(Source, mana(Symbol, N)).
price_part(Source, Id, N) :- bounding(_), taxed(Source, _, Id, N).
priced(Source, Total) :-
    price_part(Source, _, _), Total = #sum { N, Part : price_part(Source, Part, N) }.
add(mana_price(Source, Total, once)) :- priced(Source, Total), not repeatable(Source).
add(mana_price(Source, Total, each_symbol)) :- priced(Source, Total), repeatable(Source).

% Whatever could be activated while a mana ability is paid for could be activated before it, unless
% it does away with that ability. One that costs mana itself is left out, which keeps to 605.3c.
add(may_cut_in(Source, Key, Other)) :-
    upsets(Source, Key, Other, OtherKey), priced(Other, _), not taps_source(Other, OtherKey),
    not priced(Source, _).
