% What a spell costs: the choices of 601.2b, and the changes of 601.2f.
%
% A script may choose with given(cost), given(kicked) and given(x).
%
% Tasks:   add_surcharges, announce_targets/1, choose_repeats(Name, Cost), choose_x/1,
%          finish_announcing, pay_due/1, propose_spell
% Reads:   awaits_estimate, cast_term/1, most_payable/1, numbered_part/3, offered_cost/2,
%          proposed_spell/2, ruled/4, spell_to_pay/2, variable_cost/1
% Derives: base_taken/2, cost/1, cost_paid(Name), cost_taken/2, generic_change/2, limiting_cost/1,
%          needs_no_mana/1, price_change/5, repeated/2, spell_to_price/2, stands_in_for_mana/2,
%          surcharge/4, x_goes_unpaid
% Stores:  cost_due(Origin, Cost), is(Spell, paid(Name))

% The mana cost or one alternative (118.9a). A permission may insist on its own (118.9b).

required_cost(Name, Cost) :- task(propose_spell), cast_term(for_cost(Name, Cost)).
base_cost(Name, Cost) :- required_cost(Name, Cost).
base_cost("normal", own_mana_cost) :- task(propose_spell), not required_cost(_, _).

offered_cost(Name, Cost) :-
    proposed_spell(Spell, _), ability(Spell, _, alternative_cost(Name, Cost)).
test(Env, Filter, Spell) :-
    proposed_spell(Spell, Player), ruled(Player, may_pay_instead(Filter, _, _), Env, _).
offered_cost(Name, Cost) :-
    proposed_spell(Spell, Player), ruled(Player, may_pay_instead(Filter, Name, Cost), Env, _),
    matches(Env, Filter, Spell).

% A script that waives the mana has no alternative tried unless it names one.
base_cost(Name, Cost) :-
    offered_cost(Name, Cost), not required_cost(_, _), not bound(given(free), yes).
base_cost(Name, Cost) :-
    offered_cost(Name, Cost), not required_cost(_, _), bound(given(cost), Name).

% The script's `cost` may also name an optional cost, which is then paid along with the usual one.
named_cost(Name) :-
    proposed_spell(Spell, _), bound(given(cost), Name), not extra_cost(_, Name, _),
    not ability(Spell, _, repeatable_cost(Name, _)).
base_option(Name, Cost) :- base_cost(Name, Cost), Name = Named : named_cost(Named).
illegal("118.9", no_such_cost(Spell, Name)) :-
    proposed_spell(Spell, _), named_cost(Name), not base_cost(Name, _).

{ base_taken(Name, Cost) : base_option(Name, Cost) } = 1 :- base_option(_, _).
cost_taken(base, Cost) :- base_taken(_, Cost).
cost_paid(Name) :- base_taken(Name, _), Name != "normal".

% 702.119c, 702.180b
next(2, in_full(Choice)) :- cost_taken(_, Cost), numbered_part(Cost, _, announced(Choice)).

% Additional costs (118.8), mandatory and optional.

cost_taken(Key, Cost) :- proposed_spell(Spell, _), ability(Spell, Key, additional_cost(Cost)).
cost_taken(permission, Cost) :- task(propose_spell), cast_term(plus_cost(Cost)).

extra_cost(Key, Name, Cost) :-
    proposed_spell(Spell, _), ability(Spell, Key, optional_cost(Name, Cost)).
{ extra_taken(Key) } :- extra_cost(Key, _, _).
cost_taken(Key, Cost) :- extra_taken(Key), extra_cost(Key, _, Cost).
cost_paid(Name) :- extra_taken(Key), extra_cost(Key, Name, _).

{ either_taken(Key, First); either_taken(Key, Second) } = 1 :-
    proposed_spell(Spell, _), ability(Spell, Key, either_cost(First, Second)).
cost_taken(Key, Cost) :- either_taken(Key, Cost).
chose(pays(Cost)) :- either_taken(_, Cost).

:- extra_cost(_, Name, _), bound(given(cost), Name), not cost_paid(Name).
:- extra_cost(_, "kicker", _), bound(given(kicked), yes), not cost_paid("kicker").
:- cost_paid("kicker"), bound(given(kicked), no).
illegal("702.33a", no_such_cost(Spell, "kicker")) :-
    proposed_spell(Spell, _), bound(given(kicked), yes), not extra_cost(_, "kicker", _),
    not ability(Spell, _, repeatable_cost("kicker", _)).

costs_are_open :- #count { Name, Cost : base_option(Name, Cost) } > 1, task(propose_spell).
costs_are_open :- extra_cost(_, _, _).
costs_are_open :- either_taken(_, _).
decider(Player) :- costs_are_open, proposed_spell(_, Player).
chose(cost(Name)) :- costs_are_open, base_taken(Name, _).
chose(extra_cost(Name, Cost)) :- extra_taken(Key), extra_cost(Key, Name, Cost).

add(cost_due(Origin, Cost)) :- cost_taken(Origin, Cost).
add(is(Spell, paid(Name))) :- proposed_spell(Spell, _), cost_paid(Name).

% 702.33b: a spell with two kickers may be kicked twice.
add(is(Spell, paid(times(Name, 2)))) :-
    proposed_spell(Spell, _), extra_taken(Key), extra_cost(Key, Name, _), extra_taken(Other),
    extra_cost(Other, Name, _), Key < Other.

% 702.78b, 702.153b, 702.175b: each instance triggers for its own payment, but `paid` knows only
% the keyword.
undecided(one_of_two_instances_paid) :-
    extra_taken(Key), extra_cost(Key, Name, _), extra_cost(Other, Name, _), not extra_taken(Other),
    Name = ("conspire"; "casualty"; "offspring").

% 702.33c: a cost that may be paid any number of times. Nothing would limit that with its mana
% waived, so then it is paid once if the script asks for it, and otherwise not at all.

next(2, choose_repeats(Name, Cost)) :-
    proposed_spell(Spell, _), ability(Spell, _, repeatable_cost(Name, Cost)).
cost(Cost) :- task(choose_repeats(_, Cost)).
limiting_cost(Player) :-
    task(choose_repeats(_, _)), bound(you, Player), not bound(given(free), yes).
repeat_price(Each) :-
    task(choose_repeats(_, Cost)),
    Each = #sum { N, Index : numbered_part(Cost, Index, mana(_, N));
                  N, Symbol : Cost = own_mana_cost, bound(self, Spell),
                              has(Spell, symbol(Symbol, N)), not needs_no_mana(Symbol) }.
needs_no_mana(x) :- task(choose_repeats(_, own_mana_cost)).
needs_no_mana(phyrexian(Symbol)) :-
    task(choose_repeats(_, own_mana_cost)), has(_, symbol(phyrexian(Symbol), _)).
repeat_option(0..Most / Each) :- repeat_price(Each), Each > 0, most_payable(Most).
undecided(unbounded_choice) :- task(choose_repeats(_, own_mana_cost)), repeat_price(0).
% Any other cost uses up one of the player's objects or counters each time.
repeat_option(0..Most) :-
    repeat_price(0), limiting_cost(Player),
    Most = #sum { 1, X : has(X, controller(Player)), zone(X, (battlefield; hand; graveyard));
                  N, Counter : is(Player, counters(Counter, N)) }.
undecided(two_replicates) :-  % 702.56b
    proposed_spell(Spell, _), ability(Spell, Key, repeatable_cost("replicate", _)),
    ability(Spell, Other, repeatable_cost("replicate", _)), Key < Other.
repeat_wanted :- task(choose_repeats(Name, _)), bound(given(cost), Name).
repeat_wanted :- task(choose_repeats("kicker", _)), bound(given(kicked), yes).
repeat_option(0) :- task(choose_repeats(_, _)).
repeat_option(1) :- repeat_wanted.
{ repeats(Name, N) : repeat_option(N) } = 1 :- task(choose_repeats(Name, _)), not awaits_estimate.
next(2, choose_repeats(Name, Cost)) :- task(choose_repeats(Name, Cost)), awaits_estimate.
:- repeats(_, 0), repeat_wanted.
:- repeats("kicker", N), N != 0, bound(given(kicked), no).
decider(Player) :- task(choose_repeats(_, _)), bound(you, Player).
chose(pays_times(Name, N)) :- repeats(Name, N).

repeated(Name, N) :- repeats(Name, N), N > 0.
add(cost_due(repeat(Name, 1..N), Cost)) :- repeated(Name, N), task(choose_repeats(_, Cost)).
add(is(Spell, paid(Name; times(Name, N)))) :- repeated(Name, N), bound(self, Spell).

% 700.2h, 702.120a: what the modes cost, and the targets.

moded_spell(Spell) :- task(announce_targets(_)), bound(cast_from, _), bound(self, Spell).
add(cost_due(mode(Number), Cost)) :-
    moded_spell(Spell), ability(Spell, _, mode_cost(Number, Cost)), bound(mode, Number).
add(cost_due(mode(Number), Cost)) :-
    moded_spell(Spell), ability(Spell, _, extra_mode_cost(Cost)), bound(mode, Number),
    bound(mode, Earlier), Earlier < Number.

targeting_spell(Spell) :- task(finish_announcing), bound(cast_from, _), bound(self, Spell).
add(cost_due(target(2..Count), Cost)) :-
    targeting_spell(Spell), ability(Spell, _, extra_target_cost(Cost)),
    Count = #count { Number, X : bound(target(Number), X) }.

% X (107.3a). It is 0 if no cost that is being paid has one, or if the mana cost has one and what is
% paid in its place has not (107.3b).

cost(Cost) :- base_option(_, Cost).
cost(Cost) :- extra_cost(_, _, Cost).
cost(Cost) :- proposed_spell(Spell, _), ability(Spell, _, additional_cost(Cost)).
x_goes_unpaid :-
    proposed_spell(Spell, _), has(Spell, symbol(x, _)), base_taken(_, Cost),
    not variable_cost(Cost).
spell_has_x :- cost_taken(_, Cost), variable_cost(Cost), not x_goes_unpaid.
next(3, choose_x(spell)) :- spell_has_x.
add(bound(x, 0)) :- proposed_spell(Spell, _), has(Spell, symbol(x, _)), not spell_has_x.
illegal("107.3b", x_must_be_zero(Spell)) :-
    proposed_spell(Spell, _), bound(given(x), N), N > 0, not spell_has_x.

% Increases and reductions

spell_to_price(Spell, Player) :-
    task(pay_due(spell); choose_x(spell); choose_repeats(_, _)), bound(self, Spell),
    bound(you, Player).
% In an increase, `chooser` is the player who casts the spell.
price_change(Id, env(chooser, Player, Env), Filter, Amount, 1) :-
    spell_to_price(_, Player), ruled(Player, spells_cost_more(Filter, Amount), Env, Id).
price_change(Id, Env, Filter, Amount, -1) :-
    spell_to_price(_, Player), ruled(Player, spells_cost_less(Filter, Amount), Env, Id).

test(Env, Filter, Spell) :- spell_to_price(Spell, _), price_change(_, Env, Filter, _, _).
evaluate(Env, Amount) :- price_change(_, Env, _, Amount, _).
generic_change(change(Id, Filter, Sign), Sign * N) :-
    spell_to_pay(Spell, _), price_change(Id, Env, Filter, Amount, Sign),
    matches(Env, Filter, Spell), value(Env, Amount, N), N > 0.

% Which reductions apply may depend on choices still to come, so the limit on X allows for them all.
stands_in_for_mana(change(Id, Filter), N) :-
    limiting_cost(_), price_change(Id, Env, Filter, Amount, -1), value(Env, Amount, N), N > 0.

% Other additions may depend on the targets, so they are found once those are announced.
next(cast_surcharges, add_surcharges) :-
    proposed_spell(_, Player), ruled(Player, spells_also_cost(_, _), _, _).
surcharge(Id, Env, Filter, Cost) :-
    task(add_surcharges), bound(you, Player),
    ruled(Player, spells_also_cost(Filter, Cost), Env, Id).
test(Env, Filter, Spell) :- surcharge(_, Env, Filter, _), bound(self, Spell).
add(cost_due(Id, Cost)) :-
    surcharge(Id, Env, Filter, Cost), bound(self, Spell), matches(Env, Filter, Spell).
