% Paying the mana in a cost (601.2g, 601.2h).
%
% It comes from the pool if that covers it, and otherwise from mana abilities. Those that are not
% plain are activated one at a time; then one step taps plain sources for the rest and spends the
% mana. The search drops what is left of the sets of abilities that are not minimal, by the signals
% payment_begins, paid_with and payment_ends. An `inner` payment is for a mana ability that is
% activated during an `outer` one.
%
% Tasks:   announce_halves/3, end_payment, gather_mana(outer/inner), pay_mana
% Reads:   bag_total/2, group_number/1, mana_ceiling/1, mana_due/2, mana_price/3, mana_watched/1,
%          plain_offer/4, pool/4, pool_covers, portion/3, sacrificed_for/2, serves/3, shortfall/2,
%          single_offer/4, tapping_noticed, twin/2
% Derives: fresh_mana(Source, Type, Tag, N), mana_at_hand/2, mana_event/1, measured/1,
%          payer(Player), propose/2, spending, undivided(Symbol)
% Stores:  gathering(Player), is/2, last_used(Source), owed/2, times_used(Source, Key, Times)

local(owed; times_used; last_used).

% 107.4e, 107.4f, 601.2b: one kind of symbol at a time, how many are paid each way.
halves(hybrid(Left, Right), Left, Right, 1) :- owed(hybrid(Left, Right), _).
halves(twobrid(Color), Color, generic, 2) :- owed(twobrid(Color), _).
halves(phyrexian(Symbol), Symbol, life, 2) :- owed(phyrexian(Symbol), _).
undivided(Symbol) :- task(pay_mana; announce_halves(_, _, _)), halves(Symbol, _, _, _).
halving(Symbol, N) :-
    undivided(Symbol), owed(Symbol, N), Symbol = #min { Other : undivided(Other) }.
1 { halved(Symbol, 0..N) } 1 :- halving(Symbol, N).
decider(Player) :- halving(_, _), bound(you, Player).
chose(pay_as(Symbol, First, Count)) :- halved(Symbol, Count), halves(Symbol, First, _, _).
share_of_cost(First, Count) :- halved(Symbol, Count), halves(Symbol, First, _, _).
share_of_cost(Second, Each * (N - Count)) :-
    halved(Symbol, Count), halving(Symbol, N), halves(Symbol, _, Second, Each).
del(owed(Symbol, N)) :- halving(Symbol, N).
del(owed(Symbol, Old)) :- share_of_cost(Symbol, _), owed(Symbol, Old).
add(owed(Symbol, Old + N)) :- share_of_cost(Symbol, N), owed(Symbol, Old).
add(owed(Symbol, N)) :- share_of_cost(Symbol, N), not owed(Symbol, _), N > 0, Symbol != life.
next(1, pay_mana) :- task(pay_mana), halving(_, _).
next(2, in_full(pay_life(you, N))) :- share_of_cost(life, N), N > 0.

% 107.4d, 118.5: with no mana to pay, no mana ability is activated.
starts_paying(Player) :- task(pay_mana), not undivided(_), bound(you, Player), owed(_, N), N > 0.
forget(owed) :- task(pay_mana), not undivided(_), not starts_paying(_).
next(1, list_mana_sources) :- starts_paying(_).
next(2, gather_mana(inner)) :- starts_paying(Player), gathering(Player).
opens_payment(Player) :- starts_paying(Player), not gathering(Player).
add(gathering(Player)) :- opens_payment(Player).
signal(payment_begins) :- opens_payment(_), not any_payment.
next(2, gather_mana(outer); 3, end_payment) :- opens_payment(_).
del(gathering(Player)) :- task(end_payment), bound(you, Player).
forget(times_used; last_used) :- task(end_payment).
signal(payment_ends) :- task(end_payment), not any_payment.
signal(paid_with(Source, Ability)) :- paid_with(Source, Ability).
note("601.2g", paid_with(Source, Ability)) :- paid_with(Source, Ability).

% A question of what can be done also tries abilities that the mana does not need.
any_payment :- bound(given(any_payment), yes).

payer(Player) :- task(gather_mana(_)), bound(you, Player).
decider(Player) :- payer(Player).
forget(plain_offer; sacrificed_for; single_offer; mana_price; mana_ceiling) :- payer(_).
symbols_due(Symbols) :- payer(_), Symbols = #sum { N, Symbol : mana_due(Symbol, N) }.

% Each step of gathering spends, activates one more ability, or finds that the cost cannot be paid.
must_spend :- task(gather_mana(outer)), pool_covers, not any_payment.
1 { spending; mana_activation(Source, Key) : worth_activating(Source, Key); cannot_pay :
        not pool_covers } 1 :-
    payer(_).
illegal("601.2h", not_enough_mana(Player)) :- cannot_pay, payer(Player).
illegal("601.2h", owes(Symbol, N)) :- cannot_pay, task(gather_mana(outer)), owed(Symbol, N), N > 0.

% Plain sources, as the mana is spent.
offered_mana(Bag, Tag) :- payer(_), plain_offer(_, _, Bag, Tag).
measured(Bag) :- offered_mana(Bag, _).
mana_at_hand(Type, Tag) :- offered_mana(Bag, Tag), portion(Bag, Type, N), N > 0.
bag_worth(Bag, Tag, Group, Worth) :-
    offered_mana(Bag, Tag), wanted_group(Group), Worth > 0,
    Worth = #sum { N, Type : portion(Bag, Type, N), serves(Group, Type, Tag) }.
wanted_group(Group) :- shortfall(Group, _).
wanted_group(Group) :- task(gather_mana(inner)), group_number(Group).

{ tapping(Source, Key, Bag, Tag) :
        plain_offer(Source, Key, Bag, Tag), bag_worth(Bag, Tag, _, _) } 1 :-
    spending, plain_offer(Source, _, _, _).
tapping_source(Source) :- tapping(Source, _, _, _).
fresh_mana(Source, Type, Tag, N) :- tapping(Source, _, Bag, Tag), portion(Bag, Type, N), N > 0.
:- tapping_source(Source), twin(Earlier, Source), not tapping_source(Earlier).

% An outer payment taps no source that it could do without. An inner one may, to save mana that is
% in the pool, but never more sources than it has symbols.
needed(Source) :-
    task(gather_mana(outer)), tapping_source(Source), shortfall(Group, Short),
    #sum { Worth, Other :
        tapping(Other, _, Bag, Tag), bag_worth(Bag, Tag, Group, Worth), Other != Source } < Short.
:- task(gather_mana(outer)), tapping_source(Source), not needed(Source).
:- symbols_due(Symbols), #count { Source : tapping_source(Source) } > Symbols.

paid_with(Source, Key) :- tapping(Source, Key, _, _).
chose(tap_for_mana(Source)) :- tapping_source(Source).
chose(tap_for(Source, Bag)) :- tapping(Source, _, Bag, _), mana_watched(_).

% 106.12. Tapping is an event only if some card could notice.
sacrificed_source(Source) :- tapping(Source, Key, _, _), sacrificed_for(Source, Key).
propose(move(Source, graveyard, sacrificed), 1) :- sacrificed_source(Source).
propose(tap(Source), 1) :- tapping_source(Source), tapping_noticed.
add(is(Source, tapped)) :-
    tapping_source(Source), not tapping_noticed, not sacrificed_source(Source).
next(49, refresh) :- tapping_source(_), not tapping_noticed, mentioned(tapped).
mana_event(event((tapped_for_mana; produces_mana), Source, Bag, Player, Total)) :-
    tapping(Source, _, Bag, _), bag_total(Bag, Total), payer(Player).

% The other abilities. Those that commute go in one order.
out_of_order(Source, Key) :-
    payer(_), single_offer(Source, Key, _, fixed), last_used(Last), Source < Last.

% None is needed more often than there are symbols to pay, in the cost and in the others' costs.
used_enough(Source, Key) :-
    times_used(Source, Key, Times), symbols_due(Symbols),
    #sum { N, Other : mana_price(Other, N, once), Other != Source;
           N * Symbols, Other : mana_price(Other, N, each_symbol), Other != Source
         } <= Times - Symbols.

out_of_mana :-
    payer(Player), symbols_due(Symbols), mana_ceiling(Most),
    #sum { N, Type, Tag : pool(Player, Type, Tag, N) } < Symbols - Most.

worth_activating(Source, Key) :-
    task(gather_mana(outer)), single_offer(Source, Key, _, _), not twin(_, Source), not must_spend,
    not out_of_mana, not out_of_order(Source, Key), not used_enough(Source, Key).

chose(activate_for_mana(Source, Key)) :- mana_activation(Source, Key).
paid_with(Source, Name) :- mana_activation(Source, Key), single_offer(Source, Key, Name, _).
next(1, within(env(you, Player, empty), activate(Source, Key))) :-
    mana_activation(Source, Key), payer(Player).
next(2, list_mana_sources; 3, gather_mana(outer)) :- mana_activation(_, _).
forget(last_used) :- mana_activation(_, _).
add(last_used(Source)) :- mana_activation(Source, Key), single_offer(Source, Key, _, fixed).
del(times_used(Source, Key, Times)) :- mana_activation(Source, Key), times_used(Source, Key, Times).
add(times_used(Source, Key, Times + 1)) :-
    mana_activation(Source, Key), Times = #sum { N : times_used(Source, Key, N) }.
