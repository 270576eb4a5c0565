% Turning a permanent face down (708.2).
%
% Tasks:   turn_face_down(Selection, Traits)
% Reads:   layout/2
% Derives: falls_short, takes_face/2
% Stores:  is(Object, face_beneath(Face)): what it will be again when it is turned face up

select(here, Selection) :- task(turn_face_down(Selection, _)).
% 708.2b
to_turn_down(Object) :-
    task(turn_face_down(Selection, _)), selected(here, Selection, Object),
    zone(Object, battlefield), not is(Object, face_down).

% 708.10: a copy effect goes on beneath, and shows again when it is face up.
face_to_hide(Object, Face) :- to_turn_down(Object), is(Object, own_face(Face)).
face_to_hide(Object, Face) :- to_turn_down(Object), face(Object, Face), not is(Object, own_face(_)).

% 712.16, 730.2j
token_face(Object, Face) :- face_to_hide(Object, Face), is(Object, token).
token_face(Object, Original) :-
    token_face(Object, copy(Original, Exception)), Exception != one_face.
made_from(Object, Name) :- token_face(Object, f(Name, _)).
made_from(Object, Name) :- to_turn_down(Object), is(Object, card(Name)).
two_faced(Object) :- made_from(Object, Name), layout(Name, ("transform"; "modal_dfc"; "meld")).
two_faced(Object) :- token_face(Object, _), ability(Object, _, back_face(_)).

turns_down(Object, Face) :- face_to_hide(Object, Face), not two_faced(Object).
falls_short :- task(turn_face_down(_, _)), not turns_down(_, _).
del(is(Object, own_face(Face))) :- turns_down(Object, Face).
add(is(Object, (face_down; face_beneath(Face)))) :- turns_down(Object, Face).
% And a new timestamp (613.7f).
takes_face(Object, face_down(Traits)) :- task(turn_face_down(_, Traits)), turns_down(Object, _).
note("708.2a", turned_face_down(Object)) :- turns_down(Object, _).
next(1, refresh) :- turns_down(_, _).
