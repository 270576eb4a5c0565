% Which part of its copiable values an object shows (613.2): both halves of a split card (709.4),
% the unlocked doors of a Room (709.5), the lower half of a flipped permanent (710.2), or nothing.
%
% Tasks:   copiable_values/0
% Reads:   layout/2, room/1, shown_as/3, text_changed/1, unwrap/1
% Derives: part_shown/2
%          shows(Object, Face), built_on_face(Object, Face): its face, and each that this copies

shown_object(Object) :- task(copiable_values), zone(Object, _).

% 406.3a
shows_nothing(Card) :- task(copiable_values), is(Card, face_down), zone(Card, exile).

unwrap(Object) :- shown_object(Object), is(Object, marked(flipped)).
unwrap(Object) :- shown_object(Object), zone(Object, (battlefield; entering)), room(_).
built_on_face(Object, Face) :- unwrap(Object), face(Object, Face).
built_on_face(Object, Original) :- built_on_face(Object, copy(Original, _)).

% 709.3b, 709.4, 709.4d: a split card is one half on the stack unless it is fused, and both halves
% anywhere else.
split_card(Object, Name) :- shown_object(Object), face(Object, f(Name, _)), layout(Name, "split").
shown_as(Object, Face, halves(Name)) :-
    split_card(Object, Name), face(Object, Face), zone(Object, Zone), Zone != stack,
    not room_permanent(Object, Name).
shown_as(Object, Face, halves(Name)) :-
    split_card(Object, Name), face(Object, Face), zone(Object, stack), is(Object, paid("fuse")).

% 709.5
room_permanent(Object, Name) :-
    shown_object(Object), built_on_face(Object, f(Name, _)), room(Name),
    zone(Object, (battlefield; entering)).
shown_as(Object, f(Name, Half), doors(Name, Left, Right)) :-
    room_permanent(Object, Name), built_on_face(Object, f(Name, Half)),
    Left = #count { 1 : is(Object, marked(unlocked(1))) },
    Right = #count { 2 : is(Object, marked(unlocked(2))) }.

% 710.2
shown_as(Object, f(Name, 1), flipped(Name)) :-
    shown_object(Object), is(Object, marked(flipped)), built_on_face(Object, f(Name, 1)),
    layout(Name, "flip").

% 707.9: the exceptions of a copy apply to whichever part it shows.
shown_as(Object, copy(Original, Exception), copy(Shown, Exception)) :-
    built_on_face(Object, copy(Original, Exception)), shown_as(Object, Original, Shown).

part_shown(Object, Shown) :-
    face(Object, Face), shown_as(Object, Face, Shown), not shows_nothing(Object).
part_shown(Object, Face) :-
    shown_object(Object), face(Object, Face), not shown_as(Object, Face, _),
    not shows_nothing(Object).
shows(Object, Face) :- part_shown(Object, Face), not text_changed(Object).
