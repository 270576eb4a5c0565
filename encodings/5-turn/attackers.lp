% Which attacks may be declared (508.1a-d).
%
% It derives what declarations.lp reads, for the active player.
%
% Tasks:   check_attack, declare_attackers
% Reads:   subtest/3, declaration/1, declaration_size/2, declared/2, heading/1, pairs/3, ruled/4
% Derives: passes/3,
%          attack_pair(Creature, Against), attackable(Against, Defender), bars/4, breaks/3,
%          contender/1, declarer/2, entangled, needs_company, proposed_pair/2, prospect/1,
%          requirement/3

next(1, name_combatants) :- task(declare_attackers), heading(declaring(attackers)).
next(2, check_attack; 3, commit_attack) :- task(declare_attackers).

declarer(Player, "508.1d") :- task(check_attack), active(Player).
proposed_pair(Creature, Against) :- task(check_attack), declared(Creature, Against).
contender(Creature) :-
    task(check_attack), active(Player), zone(Creature, battlefield),
    has(Creature, controller(Player)), has(Creature, type(creature)).
prospect(Against) :- task(check_attack), attackable(Against, _).

% 506.2, 802.2: any opponent can be attacked, and any planeswalker that one controls.
attackable(Player, Player) :- playing(Player), not active(Player).
attackable(Object, Player) :-
    has(Object, type(planeswalker)), zone(Object, battlefield), has(Object, controller(Player)),
    not active(Player).

% 310.8b, 310.8d: and any battle that one protects.
attackable(Battle, Player) :-
    has(Battle, type(battle)), zone(Battle, battlefield), is(Battle, protector(Player)),
    playing(Player), not active(Player).

attack_pair(Creature, Against) :- task(check_attack), contender(Creature), prospect(Against).
attack_pair(Creature, Against) :- task(check_attack), declared(Creature, Against).

% 508.1a
bars(Creature, Against, "508.1a", not_a_creature_of(Creature, Player)) :-
    attack_pair(Creature, Against), not contender(Creature), active(Player).
bars(Creature, Against, "508.1a", is_tapped(Creature)) :-
    attack_pair(Creature, Against), is(Creature, tapped).
bars(Creature, Against, "302.6", is_summoning_sick(Creature)) :-
    attack_pair(Creature, Against), is(Creature, summoning_sick), not has(Creature, keyword(haste)),
    not hastened(Creature, Against).
test(Env, Filter, Against) :-
    attack_pair(Creature, Against), ruled(Creature, attacks_as_if_hasty(Filter), Env, _).
hastened(Creature, Against) :-
    attack_pair(Creature, Against), ruled(Creature, attacks_as_if_hasty(Filter), Env, _),
    matches(Env, Filter, Against).
bars(Creature, Against, "508.1b", cannot_be_attacked(Against)) :-
    attack_pair(Creature, Against), not prospect(Against).

% 508.1c: restrictions on one creature.
bars(Creature, Against, "702.3b", has_keyword(Creature, defender)) :-
    attack_pair(Creature, Against), has(Creature, keyword(defender)),
    not excused_from_defender(Creature, Against).
excused_from_defender(Creature, Against) :-
    attack_pair(Creature, Against), ruled(Creature, ignores_defender, _, _).
test(Env, Filter, Against) :-
    attack_pair(Creature, Against), ruled(Creature, ignores_defender_against(Filter), Env, _).
excused_from_defender(Creature, Against) :-
    attack_pair(Creature, Against), ruled(Creature, ignores_defender_against(Filter), Env, _),
    matches(Env, Filter, Against).
bars(Creature, Against, "508.1c", restricted(Creature, cant_attack, Id)) :-
    attack_pair(Creature, Against), ruled(Creature, cant_attack, _, Id).

test(Env, Filter, Against) :-
    attack_pair(Creature, Against), ruled(Creature, cant_attack_any(Filter), Env, _).
bars(Creature, Against, "508.1c", restricted(Creature, cant_attack_any(Filter), Id)) :-
    attack_pair(Creature, Against), ruled(Creature, cant_attack_any(Filter), Env, Id),
    matches(Env, Filter, Against).

attack_proviso(Creature, Against, env(defending_player, Player, Env), Condition, Id) :-
    attack_pair(Creature, Against), attackable(Against, Player),
    ruled(Creature, cant_attack_unless(Condition), Env, Id).
ask(Context, Condition) :- attack_proviso(_, _, Context, Condition, _).
bars(Creature, Against, "508.1c", restricted(Creature, cant_attack_unless(Condition), Id)) :-
    attack_proviso(Creature, Against, Context, Condition, Id), not holds(Context, Condition).

% 508.1c: restrictions on the attack as a whole.
needs_company :- task(check_attack), contender(Creature), ruled(Creature, cant_attack_alone, _, _).
entangled :- task(check_attack), ruled(_, (most_attackers(_); most_attackers_against(_)), _, _).
breaks(Attack, "508.1c", restricted(Creature, cant_attack_alone, Id)) :-
    task(check_attack), ruled(Creature, cant_attack_alone, _, Id),
    pairs(Attack, Creature, _), declaration_size(Attack, 1).
breaks(Attack, "508.1c", restricted(Player, most_attackers(Most), Id)) :-
    task(check_attack), active(Player), ruled(Player, most_attackers(Most), _, Id),
    declaration_size(Attack, Count), Count > Most.
breaks(Attack, "508.1c", restricted(Player, most_attackers_against(Most), Id)) :-
    task(check_attack), ruled(Player, most_attackers_against(Most), _, Id), declaration(Attack),
    #count { Creature : pairs(Attack, Creature, Player) } > Most.

entangled :- task(check_attack), contender(Creature), ruled(Creature, attacks_only_alone, _, _).
breaks(Attack, "508.1c", restricted(Creature, attacks_only_alone, Id)) :-
    task(check_attack), ruled(Creature, attacks_only_alone, _, Id), pairs(Attack, Creature, _),
    not declaration_size(Attack, 1).

% 508.1d: requirements.
requirement(required(Creature, must_attack, Id), Creature, Against) :-
    attack_pair(Creature, Against), ruled(Creature, must_attack, _, Id).
test(Env, Filter, Against) :-
    attack_pair(Creature, Against), ruled(Creature, must_attack_any(Filter), Env, _).
requirement(required(Creature, must_attack_any(Filter), Id), Creature, Against) :-
    attack_pair(Creature, Against), ruled(Creature, must_attack_any(Filter), Env, Id),
    matches(Env, Filter, Against).

attack_duty(Player, Filter, Env, Id) :-
    task(check_attack), active(Player), ruled(Player, must_send_attacker(Filter), Env, Id).
test(Env, Filter, Against) :- attack_pair(_, Against), attack_duty(_, Filter, Env, _).
requirement(required(Player, must_send_attacker(Filter), Id), Creature, Against) :-
    attack_pair(Creature, Against), attack_duty(Player, Filter, Env, Id),
    matches(Env, Filter, Against).

% 701.15b: goading makes two requirements, and (701.15d) only once for each player who goads.
context(Env) :- task(check_attack), ruled(_, goaded, Env, _).
goaded_by(Creature, Player) :-
    task(check_attack), ruled(Creature, goaded, Env, _), binding(Env, you, Player).
requirement(goaded_to_attack(Creature, Player), Creature, Against) :-
    attack_pair(Creature, Against), goaded_by(Creature, Player).
requirement(goaded_to_attack_another(Creature, Player), Creature, Against) :-
    attack_pair(Creature, Against), goaded_by(Creature, Player), playing(Against),
    Against != Player.

% 701.15b
passes(Context, goaded, Creature) :- subtest(Context, goaded, Creature), ruled(Creature, goaded, _, _).
