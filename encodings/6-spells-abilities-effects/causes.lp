% Events that are told apart by what caused them (609.1, 701.8b).
%
% The events are destroyed_by and discards_by_effect.
%
% Reads:   activated_key/1, in_force/3, manner/1, pending/2, watched/1
% Derives: describes/2, looks_back/1

% State-based actions are performed in no frame, and so have no `you`.
looks_back(event(destroyed_by, Object, Cause, Player, none)) :-
    watched(destroyed_by), pending(move(Object, _, destroyed), _), bound(you, Cause),
    has(Object, controller(Player)).

caused_discard(move(Card, To, discarded), Card, Player) :-
    watched(discards_by_effect), pending(move(Card, To, discarded), _), is(Card, owner(Player)),
    bound(you, _).
describes(Action, event(discards_by_effect, Card, none, Player, none)) :-
    caused_discard(Action, Card, Player), not manner(_).
% 118.12: an option is a cost if something depends on it, which is not known here.
perhaps_a_cost(Env, Player) :-
    caused_discard(_, _, Player), manner(_), not bound(cast_from, _), not activated_key(_),
    in_force(_, Env, replace(Pattern, _)), mentions(Pattern, discards_by_effect).
context(Env) :- perhaps_a_cost(Env, _).
undecided(rule_not_encoded("118.12")) :- perhaps_a_cost(Env, Player), binding(Env, you, Player).
