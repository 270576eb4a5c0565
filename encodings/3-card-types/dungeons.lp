% Dungeons (309), and venturing into them (701.49).
%
% A dungeon is an object in the command zone. The events are enters_room(N) and completes_dungeon.
%
% Tasks:   check_objects, enter_dungeon(Player, Dungeons), follow_passage(Dungeon),
%          venture(Who, Dungeons)
% Reads:   new_object/2, performing/2, stacked/3, subtest/3, waiting/3
% Derives: make/1, occurs/1, passes/3, propose/2, state_based/2
% Stores:  face/2, zone/2
%          is(X, Status): venture_marker(Room) of a dungeon, and what a player has completed

select(here, Who) :- task(venture(Who, _)).
venturing(Player) :- task(venture(Who, _)), selected(here, Who, Player).
in_dungeon(Player, Dungeon) :-
    venturing(Player), is(Dungeon, venture_marker(_)), is(Dungeon, owner(Player)),
    zone(Dungeon, command).
leads_on(Dungeon, Next) :- is(Dungeon, venture_marker(Room)), ability(Dungeon, _, passage(Room, Next)).

% 701.49a, 701.49b, 701.49c
next(main_action, enter_dungeon(Player, Dungeons)) :-
    task(venture(_, Dungeons)), venturing(Player),
    not leads_on(Dungeon, _) : in_dungeon(Player, Dungeon).
next(1, follow_passage(Dungeon)) :- in_dungeon(_, Dungeon), leads_on(Dungeon, _).
propose(cease(Dungeon), 1) :- in_dungeon(_, Dungeon), not leads_on(Dungeon, _).

% 309.2a, 309.4a
dungeon_on_offer(Dungeons) :- task(enter_dungeon(_, Dungeons)).
dungeon_on_offer(First; Second) :- dungeon_on_offer(or(First, Second)).
decider(Player) :- task(enter_dungeon(Player, _)).
option(name(Name)) :- dungeon_on_offer(token(Name, _)).
pick_between(1, 1) :- task(enter_dungeon(_, _)).
make(dungeon) :- task(enter_dungeon(_, _)).
add(zone(Dungeon, command); is(Dungeon, owner(Player))) :-
    task(enter_dungeon(Player, _)), new_object(dungeon, Dungeon).
add(face(Dungeon, token(Name, Rooms))) :-
    dungeon_on_offer(token(Name, Rooms)), picked(name(Name)), new_object(dungeon, Dungeon).
marker_moves(Dungeon, Player, 1) :- task(enter_dungeon(Player, _)), new_object(dungeon, Dungeon).

% 309.5a
decider(Player) :- task(follow_passage(Dungeon)), is(Dungeon, owner(Player)).
option(room(Room)) :- task(follow_passage(Dungeon)), leads_on(Dungeon, Room).
pick_between(1, 1) :- task(follow_passage(_)).
del(is(Dungeon, venture_marker(Room))) :-
    task(follow_passage(Dungeon)), is(Dungeon, venture_marker(Room)).
marker_moves(Dungeon, Player, Room) :-
    task(follow_passage(Dungeon)), is(Dungeon, owner(Player)), picked(room(Room)).

add(is(Dungeon, venture_marker(Room))) :- marker_moves(Dungeon, _, Room).
occurs(event(enters_room(Room), Dungeon, none, Player, none)) :-
    marker_moves(Dungeon, Player, Room).
note("701.49", ventures(Player, Room)) :- marker_moves(_, Player, Room).

% 309.6. An ability that does not read its source knows it only by name.
at_the_bottom(Dungeon, Player) :-
    task(check_objects), is(Dungeon, venture_marker(_)), zone(Dungeon, command),
    is(Dungeon, owner(Player)), not leads_on(Dungeon, _).
dungeon_source(Dungeon, Player, (Dungeon; some(Name))) :-
    at_the_bottom(Dungeon, Player), has(Dungeon, name(Name)).
room_under_way(Dungeon) :-
    dungeon_source(Dungeon, Player, Source), stacked(_, item(_, Source, Player, _, _), _).
room_under_way(Dungeon) :-
    dungeon_source(Dungeon, Player, Source), waiting(_, item(_, Source, Player, _, _), _).
state_based("704.5t", cease(Dungeon)) :- at_the_bottom(Dungeon, _), not room_under_way(Dungeon).

% 309.7
completes(Player, Name) :-
    performing(cease(Dungeon), _), is(Dungeon, venture_marker(_)), is(Dungeon, owner(Player)),
    has(Dungeon, name(Name)).
add(is(Player, marked(dungeon_completed; completed(Name)))) :- completes(Player, Name).
occurs(event(completes_dungeon, Player, none, Player, none)) :- completes(Player, _).
note("309.7", completes_dungeon(Player, Name)) :- completes(Player, Name).

passes(Context, dungeon, X) :- subtest(Context, dungeon, X), is(X, venture_marker(_)).
