% Assigning and dealing combat damage (510), with first strike, double strike and trample.
%
% It proposes the action damage(Source, Recipient, combat).
%
% Tasks:   assign_as_unblocked(Creature, Amount), assign_combat_damage, deal_combat_damage,
%          divide_damage(Attacker, Amount, Manner), trample_over(Attacker, Amount)
% Reads:   apnap/2, attacker/2, blocker/2, combatant/1, divided_by_opponent/1, doubted/3,
%          lethal_damage/2, open_to_attack/1, possible_share/2, ruled/4, sparing, unread_in_combat/1
% Derives: apportioned/2, awaits_share/1, blocks_several/1, dividing/1, holds_off/2, lethal_share/2,
%          more_to_share, next_to_share/1, propose/2, still_attacks/2, strength/2, strikes_now/1,
%          tramples/1
% Stores:  assigned(Source, Recipient, Amount): until it is dealt
%          divides_among(Source, Creature): the creature has yet to get its share
%          second_strike_due, struck_first(Creature): between the two combat damage steps

fighter(Creature) :- task(assign_combat_damage), combatant(Creature), zone(Creature, battlefield).
undecided(Why) :- fighter(_), unread_in_combat(Why).
undecided(Why) :- fighter(Creature), doubted(Creature, _, Why).

% 510.4: who strikes in which step.
quick(Creature) :- fighter(Creature), has(Creature, keyword(first_strike; double_strike)).
strikes_now(Creature) :- quick(Creature), not second_strike_due.
add(struck_first(Creature); second_strike_due) :- quick(Creature), not second_strike_due.
strikes_now(Creature) :- fighter(Creature), not quick(_), not second_strike_due.
strikes_now(Creature) :- fighter(Creature), second_strike_due, not struck_first(Creature).
strikes_now(Creature) :- fighter(Creature), has(Creature, keyword(double_strike)).
forget(second_strike_due; struck_first) :- task(assign_combat_damage).

% 510.1a
assigns_damage(Creature) :- strikes_now(Creature), not ruled(Creature, assigns_no_damage, _, _).
strength(Creature, Power) :-
    assigns_damage(Creature), has(Creature, power(Power)), Power > 0,
    not ruled(Creature, assigns_by_toughness, _, _).
strength(Creature, Toughness) :-
    assigns_damage(Creature), has(Creature, toughness(Toughness)), Toughness > 0,
    ruled(Creature, assigns_by_toughness, _, _).

% 506.4c, 800.4e: what it attacked may be gone.
still_attacks(Creature, Against) :- attacker(Creature, Against), open_to_attack(Against).

% 510.1b, 510.1d
add(assigned(Creature, Against, Amount)) :-
    strength(Creature, Amount), still_attacks(Creature, Against), not is(Creature, blocked).
holds_off(Creature, Attacker) :- blocker(Creature, Attacker), attacker(Attacker, _).
blocks_several(Creature) :-
    holds_off(Creature, Attacker), holds_off(Creature, Other), Attacker < Other.
add(assigned(Creature, Attacker, Amount)) :-
    strength(Creature, Amount), holds_off(Creature, Attacker), not blocks_several(Creature).
% 802.5: after the attacking player has assigned.
next((3, Rank), divide_damage(Creature, Amount, freely)) :-
    strength(Creature, Amount), blocks_several(Creature),
    has(Creature, controller(Player)), apnap(Player, Rank).

% 510.1c. Trample adds no way to assign damage if what is attacked is among the blockers.
tramples(Creature) :-
    has(Creature, keyword(trample)), still_attacks(Creature, Against),
    not blocker(Against, Creature).
% Tramplers come last, since lethal damage allows for what others assign (702.19b). With two, each
% would have to allow for the other.
undecided(several_tramplers_share_a_blocker(Creature)) :-
    holds_off(Creature, Attacker), holds_off(Creature, Other), Attacker < Other,
    strength(Attacker, _), tramples(Attacker), strength(Other, _), tramples(Other).
division(Creature, Amount, (2, 0), trample_over(Creature, Amount)) :-
    strength(Creature, Amount), is(Creature, blocked), tramples(Creature).
division(Creature, Amount, (1, 0), divide_damage(Creature, Amount, freely)) :-
    strength(Creature, Amount), is(Creature, blocked), not tramples(Creature).
next(Rank, Task) :-
    division(Creature, _, Rank, Task), not ruled(Creature, may_ignore_blockers, _, _),
    not ruled(Creature, ignores_blockers, _, _).
next(Rank, assign_as_unblocked(Creature, Amount)) :-
    division(Creature, Amount, Rank, _), ruled(Creature, ignores_blockers, _, _).
next(Rank, one_of(active_player, Task, assign_as_unblocked(Creature, Amount))) :-
    division(Creature, Amount, Rank, Task), ruled(Creature, may_ignore_blockers, _, _),
    not ruled(Creature, ignores_blockers, _, _).
add(assigned(Creature, Against, Amount)) :-
    task(assign_as_unblocked(Creature, Amount)), still_attacks(Creature, Against).
next((4, 0), deal_combat_damage) :- strength(_, _).

% These let a division read its own fight alone, so that one result serves many combats.
add(divides_among(Attacker, Creature)) :- division(Attacker, _, _, _), blocker(Creature, Attacker).
add(divides_among(Creature, Attacker)) :-
    strength(Creature, _), blocks_several(Creature), holds_off(Creature, Attacker).
del(divides_among(Source, Creature)) :- dividing(Source), apportioned(Creature, _).

% 702.19b: lethal damage allows for damage already marked, and (702.2c) is 1 with deathtouch.
dividing(Attacker) :- task(trample_over(Attacker, _); divide_damage(Attacker, _, _)).
awaits_share(Creature) :- dividing(Source), divides_among(Source, Creature).
% Others may have assigned to it, if it blocks them or they block or attack it.
has_other_foes(Creature) :- awaits_share(Creature), blocks_several(Creature).
has_other_foes(Creature) :- awaits_share(Creature), attacker(Creature, _).
has_other_foes(Creature) :- awaits_share(Creature), has(Creature, type(planeswalker; battle)).
assigned_by_other(Creature, Other, Amount) :-
    has_other_foes(Creature), assigned(Other, Creature, Amount), Amount > 0.
doomed(Creature) :- assigned_by_other(Creature, Other, _), has(Other, keyword(deathtouch)).
damage_to_kill(Creature, Lethal - Marked) :-
    awaits_share(Creature), lethal_damage(Creature, Lethal), not doomed(Creature),
    Marked < Lethal,
    Marked = #sum { Amount : is(Creature, damage(Amount));
                    Amount, Other : assigned_by_other(Creature, Other, Amount) }.
lethal_share(Creature, Amount) :-
    dividing(Attacker), damage_to_kill(Creature, Amount), not has(Attacker, keyword(deathtouch)).
lethal_share(Creature, 1) :-
    dividing(Attacker), damage_to_kill(Creature, _), has(Attacker, keyword(deathtouch)).

decider(Player) :-
    dividing(Creature), has(Creature, controller(Player)), not divided_by_opponent(_).
decider(Player) :- divided_by_opponent(Player).
1 { apportioned(Recipient, Amount) : possible_share(Recipient, Amount) } 1 :- possible_share(_, _).
add(assigned(Attacker, Recipient, Amount)) :- dividing(Attacker), apportioned(Recipient, Amount).
chose(assigns(Attacker, Recipient, Amount)) :- dividing(Attacker), apportioned(Recipient, Amount).

% 702.19b: first how much tramples over. 702.19d: all of it, if no blocker is left.
possible_share(Against, Amount) :-
    task(trample_over(Attacker, Amount)), attacker(Attacker, Against), not awaits_share(_).
possible_share(Against, (0; 1..Amount - Lethal)) :-
    task(trample_over(Attacker, Amount)), attacker(Attacker, Against), awaits_share(_),
    Lethal = #sum { Share, Creature : lethal_share(Creature, Share) }.
next(1, divide_damage(Attacker, Amount, freely)) :-
    task(trample_over(Attacker, Amount)), apportioned(_, 0).
next(1, divide_damage(Attacker, Amount - Excess, lethally)) :-
    task(trample_over(Attacker, Amount)), apportioned(_, Excess), Excess > 0.

% 510.1c-d: then each creature's share in turn. The last gets what is left.
least_share(Creature, Amount) :-
    task(divide_damage(_, _, lethally)), lethal_share(Creature, Amount).
next_to_share(Creature) :-
    task(divide_damage(_, _, _)), awaits_share(Creature), Creature <= Other : awaits_share(Other).
more_to_share :- next_to_share(Creature), awaits_share(Other), Other != Creature.
possible_share(Creature, Amount) :-
    task(divide_damage(_, Amount, _)), next_to_share(Creature), not more_to_share.
possible_share(Creature, Least..Amount - Reserved) :-
    task(divide_damage(_, Amount, _)), next_to_share(Creature), more_to_share, not sparing,
    Least = #sum { Share : least_share(Creature, Share) },
    Reserved = #sum { Share, Other : least_share(Other, Share), Other != Creature }.
next(1, divide_damage(Attacker, Amount - Share, Manner)) :-
    task(divide_damage(Attacker, Amount, Manner)), apportioned(_, Share), more_to_share.

% 510.2
propose(damage(Source, Recipient, combat), Amount) :-
    task(deal_combat_damage), assigned(Source, Recipient, Amount), Amount > 0.
forget(assigned; divides_among) :- task(deal_combat_damage).
