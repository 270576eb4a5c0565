% A proof that the active player cannot win this turn (104.2a).
%
% It adds up the threats that could come into play (threats.lp). If that leaves an opponent with
% life, and nothing else could end their game, the search need not go on. The others are taken only
% to pass, or with `blocking` to block the strongest attackers too.
%
% Tasks:   bound_damage(Player, passing/blocking)
% Reads:   acts_freely/1, borne/3, commander/2, declared/2, declares_freely/1, delayed/5,
%          doubted/3, effect/5, extra_phase/2, face_ability/3, falls_on/3, in_reserve/3,
%          initiative/2, library_size/2, life/2, looms/5, may_declare/2, may_permit/1, monarch/1,
%          most_uses/2, printed/2, printed_ability/3, resume_at/1, ruled/4,
%          second_strike_due, this_turn/1, unforeseeable, waiting/3
% Derives: aggressor(Player), before_attack, damage_to_come

aggressor(Player) :- task(bound_damage(Player, _)).
no_bound :- aggressor(Player), not active(Player).
no_bound :- aggressor(_), step(untap; upkeep; draw).
no_bound :- aggressor(_), extra_phase(_, _).
no_bound :- aggressor(_), resume_at(_).
no_bound :- aggressor(_), delayed(_, _, _, _, _).
no_bound :- aggressor(_), monarch(_).
no_bound :- aggressor(_), initiative(_, _).
no_bound :- aggressor(_), doubted(_, _, _).
no_bound :- aggressor(_), commander(_, _).
no_bound :- aggressor(_), may_permit(_).
no_bound :- aggressor(_), has(_, subtype(enchantment, "Room")).
no_bound :- aggressor(_), is(_, (face_down; tally(_, _); marked(_); exiled_until(_, _))).
no_bound :- aggressor(_), is(_, (on_adventure(_); awaits_monarch(_))).
no_bound :- aggressor(_), zone(_, (command; phased_out)).
no_bound :- aggressor(_), has(Object, type(battle)), zone(Object, _).
% 702.90b
no_bound :- may_strike(Object, _), has(Object, keyword(infect)).
no_bound :- borne(_, _, life), has(_, keyword(infect)).
no_bound :- aggressor(_), this_turn(next_spell(_, _, _, _, _)).
no_bound :- aggressor(_), waiting(_, _, _).
no_bound :- unforeseeable.
no_bound :- borne(_, _, unbounded).
no_bound :- borne(_, Player, permission), aggressor(Player).
no_bound :- borne(_, _, counter(named("decayed"; "exalted"; "shadow"))).
% These effects are counted in the state already, and last until all damage is done.
no_bound :- aggressor(_), effect(_, _, Effect, _, _), not settled_effect(Effect).
no_bound :- aggressor(_), effect(_, _, _, Duration, _), Duration != end_of_turn.
settled_effect(boosted(Object, Power, Toughness)) :-
    aggressor(_), effect(_, _, boosted(Object, Power, Toughness), _, _).
settled_effect(modify(Object, gain(keyword(Keyword)))) :-
    aggressor(_), effect(_, _, modify(Object, gain(keyword(Keyword))), _, _).
settled_effect(rule(Selection, Rule)) :-
    aggressor(_), effect(_, _, rule(Selection, Rule), _, _), Rule = (cant_block; cant_be_blocked).

% An unknown card could be anything on the battlefield, but is never played from a hand.
has_unknown(Player) :-
    aggressor(_), is(Card, card(unknown)), is(Card, owner(Player)), zone(Card, (hand; library)).
has_unknown(Player) :-
    aggressor(_), library_size(Player, Size),
    Size > #count { Card : zone(Card, library), is(Card, owner(Player)) }.
no_bound :- borne(_, Player, fetches), has_unknown(Player).
signal(unknown_in_hand) :- outlasting(_), in_reserve(_, f(unknown, _), _).
signal(unknown_in_hand) :-
    outlasting(_), aggressor(Player), borne(_, Player, (draws; finds)), has_unknown(Player).

% The attack that is under way, or yet to come.

declaring_attack :- aggressor(Player), step(attackers), declares_freely(Player).
before_attack :- aggressor(_), step(main1; begin_combat).
before_attack :- declaring_attack.
damage_to_come :- aggressor(_), step(attackers; blockers).
damage_to_come :- aggressor(_), second_strike_due.

yet_to_declare :- before_attack, not declaring_attack.
may_strike(Object, Power) :-
    yet_to_declare, aggressor(Player), has(Object, controller(Player)), zone(Object, battlefield),
    has(Object, power(Power)), has(Object, type(creature)), not is(Object, tapped),
    has(Object, keyword(haste)) : is(Object, summoning_sick).
may_strike(Card, Power) :-
    yet_to_declare, in_reserve(Card, Face, _), printed(Face, power(Power)),
    printed_ability(Face, _, keyword(haste)).
may_strike(Object, Power) :- declaring_attack, declared(Object, _), has(Object, power(Power)).
may_strike(Object, Power) :- declaring_attack, may_declare(Object, _), has(Object, power(Power)).
may_strike(Object, Power) :-
    damage_to_come, is(Object, attacking(_)), zone(Object, battlefield), has(Object, power(Power)),
    not is_stopped(Object).
% 509.1h, 702.19e
is_stopped(Object) :-
    aggressor(Player), is(Object, blocked), not has(Object, keyword(trample)),
    not borne(in_time, Player, trample).

% A power that a card's text defines is not printed on it.
no_bound :-
    yet_to_declare, in_reserve(_, Face, _), printed_ability(Face, _, keyword(haste)),
    printed(Face, type(creature)), not printed(Face, power(_)).
no_bound :- yet_to_declare, aggressor(Player), borne(in_time, Player, attacker).
no_bound :- before_attack, aggressor(Player), borne(in_time, Player, combat).
no_bound :- damage_to_come, aggressor(Player), borne(in_time, Player, combat).

% The most that a threat comes to over all the uses of its ability.
in_all(When, Use, Whom, Kind, Times * N) :-
    looms(When, Use, Whom, Kind, N), N != any, most_uses(Use, Times), is_counted(Kind).
in_all(When, Use, Whom, Kind, any) :-
    looms(When, Use, Whom, Kind, _), not most_uses(Use, _), is_counted(Kind).
in_all(When, Use, Whom, Kind, any) :-
    looms(When, Use, Whom, Kind, any), not most_uses(Use, 0), is_counted(Kind).
is_counted(life; power; power_each; defence).

own_pump(Object, Use, Amount) :-
    in_all(in_time, Use, self, power, Amount), Use = use(held(Object, _, _), _, _, _).
% As `any` is no number, it is greater than all.
most_power(Object, any) :- may_strike(Object, _), own_pump(Object, _, any).
most_power(Object, Most) :-
    may_strike(Object, _), not own_pump(Object, _, any),
    Most = #sum { Power, base : may_strike(Object, Power), Power > 0;
                  N, Use : own_pump(Object, Use, N) }.
pump(Use, Whom, Kind, Amount) :-
    in_all(in_time, Use, Whom, Kind, Amount), Kind = (power; power_each), Whom != self,
    aggressor(Player), falls_on(Use, Whom, Player).

some_strike_twice :- may_strike(Object, _), has(Object, keyword(double_strike)).
some_strike_twice :- in_reserve(_, Face, _), printed_ability(Face, _, keyword(double_strike)).
some_strike_twice :- aggressor(Player), borne(in_time, Player, double_strike).
strikes(2) :- some_strike_twice.
strikes(1) :- aggressor(_), not some_strike_twice.

% 509.1a: the blocks that a player can be sure to make, whatever is done first.

blockers_lost(Player, (Use, Whom), Amount) :-
    task(bound_damage(_, blocking)), in_all(in_time, Use, Whom, defence, Amount), Whom != self,
    falls_on(Use, Whom, Player).
defends(Player) :-
    task(bound_damage(_, blocking)), acts_freely(Player), opposing(Player),
    step(main1; begin_combat; attackers), not blockers_lost(Player, _, any),
    not has(_, supertype(world)), not effect(_, _, rule(_, _), _, _),
    not at_risk_together(Player).
% With one permanent, others may go: it may keep them alive, or be attached to one.
at_risk_together(Player) :-
    blockers_lost(Player, _, N), N > 0, has(Object, controller(Player)), zone(Object, battlefield),
    face(Object, Face), face_ability(Face, _, static(Effect)), mentions(Effect, modify).

out_of_the_ordinary(Object) :- defends(_), ruled(Object, _, _, _).
out_of_the_ordinary(Object) :- defends(_), ability(Object, _, protection(_)).
out_of_the_ordinary(Object) :-
    defends(_), looms(in_time, use(held(Object, _, _), _, _, _), self, defence, _).
sure_blocker(Player, Object) :-
    defends(Player), has(Object, controller(Player)), zone(Object, battlefield),
    has(Object, type(creature)), not is(Object, tapped), not is(Object, damage(_)),
    not out_of_the_ordinary(Object).
sure_blockers(Player, Count) :-
    defends(Player),
    Count = #sum { 1, Object : sure_blocker(Player, Object);
                   -N, Key : blockers_lost(Player, Key, N) }.
easily_blocked(Object, Most) :-
    defends(_), most_power(Object, Most), zone(Object, battlefield),
    not out_of_the_ordinary(Object), not has(Object, keyword(flying)),
    not has(Object, keyword(menace)), not has(Object, keyword(trample)).
held_off(Player, Object) :-
    easily_blocked(Object, Most), sure_blockers(Player, Count),
    #count { Other : easily_blocked(Other, More), (More, Other) > (Most, Object) } < Count.

% What each opponent could lose.

opposing(Player) :- aggressor(Other), playing(Player), Player != Other.
gets_through(Player, Object, Most) :-
    opposing(Player), most_power(Object, Most), not held_off(Player, Object).
life_at_stake(Player, (Use, Whom), Amount) :-
    opposing(Player), in_all(at_all, Use, Whom, life, Amount), falls_on(Use, Whom, Player).
power_at_stake(Player, (Use, Whom), Amount) :-
    pump(Use, Whom, power, Amount), gets_through(Player, _, _).
power_at_stake(Player, (Use, Whom, Object), Amount) :-
    pump(Use, Whom, power_each, Amount), gets_through(Player, Object, _).
power_at_stake(Player, Object, Most) :- gets_through(Player, Object, Most).

% 704.5b, 704.5c, 728.1
may_lose(Player) :- opposing(Player), borne(_, Player, (draws; counter(named("poison"; "rad")))).
may_lose(Player) :-
    opposing(Player), borne(_, Player, proliferates), is(Player, counters(named("poison"), _)).
may_lose(Player) :- life_at_stake(Player, _, any).
may_lose(Player) :- power_at_stake(Player, _, any).

has_a_bound(Player) :- opposing(Player), not may_lose(Player), not no_bound.
outlasting(Player) :-
    has_a_bound(Player), life(Player, Life), strikes(Strikes),
    Life > #sum { N, life, Key : life_at_stake(Player, Key, N), N != any;
                  Strikes * N, power, Key : power_at_stake(Player, Key, N), N != any }.

idle :- task(bound_damage(_, _)).
signal(outlasts(passing)) :- outlasting(Player), not held_off(Player, _).
signal(outlasts(blocking)) :- outlasting(Player), held_off(Player, _).
