% Paying costs (118, 601.2f-h), whether of a spell, an ability, or an effect that asks for one.
%
% The player who pays is bound to `payer`, or else to `you`.
%
% Tasks:   announce_halves(Generic, Spare, Least), counters_paid,
%          offer_payment(Player, Cost, Then, Else), pay(Players, Cost, Then, Else),
%          pay_cost(Cost), pay_due(spell/ability/special/effect), pay_in_full/1,
%          pay_mana_as(Player), payment_made
% Reads:   apnap/2, cast_term/1, cost/1, doubt/2, left_after_cuts/2, paid_with_help/2,
%          reduces_a_type, reduction_to_one/2, refuses/2, ruled/4, spilled_cuts/1, undivided/1,
%          variable_cost/1
%          generic_change(Id, N): more generic mana to pay, or less
% Derives: any_type_pays, charged(Key, Part), charged_mana/3, cut_to_one/1, generic_change/2,
%          generic_total/1, least_mana/1, mana_charged, mana_waived/0, propose/2, try_counter/2
%          total_locked: what is owed is final, and pay_mana is queued at rank main_action
%          numbered_part(Cost, Index, Part): for each cost(Cost), in printed order
% Stores:  paying_counters
%          cost_due(Origin, Cost): the costs that make up the total
%          owed(Symbol, N): for pay_mana

local(cost_due; paying_counters).
slices_by(cost_due).

% The parts of a cost, numbered in the order in which they are printed.

subcost(Cost) :- cost(Cost).
subcost(Left; Right) :- subcost(and(Left, Right)).
compound_cost(and(Left, Right)) :- subcost(and(Left, Right)).

cost_length(Cost, 1) :- subcost(Cost), not compound_cost(Cost).
cost_length(and(Left, Right), M + N) :-
    subcost(and(Left, Right)), cost_length(Left, M), cost_length(Right, N).

numbered_part(Cost, 0, Cost) :- cost(Cost).
numbered_part(Cost, Index, Left; Cost, Index + Length, Right) :-
    numbered_part(Cost, Index, and(Left, Right)), cost_length(Left, Length).

% One cost on its own.

add(cost_due(effect, Cost)) :- task(pay_cost(Cost)).
cost(Cost) :- task(pay_cost(Cost)).
next(1, choose_x(effect)) :- task(pay_cost(Cost)), variable_cost(Cost), not bound(x, _).
next(2, pay_due(effect)) :- task(pay_cost(_)).

% The total cost is locked in as the payment starts (601.2f).

cost(Cost) :- task(pay_due(_)), cost_due(_, Cost).
charged((Origin, Index), Part) :-
    task(pay_due(_)), cost_due(Origin, Cost), numbered_part(Cost, Index, Part).
forget(cost_due) :- task(pay_due(_)).

undecided(unread_cost(Name, Line)) :- charged(_, unread_cost(Name, Line)).

ask(here, Condition) :- charged(_, requiring(Condition)).
unmet(Condition) :- charged(_, requiring(Condition)), not holds(here, Condition), not doubt(_, _).
illegal("601.3", condition_not_met(Condition)) :- unmet(Condition), task(pay_due(spell)).
illegal("118.3", condition_not_met(Condition)) :- unmet(Condition), not task(pay_due(spell)).

% Mana

charged_mana(Key, Symbol, N) :- charged(Key, mana(Symbol, N)).
charged_mana((Key, Symbol), Symbol, N) :-
    charged(Key, own_mana_cost), bound(self, Object), has(Object, symbol(Symbol, N)).
illegal("118.6", no_mana_cost(Object)) :-
    charged(_, own_mana_cost), bound(self, Object), not has(Object, symbol(_, _)).

% 107.3h: X is 0 in the cost of another object.
look_up(here, Reference) :- charged(_, mana_cost_of(Reference)).
cost_model(Key, Object) :- charged(Key, mana_cost_of(Reference)), refers(here, Reference, Object).
charged_mana((Key, Symbol), Symbol, N) :-
    cost_model(Key, Object), has(Object, symbol(Symbol, N)), Symbol != x.
illegal("118.6", no_mana_cost(Object)) :- cost_model(_, Object), not has(Object, symbol(_, _)).

evaluate(here, Amount) :- charged(_, (generic_mana(Amount); counted_mana(_, Amount))).
charged_mana(Key, Symbol, N) :- charged(Key, counted_mana(Symbol, Amount)), value(here, Amount, N).
generic_change(Key, N) :- charged(Key, generic_mana(Amount)), value(here, Amount, N).
generic_change(Key, N) :- charged_mana(Key, generic, N).
generic_change(Key, N * X) :- charged_mana(Key, x, N), bound(x, X).

% 118.7a: a reduction takes only generic mana, and 601.2f: never goes below none.
generic_total(Total) :-
    task(pay_due(_)), Total = #sum { N, Key : generic_change(Key, N); -N : cut_to_one(N) }.

% The player does best to apply first the reductions that have to leave one mana.
cut_to_one(Cut) :-
    reduction_to_one(_, _), Wanted = #sum { N, Id : reduction_to_one(Id, N) },
    Generic = #sum { N, Key : generic_change(Key, N), N > 0 },
    Cut = #min { Wanted; Generic; Generic - 1 : not typed_mana(_, _) }, Cut > 0.

reduced_generic(Total) :-
    generic_total(Generic),
    Total = #sum { Generic, generic : Generic > 0; N, Key :
        charged_mana(Key, c, N), any_type_pays }.

% 601.2f: last come effects on the total itself.
least_mana(N) :-
    task(pay_due(spell)), bound(you, Player), ruled(Player, spells_cost_at_least(N), _, _).
other_mana(Total) :- least_mana(_), Total = #sum { N, Symbol : typed_mana(Symbol, N) }.
total_mana(generic, Total) :-
    reduced_generic(Generic), Total > 0,
    Total = #max { Generic; Least - Other :
        least_mana(Least), other_mana(Other), not halves_first }.
total_mana(Symbol, N) :- typed_mana(Symbol, N).

% 118.14: if mana of any type may be spent, {C} is as good as generic.
any_type_pays :- task(pay_due(spell)), cast_term(any_type).
counted_apart(generic; x).
counted_apart(c) :- any_type_pays.
typed_mana(Symbol, Total) :-
    charged_mana(_, Symbol, _), not counted_apart(Symbol),
    Total = #sum { N, Key : charged_mana(Key, Symbol, N) }.

mana_waived :- task(pay_due(spell; ability; special)), bound(given(free), yes).
mana_charged :- total_mana(_, _), not mana_waived.
add(owed(Symbol, N)) :- total_mana(Symbol, N), mana_charged.
another_pays(Player) :- mana_charged, bound(payer, Player).
total_locked :- mana_charged, not halves_first.
next(main_action, pay_mana) :- total_locked, not another_pays(_).
next(main_action, pay_mana_as(Player)) :- another_pays(Player).

open_frame :- task(pay_mana_as(_)).
del(owed(Symbol, N)) :- task(pay_mana_as(_)), owed(Symbol, N).
add(owed(Symbol, N)) :- task(pay_mana_as(_)), owed(Symbol, N).
add(bound(you, Player); bound(paying_for, effect)) :- task(pay_mana_as(Player)).
next(1, pay_mana) :- task(pay_mana_as(_)).

% 601.2b: how {2/W} and {W/P} are paid is announced before the total is worked out. Where that can
% matter, the rest of the reduction and the least total wait for it.
halves_first :- mana_charged, typed_mana(twobrid(_), _), generic_total(N), N < 0.
halves_first :- reduces_a_type.
halves_first :- mana_charged, typed_mana(twobrid(_), _), paid_with_help(_, _).
halves_first :- mana_charged, typed_mana((twobrid(_); phyrexian(_)), _), least_mana(_).
next(main_action, announce_halves(Generic, Spare, Least)) :-
    halves_first, reduced_generic(Generic), generic_total(Total), Spare = #max { 0; -Total },
    Least = #max { 0; N : least_mana(N) }.
next(1, announce_halves(Generic, Spare, Least)) :-
    task(announce_halves(Generic, Spare, Least)), undivided(_).
announced_generic(Total) :-
    task(announce_halves(Generic, Spare, Least)), not undivided(_),
    Other = #sum { N, Symbol : left_after_cuts(Symbol, N), Symbol != generic }, spilled_cuts(Cut),
    Total = #max { 0; Generic - Cut; N - Spare - Cut : owed(generic, N); Least - Other }.
del(owed(generic, N)) :- announced_generic(_), owed(generic, N).
add(owed(generic, N)) :- announced_generic(N), N > 0.
total_locked :- announced_generic(_).

rebind(paying_for) :- mana_charged.
bind(paying_for, spell(Spell)) :- mana_charged, task(pay_due(spell)), bound(self, Spell).
bind(paying_for, ability(Source)) :- mana_charged, task(pay_due(ability)), bound(self, Source).
bind(paying_for, x) :- mana_charged, charged_mana(_, x, _).
bind(paying_for, effect) :- mana_charged, task(pay_due(effect; special)).

% Loyalty (606.4, 606.6)

evaluate(here, Amount) :- charged(_, (add_loyalty(Amount); remove_loyalty(Amount))).
loyalty_to_add(Source, N) :-
    charged(_, add_loyalty(Amount)), value(here, Amount, N), N > 0, bound(self, Source).
propose(put_counters(Source, named("loyalty"), cost), N) :- loyalty_to_add(Source, N).
try_counter(Source, named("loyalty")) :- loyalty_to_add(Source, _).
illegal("118.3", cannot_be_done_in_full) :-  % 614.17b
    loyalty_to_add(Source, _), refuses(Source, named("loyalty")).

loyalty_to_remove(Source, N) :-
    charged(_, remove_loyalty(Amount)), value(here, Amount, N), N > 0, bound(self, Source).
propose(remove_counters(Source, named("loyalty")), N) :- loyalty_to_remove(Source, N).
illegal("606.6", too_little_loyalty(Source, N)) :-
    loyalty_to_remove(Source, N), #sum { Held : is(Source, counters(named("loyalty"), Held)) } < N.

% 614.16: counters that are a cost are put by no effect, unless one that is resolving asks for them.
counters_charged :-
    task(pay_due(spell; ability; special)), charged(_, perform(Instruction)),
    mentions(Instruction, put_counters).
add(paying_counters) :- counters_charged.
next(#sup, counters_paid) :- counters_charged.
forget(paying_counters) :- task(counters_paid).

% "You may pay" and "unless that player pays" (118.12): each player decides, in turn order (101.4).

select(here, Players) :- task(pay(Players, _, _, _)).
asked_to_pay(Player) :- task(pay(Players, _, _, _)), selected(here, Players, Player).
next(Rank, offer_payment(Player, Cost, Then, Else)) :-
    task(pay(_, Cost, Then, Else)), asked_to_pay(Player), apnap(Player, Rank).

% A player who is not there pays nothing.
next(1, Else) :- task(pay(_, _, _, Else)), not asked_to_pay(_).

{ agrees_to_pay } :- task(offer_payment(_, _, _, _)).
decider(Player) :- task(offer_payment(Player, _, _, _)).
chose(pays(Cost)) :- task(offer_payment(_, Cost, _, _)), agrees_to_pay.
chose(does_not_pay(Cost)) :- task(offer_payment(_, Cost, _, _)), not agrees_to_pay.
rebind(chooser) :- task(offer_payment(_, _, _, _)).
bind(chooser, Player) :- task(offer_payment(Player, _, _, _)).

next(1, pay_cost(Cost)) :- task(offer_payment(_, Cost, _, _)), agrees_to_pay.
next(3, Then) :- task(offer_payment(_, _, Then, _)), agrees_to_pay, Then != nothing.
next(3, Else) :- task(offer_payment(_, _, _, Else)), not agrees_to_pay, Else != nothing.

pays_for_another(Player) :-
    task(offer_payment(Player, _, _, _)), agrees_to_pay, not bound(you, Player).
add(bound(payer, Player)) :- pays_for_another(Player).
next(2, payment_made) :- pays_for_another(_).
rebind(payer) :- task(payment_made).

% 118.3
next(1, pay_cost(Cost)) :- task(pay_in_full(Cost)).
