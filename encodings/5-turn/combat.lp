% Being in combat and being removed from it (506.4, 511.3), and who the defending player is (508.5).
%
% Tasks:   end_combat_phase; the instruction remove_from_combat.
% Reads:   after_event, which holds in the step that follows each event's refresh;
%          leaves_combat(Object), which other files may derive.
% Derives: attacker(Creature, Against), blocker(Creature, Attacker), combat_step(Step);
%          refers(Context, defending_player, Player).
% Stores:  combatant(Creature, Controller), attacked_permanent(Object, Controller);
%          defending(Attacker, Player) and attack_made, which outlast a removal from combat.

combat_step(begin_combat; attackers; blockers; damage; end_combat).

% An object that has left the battlefield keeps its status as last known information.
attacker(Creature, Against) :- is(Creature, attacking(Against)), zone(Creature, battlefield).
blocker(Creature, Attacker) :- is(Creature, blocking(Attacker)), zone(Creature, battlefield).

% 506.4
leaves_combat(Creature) :-
    after_event, combatant(Creature, Player), zone(Creature, battlefield),
    not has(Creature, controller(Player)).
leaves_combat(Creature) :-
    after_event, combatant(Creature, _), zone(Creature, battlefield),
    not has(Creature, type(creature)).
del(attacked_permanent(Object, Player)) :-
    after_event, attacked_permanent(Object, Player), not has(Object, controller(Player)).
del(attacked_permanent(Object, Player)) :-
    after_event, attacked_permanent(Object, Player), not has(Object, type(planeswalker)).
next(1, refresh) :- after_event, leaves_combat(_).

select(here, Selection) :- task(remove_from_combat(Selection)).
leaves_combat(Object) :- task(remove_from_combat(Selection)), selected(here, Selection, Object).
next(1, refresh) :- task(remove_from_combat(_)).

del(combatant(Creature, Player)) :- leaves_combat(Creature), combatant(Creature, Player).
del(is(Creature, attacking(Against))) :- leaves_combat(Creature), is(Creature, attacking(Against)).
del(is(Creature, blocking(Attacker))) :- leaves_combat(Creature), is(Creature, blocking(Attacker)).
del(is(Creature, blocked)) :- leaves_combat(Creature).
note("506.4", removed_from_combat(Creature)) :-
    leaves_combat(Creature), combatant(Creature, _), not task(end_combat_phase).

% 511.3, 500.5a
leaves_combat(Creature) :- task(end_combat_phase), combatant(Creature, _).
forget(attack_made; attacked_permanent; defending) :- task(end_combat_phase).
next(1, expire(end_of_combat); 2, refresh) :- task(end_combat_phase).

% 508.5: the defending player is that of the attacker which the ability is about: the one in its
% trigger event, or else its source, or else what its source is attached to.
about_attacker(Context, 1, Object) :-
    look_up(Context, defending_player), binding(Context, event(subject), Object).
about_attacker(Context, 2, Object) :-
    look_up(Context, defending_player), binding(Context, event(other), Object).
about_attacker(Context, 3, Object) :-
    look_up(Context, defending_player), binding(Context, self, Object).
about_attacker(Context, 4, Host) :- about_attacker(Context, 3, Object), is(Object, attached_to(Host)).

% A restriction binds the player outright. With one opponent there is no doubt (506.2).
defender_clue(Context, 0, Player) :-
    look_up(Context, defending_player), binding(Context, defending_player, Player).
defender_clue(Context, Rank, Player) :- about_attacker(Context, Rank, Object), defending(Object, Player).
defender_clue(Context, 5, Player) :-
    look_up(Context, defending_player), step(Step), combat_step(Step),
    playing(Player), not active(Player).
refers(Context, defending_player, Player) :-
    defender_clue(Context, Rank, Player), Rank <= Other : defender_clue(Context, Other, _).
doubt(Context, several_defending_players) :-
    refers(Context, defending_player, Player), refers(Context, defending_player, Other), Player < Other.
