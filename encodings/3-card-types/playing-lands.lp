% Playing a land (305.1, 305.2).
%
% The card is bound to `self` and the player to `you`; a script may choose with given(face). The
% event is plays_land.
%
% Tasks:   finish_land, play_land, play_land_now/2
% Reads:   bad_moment/2, doubt/2, land_permission/2, layout/2, printed/2, ruled/4, term_of/2,
%          to_play/2, unread_permission/1
% Derives: falls_short, lands_so_far/2, occurs/1, played_under/1, propose/2, spends/1,
%          weighing_permission/1
% Stores:  lands_played/2, this_turn/1

% 712.12: of a modal double-faced card, either face that is a land.
land_face(f(Name, 1)) :- to_play(Card, _), is(Card, card(Name)), has(Card, type(land)).
land_face(f(Name, 1)) :-  % 406.3a
    to_play(Card, _), is(Card, card(Name)), is(Card, face_down), printed(f(Name, 1), type(land)).
land_face(f(Name, 2)) :-
    to_play(Card, _), is(Card, card(Name)), layout(Name, "modal_dfc"),
    printed(f(Name, 2), type(land)).
land_face(f(unknown, 1)) :- to_play(Card, _), is(Card, card(unknown)).
undecided(unknown_card) :- land_face(f(unknown, _)), not too_soon(_), not land_refused(_, _).
face_to_play(f(Name, Number)) :-
    land_face(f(Name, Number)), Number = Given : bound(given(face), Given).
illegal("305.1", not_a_land(Card)) :- to_play(Card, _), not face_to_play(_).

too_soon(Why) :- to_play(_, Player), bad_moment(Player, Why), not bound(told_to_play, yes).
too_soon(not_their_turn(Player)) :- to_play(_, Player), not active(Player).  % 305.3
illegal("305.1", sorcery_timing(Card, Why)) :- to_play(Card, _), too_soon(Why).
test(Env, Filter, Card) :- to_play(Card, Player), ruled(Player, cant_play_land(Filter), Env, _).
illegal("101.2", cannot_play_lands(Player, Id)) :-
    to_play(Card, Player), ruled(Player, cant_play_land(Filter), Env, Id),
    matches(Env, Filter, Card).
illegal("101.2", cannot_play_lands(Player, Id)) :-
    to_play(_, Player), ruled(Player, cant_play_lands, _, Id).

lands_so_far(Player, Played) :- to_play(_, Player), Played = #sum { N : lands_played(Player, N) }.
land_refused("305.2", land_limit_reached(Player, Played)) :-
    lands_so_far(Player, Played), #sum { N, Id : ruled(Player, extra_lands(N), _, Id) } < Played,
    not ruled(Player, plays_any_number_of_lands, _, _).
land_refused("305.1", no_permission(Player, Card, Zone)) :-
    to_play(Card, Player), zone(Card, Zone), not land_permission(_, _).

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

next(main_action, finish_land) :- task(play_land), watched(plays_land).
occurs(event(plays_land, Land, none, Player, none)) :-
    task(finish_land), bound(self, Land), bound(you, Player).

% The player says which permission is used. Of those that come with no terms, one stands for all.
way_to_play(Id) :- land_permission(Id, Terms), Terms != as_usual.
way_to_play(Id) :- land_permission(Id, as_usual), Id <= Other : land_permission(Other, as_usual).
{ played_under(Id) : way_to_play(Id) } = 1 :- way_to_play(_).
several_ways_to_play :- way_to_play(Id), way_to_play(Other), Id < Other.
decider(Player) :- several_ways_to_play, to_play(_, Player).
chose(land_permission(Id)) :- several_ways_to_play, played_under(Id).
land_term(Id, Term) :- played_under(Id), land_permission(Id, Terms), term_of(Terms, Term).
add(this_turn(permission_used(Id))) :- land_term(Id, once_each_turn).
spends(Id) :- land_term(Id, only_once).
comes_first(promise_arrival(Land, Arrival)) :-
    land_term(_, for_land(promise_arrival(Land, Arrival))).
next(1, Instruction) :- comes_first(Instruction).
next(main_action - 1, Instruction) :- land_term(_, for_land(Instruction)), not comes_first(Instruction).

% 305.2a: an effect may have a land played as it resolves.
select(here, (Who; all(Cards))) :- task(play_land_now(Who, Cards)).
land_player(Player) :- task(play_land_now(Who, _)), selected(here, Who, Player).
option(Card) :-
    task(play_land_now(_, Cards)), land_player(_), selected(here, all(Cards), Card),
    not zone(Card, battlefield), not zone(Card, stack).
pick_between(1, 1) :- land_player(_), option(_).
decider(Player) :- land_player(Player).
falls_short :- task(play_land_now(_, _)), not option(_).
next(1, within(env(self, Card, env(you, Player, env(told_to_play, yes, empty))), play_land)) :-
    land_player(Player), picked(Card).
