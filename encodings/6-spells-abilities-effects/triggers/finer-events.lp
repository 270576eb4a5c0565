% Further ways to see an event (603.2), reported only in a game where something watches for them.
%
% The events are becomes_attached, cycled_for, made_to_discard, `mills`, plays_land_from(Zone) and
% singly(Kind).
%
% Tasks:   play_land, report_land(Zone)
% Reads:   answers_for/2, moving/4, performing/2, reported/2, to_play/2, watched/1
% Derives: occurs/1

% 603.2c: "whenever a counter is put on" triggers for each counter.
occurs(event(singly(gets_counters(Counter)), X, 1..N, Player, none)) :-
    occurs(event(gets_counters(Counter), X, _, Player, N)), watched(singly).
occurs(event(singly(places(Counter)), X, 1..N, Player, none)) :-
    occurs(event(places(Counter), X, _, Player, N)), watched(singly).
occurs(event(singly(loses_counters(Counter)), X, 1..N, Player, none)) :-
    occurs(event(loses_counters(Counter), X, _, Player, N)), watched(singly).

% 701.17a
occurs(event(mills, New, none, Player, none)) :-
    performing(move(Old, _, milled), _), watched(mills), moving(Old, _, _, New),
    is(Old, owner(Player)).

% 701.9a, 109.5
occurs(event(made_to_discard, New, Cause, Player, none)) :-
    performing(move(Old, _, discarded), _), watched(made_to_discard), moving(Old, _, _, New),
    is(Old, owner(Player)), bound(you, Cause).

% 701.3a, 303.4f: also as it enters.
newly_attached(Object, Host) :- performing(attach(Object, Host), _), watched(becomes_attached).
newly_attached(Object, Host) :-
    performing(enter(_, Object, _), _), watched(becomes_attached), is(Object, attached_to(Host)).
occurs(event(becomes_attached, Object, Host, Player, none)) :-
    newly_attached(Object, Host), answers_for(Object, Player).

% 305.1
next(main_action, report_land(Zone)) :-
    task(play_land), watched(plays_land_from), to_play(Card, _), zone(Card, Zone).
occurs(event(plays_land_from(Zone), Land, none, Player, none)) :-
    task(report_land(Zone)), bound(self, Land), bound(you, Player).

% 107.3e: the trigger has the X of the cycling cost.
occurs(event(cycled_for, Card, none, Player, X)) :-
    reported("cycle", Card), watched(cycled_for), answers_for(Card, Player),
    X = #sum { N : bound(x, N) }.
