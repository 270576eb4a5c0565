% A proof that the order of the topmost triggers (603.3b) cannot matter, so that one stands for all.
%
% It holds if each only adds to or takes from life totals, or makes creatures larger; nothing reads
% or reacts to either; and no player could be brought to 0 life (704.5a). Every list here names what
% is known to be harmless, so a new construct is never assumed to commute. The search asks for both
% tasks.
%
% Tasks:   may_commute(Instruction), order_commuting
% Reads:   delayed/5, effect/5, in_force/3, life/2, mentioned_static/1, recalled/1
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
% A number sorts before any other term.
additive(apply(modify(What, boost(Power, Toughness)), end_of_turn)) :-
    weighed(apply(modify(What, boost(Power, Toughness)), end_of_turn)), 0 <= Power < a,
    0 <= Toughness < a.

interferes :- weighed(Part), not additive(Part).
interferes :-
    task(may_commute(Whole)), mentions(Whole, Word), not steady(Word), not adding_word(Word).
signal(may_commute) :- task(may_commute(Whole)), mentions(Whole, _), not interferes.

adding_word(seq; targeting; exactly; up_to; gain_life; lose_life; deal_damage; put_counters; pt;
        apply; end_of_turn).

% Words that read no life total, counter, power or toughness.
steady(target(1..3)).
steady(event(subject; other; player)).
steady( self; you; opponents; players; active_player; host; target; event; subject; other; player;
        controller_of; owner_of; all; both; and; or; non; anything; is; zone; battlefield;
        controlled_by; owned_by; type; supertype; subtype; color; name; token; card; permanent;
        tapped; attacking; artifact; creature; enchantment; land; planeswalker; basic; legendary; w;
        u; b; r; g; x; event_amount; count; devotion; plus; times; modify; boost; gain; keyword;
        flying; haste; trample; vigilance; first_strike; double_strike; deathtouch; indestructible;
        menace ).

% The search has asked may_commute of each instruction. What is left depends on the board.

commuting_level(Level) :-
    task(order_commuting), Level = #max{L : stacked(L, _, _)}, stacked(Level, _, _).
commuter(Item, Copies) :- commuting_level(Level), stacked(Level, Item, Copies).
order_may_matter :- commuter(item(Identity, _, _, _, _), _), Identity != none.

% What a trigger, replacement effect or record of this turn watches must be another kind of event.
on_watch(Trigger) :-
    task(order_commuting), ability(_, _, (triggered(Trigger, _); from(_, triggered(Trigger, _)))).
on_watch(Trigger) :- task(order_commuting), delayed(_, Trigger, _, _, _).
on_watch(Pattern) :- task(order_commuting), in_force(_, _, replace(Pattern, _)).
on_watch(Pattern) :- task(order_commuting), recalled(Pattern).
qualifies(where(Role, Filter, Inner), Inner) :- on_watch(where(Role, Filter, Inner)).
qualifies(either(First, Second), (First; Second)) :- on_watch(either(First, Second)).
qualifies(provided(Condition, Inner), Inner) :- on_watch(provided(Condition, Inner)).
qualifies(intervening(Condition, Inner), Inner) :- on_watch(intervening(Condition, Inner)).
qualifies(one_or_more(Inner), Inner) :- on_watch(one_or_more(Inner)).
qualifies(once_per(Role, Inner), Inner) :- on_watch(once_per(Role, Inner)).
qualifies(once_each_turn(Inner), Inner) :- on_watch(once_each_turn(Inner)).
on_watch(Inner) :- qualifies(_, Inner).
unrelated_event(moves(From, To)) :- on_watch(moves(From, To)).
unrelated_event(begins(Step)) :- on_watch(begins(Step)).
unrelated_event(
    casts; plays_land; activates; attacks; blocks; becomes_blocked; combat_damage; draws; discards;
    sacrifices; creates; becomes_tapped; becomes_untapped; tapped_for_mana
).
order_may_matter :- on_watch(Watched), not qualifies(Watched, _), not unrelated_event(Watched).

% 702.179d: the inherent trigger of speed watches for lost life.
order_may_matter :- task(order_commuting), is(_, tally(speed, _)).

% No continuous effect may start, stop or change.
standing_effect(Effect) :- task(order_commuting), mentioned_static(Effect).
plain_replacement(replace(Pattern, Replacement)) :- standing_effect(replace(Pattern, Replacement)).
order_may_matter :-
    standing_effect(Effect), not plain_replacement(Effect), mentions(Effect, Word),
    not steady(Word).
order_may_matter :- task(order_commuting), effect(_, _, _, (as_long_as(_); once(_)), _).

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
