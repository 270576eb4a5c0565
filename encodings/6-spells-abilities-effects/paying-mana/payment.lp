% The chance to activate mana abilities for a cost (601.2g, 605.3a).
%
% Each step of gathering activates one more ability, or stops and spends the mana. An `inner`
% payment is for a mana ability that is activated during an `outer` one.
%
% The task `allow_payments` says which payments are tried from then on:
%
%   minimal   from the pool first, and with the minimal sets of abilities
%   sequel    also those that spend other mana, or use a spare source that `allow_spare` names
%   legality  enough of them to find one if the action is legal
%   all       every legal one
%
% In the first two the search takes a payment as one step. By the signals, it drops a line that uses
% more abilities than another which nothing tells apart from it.
%
% Tasks:   allow_payments(Mode), allow_spare(Card), end_payment, gather_mana(outer/inner), pay_mana
% Reads:   asks_mana_spent/2, exchange_on_offer/3, kept_untapped/1, mana_at_hand/2, mana_due/2,
%          owed/2, pays/4, pool_covers, printed_ability/3, rider_applies, setting/1,
%          undivided/1, unpaid/2, worth_activating/2
%          paid_with(Source, Ability): for minimal sets, abilities that go by one name are one
% Derives: mana_activation(Source, Key), mana_exchange/3, may_be_spare(Source), payer(Player),
%          spending, symbols_due(N)
%          may_keep_mana: mana abilities may be used although the pool would do
%          stops_gathering: no further ability is activated on its own
% Stores:  gathering(Player), payments(Mode), spare_source(Card)

local(owed).

forget(payments; spare_source) :- task(allow_payments(_)).
add(payments(Mode)) :- task(allow_payments(Mode)), Mode != minimal.
add(spare_source(Card)) :- task(allow_spare(Card)).

% 107.4d, 118.5: with no mana to pay, no mana ability is activated.
starts_paying(Player) :-
    task(pay_mana), not undivided(_), bound(you, Player), owed(_, N), N > 0,
    not setting(free_payments).
forget(owed) :- task(pay_mana), not undivided(_), not starts_paying(_).
next(1, compare_mana_abilities; 2, list_mana_sources) :- starts_paying(_).
next(3, gather_mana(inner)) :- starts_paying(Player), gathering(Player).
opens_payment(Player) :- starts_paying(Player), not gathering(Player).
add(gathering(Player)) :- opens_payment(Player).
next(3, gather_mana(outer); 4, end_payment) :- opens_payment(_).
del(gathering(Player)) :- task(end_payment), bound(you, Player).

payer(Player) :- task(gather_mana(_)), bound(you, Player).
decider(Player) :- payer(Player).
symbols_due(Symbols) :- payer(_), Symbols = #sum { N, Symbol : mana_due(Symbol, N) }.

1 { stops_gathering; cannot_pay : not pool_covers;
    mana_activation(Source, Key) : worth_activating(Source, Key);
    mana_exchange(Env, Cost, Mana) : exchange_on_offer(Env, Cost, Mana) } 1 :-
    payer(_).
spending :- stops_gathering, not unpaid(mana, _).
illegal("601.2h", not_enough_mana(Player)) :- cannot_pay, payer(Player).
illegal("601.2h", owes(Symbol, N)) :- cannot_pay, task(gather_mana(outer)), owed(Symbol, N), N > 0.
note("601.2g", paid_with(Source, Ability)) :- paid_with(Source, Ability).

% The tap symbol is paid later, but a payment that has made that impossible ends here.
illegal("107.5", already_tapped(Source)) :-
    stops_gathering, task(gather_mana(outer)), kept_untapped(Source), is(Source, tapped).
illegal("118.3", cannot_be_done_in_full) :-
    stops_gathering, kept_untapped(Source), not zone(Source, _).

% Which mana is spent matters to a spell that asks, to what asks of other spells, and to a rider.
spending_matters :-
    task(gather_mana(outer)), bound(paying_for, spell(Spell)), face(Spell, Face),
    printed_ability(Face, _, Ability), asks_mana_spent(Ability, _).
spending_matters :-
    task(gather_mana(outer)), bound(paying_for, spell(_)), asks_mana_spent(_, Spell), Spell != self.
spending_matters :- task(gather_mana(outer)), rider_applies.
spending_matters :- task(gather_mana(outer)), payments(sequel).

may_keep_mana :- spending_matters, not payments(legality).
may_keep_mana :- task(gather_mana(inner)).
may_keep_mana :- payer(_), payments(all).

spare_allowed(Source) :- payer(_), payments(all), zone(Source, _).
spare_allowed(obj(Card, N)) :- payer(_), spare_source(Card), zone(obj(Card, N), _).
may_be_spare(Source) :- task(gather_mana(outer)), spare_allowed(Source).

signal(payment_begins(Player)) :- opens_payment(Player), not payments(legality), not payments(all).
signal(payment_ends) :- task(end_payment).
signal(paid_with(Source, Ability)) :- paid_with(Source, Ability), not may_be_spare(Source).
signal(tells_apart(paid_with(Source, Ability))) :- paid_with(Source, Ability), may_be_spare(Source).
signal(tells_apart(spending)) :- spending_matters.
signal(tells_apart(spends(Type, Tag, Total))) :-
    spending_matters, spending, mana_at_hand(Type, Tag),
    Total = #sum { N, Symbol : pays(Symbol, Type, Tag, N) }, Total > 0.
