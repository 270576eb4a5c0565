% The rules behind an attack, a block or an assignment of combat damage (506-510).
%
% Tasks:   apply/2, become_attackers/0, trample_over/2
% Reads:   attacker/2, awaits_share/1, blocker/2, combatant/1, declarer/2, explaining/0,
%          joins_attack/2, new_block/3, performing/2, printed/2, requirement/3, ruled/4,
%          still_attacks/2, strength/2, strikes_now/1, toll/4

newly_attacking(Creature) :- explaining, task(become_attackers), joins_attack(Creature, _).
note("702.10b", attacks_with_haste(Creature)) :-
    newly_attacking(Creature), is(Creature, summoning_sick), has(Creature, keyword(haste)).
note("702.20b", attacks_untapped(Creature)) :-
    newly_attacking(Creature), has(Creature, keyword(vigilance)).
note("302.6", controlled_long_enough(Creature)) :-
    newly_attacking(Creature), face(Creature, f(Name, N)), not printed(f(Name, N), type(creature)),
    not is(Creature, summoning_sick).
note("508.1h", attack_costs(Creature, Id, Mana)) :- explaining, toll(Creature, _, Id, Mana).
note(Rule, if_able(Requirement)) :- explaining, requirement(Requirement, _, _), declarer(_, Rule).
note("702.17b", blocks_with_reach(Creature, Attacker)) :-
    explaining, new_block(Creature, Attacker, _), has(Attacker, keyword(flying)),
    has(Creature, keyword(reach)).

% What comes too late to change who is in combat.
given_in_combat(Creature, Word) :-
    explaining, task(apply(Effect, _)), selected(here, _, Creature), combatant(Creature),
    mentions(Effect, Word).
note("506.4a", attacks_already(Creature, Word)) :-
    given_in_combat(Creature, Word), is(Creature, attacking(_)),
    Word = (vigilance; defender; cant_attack).
note("506.4a", blocks_are_declared(Creature)) :-
    given_in_combat(Creature, (flying; menace; protection; landwalk; cant_block; cant_be_blocked;
                               cant_be_blocked_by)),
    not step(attackers).
note("506.4b", stays_in_combat(Creature)) :-
    explaining, performing((tap(Creature); untap(Creature)), _), combatant(Creature).

strike_rule(first_strike, "702.7b"; double_strike, "702.4b").
note(Rule, strikes_first(Creature, Keyword)) :-
    explaining, strikes_now(Creature), has(Creature, keyword(Keyword)), strike_rule(Keyword, Rule).
note("510.1a", assigns_toughness(Creature, Id)) :-
    explaining, strength(Creature, _), ruled(Creature, assigns_by_toughness, _, Id).
note("510.1a", assigns_nothing(Creature)) :-
    explaining, strikes_now(Creature), not strength(Creature, _).
note("506.4c", attacks_nothing(Creature)) :-
    explaining, strength(Creature, _), attacker(Creature, Against),
    not still_attacks(Creature, Against).
note("702.19b", tramples_over(Creature)) :- explaining, task(trample_over(Creature, _)), awaits_share(_).
note("702.19d", tramples_freely(Creature)) :-
    explaining, task(trample_over(Creature, _)), not awaits_share(_).
note("702.2c", one_is_lethal(Creature)) :-
    explaining, task(trample_over(Creature, _)), has(Creature, keyword(deathtouch)).
note("702.19a", trample_is_for_combat(Source)) :-
    explaining, performing(damage(Source, Creature, Kind), _), Kind != combat,
    has(Source, keyword(trample)), has(Creature, type(creature)).
still_blocking(Creature, Attacker) :- explaining, strikes_now(Attacker), blocker(Creature, Attacker).
note("509.1h", blocked_all_the_same(Attacker, Creature)) :-
    still_blocking(Creature, Attacker), has(Attacker, keyword(flying)),
    not has(Creature, keyword(flying)), not has(Creature, keyword(reach)).
evades(Attacker, Env, Filter, Creature) :-
    still_blocking(Creature, Attacker), ruled(Attacker, cant_be_blocked_by(Filter), Env, _).
test(Env, Filter, Creature) :- evades(_, Env, Filter, Creature).
note("509.1h", blocked_all_the_same(Attacker, Creature)) :-
    evades(Attacker, Env, Filter, Creature), matches(Env, Filter, Creature).
