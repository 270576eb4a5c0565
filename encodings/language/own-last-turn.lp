% What each player did in their own last turn (608.2i).
% Reads:   recall/2, this_turn/1, turn_beginning/1
% Derives: identified/3, recorded_before/4
% Stores:  turn_of/2

turn_ending_for(Player) :- turn_beginning(_), active(Player), mentioned(own_last_turn).
del(turn_of(Player, Record)) :- turn_ending_for(Player), turn_of(Player, Record).
add(turn_of(Player, record(Pattern, You, event(K, S, O, Player, N), Times))) :-
    turn_ending_for(Player), this_turn(record(Pattern, You, event(K, S, O, Player, N), Times)).

look_up(Context, you) :- recall(Context, own_last_turn(past(_))).
recorded_before(Context, own_last_turn(past(Pattern)), Event, Times) :-
    recall(Context, own_last_turn(past(Pattern))), refers(Context, you, You),
    turn_of(_, record(Pattern, You, Event, Times)).
identified(Context, own_last_turn(History), Event) :-
    recorded_before(Context, own_last_turn(History), Event, _).
