% Locking and unlocking the doors of a Room (709.5).
%
% A script unlocks a door, a special action, with an `activate` step. The events are unlocks(Name)
% and fully_unlocks.
%
% Tasks:   set_up/0, lock_door/1, open_door/2, pay_to_unlock/3, script_activate/0, timestamps/0,
%          unlock_door/1
% Reads:   bad_moment/2, built_on_face/2, from_spell/2, layout/2, performing/2, printed/2,
%          several_uses/0, usable_source/1, use_taken/2
% Derives: falls_short/0, needs_timestamp/1, occurs/1, possible_use/2, unwrap/1
%          room(Name): this card has a shared type line
% Stores:  cost_due/2, is/2

room(Name) :- layout(Name, "split"), printed(f(Name, 1), subtype(enchantment, "Room")).

unwrap(Object) :- needs_doors(Object).
door(Object, Half, f(Name, Half)) :-
    needs_doors(Object), built_on_face(Object, f(Name, _)), room(Name), Half = 1..2.
locked(Object, Half, Face) :- door(Object, Half, Face), not is(Object, marked(unlocked(Half))).

% A scenario lists a Room by the door that is unlocked.
add(is(Object, marked(unlocked(Half)))) :-
    task(set_up), face(Object, f(Name, Half)), room(Name), zone(Object, battlefield).

% 709.5d, 709.5h: the half that was cast is unlocked as it enters.
needs_doors(Spell) :- from_spell(Spell, _), room(_).
add(is(New, marked(unlocked(Half)))) :-
    from_spell(Spell, New), built_on_face(Spell, f(Name, Half)), room(Name).
needs_doors(New) :- performing(enter(_, New, resolved), _), room(_).
opens(New, Half) :-
    performing(enter(_, New, resolved), _), door(New, Half, _), is(New, marked(unlocked(Half))).

% 709.5e, 116.2m
needs_doors(Object) :-
    task(script_activate), usable_source(Object), zone(Object, battlefield), room(_).
possible_use(Object, pay_to_unlock(Object, Half, Face)) :-
    task(script_activate), locked(Object, Half, Face), not bound(given(ability), _),
    not bound(given(worded), _).
chose(unlocks(Face)) :- several_uses, use_taken(_, pay_to_unlock(_, _, Face)).
illegal("709.5e", not_controller(Player, Object)) :-
    task(pay_to_unlock(Object, _, _)), bound(you, Player), not has(Object, controller(Player)).
illegal("709.5e", sorcery_timing(Object, Why)) :-
    task(pay_to_unlock(Object, _, _)), bad_moment(_, Why).
add(cost_due(Symbol, mana(Symbol, N))) :-
    task(pay_to_unlock(_, _, Face)), printed(Face, symbol(Symbol, N)).
next(1, pay_due(special); 2, open_door(Object, Half)) :- task(pay_to_unlock(Object, Half, _)).
needs_doors(Object) :- task(open_door(Object, _)), zone(Object, battlefield).
opens(Object, Half) :- task(open_door(Object, Half)), locked(Object, Half, _).

% 709.5f, 709.5g
select(here, Reference) :- task(unlock_door(Reference); lock_door(Reference)).
needs_doors(Object) :-
    task(unlock_door(Reference); lock_door(Reference)), selected(here, Reference, Object),
    zone(Object, battlefield).
door_to_turn(Object, Half, Face) :- task(unlock_door(_)), locked(Object, Half, Face).
door_to_turn(Object, Half, Face) :-
    task(lock_door(_)), door(Object, Half, Face), not locked(Object, Half, Face).
option(Face) :- door_to_turn(_, _, Face).
pick_between(1, 1) :- door_to_turn(_, _, _).
decider(Player) :- door_to_turn(_, _, _), bound(you, Player).
falls_short :- task(unlock_door(_); lock_door(_)), not door_to_turn(_, _, _).
next(1, open_door(Object, Half)) :-
    task(unlock_door(_)), door_to_turn(Object, Half, Face), picked(Face).
del(is(Object, marked(unlocked(Half)))) :-
    task(lock_door(_)), door_to_turn(Object, Half, Face), picked(Face).
next(1, refresh) :- task(lock_door(_)).

add(is(Object, marked(unlocked(Half)))) :- opens(Object, Half).
note("709.5c", unlocks(Player, Face)) :-
    opens(Object, Half), door(Object, Half, Face), has(Object, controller(Player)).
occurs(event(unlocks(Door), Object, none, Player, none)) :-
    opens(Object, Half), door(Object, Half, Face), printed(Face, name(Door)),
    has(Object, controller(Player)).

% 709.5i
occurs(event(fully_unlocks, Object, none, Player, none)) :-
    opens(Object, Half), is(Object, marked(unlocked(3 - Half))), has(Object, controller(Player)).

% 613.7a: the abilities of a door date from when the Room entered.
needs_timestamp(Object) :-
    task(timestamps), has(Object, subtype(enchantment, "Room")), zone(Object, battlefield).
