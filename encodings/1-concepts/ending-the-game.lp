% Winning, losing and drawing (104).
%
% The actions are lose_game and win_game, and the event is loses_game. If the game goes on, the task
% leave_game is queued.
%
% Tasks:   draw_game, end_game, lose/1, script_concede(Player), win/1
% Reads:   pending/2, performing/2, ruled/4
% Derives: describes/2, looks_back/1, occurs/1, propose/2, seen_otherwise/1
% Stores:  result(Player, won/lost/drew)

describes(lose_game(Player), event(loses_game, Player, none, Player, none)) :-
    pending(lose_game(Player), _).
loser(Player) :- performing(lose_game(Player), _), playing(Player).

% 104.3a: no effect stops a player from conceding.
loser(Player) :- task(script_concede(Player)), playing(Player).
occurs(event(loses_game, Player, none, Player, none)) :- task(script_concede(Player)).
illegal("104.3a", has_left_the_game(Player)) :- task(script_concede(Player)), not playing(Player).

% 104.2b; 104.3f: a player who would win and lose at once loses.
winner(Player) :- performing(win_game(Player), _), playing(Player), not loser(Player).
% 104.2a
survivor(Player) :- loser(_), playing(Player), not loser(Player).
winner(Player) :- survivor(Player), Other = Player : survivor(Other).

% 104.4a, 104.4b
game_drawn("104.4a") :- loser(_), not survivor(_).
game_drawn("104.4b") :- task(draw_game).

fate(Player, drew) :- game_drawn(_), playing(Player).
fate(Player, won) :- winner(Player).
fate(Player, lost) :- loser(Player), survivor(_).
fate(Player, lost) :- winner(_), playing(Player), not winner(Player).
del(playing(Player)) :- fate(Player, _), not game_over.
add(result(Player, Result)) :- fate(Player, Result).
note("104.2", wins(Player)) :- fate(Player, won).
note("104.3", loses(Player)) :- fate(Player, lost).
note(Rule, game_is_a_draw) :- game_drawn(Rule).

% 104.1: the game ends at once. Nobody leaves it, so that it stays as it stood.
game_over :- winner(_).
game_over :- game_drawn(_).
next(at_once - 2, refresh; at_once - 1, end_game) :- game_over.
forget(playing) :- task(end_game).
halt :- task(end_game).
next(departures, within(empty, leave_game)) :- loser(_), not game_over.

% 104.2b, 104.3e, 101.2
select(here, Who) :- task(win(Who); lose(Who)).
propose(win_game(Player), 1) :-
    task(win(Who)), selected(here, Who, Player), not ruled(Player, cant_win, _, _).
propose(lose_game(Player), 1) :-
    task(lose(Who)), selected(here, Who, Player), not ruled(Player, cant_lose, _, _).
% 603.10f
looks_back(Event) :- describes(lose_game(_), Event).
seen_otherwise(lose_game(Player)) :- pending(lose_game(Player), _).
