% Playing a land (305.1, 305.2).
%
% The card is bound to `self` and the player to `you`; a script may choose with given(face). The
% event is plays_land.
%
% Tasks:   finish_land, play_land
% Reads:   bad_moment/2, doubt/2, layout/2, may_play_it/1, printed/2, ruled/4, to_play/2,
%          unread_permission/1
% Derives: occurs/1, propose/2, weighing_permission/1
% Stores:  lands_played/2

% 712.12: of a modal double-faced card, either face that is a land.
land_face(f(Name, 1)) :- to_play(Card, _), is(Card, card(Name)), has(Card, type(land)).
land_face(f(Name, 1)) :-  % 406.3a
    to_play(Card, _), is(Card, card(Name)), is(Card, face_down), printed(f(Name, 1), type(land)).
land_face(f(Name, 2)) :-
    to_play(Card, _), is(Card, card(Name)), layout(Name, "modal_dfc"),
    printed(f(Name, 2), type(land)).
land_face(f(unknown, 1)) :- to_play(Card, _), is(Card, card(unknown)).
undecided(unknown_card) :- land_face(f(unknown, _)), not bad_moment(_, _), not land_refused(_, _).
face_to_play(f(Name, Number)) :-
    land_face(f(Name, Number)), Number = Given : bound(given(face), Given).
illegal("305.1", not_a_land(Card)) :- to_play(Card, _), not face_to_play(_).

illegal("305.1", sorcery_timing(Card, Why)) :- to_play(Card, Player), bad_moment(Player, Why).
illegal("101.2", cannot_play_lands(Player, Id)) :-
    to_play(_, Player), ruled(Player, cant_play_lands, _, Id).

lands_so_far(Player, Played) :- to_play(_, Player), Played = #sum { N : lands_played(Player, N) }.
land_refused("305.2", land_limit_reached(Player, Played)) :-
    lands_so_far(Player, Played), #sum { N, Id : ruled(Player, extra_lands(N), _, Id) } < Played.
land_refused("305.1", no_permission(Player, Card, Zone)) :-
    to_play(Card, Player), zone(Card, Zone), not may_play_it(Card).

% Text that is not understood may be what allows it.
weighing_permission(Face) :- face_to_play(Face).
undecided(Why) :- land_refused(_, _), unread_permission(Why).
illegal(Rule, Why) :- land_refused(Rule, Why), not unread_permission(_), not doubt(_, _).

{ land_face_taken(Face) : face_to_play(Face) } = 1 :- face_to_play(_).
either_face_is_a_land :- face_to_play(f(_, 1)), face_to_play(f(_, 2)).
decider(Player) :- either_face_is_a_land, to_play(_, Player).
chose(face(Face)) :- either_face_is_a_land, land_face_taken(Face).

propose(move(Card, battlefield(plain), played), 1) :- to_play(Card, _), land_face_taken(f(_, 1)).
propose(move(Card, battlefield(with_face(f(Name, 2))), played), 1) :-
    to_play(Card, _), land_face_taken(f(Name, 2)).
del(lands_played(Player, Played)) :- lands_so_far(Player, Played).
add(lands_played(Player, Played + 1)) :- lands_so_far(Player, Played).
note("305.1", plays_land(Player, Card)) :- to_play(Card, Player).

next(60, finish_land) :- task(play_land), watched(plays_land).
occurs(event(plays_land, Land, none, Player, none)) :-
    task(finish_land), bound(self, Land), bound(you, Player).
