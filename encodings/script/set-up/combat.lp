% Listed attackers and blockers (508.1, 509.1).
%
% Restrictions and costs were judged as they were declared, and much may have changed since.
%
% Tasks:   set_up_blocks, set_up_combat
% Reads:   attackable/2, defending/2, doubted/3, listed_as/2
% Stores:  declared/2, is/2

listed_attacker(Creature, Against) :- task(set_up_combat), listed_as(Creature, attacking(Against)).
illegal("508.1a", not_a_creature_of(Creature, Player)) :-
    listed_attacker(Creature, _), active(Player), not creature_of(Creature, Player).
illegal("508.1b", cannot_be_attacked(Against)) :-
    listed_attacker(_, Against), not attackable(Against, _).
add(declared(Creature, Against)) :- listed_attacker(Creature, Against).
next(1, become_attackers) :- listed_attacker(_, _).

% 508.1f, 702.20b
add(is(Creature, tapped)) :-
    listed_attacker(Creature, _), not has(Creature, keyword(vigilance)),
    not listed_as(Creature, untapped).

next(2, set_up_blocks) :- listed_attacker(_, _), not step(attackers).
listed_blocker(Creature, Attacker) :- task(set_up_blocks), listed_as(Creature, blocking(Attacker)).
illegal("509.1a", not_a_creature_of(Creature, Player)) :-
    listed_blocker(Creature, Attacker), defending(Attacker, Player),
    not creature_of(Creature, Player).
add(declared(Creature, Attacker)) :- listed_blocker(Creature, Attacker).
next(1, become_blockers) :- task(set_up_blocks).

creature_of(Creature, Player) :-
    task(set_up_combat; set_up_blocks), has(Creature, type(creature)),
    has(Creature, controller(Player)), zone(Creature, battlefield).
idle :- task(set_up_combat).

% Unread text may have made it a creature, or given it vigilance.
undecided(Why) :-
    listed_attacker(Creature, _), doubted(Creature, keywords, Why), not is(Creature, tapped),
    not listed_as(Creature, untapped).
listed_combatant(Creature) :- listed_attacker(Creature, _).
listed_combatant(Creature) :- listed_blocker(Creature, _).
undecided(Why) :-
    listed_combatant(Creature), doubted(Creature, _, Why), not creature_of(Creature, _).
unsure :- task(set_up_combat; set_up_blocks), undecided(_).
