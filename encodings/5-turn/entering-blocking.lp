% Creatures that are put onto the battlefield blocking (509.4).
%
% Tasks:   enter_blocking(Creature, Attacker)
% Reads:   arriving/3, attacker/2, band_mate/2, defending/2
% Derives: occurs/1
% Stores:  combatant/1, fought/1, is/2

select(Context, Reference) :- arriving(_, Context, blocking(Reference)).
next(arrival_combat, enter_blocking(New, Attacker)) :-
    arriving(New, Context, blocking(Reference)), selected(Context, Reference, Attacker).

% 509.4a, 506.3e
idle :- task(enter_blocking(_, _)).
joins_block(Creature, Attacker) :-
    task(enter_blocking(Creature, Attacker)), attacker(Attacker, _), defending(Attacker, Player),
    has(Creature, controller(Player)), has(Creature, type(creature)).
add(is(Creature, blocking(Attacker)); is(Attacker, blocked); combatant(Creature)) :-
    joins_block(Creature, Attacker).

add(fought(Creature)) :- joins_block(Creature, _), read_anywhere(combat_record).
undecided(rule_not_encoded("702.22h")) :- joins_block(_, Attacker), band_mate(Attacker, _).

% 509.3a-d: it never "blocked", but the attacker does become blocked by it.
occurs(event(blocked_by, Attacker, Creature, Player, none)) :-
    joins_block(Creature, Attacker), active(Player), watched(blocked_by).
occurs(event(becomes_blocked, Attacker, none, Player, none)) :-
    joins_block(_, Attacker), not is(Attacker, blocked), active(Player), watched(becomes_blocked).
