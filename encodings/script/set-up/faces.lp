% Listed permanents that are face down (708) or copies (707).
%
% Tasks:   set_up
% Reads:   copied_face/3, face_ability/3, has_part/2, layout/2, listed_as/2
% Derives: copy_of/2, examine_face/1, retained/2, takes_face/2, unread_part(Ability, Why)
% Stores:  is/2

listed_card(Object, Face) :- task(set_up), listed_as(Object, (face_down; copy(_))), face(Object, Face).
examine_face(Face) :- listed_card(_, Face).
own_ability(Object, Ability) :- listed_card(Object, Face), face_ability(Face, _, Ability).

% 708.2: a card with morph or disguise was cast face down, and any other manifested (701.40a).

turned_down(Object) :- task(set_up), listed_as(Object, face_down).
add(is(Object, face_down)) :- turned_down(Object).
morphed(Object, Traits) :-
    turned_down(Object), own_ability(Object, morph(_, _, Traits, _)), zone(Object, battlefield),
    not listed_as(Object, manifested).
takes_face(Object, face_down(Traits)) :- morphed(Object, Traits).
listed_manifest(Object) :- turned_down(Object), zone(Object, battlefield), not morphed(Object, _).
takes_face(Object, face_down(and(type(creature), and(power(2), toughness(2))))) :-
    listed_manifest(Object).
add(is(Object, manifested)) :- listed_manifest(Object).

% 707.9: a card became a copy by its own ability, if it has one, and so with that one's exceptions.

listed_copy(Object, Original) :- task(set_up), listed_as(Object, copy(Original)).
copies_by(Object, Ability, Exception) :-
    listed_copy(Object, _), own_ability(Object, Ability),
    has_part(Ability, (enter_as_copy(_, Exception); become_copy(self, _, Exception, forever))).
listed_exception(Object, Exception) :-
    copies_by(Object, _, Exception), Exception <= Other : copies_by(Object, _, Other).
listed_exception(Object, exact) :- listed_copy(Object, _), not copies_by(Object, _, _).
retained(Exception, Ability) :-
    copies_by(_, Ability, Exception), mentions(Exception, gain_this_ability).

unread_part(Ability, unread(Name, Line)) :-
    has_part(Ability, (unread(Name, Line, _); unread_effect(Name, Line, _))).
undecided(Why) :-
    listed_copy(Object, _), own_ability(Object, Ability), unread_part(Ability, Why),
    not copies_by(Object, _, _).

copy_of(Original, Exception) :- listed_copy(Object, Original), listed_exception(Object, Exception).
listed_face(Object, Face) :-
    listed_copy(Object, Original), listed_exception(Object, Exception),
    copied_face(Original, Exception, Face).

% 707.8: only a token that is created as a copy gets both faces.
one_face_only(Object) :-
    listed_copy(Object, f(Name, _)), layout(Name, ("transform"; "modal_dfc")), not is(Object, token).
takes_face(Object, Face) :- listed_face(Object, Face), not one_face_only(Object).
takes_face(Object, copy(Face, one_face)) :- listed_face(Object, Face), one_face_only(Object).
