% Committing a crime (700.13) and expending mana (700.14).
%
% The events are commits_crime and `expends`.
%
% Tasks:   finish_activation/2, finish_cast/1, stack_announced/5
% Reads:   becomes_target/4, watched/1
% Derives: occurs/1

% 700.13: changing a target later is no crime.
aimed_by(Player, X) :-
    task(finish_cast(_); finish_activation(_, _); stack_announced(_, _, _, _, _)),
    watched(commits_crime), becomes_target(X, _, _, Player).
criminal(Player) :- aimed_by(Player, Opponent), playing(Opponent), Opponent != Player.
criminal(Player) :-
    aimed_by(Player, Object), zone(Object, (battlefield; stack; graveyard)),
    not has(Object, controller(Player)).
occurs(event(commits_crime, Player, none, Player, none)) :- criminal(Player).

% 700.14
occurs(event(expends, Player, none, Player, Total)) :-
    task(finish_cast(_)), watched(expends), bound(self, Spell), bound(you, Player),
    Total = #sum { N, Type : is(Spell, spent(Type, N)) }, Total > 0.
