% Activating mana abilities one at a time during a payment (601.2g, 605.3a).
%
% Tasks:   count_mana, end_payment, gather_mana/1
% Reads:   enabler/2, mana_activation/2, mana_ceiling/1, mana_exchange/3, mana_price/3,
%          may_be_spare/1, may_cut_in/3, may_keep_mana, payer/1, payments/1, pool/4, pool_covers,
%          setting/1, single_offer/4, symbols_due/1, twin/2
% Derives: next_in_order(Source, Key), paid_with/2, pool_comes_first, worth_activating(Source, Key)
% Stores:  last_used(Source), abilities_used(Times)

local(abilities_used; last_used).

forget(abilities_used; last_used) :- task(end_payment).

% Those that commute go in one order.
out_of_order(Source, Key) :-
    task(gather_mana(outer); count_mana), single_offer(Source, Key, _, fixed), last_used(Last),
    Source < Last.
next_in_order(Source, Key) :-
    task(gather_mana(outer); count_mana), single_offer(Source, Key, _, _), not twin(_, Source),
    not out_of_order(Source, Key).

% Those that only give mana are needed no more often than there are symbols to pay, in the cost and
% in the costs of mana abilities. A price that has been paid is listed no longer, so the count
% starts again.
use_is_counted(Source, Key) :-
    task(gather_mana(outer)), single_offer(Source, Key, _, _), not enabler(Source, Key),
    not mana_price(Source, _, _), not may_be_spare(Source), not setting(without("mana-bound")).
used_enough(Source, Key) :-
    use_is_counted(Source, Key), abilities_used(Times), symbols_due(Symbols),
    #sum { N, Other : mana_price(Other, N, once);
           N * Symbols, Other : mana_price(Other, N, each_symbol) } <= Times - Symbols.
counting_use :- mana_activation(Source, Key), use_is_counted(Source, Key).
forget(abilities_used) :- counting_use.
add(abilities_used(Times + 1)) :- counting_use, Times = #sum { N : abilities_used(N) }.
forget(abilities_used) :- mana_activation(Source, _), mana_price(Source, _, once).

out_of_mana :-
    payer(Player), symbols_due(Symbols), mana_ceiling(Most),
    #sum { N, Type, Tag : pool(Player, Type, Tag, N) } < Symbols - Most.

pool_comes_first :- pool_covers, not may_keep_mana, not payments(legality).
worth_activating(Source, Key) :-
    task(gather_mana(outer)), next_in_order(Source, Key), not pool_comes_first, not out_of_mana,
    not used_enough(Source, Key).
worth_activating(Source, Key) :-
    task(gather_mana(inner)), bound(self, Other), may_cut_in(Source, Key, Other),
    not twin(_, Source).

chose(activate_for_mana(Source, Key)) :- mana_activation(Source, Key).
paid_with(Source, Name) :- mana_activation(Source, Key), single_offer(Source, Key, Name, _).
next(1, within(env(you, Player, empty), activate(Source, Key))) :-
    mana_activation(Source, Key), bound(you, Player).

gathers_more :- mana_activation(_, _).
gathers_more :- mana_exchange(_, _, _).
next(2, compare_mana_abilities; 3, list_mana_sources) :- gathers_more.
next(4, gather_mana(Level)) :- gathers_more, task(gather_mana(Level)).

forget(last_used) :- gathers_more.
add(last_used(Source)) :- mana_activation(Source, Key), single_offer(Source, Key, _, fixed).
