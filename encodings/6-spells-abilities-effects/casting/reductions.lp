% Reductions that have a condition or a color, or may be bought (118.7).
%
% Tasks:   announce_halves/3, offer_surcharge/3
% Reads:   charged/2, evaluate/2, limiting_cost/1, mana_charged, mana_type/1, numbered_part/3,
%          owed/2, proposed_spell/2, ruled/4, undivided/1
% Derives: cost/1, generic_change/2, stands_in_for_mana/2, value/3
%          reduces_a_type: hybrid symbols are announced first, for left_after_cuts and spilled_cuts
%          left_after_cuts(Symbol, N), spilled_cuts(N)
% Stores:  cost_due/2, owed/2
%          type_cut(Key, Type, N, spills/stays)

local(type_cut).

ask(here, Condition) :- charged(_, discount(Condition, _)).
evaluate(here, Amount) :- charged(_, discount(_, Amount)).
generic_change(Key, -N) :-
    charged(Key, discount(Condition, Amount)), holds(here, Condition), value(here, Amount, N),
    N > 0.

% 118.7b-d
cut_charged(Key, Type, Amount, spills) :- charged(Key, less_mana(Type, Amount)).
cut_charged(Key, Color, Amount, stays) :- charged(Key, less_colored_mana(Color, Amount)).
% 702.48c
look_up(here, Reference) :- charged(_, less_cost_of(Reference)).
ask(here, Condition) :- charged(_, less_own_cost_if(Condition)).
symbol_offered((Key, Symbol), Symbol, N) :-
    charged(Key, less_own_cost_if(Condition)), holds(here, Condition), bound(self, Source),
    has(Source, symbol(Symbol, N)), Symbol != x.
symbol_offered((Key, Symbol), Symbol, N) :-
    charged(Key, less_cost_of(Reference)), refers(here, Reference, Object),
    has(Object, symbol(Symbol, N)), Symbol != x.
generic_change(Key, -N) :- symbol_offered(Key, generic, N).
cut_charged(Key, Type, N, spills) :- symbol_offered(Key, Type, N), mana_type(Type).
undecided(rule_not_encoded("118.7e")) :-
    symbol_offered(_, Symbol, _), Symbol != generic, not mana_type(Symbol).

evaluate(here, Amount) :- cut_charged(_, _, Amount, _).
cutting(Key, Type, N, How) :-
    cut_charged(Key, Type, Amount, How), value(here, Amount, N), N > 0, mana_charged.
add(type_cut(Key, Type, N, How)) :- cutting(Key, Type, N, How).
reduces_a_type :- cutting(_, _, _, _).

halves_announced :- task(announce_halves(_, _, _)), not undivided(_).
type_to_cut(Type, Due, Staying, Spilling) :-
    halves_announced, type_cut(_, Type, _, _), Due = #sum { N : owed(Type, N) },
    Staying = #sum { N, Key : type_cut(Key, Type, N, stays) },
    Spilling = #sum { N, Key : type_cut(Key, Type, N, spills) }.
left_after_cuts(Type, Left) :-
    type_to_cut(Type, Due, Staying, Spilling), Left = #max { 0; Due - Staying - Spilling }.
left_after_cuts(Symbol, N) :- halves_announced, owed(Symbol, N), not type_cut(_, Symbol, _, _).
spilled_cuts(Total) :-
    halves_announced,
    Total = #sum { Spilling - Taken, Type :
        type_to_cut(Type, Due, Staying, Spilling), Taken = (Due - Staying + |Due - Staying|) / 2,
        Spilling > Taken }.
del(owed(Type, N)) :- type_to_cut(Type, _, _, _), owed(Type, N).
add(owed(Type, N)) :- type_to_cut(Type, _, _, _), left_after_cuts(Type, N), N > 0.
forget(type_cut) :- halves_announced.

% An object that is targeted twice counts once.
test(Context, Filter, X) :- evaluate(Context, targets_chosen(Filter)), bound(target(_), X).
value(Context, targets_chosen(Filter), Count) :-
    evaluate(Context, targets_chosen(Filter)),
    Count = #count { X : bound(target(_), X), matches(Context, Filter, X) }.

% 118.8b: an optional additional cost that an effect offers. With the mana waived it is no use.
next(cast_surcharges, offer_surcharge(Id, Env, spells_may_cost(Filter, Cost))) :-
    proposed_spell(_, Player), ruled(Player, spells_may_cost(Filter, Cost), Env, Id),
    not bound(given(free), yes).
test(Env, Filter, Spell) :-
    task(offer_surcharge(_, Env, spells_may_cost(Filter, _))), bound(self, Spell).
surcharge_on_offer(Id, Cost) :-
    task(offer_surcharge(Id, Env, spells_may_cost(Filter, Cost))), bound(self, Spell),
    matches(Env, Filter, Spell).
{ surcharge_taken } :- surcharge_on_offer(_, _).
decider(Player) :- surcharge_on_offer(_, _), bound(you, Player).
chose(pays(Cost)) :- surcharge_on_offer(_, Cost), surcharge_taken.
chose(does_not_pay(Cost)) :- surcharge_on_offer(_, Cost), not surcharge_taken.
add(cost_due(Id, Cost)) :- surcharge_on_offer(Id, Cost), surcharge_taken.
idle :- task(offer_surcharge(_, _, _)).

% The limit on X allows for them all.
possible_surcharge(Id, Cost) :-
    limiting_cost(Player), ruled(Player, spells_also_cost(_, Cost), _, Id).
cost(Cost) :- possible_surcharge(_, Cost).
possible_cut((Id, Index), Amount) :-
    possible_surcharge(Id, Cost), numbered_part(Cost, Index, less_mana(_, Amount)).
possible_cut(Index, Amount) :- limiting_cost(_), numbered_part(_, Index, discount(_, Amount)).
possible_cut(Index, stat_of(mana_value, self)) :-
    limiting_cost(_), numbered_part(_, Index, less_own_cost_if(_)).
evaluate(here, Amount) :- possible_cut(_, Amount).
stands_in_for_mana(cut(Key), N) :- possible_cut(Key, Amount), value(here, Amount, N), N > 0.
undecided(unbounded_choice) :- limiting_cost(_), evaluate(_, targets_chosen(_)).
