% Being in combat and being removed from it (506.4, 511.3), and who the defending player is (508.5).
%
% The tests that speak of combat, and the reference defending_player, are here too.
%
% Tasks:   end_combat_phase, note_control, remove_from_combat(Selection)
% Reads:   ask/2, attack_made, changes_hands/1, look_up/2, subtest/3
%          leaves_combat(Object): other files may derive it too
%          combatant(Creature), under_attack(Planeswalker): it is in combat
%          defending(Attacker, Player), attacked_player(Player), fought(Creature): these, and
%              attack_made, outlast a removal from combat
% Derives: attacker(Creature, Against), blocker(Creature, Attacker), combat_step(Step), doubt/2,
%          leaves_combat/1, open_to_attack(Against), passes/3, refers/3, satisfied/2

combat_step(begin_combat; attackers; blockers; damage; end_combat).

% An object that has left the battlefield keeps its status as last known information.
attacker(Creature, Against) :- is(Creature, attacking(Against)), zone(Creature, battlefield).
blocker(Creature, Attacker) :- is(Creature, blocking(Attacker)), zone(Creature, battlefield).

% 506.4, checked at the end of every refresh.
leaves_combat(Creature) :- changes_hands(Creature), combatant(Creature).
leaves_combat(Creature) :-
    task(note_control), combatant(Creature), zone(Creature, battlefield),
    not has(Creature, type(creature)).
del(under_attack(Object)) :- changes_hands(Object), under_attack(Object).
del(under_attack(Object)) :-
    task(note_control), under_attack(Object), not has(Object, type(planeswalker)),
    not has(Object, type(battle)).
next(1, refresh) :- task(note_control), leaves_combat(_).

select(here, Selection) :- task(remove_from_combat(Selection)).
leaves_combat(Object) :- task(remove_from_combat(Selection)), selected(here, Selection, Object).
next(1, refresh) :- task(remove_from_combat(_)).

del(combatant(Creature)) :- leaves_combat(Creature).
del(is(Creature, attacking(Against))) :- leaves_combat(Creature), is(Creature, attacking(Against)).
del(is(Creature, blocking(Attacker))) :- leaves_combat(Creature), is(Creature, blocking(Attacker)).
del(is(Creature, blocked)) :- leaves_combat(Creature).
note("506.4", removed_from_combat(Creature)) :-
    leaves_combat(Creature), combatant(Creature), not task(end_combat_phase).

% 511.3, 500.5a
leaves_combat(Creature) :- task(end_combat_phase), combatant(Creature).
forget(attack_made; attacked_player; fought; under_attack; defending) :- task(end_combat_phase).
next(1, expire(end_of_combat)) :- task(end_combat_phase).
next(2, refresh) :- task(end_combat_phase), combatant(_).

% 508.5: the defending player is that of the attacker which the ability is about: the one in its
% trigger event, or else its source, or else what its source is attached to.
about_attacker(Context, 1, Object) :-
    look_up(Context, defending_player), binding(Context, event(subject), Object).
about_attacker(Context, 2, Object) :-
    look_up(Context, defending_player), binding(Context, event(other), Object).
about_attacker(Context, 3, Object) :-
    look_up(Context, defending_player), binding(Context, self, Object).
about_attacker(Context, 4, Host) :-
    about_attacker(Context, 3, Object), is(Object, attached_to(Host)).

% A restriction binds the player outright. With one opponent there is no doubt (506.2).
defender_clue(Context, 0, Player) :-
    look_up(Context, defending_player), binding(Context, defending_player, Player).
defender_clue(Context, Rank, Player) :-
    about_attacker(Context, Rank, Object), defending(Object, Player).
defender_clue(Context, 5, Player) :-
    look_up(Context, defending_player), step(Step), combat_step(Step),
    playing(Player), not active(Player).
refers(Context, defending_player, Player) :-
    defender_clue(Context, Rank, Player), Rank <= Other : defender_clue(Context, Other, _).
doubt(Context, several_defending_players) :-
    refers(Context, defending_player, Player), refers(Context, defending_player, Other),
    Player < Other.

% 506.4c: a planeswalker that has been removed from combat is no longer attacked.
look_up(Context, Reference) :- look_up(Context, attacked_by(Reference)).
refers(Context, attacked_by(Reference), Against) :-
    look_up(Context, attacked_by(Reference)), refers(Context, Reference, Creature),
    is(Creature, attacking(Against)), open_to_attack(Against).
open_to_attack(Player) :- playing(Player).
open_to_attack(Object) :- under_attack(Object), zone(Object, battlefield).

passes(Context, fought_this_combat, Creature) :-
    subtest(Context, fought_this_combat, Creature), fought(Creature).
% 509.1h: an attacker is neither blocked nor unblocked until blockers are declared.
passes(Context, unblocked, Creature) :-
    subtest(Context, unblocked, Creature), is(Creature, attacking(_)), not is(Creature, blocked),
    step(blockers; damage; end_combat).

% 800.4i: a player who has since left was attacked all the same.
refers(Context, attacked_players, Player) :-
    look_up(Context, attacked_players), attacked_player(Player).

look_up(Context, Reference) :-
    subtest(Context, (attacking_at(Reference); blocks(Reference); blocked_by(Reference)), _).
passes(Context, attacking_at(Reference), Creature) :-
    subtest(Context, attacking_at(Reference), Creature), refers(Context, Reference, Against),
    is(Creature, attacking(Against)).
passes(Context, blocks(Reference), Creature) :-
    subtest(Context, blocks(Reference), Creature), refers(Context, Reference, Attacker),
    is(Creature, blocking(Attacker)), is(Attacker, attacking(_)).
passes(Context, blocked_by(Reference), Attacker) :-
    subtest(Context, blocked_by(Reference), Attacker), refers(Context, Reference, Creature),
    is(Creature, blocking(Attacker)), is(Attacker, attacking(_)).

satisfied(Context, attack_was_made) :- ask(Context, attack_was_made), attack_made.
