% A proof that the active player cannot win this turn, if the others do nothing more (104.2a).
%
% It adds up every `threat` that could come into play, as if mana were no object and no creature
% blocked that has not yet. If that leaves an opponent with life, and nothing else could end the
% game, the search need not go on. Anything that is not known to be bounded ends the proof.
%
% Tasks:   bound_damage(Player)
% Reads:   commander/2, delayed/5, doubted/3, effect/5, extra_phase/2, face_ability/3,
%          initiative/2, life/2, may_permit/1, monarch/1, printed/2, printed_ability/3, resume_at/1,
%          second_strike_due, stacked/3, this_turn/1, threat/4
% Derives: examine_face/1

#defined threat/4.

aggressor(Player) :- task(bound_damage(Player)).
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
no_bound :- aggressor(_), has(Object, keyword(infect)), zone(Object, _).
no_bound :- aggressor(_), this_turn(next_spell(_, _, _, _, _)).
% These effects are counted in the characteristics already, and last until all damage is done.
no_bound :- aggressor(_), effect(_, _, Effect, _, _), not settled_effect(Effect).
no_bound :- aggressor(_), effect(_, _, _, Duration, _), Duration != end_of_turn.
settled_effect(boosted(Object, Power, Toughness)) :-
    aggressor(_), effect(_, _, boosted(Object, Power, Toughness), _, _).
settled_effect(modify(Object, gain(keyword(Keyword)))) :-
    aggressor(_), effect(_, _, modify(Object, gain(keyword(Keyword))), _, _).

% The abilities that could come into play. An opponent activates none.

in_reserve(Card, f(Name, 1..2)) :-
    aggressor(Player), is(Card, owner(Player)), zone(Card, hand), is(Card, card(Name)).
in_reserve(Card, Face) :- aggressor(_), zone(Card, stack), face(Card, Face).
no_bound :- in_reserve(Card, Face), not printed(Face, _), zone(Card, stack).

in_prospect((Card, Face, N), Ability) :-
    in_reserve(Card, Face), printed_ability(Face, N, Ability), not is_its_item(Card, Ability).
is_its_item(Card, spell(Instruction)) :-
    in_reserve(Card, Face), zone(Card, stack), printed_ability(Face, _, spell(Instruction)).
in_prospect((Level, Item, 1..Copies), spell(Instruction)) :-
    aggressor(_), stacked(Level, Item, Copies), Item = item(_, _, _, _, Instruction),
    Instruction != nothing.

% No state keeps static abilities, so they are read from the face. Whatever grants one has no bound.
examine_face(Face) :- aggressor(_), zone(Object, battlefield), face(Object, Face).
in_prospect((Object, N), Ability) :-
    aggressor(_), zone(Object, battlefield), face(Object, Face), face_ability(Face, N, Ability),
    face_ability(Face, N, (static(_); defining(_))).
in_prospect((Object, Key), Ability) :-
    aggressor(_), zone(Object, battlefield), ability(Object, Key, Ability),
    not goes_unused(Object, Key).
goes_unused(Object, Key) :-
    aggressor(Player), ability(Object, Key, activated(_, _, Restriction)),
    not has(Object, controller(Player)), not mentions(Restriction, by_any_player).
goes_unused(Object, Key) :-
    aggressor(_), ability(Object, Key, activated(tap_symbol, add_mana(_, _), _)).
goes_unused(Object, Key) :-
    aggressor(_), ability(Object, Key, activated(tap_symbol, _, _)), is(Object, tapped).
% 113.6: some work from other zones, or will once their card has moved.
in_prospect((Card, N), from(Place, Ability)) :-
    aggressor(_), zone(Card, _), is(Card, card(Name)),
    printed_ability(f(Name, _), N, from(Place, Ability)).

no_bound :- in_prospect(_, Ability), not threat(Ability, _, _, _).

% The attack that is under way, or yet to come.

before_attack :- aggressor(_), step(main1; begin_combat).
may_strike(Object, Power) :-
    before_attack, aggressor(Player), has(Object, controller(Player)), zone(Object, battlefield),
    has(Object, power(Power)), has(Object, type(creature)), not is(Object, tapped),
    has(Object, keyword(haste)) : is(Object, summoning_sick).
may_strike(Card, Power) :-
    before_attack, in_reserve(Card, Face), printed(Face, power(Power)),
    printed_ability(Face, _, keyword(haste)).
damage_to_come :- aggressor(_), step(attackers; blockers).
damage_to_come :- aggressor(_), second_strike_due.
may_strike(Object, Power) :-
    damage_to_come, is(Object, attacking(_)), zone(Object, battlefield), has(Object, power(Power)),
    has(Object, keyword(trample)) : is(Object, blocked).

some_strike_twice :- may_strike(Object, _), has(Object, keyword(double_strike)).
some_strike_twice :- in_reserve(_, Face), printed_ability(Face, _, keyword(double_strike)).
strikes(2) :- some_strike_twice.
strikes(1) :- aggressor(_), not some_strike_twice.

most_life_lost(Outright + Strikes * (Power + Pumped)) :-
    strikes(Strikes), not no_bound,
    Outright = #sum { N, Key : in_prospect(Key, Ability), threat(Ability, N, _, _) },
    Power = #sum { N, Object : may_strike(Object, N), N > 0 },
    Pumped = #sum {
        N, Key : in_prospect(Key, Ability), threat(Ability, _, N, _), may_strike(_, _);
        N, Key, X : in_prospect(Key, Ability), threat(Ability, _, _, N), may_strike(X, _) }.

signal(no_bound) :- no_bound.
signal(outlasts(Player)) :-
    most_life_lost(Most), playing(Player), not aggressor(Player), life(Player, Life), Life > Most.
