% Paying the mana in a cost (601.2g, 601.2h): from the pool if that covers it, and otherwise with
% mana abilities. Those that are not plain are activated one at a time; then one step taps plain
% sources for the rest and spends the mana. The search drops what is left of the sets of abilities
% that are not minimal, by the notes payment_begins, paid_with and payment_ends.
% An `inner` payment is for a mana ability that is activated during an `outer` one.
%
% Tasks    pay_mana, gather_mana(Level), end_payment
% Reads    owed, usable, plain, forecast, shortfall, serves, most_mana
% Derives  payer(Player), spending, fresh_mana(Source, Type, Tag, N)

local(owed; times_used; last_used).

% 107.4e, 107.4f, 601.2b: one kind of symbol at a time, how many are paid each way.
halves(hybrid(Left, Right), Left, Right, 1) :- owed(hybrid(Left, Right), _).
halves(twobrid(Color), Color, generic, 2) :- owed(twobrid(Color), _).
halves(phyrexian(Symbol), Symbol, life, 2) :- owed(phyrexian(Symbol), _).
undivided(Symbol) :- task(pay_mana), halves(Symbol, _, _, _).
halving(Symbol, N) :- undivided(Symbol), owed(Symbol, N), Symbol = #min { Other : undivided(Other) }.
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
next(1, pay_mana) :- halving(_, _).
next(2, in_full(pay_life(you, N))) :- share_of_cost(life, N), N > 0.

% 107.4d, 118.5: with no mana to pay, no mana ability is activated.
starts_paying(Player) :- task(pay_mana), not undivided(_), bound(you, Player), owed(_, N), N > 0.
forget(owed) :- task(pay_mana), not undivided(_), not starts_paying(_).
next(1, gather_mana(inner)) :- starts_paying(Player), gathering(Player).
opens_payment(Player) :- starts_paying(Player), not gathering(Player).
add(gathering(Player)) :- opens_payment(Player).
note("601.2g", payment_begins) :- opens_payment(_), not any_payment.
next(1, gather_mana(outer); 2, end_payment) :- opens_payment(_).
del(gathering(Player)) :- task(end_payment), bound(you, Player).
forget(times_used; last_used) :- task(end_payment).
note("601.2g", payment_ends) :- task(end_payment), not any_payment.

% A question of what can be done also tries abilities that the mana does not need, for their other
% effects, and tapping the source of an ability that has the untap symbol.
any_payment :- bound(given(any_payment), yes).
goes_early(Source) :- any_payment, bound(paying_for, ability(Source)), mentioned(untap_symbol).

payer(Player) :- task(gather_mana(_)), bound(you, Player).
sourcing(Player) :- payer(Player).
decider(Player) :- payer(Player).

% Each step of gathering spends, activates one more ability, or finds that the cost cannot be paid.
must_spend :- task(gather_mana(outer)), pool_covers, not any_payment.
1 { spending; mana_activation(Source, Key) : worth_activating(Source, Key); cannot_pay : not pool_covers } 1 :-
    payer(_).
illegal("601.2h", not_enough_mana(Player)) :- cannot_pay, payer(Player).

% Plain sources.
plain_bag(Source, Key, Bag, Tag) :-
    plain(Source, Key), forecast(Source, Key, Bag), bare(Source, Key, _, Proviso),
    mana_tag(Source, Proviso, Tag), not must_spend.
% Asked of every forecast, because whether a source is plain is itself the answer to a question.
mana_at_hand(Type, Tag) :- payer(_), bare(Source, _, _, Proviso), mana_tag(Source, Proviso, Tag), mana_type(Type).
bag_worth(Bag, Tag, Group, Worth) :-
    plain_bag(_, _, Bag, Tag), group_number(Group), Worth > 0,
    Worth = #sum { N, Type : portion(Bag, Type, N), serves(Group, Type, Tag) }.
{ tapping(Source, Bag, Tag) : plain_bag(Source, _, Bag, Tag), bag_worth(Bag, Tag, _, _) } 1 :-
    spending, plain(Source, _).
tapping_source(Source) :- tapping(Source, _, _).
fresh_mana(Source, Type, Tag, N) :- tapping(Source, Bag, Tag), portion(Bag, Type, N), N > 0.
:- tapping_source(Source), twin(Earlier, Source), not tapping_source(Earlier).

% An outer payment taps no source that it could do without. An inner one may, to save mana that is
% in the pool, but never more sources than it has symbols.
needed(Source) :-
    task(gather_mana(outer)), tapping_source(Source), shortfall(Group, Short),
    #sum { Worth, Other : tapping(Other, Bag, Tag), bag_worth(Bag, Tag, Group, Worth), Other != Source } < Short.
:- task(gather_mana(outer)), tapping_source(Source), not needed(Source).
:- payer(_), symbols_due(Symbols), #count { Source : tapping_source(Source) } > Symbols.
symbols_due(Symbols) :- payer(_), Symbols = #sum { N, Symbol : mana_due(Symbol, N) }.

% A source's plain abilities that give as much as each other count as one.
plain_total(Source, Key, Total) :- plain(Source, Key), forecast(Source, Key, Bag), bag_total(Bag, Total).
plain_name(Source, Total, Least) :-
    plain_total(Source, _, Total), Least = #min { Key : plain_total(Source, Key, Total) }.
note("601.2g", paid_with(Source, Key)) :-
    tapping(Source, Bag, _), bag_total(Bag, Total), plain_name(Source, Total, Key).
chose(tap_for_mana(Source)) :- tapping_source(Source).

% 106.12. Tapping is an event only if some card could notice.
tapping_noticed :- mentioned(becomes_tapped; any_event).
propose(tap(Source), 1) :- tapping_source(Source), tapping_noticed.
add(is(Source, tapped)) :- tapping_source(Source), not tapping_noticed.
next(49, refresh) :- tapping_source(_), not tapping_noticed, mentioned(tapped).
mana_event(event((tapped_for_mana; produces_mana), Source, Bag, Player, Total)) :-
    tapping(Source, Bag, _), bag_total(Bag, Total), payer(Player).
chose(tap_for(Source, Bag)) :- tapping(Source, Bag, _), mana_watched(_).

% The other abilities. A plain one joins them if it might have to go before one of them.
one_by_one(Source, Key) :- task(gather_mana(outer)), usable(Source, Key, _, _), not plain(Source, Key).
one_by_one(Source, Key) :- task(gather_mana(outer)), plain(Source, Key), goes_early(Source).

other_cost(Source, Cost) :- task(gather_mana(outer)), usable(Source, _, Cost, _), Cost != tap_symbol.
other_cost(Source, (Left; Right)) :- other_cost(Source, (and(Left, Right); seq(Left, Right))).
other_cost(Source, Instruction) :- other_cost(Source, perform(Instruction)).
takes_as_cost(env(chooser, Player, Context), Filter) :-
    other_cost(Source, choose(_, _, _, Filter)), source_context(Source, Context), payer(Player).
select(Context, all(Filter)) :- takes_as_cost(Context, Filter).
at_risk(Object) :- takes_as_cost(Context, Filter), selected(Context, all(Filter), Object).
at_risk(Source) :- usable(Source, Key, Cost, _), mentions(Cost, (sacrifice; move)), mentions(Cost, self).
goes_early(Source) :- at_risk(Source).
goes_early(Source) :-
    plain(Source, _), at_risk(Object), zone(Object, battlefield), face(Object, Face),
    printed_ability(Face, _, static(Effect)), alters_mana(Effect).
goes_early(Source) :- plain(Source, _), usable(_, _, _, Instruction), mentions(Instruction, (unspent; untap)).
goes_early(Source) :- plain(Source, _), usable(_, _, Cost, _), mentions(Cost, untap).
alters_mana(Effect) :- printed_ability(_, _, static(Effect)), mentions(Effect, (convert; add_mana; add; become)).

% Abilities that only tap for steady mana commute, whatever else they do, so they go in one order.
commuting(Source, Key) :-
    usable(Source, Key, tap_symbol, Instruction), not goes_early(Source), not order_matters(Instruction).
order_matters(Instruction) :- adds(Instruction, _, Mana, _), varies(Mana).
order_matters(if(Condition, Then, Else)) :- examined(if(Condition, Then, Else)).
order_matters(Instruction) :- inner_instruction(Instruction, Inner), order_matters(Inner).
out_of_order(Source, Key) :- commuting(Source, Key), last_used(Last), Source < Last.

% No ability is needed more often than there are symbols to pay, in the cost and in the others' costs.
use_limit(Source, Symbols + Others) :-
    times_used(Source, _, _), symbols_due(Symbols),
    Others = #sum { N, Other, Symbol : other_cost(Other, mana(Symbol, N)), Other != Source }.
used_enough(Source, Key) :- times_used(Source, Key, Times), use_limit(Source, Limit), Times >= Limit.

worth_activating(Source, Key) :-
    one_by_one(Source, Key), not must_spend, not out_of_order(Source, Key), not used_enough(Source, Key),
    not twin(_, Source), not out_of_mana.

chose(activate_for_mana(Source, Key)) :- mana_activation(Source, Key).
note("601.2g", paid_with(Source, Key)) :- mana_activation(Source, Key), not plain(Source, Key).
note("601.2g", paid_with(Source, Name)) :-
    mana_activation(Source, Key), Total = #max { N : plain_total(Source, Key, N) }, plain_name(Source, Total, Name).
next(1, within(env(you, Player, empty), activate(Source, Key))) :- mana_activation(Source, Key), payer(Player).
next(2, gather_mana(outer)) :- mana_activation(_, _).
forget(last_used) :- mana_activation(_, _).
add(last_used(Source)) :- mana_activation(Source, Key), commuting(Source, Key).
del(times_used(Source, Key, Times)) :- mana_activation(Source, Key), times_used(Source, Key, Times).
add(times_used(Source, Key, Times + 1)) :-
    mana_activation(Source, Key), not taps_source(Source, Key), Times = #sum { N : times_used(Source, Key, N) }.

out_of_mana :- payer(Player), symbols_due(Symbols), mana_bound(Player, Most), Most < Symbols.
bounding(Player) :- task(gather_mana(outer)), payer(Player).
