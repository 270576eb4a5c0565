% The events that triggers see as the game was just before them (603.10).
%
% Phasing out is in phasing.lp, countering in countering.lp and losing in ending-the-game.lp.
%
% Tasks:   notice
% Reads:   answers_for/2, changes_hands/1, going/3, happened/1, hidden_zone/1, pending/2, watched/1
% Derives: looks_back/1, occurs/1
%          seen_going(From, To): a pattern moves(From, To) has looked back at this batch
%          controlled_until_now(Object, Trigger, Player): who controls that trigger of a permanent
%              that has just changed hands

% 603.10a: leaving the battlefield or a graveyard, and going from view into a hand or library.
seen_going(battlefield, (To; anywhere)) :- going(_, battlefield, To).
seen_going(graveyard, anywhere) :- going(_, graveyard, _).
% The cards that go with such an object are one event with it, and so are seen at the same time.
seen_going((From; anywhere), To) :- going(_, From, To), hidden_zone(To), not hidden_zone(From).

ways_to_see(Object, (From; anywhere), (To; anywhere)) :-
    going(Object, From, To), From != To, To != gone.
ways_to_see(Object, battlefield, (gone; anywhere)) :- going(Object, battlefield, gone).
looks_back(event(moves(From, To), Object, none, Player, none)) :-
    ways_to_see(Object, From, To), seen_going(From, To), answers_for(Object, Player).

looks_back(event(sacrifices, Object, none, Player, none)) :-
    pending(move(Object, _, sacrificed), _), answers_for(Object, Player).
looks_back(event(destroyed, Object, none, Player, none)) :-
    pending(move(Object, _, destroyed), _), answers_for(Object, Player).

% 603.10c, 701.3d: it is moved, or taken off, or either of the two leaves.
coming_off(Object) :- pending((attach(Object, _); unattach(Object)), _).
coming_off(Object) :- going(Object, battlefield, _).
coming_off(Object) :- going(Host, _, _), is(Object, attached_to(Host)), zone(Object, battlefield).
looks_back(event(becomes_unattached, Object, Host, Player, none)) :-
    watched(becomes_unattached), coming_off(Object), is(Object, attached_to(Host)), zone(Host, _),
    has(Object, controller(Player)).

% 603.10d: a player loses control of what leaves the battlefield, too.
looks_back(event(loses_control, Object, none, Player, none)) :-
    watched(loses_control), going(Object, battlefield, _), has(Object, controller(Player)).

last_controller(Object, Player) :- changes_hands(Object), is(Object, taken_by(Player)).
last_controller(Object, Player) :-
    changes_hands(Object), is(Object, default_controller(Player)), not is(Object, taken_by(_)).
occurs(event(loses_control, Object, Taker, Player, none)) :-
    watched(loses_control), last_controller(Object, Player), has(Object, controller(Taker)).
controlled_until_now(Object, Trigger, Player) :-
    task(notice), happened(event(loses_control, Object, p(_), Player, _)),
    ability(Object, _, triggered(Trigger, _)), mentions(Trigger, loses_control).
