% A proof that the order of the topmost triggers (603.3b) cannot matter, so that one stands for all.
%
% It holds if each only adds to or takes from life totals, or makes creatures larger; nothing reads
% or reacts to either; and no player could be brought to 0 life (704.5a). The search asks for both
% tasks.
%
% Tasks:   may_commute(Instruction), order_commuting
% Reads:   at_the_top/3, delayed/5, effect/5, life/2, may_change/2, recalled/1, stirs/2
% Derives: weigh/2
% Stores:  stacked/3

weighed(Instruction) :- task(may_commute(Instruction)).
weighed(First; Second) :- weighed(seq(First, Second)).
weighed(Inner) :- weighed(targeting(_, _, _, Inner)).

additive(seq(First, Second)) :- weighed(seq(First, Second)).
additive(targeting(N, Quantity, Filter, Inner)) :- weighed(targeting(N, Quantity, Filter, Inner)).
additive(gain_life(Who, Amount)) :- weighed(gain_life(Who, Amount)).
additive(lose_life(Who, Amount)) :- weighed(lose_life(Who, Amount)).
additive(deal_damage(Source, Who, Amount)) :- weighed(deal_damage(Source, Who, Amount)).
additive(put_counters(What, pt(1, 1), Amount)) :- weighed(put_counters(What, pt(1, 1), Amount)).
additive(apply(modify(What, boost(Power, Toughness)), end_of_turn)) :-
    weighed(apply(modify(What, boost(Power, Toughness)), end_of_turn)), Power = 0..99,
    Toughness = 0..99.

signal(may_commute) :- task(may_commute(_)), additive(Part) : weighed(Part).

% The search has asked may_commute of each instruction. What is left depends on the board.

commuting_level(Level) :- task(order_commuting), at_the_top(Level, _, _).
commuter(Item, Copies) :- task(order_commuting), at_the_top(_, Item, Copies).
order_may_matter :- commuter(item(Identity, _, _, _, _), _), Identity != none.

% None may read what any of them changes, nor start, stop, change or apply an effect.
weigh(commuters, Instruction) :- commuter(item(_, _, _, _, Instruction), _).
order_may_matter :-
    weigh(commuters, Instruction), reads(Instruction, Aspect), may_change(commuters, Aspect).
order_may_matter :- weigh(commuters, Instruction), not footprint(Instruction).
order_may_matter :- stirs(commuters, _).
order_may_matter :- task(order_commuting), effect(_, _, _, once(_), _).

% Nor may a trigger or a record of this turn see what they do.
on_watch(Trigger) :-
    task(order_commuting), ability(_, _, (triggered(Trigger, _); from(_, triggered(Trigger, _)))).
on_watch(Trigger) :- task(order_commuting), delayed(_, Trigger, _, _, _).
on_watch(Pattern) :- task(order_commuting), recalled(Pattern).
order_may_matter :- on_watch(Trigger), watches(Trigger, Event), may_change(commuters, Event).
order_may_matter :- on_watch(Trigger), not watches(Trigger, _), not footprint(Trigger).
% 603.8
order_may_matter :-
    on_watch(Trigger), not watches(Trigger, _), reads(Trigger, Aspect),
    may_change(commuters, Aspect).

% 702.179d: the inherent trigger of speed watches for lost life.
order_may_matter :- task(order_commuting), is(_, tally(speed, _)).

% Life that is lost, even before any is gained, must leave everyone above 0.
commuter_part(item(none, Source, Player, Env, Whole), start, Whole) :-
    commuter(item(none, Source, Player, Env, Whole), _).
commuter_part(Item, first(At), First; Item, second(At), Second) :-
    commuter_part(Item, At, seq(First, Second)).
commuter_part(Item, At, Inner) :- commuter_part(Item, At, targeting(_, _, _, Inner)).
drains(item(none, Source, Player, Env, Whole), At, Env, Who, Amount) :-
    commuter_part(item(none, Source, Player, Env, Whole), At,
        (lose_life(Who, Amount); deal_damage(_, Who, Amount))).
select(Env, Who) :- drains(_, _, Env, Who, _).
evaluate(Env, Amount) :- drains(_, _, Env, _, Amount).
drained(X, Item, At, N * Copies) :-
    drains(Item, At, Env, Who, Amount), commuter(Item, Copies), selected(Env, Who, X),
    value(Env, Amount, N), N > 0.
order_may_matter :- drained(obj(_, _), _, _, _).
order_may_matter :-
    drained(Player, _, _, _), life(Player, Life),
    Life <= #sum{N, Item, At : drained(Player, Item, At, N)}.
% 120.3b
order_may_matter :- commuter_part(_, _, deal_damage(_, _, _)), has(_, keyword(infect)).

commutes(Level, Item, Copies) :-
    commuting_level(Level), commuter(Item, Copies), not order_may_matter.
del(stacked(Level, Item, Copies)) :- commutes(Level, Item, Copies).
add(stacked(Level + Below, Item, Copies)) :-
    commutes(Level, Item, Copies), Below = #sum{N, Other : commuter(Other, N), Other < Item}.
signal(commutes) :- commutes(_, _, _).
note("603.3b", any_order(Player)) :- commutes(_, item(_, _, Player, _, _), _).
