% Whose turn comes next (500.7, 614.10, 800.4k).
%
% Tasks:   end_summoning_sickness, next_turn
% Reads:   ask/2, ruled/4, skipping/3, turn_declined/3
%          extra_turn_due(N, Player): the highest comes first
% Derives: denied_extra_turn/1, satisfied/2, skips_once/2, taking_extra_turn/2,
%          turn_beginning(Player), turn_due/1, turn_passed_over(Player)
% Stores:  active(Player), lands_played/2
%          turn_order_at(Player): who had the last regular turn before extra or skipped ones

last_regular_turn(Player) :- task(next_turn), turn_order_at(Player).
last_regular_turn(Player) :- task(next_turn), active(Player), not turn_order_at(_).
forget(turn_order_at) :- task(next_turn).

% 500.7: the most recently created extra turn is taken first.
taking_extra_turn(Number, Player) :-
    task(next_turn), extra_turn_due(Number, Player), Number >= Other : extra_turn_due(Other, _).
del(extra_turn_due(Number, Player)) :- taking_extra_turn(Number, Player).
add(turn_order_at(Player)) :- last_regular_turn(Player), extra_turn_due(_, _).
turn_due(Player) :- taking_extra_turn(_, Player).
turn_due(p(Seat \ Seats + 1)) :-
    last_regular_turn(p(Seat)), not extra_turn_due(_, _), Seats = #count { Player : seat(Player) }.

% 800.4k: a departed player's turn does not begin, but (800.4m) what lasts until then ends.
turn_passed_over(Player) :- turn_due(Player), not playing(Player).
next(1, expire(turn_begins(Player))) :- turn_due(Player), not playing(Player).
denied_extra_turn(Player) :- taking_extra_turn(_, Player), ruled(Player, skips_extra_turns, _, _).
skips_once(Player, turn) :-
    turn_due(Player), skipping(Player, turn, _), not denied_extra_turn(Player).
turn_passed_over(Player) :- skips_once(Player, turn).
turn_passed_over(Player) :- denied_extra_turn(Player).
turn_passed_over(Player) :- turn_declined(Player, _, _).
next(at_once, choose_skip(Player, turn)) :- denied_extra_turn(Player), skipping(Player, turn, _).
note("614.10", turn_skipped(Player)) :- skips_once(Player, turn).
add(turn_order_at(Player)) :- turn_passed_over(Player), not extra_turn_due(_, _).
next(2, next_turn) :- turn_passed_over(_).

turn_beginning(Player) :- turn_due(Player), not turn_passed_over(Player).
forget(active; this_turn) :- turn_beginning(_).
add(active(Player)) :- turn_beginning(Player).
del(lands_played(Player, Count)) :- turn_beginning(_), lands_played(Player, Count).
add(lands_played(Player, 0)) :- turn_beginning(_), lands_played(Player, _).
next(1, expire(turn_begins(Player)); 2, refresh; 3, end_summoning_sickness; 4, begin_untap) :-
    turn_beginning(Player).

% 302.6
del(is(Object, summoning_sick)) :-
    task(end_summoning_sickness), active(Player),
    is(Object, summoning_sick), has(Object, controller(Player)).

satisfied(Context, extra_turn) :- ask(Context, extra_turn), turn_order_at(_).
