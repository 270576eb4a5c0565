% Announcing the value of X in a cost (107.3a).
%
% The value, which a script gives as given(x), is bound to `x`; a spell also is(Spell, x(N)).
%
% Tasks:   choose_x(spell/ability/special/effect)
% Reads:   cost_due/2, life/2, most_mana/1, numbered_part/3, stands_in_for_mana/2
% Derives: awaits_estimate, cost/1, limiting_cost/1
%          variable_cost(Cost): for each cost(Cost) with an X
%          most_payable(N): given limiting_cost(Player)
% Stores:  is/2

x_mana(Cost, Index, N) :- numbered_part(Cost, Index, mana(x, N)).
x_mana(Cost, Index, N) :-
    numbered_part(Cost, Index, own_mana_cost), bound(self, Object), has(Object, symbol(x, N)),
    zone(Object, stack).  % 107.3h
x_action(Cost) :- numbered_part(Cost, _, remove_loyalty(x)).
x_action(Cost) :- numbered_part(Cost, _, perform(Instruction)), mentions(Instruction, x).

variable_cost(Cost) :- x_mana(Cost, _, _).
variable_cost(Cost) :- x_action(Cost).

cost(Cost) :- task(choose_x(_)), cost_due(_, Cost).

scripted_x(N) :- task(choose_x(spell; ability; special)), bound(given(x), N).
x_is_open :- task(choose_x(_)), not scripted_x(_).

% An open X takes each value up to a limit that no payment could pass. Those that cannot be paid
% then end as illegal.

x_payer(Player) :- x_is_open, bound(payer, Player).
x_payer(Player) :- x_is_open, bound(you, Player), not bound(payer, _).

x_is_waived :- task(choose_x(spell; ability; special)), bound(given(free), yes).
x_costs_mana(Each) :-
    x_is_open, not x_is_waived, Each > 0,
    Each = #sum { N, Origin, Index : cost_due(Origin, Cost), x_mana(Cost, Index, N) }.
x_limit(Most / Each) :- x_costs_mana(Each), most_payable(Most).

% The task comes round again once the mana is known.
limiting_cost(Player) :- x_payer(Player), x_costs_mana(_).
awaits_estimate :- limiting_cost(_), not most_mana(_).
next(1, estimate_mana(Player)) :- awaits_estimate, limiting_cost(Player).
next(2, choose_x(Kind)) :- awaits_estimate, task(choose_x(Kind)).
forget(most_mana) :- limiting_cost(_).
most_payable(Mana + Help) :-
    limiting_cost(_), most_mana(Mana),
    Help = #sum { N, Key : stands_in_for_mana(Key, N) }.

% 702.180a: a reduction that is part of the cost leaves more for X.
evaluate(here, Amount) :- x_is_open, numbered_part(_, _, generic_mana(Amount)).
stands_in_for_mana(Amount, -N) :-
    x_is_open, numbered_part(_, _, generic_mana(Amount)), value(here, Amount, N), N < 0.

% 118.3: an action limits X by what it would use up, or by the mana values that it could pick from.
cost_action(Instruction) :- x_is_open, numbered_part(_, _, perform(Instruction)).
cost_action(remove_counters(self, named("loyalty"), x)) :-
    x_is_open, numbered_part(_, _, remove_loyalty(x)).
cost_action(First; Second) :- cost_action(seq(First, Second)).
cost_filter(Filter) :- cost_action(choose(_, _, exactly(1), Filter)).
cost_filter(First; Second) :- cost_filter(and(First, Second)).

x_limit(Life) :- cost_action(pay_life(_, x)), x_payer(Player), life(Player, Life).
x_limit(Objects) :-
    cost_action(choose(_, _, exactly(x), _); choose_at_random(_, _, exactly(x), _)),
    Objects = #count { Object : zone(Object, _) }.
x_limit(Total) :-
    cost_action(remove_counters(_, Counter, x)),
    Total = #sum { Held, X : is(X, counters(Counter, Held)) }.
x_limit(Most) :-
    cost_filter(stat(mana_value, eq, x)), Most = #max { 0; N : has(_, mana_value(N)) }.

x_option(N) :- scripted_x(N).
x_option(0) :- x_is_open.
x_option(1..Most) :- x_limit(Most), Most <= Other : x_limit(Other).

% If nothing is known to limit X, as when its mana is waived, only 0 is explored.
x_option(unlimited) :- x_is_open, not x_limit(_).
undecided(unlimited_x(Source)) :- x_taken(unlimited), bound(self, Source).

{ x_taken(N) : x_option(N) } = 1 :- task(choose_x(_)), not awaits_estimate.
decider(Player) :- x_payer(Player).
chose(x(N)) :- x_is_open, x_taken(N).
add(bound(x, N)) :- x_taken(N).

% 202.3e: on the stack, X counts towards mana value.
add(is(Spell, x(N))) :- task(choose_x(spell)), x_taken(N), bound(self, Spell).
next(1, refresh) :- task(choose_x(spell)), x_taken(_).

% Counters that are removed from among several permanents.
cost_action(remove_counters(Holder, Counter, x)) :-
    cost_action(repeat(x, seq(_, remove_counters(Holder, Counter, 1)))).
