% Paying the parts of a cost, in any order (601.2h).
%
% They go in printed order, after the mana, unless one could change how another goes.
%
% Tasks:   compare_cost_parts, end_payment, pay_due/1, pay_parts, pay_tap_symbol, pay_untap_symbol
% Reads:   charged/2, depends/2, disturbs/2, mana_charged, may_alter/2, may_change/2, may_remove/2,
%          ruled/4, setting/1
% Derives: acts/3, may_change/2, propose/2
% Stores:  any_order
%          kept_untapped(Source): its tap symbol is still to be paid
%          rest_needs(tapped/graveyard)
%          unpaid(Key, Part): the key of the mana is `mana`, if it is spent among the other parts

local(unpaid; any_order; rest_needs).

other_part(Key, tap_symbol) :- charged(Key, tap_symbol).
other_part(Key, untap_symbol) :- charged(Key, untap_symbol).
other_part(Key, perform(Instruction)) :- charged(Key, perform(Instruction)).

% Spending mana changes nothing but the pool.
mana_is_a_part :- mana_charged, continuously_read(pool).
mana_is_a_part :- mana_charged, setting(without("cost-order")).
several_parts :-
    task(pay_due(_)), #count { Key : other_part(Key, _); mana : mana_is_a_part } > 1.
add(unpaid(Key, Part)) :- several_parts, other_part(Key, Part).
add(unpaid(mana, mana(generic, 0))) :- several_parts, mana_is_a_part, not bound(payer, _).
next(before_events, compare_cost_parts; after_action, pay_parts) :- several_parts.

part_due(after_action, Part) :- other_part(_, Part), not several_parts, not taps_at_once.
taps_at_once :- other_part(_, tap_symbol), not several_parts, not mana_charged.
add(kept_untapped(Source)) :- other_part(_, tap_symbol), not taps_at_once, bound(self, Source).

% 107.6, 601.2g: to tap or give up a source for mana may be what makes another part payable.
add(rest_needs(tapped)) :- mana_charged, other_part(_, Part), causes(Part, untapping).
add(rest_needs(graveyard)) :- mana_charged, other_part(_, Part), reads(Part, graveyard).
forget(rest_needs) :- task(end_payment).

% What is random, or takes cards from a library, comes after the rest.
late_part(Key) :-
    unpaid(Key, perform(Instruction)), mentions(Instruction, (choose_at_random; mill; top_cards)).
part_round(Key, 2) :- task(compare_cost_parts; pay_parts), late_part(Key).
part_round(Key, 1) :- task(compare_cost_parts; pay_parts), unpaid(Key, _), not late_part(Key).

acts(part(Key), env(chooser, Player, here), Part) :-
    task(compare_cost_parts), unpaid(Key, Part), Key != mana, bound(you, Player).
acts(part(mana), here, nothing) :- task(compare_cost_parts), unpaid(mana, _).
may_change(part(mana), pool) :- task(compare_cost_parts), unpaid(mana, _).

% 608.2h: a permanent that is given up is remembered as the earlier parts left it.
part_affects(Key, Other) :- disturbs(part(Key), What), depends(part(Other), What).
part_affects(Key, Other) :- may_alter(part(Key), modify(_, _)), may_remove(part(Other), _).
part_affects(Key, Other) :- may_change(part(Key), counters), may_remove(part(Other), _).
part_affects(Key, Other) :-
    part_round(Key, _), part_round(Other, _), setting(without("cost-order")).

% What is done to the source can only come before it is given up.
only_order(Key, Other; Other, Key) :-
    unpaid(Key, (tap_symbol; untap_symbol; perform(remove_counters(self, _, _)))),
    unpaid(Other, perform(sacrifice(you, self); move(self, _))), task(compare_cost_parts).
part_is_ordered(Key; Other) :-
    task(compare_cost_parts), part_affects(Key, Other), Key != Other, part_round(Key, Round),
    part_round(Other, Round), not only_order(Key, Other).
add(any_order) :- part_is_ordered(_).
del(unpaid(mana, Part)) :- task(compare_cost_parts), unpaid(mana, Part), not part_is_ordered(mana).

part_due((Round, Key), Part) :-
    task(pay_parts), not any_order, unpaid(Key, Part), part_round(Key, Round), Part != tap_symbol.
part_due(0, tap_symbol) :- task(pay_parts), not any_order, unpaid(_, tap_symbol).
forget(unpaid) :- task(pay_parts), not any_order.

may_come_next(Key) :-
    task(pay_parts), any_order, part_round(Key, Round), Round <= Other : part_round(_, Other).
{ comes_next(Key) : may_come_next(Key) } = 1 :- may_come_next(_).
order_is_open :- task(pay_parts), #count { Key : may_come_next(Key) } > 1.
part_payer(Player) :- order_is_open, bound(payer, Player).
part_payer(Player) :- order_is_open, bound(you, Player), not bound(payer, _).
decider(Player) :- part_payer(Player).
chose(pays_next(Part)) :- order_is_open, comes_next(Key), unpaid(Key, Part), Key != mana.
chose(spends_next) :- order_is_open, comes_next(mana).
part_due(1, Part) :- comes_next(Key), unpaid(Key, Part).
del(unpaid(Key, Part)) :- comes_next(Key), unpaid(Key, Part).
next(2, pay_parts) :- comes_next(_).
forget(any_order) :- task(pay_parts), not unpaid(_, _).

% 118.3: an action must be done in full.
next(Rank, in_full(Instruction)) :- part_due(Rank, perform(Instruction)).
next(Rank, spend_mana) :- part_due(Rank, mana(_, _)).
next(Rank, pay_tap_symbol) :- part_due(Rank, tap_symbol).
next(Rank, pay_untap_symbol) :- part_due(Rank, untap_symbol).

% 107.5, 107.6
source_to_tap(Source) :- taps_at_once, bound(self, Source).
source_to_tap(Source) :- task(pay_tap_symbol), bound(self, Source).
propose(tap(Source), 1) :- source_to_tap(Source).
del(kept_untapped(Source)) :- task(pay_tap_symbol), bound(self, Source).
illegal("107.5", already_tapped(Source)) :- source_to_tap(Source), is(Source, tapped).
illegal("107.5", already_tapped(Source)) :-
    other_part(_, tap_symbol), bound(self, Source), is(Source, tapped).

propose(untap(Source), 1) :- task(pay_untap_symbol), bound(self, Source).
illegal("107.6", already_untapped(Source)) :-
    task(pay_untap_symbol), bound(self, Source), not is(Source, tapped).
illegal("118.3", cannot_be_done_in_full) :-
    task(pay_tap_symbol; pay_untap_symbol), bound(self, Source), not zone(Source, _).

illegal("302.6", summoning_sick(Source)) :-
    other_part(_, (tap_symbol; untap_symbol)), bound(self, Source), is(Source, summoning_sick),
    has(Source, type(creature)), not has(Source, keyword(haste)),
    not ruled(Source, activates_as_if_hasty, _, _).
