% Effects on a player's search of their own library (701.23, 723.2).
%
% Tasks:   or_find/2, also_searches(Searcher, Filter), find/4, find_any/5
% Reads:   ruled/4
% Derives: finds_for_another, search_controller(Player)

own_search(Player) :- task(find_any(Player, _, Player, _, _)).
own_search(Player) :- task(find(Player, _, _, _)), option(Card), is(Card, owner(Player)).

search_rule(Rule, Env, Id) :-
    own_search(Player), ruled(Player, Rule, Env, Id), Rule = controlled_while_searching.
search_rule(exiles_what_is_found(Instruction), Env, Id) :-
    own_search(Player), ruled(Player, exiles_what_is_found(Instruction), Env, Id).
context(Env) :- search_rule(_, Env, _).

search_controller(Player) :-
    search_rule(controlled_while_searching, Env, _), binding(Env, you, Player).

% The effect that had them search goes on as though nothing had been found.
finds_for_another :- search_rule(exiles_what_is_found(_), _, _).
next(1, within(env(event(subject), Card, Env), seq(move(event(subject), exile), Instruction))) :-
    search_rule(exiles_what_is_found(Instruction), Env, _), picked(Card).

% 723.1a, 616.1: with two such effects, timestamps and a choice would settle whose applies.
undecided(rule_not_encoded("723.1a")) :-
    search_rule(Rule, _, Id), search_rule(Rule, _, Other), Id < Other.
% Limits on the cards that are found together are not seen here.
undecided(rule_not_encoded("701.23a")) :- finds_for_another, mentioned(such_that).

% A search for one card in several zones goes on in the others if the library gave nothing.
rebind(stolen(Variable)) :- task(find(_, Variable, _, _); find_any(_, Variable, _, _, _)), finds_for_another.
bind(stolen(Variable), yes) :-
    task(find(_, Variable, _, _); find_any(_, Variable, _, _, _)), finds_for_another, picked(_).
idle :- task(or_find(_, _)).
still_searching(Player, Filter) :-
    task(or_find(Variable, Filter)), bound(you, Player),
    not bound(Variable, _), not bound(stolen(Variable), _).
own_search(Player) :- still_searching(Player, _), not ruled(Player, cant_search, _, _).
select(here, all(Filter)) :- still_searching(_, Filter).
option(Card) :- still_searching(_, Filter), selected(here, all(Filter), Card).
pick_between(0, 1) :- still_searching(_, _).
% 723.4: the cards outside the game are hidden from whoever controls the search.
undecided(rule_not_encoded("723.4")) :-
    still_searching(_, _), search_controller(_), option(Card), zone(Card, sideboard).
decider(Player) :- still_searching(Player, _), not search_controller(_).
bind(Variable, Card) :- task(or_find(Variable, _)), picked(Card), not finds_for_another.

% Who picks among the cards in the other zones of a larger search is not played.
idle :- task(also_searches(_, _)).
select(here, Searcher) :- task(also_searches(Searcher, _)).
search_taken_over(Player) :-
    task(also_searches(Searcher, _)), selected(here, Searcher, Player),
    ruled(Player, (controlled_while_searching; exiles_what_is_found(_)), _, _).
select(here, all(Filter)) :- task(also_searches(_, Filter)), search_taken_over(_).
undecided(rule_not_encoded("723.2")) :-
    task(also_searches(_, Filter)), search_taken_over(Player), selected(here, all(Filter), Card),
    is(Card, owner(Player)).
