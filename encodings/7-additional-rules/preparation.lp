% Preparation cards (722).
%
% The copy that a prepared permanent has in exile is no card, and nothing can refer to it there. So
% it is made only as it is cast, by a `cast` step for the permanent.
%
% Tasks:   set_up/0, cast_prepare_spell/1, prepare/1, script_cast/0
% Reads:   arriving/3, built_on_face/2, face_to_cast/1, layout/2, new_object/2, spell_cast/2,
%          to_cast/2, usable_source/1
% Derives: castable_face/1, casts_its_copy/1, falls_short/0, make/1, permission/4, possible_use/2,
%          unmarked/2, unwrap/1
% Stores:  face/2, zone/2
%          is(Permanent, Status): marked(prepared), and prepare_spell(Face)

% 722.3a
select(here, Selection) :- task(prepare(Selection)).
to_prepare(Permanent) :-
    task(prepare(Selection)), selected(here, Selection, Permanent), zone(Permanent, battlefield).
to_prepare(New) :- arriving(New, _, prepared).
unwrap(Object) :- to_prepare(Object).
newly_prepared(Object, f(Name, 2)) :-
    to_prepare(Object), built_on_face(Object, f(Name, 1)), layout(Name, "prepare"),
    not is(Object, marked(prepared)).

% A scenario may list one by its prepare spell, to say that it is prepared.
listed_prepared(Object, Name) :-
    task(set_up), face(Object, f(Name, 2)), layout(Name, "prepare"), zone(Object, battlefield).
del(face(Object, f(Name, 2))) :- listed_prepared(Object, Name).
add(face(Object, f(Name, 1))) :- listed_prepared(Object, Name).
newly_prepared(Object, f(Name, 2)) :- listed_prepared(Object, Name).

add(is(Object, (marked(prepared); prepare_spell(Face)))) :- newly_prepared(Object, Face).
next(1, refresh) :- task(prepare(_)), newly_prepared(_, _).
falls_short :- task(prepare(_)), not newly_prepared(_, _).

% 722.3b
del(is(Object, prepare_spell(Face))) :- unmarked(Object, prepared), is(Object, prepare_spell(Face)).

% 722.3c
casts_its_copy(Permanent) :-
    task(script_cast), usable_source(Permanent), zone(Permanent, battlefield),
    is(Permanent, marked(prepared)).
possible_use(Permanent, cast_prepare_spell(Permanent)) :- casts_its_copy(Permanent).
illegal("722.3c", not_controller(Player, Permanent)) :-
    task(cast_prepare_spell(Permanent)), bound(you, Player), not has(Permanent, controller(Player)).
make(prepare_spell) :- task(cast_prepare_spell(_)).
prepared_copy(Copy, Permanent) :-
    task(cast_prepare_spell(Permanent)), new_object(prepare_spell, Copy).
add(zone(Copy, exile); face(Copy, Face); is(Copy, (spell_copy; owner(Player)))) :-
    prepared_copy(Copy, Permanent), is(Permanent, prepare_spell(Face)), bound(you, Player).
rebind(self; given(face)) :- prepared_copy(_, _).
bind(self, Copy; preparer, Permanent; given(face), 2) :- prepared_copy(Copy, Permanent).
next(1, refresh; 2, begin_cast) :- prepared_copy(_, _).
permission(prepared, empty, anything, as_usual) :- to_cast(_, _), bound(preparer, _).
castable_face(Face) :- face_to_cast(Face), bound(preparer, _).
unmarked(Permanent, prepared) :- spell_cast(_, _), bound(preparer, Permanent).
