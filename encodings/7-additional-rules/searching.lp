% Searching a library (701.23).
%
% The event is `searches`.
%
% Tasks:   find(Player, Variable, Filter, Most), find_any(Player, Variable, Owner, Least, Most),
%          search(Variable, Searchers, Whose, Quantity, Filter),
%          search_by(Player, Variable, Whose, Quantity, Filter), settle, such_that(Condition)
% Reads:   apnap/2, at_least/3, at_most/3, barred_from_searching/1, doubt/2, finds_for_another,
%          in_library/2, library_size/2, loose/2, position/2, ruled/4, search_controller/1,
%          shuffles/1, stand_ins_suffice, unmade/2
% Derives: bounds_of/2, falls_short, for_any_card, kept_from_searching/1, occurs/1, search_bounds/2,
%          search_depth/2, searched_library/1, searching/1, tolerates_doubt/1
% Stores:  is_searching(Player): their own library, which they have yet to shuffle

% 701.23i: players who search at once choose in turn order.
select(here, Searchers) :- task(search(_, Searchers, _, _, _)).
rebind(Variable) :- task(search(Variable, _, _, _, _)).
told_to_search(Player) :- task(search(_, Searchers, _, _, _)), selected(here, Searchers, Player).
kept_from_searching(Player) :- told_to_search(Player), barred_from_searching(Player).
falls_short :- kept_from_searching(_).
searcher(Player) :- told_to_search(Player), not kept_from_searching(Player).
next(Rank, search_by(Player, Variable, Whose, Quantity, Filter)) :-
    task(search(Variable, _, Whose, Quantity, Filter)), searcher(Player), apnap(Player, Rank).

search_context(env(chooser, Player, here)) :- task(search_by(Player, _, _, _, _)).
select(Context, Whose) :- task(search_by(_, _, Whose, _, _)), search_context(Context).
bounds_of(Context, Quantity) :- task(search_by(_, _, _, Quantity, _)), search_context(Context).
searched_library(Owner) :-
    task(search_by(_, _, Whose, _, _)), search_context(Context), selected(Context, Whose, Owner).
search_bounds(Least, Most) :-
    task(search_by(_, _, _, Quantity, _)), search_context(Context),
    at_least(Context, Quantity, Least), at_most(Context, Quantity, Most).

% 701.23h: to search a library again before shuffling it is the same search.
begins_search(Player) :-
    task(search_by(Player, _, _, _, _)), searched_library(Player), not is_searching(Player).
occurs(event(searches, Player, none, Player, none)) :- begins_search(Player).
add(is_searching(Player)) :- begins_search(Player), watched(searches).
del(is_searching(Player)) :- is_searching(Player), shuffles(Player).
del(is_searching(Player)) :- is_searching(Player), task(settle).

% 701.23d: a search for just a number of cards finds that many, and any card will do, even an
% unknown one. 701.23b: one for a stated quality need not find anything.
for_any_card :- task(search_by(_, _, _, _, (anything; card))).
next(main_action, make_unknown(Owner, Count)) :-
    for_any_card, searched_library(Owner), search_bounds(_, Most), unmade(Owner, Unmade),
    not search_depth(_, _),
    Count = #min { N : N = (Most; Unmade) }, Count > 0.
next(main_action + 1, find_any(Player, Variable, Owner, Least, Most)) :-
    task(search_by(Player, Variable, _, _, _)), for_any_card,
    searched_library(Owner), search_bounds(Least, Most).
next(main_action + 1,
        find(Player, Variable, and(zone(library), and(owned_by(Whose), Filter)), Most)) :-
    task(search_by(Player, Variable, Whose, _, Filter)), not for_any_card,
    searched_library(_), search_bounds(_, Most), Most > 0.

decider(Player) :-
    task(find(Player, _, _, _); find_any(Player, _, _, _, _)), not search_controller(_).
decider(Player) :- search_controller(Player).
bind(Variable, Card) :-
    task(find(_, Variable, _, _); find_any(_, Variable, _, _, _)), picked(Card),
    not finds_for_another.

select(env(chooser, Player, here), all(Filter)) :- task(find(Player, _, Filter, _)).
option(Card) :-
    task(find(Player, _, Filter, _)), selected(env(chooser, Player, here), all(Filter), Card),
    not too_deep(Card).
pick_between(0, Most) :- task(find(_, _, _, Most)).

% To find a card that is not listed is one more option, and only that line is unknown.
tolerates_doubt(env(chooser, Player, here)) :- task(find(Player, _, _, _)), not other_doubt.
other_doubt :- task(find(_, _, _, _)), doubt(_, Why), Why != unknown_card.
other_doubt :- task(find(_, _, _, _)), refers(_, _, Card), is(Card, card(unknown)).
option(an_unknown_card) :-
    task(find(Player, _, _, _)), doubt(env(chooser, Player, here), unknown_card), not other_doubt,
    not stand_ins_suffice.
undecided(unknown_card) :- picked(an_unknown_card).
:- picked(an_unknown_card), picked(obj(_, _)).

option(Card) :- task(find_any(_, _, Owner, _, _)), in_library(Owner, Card), not too_deep(Card).
pick_between(Fewest, Most) :-
    task(find_any(_, _, Owner, Least, Most)), library_size(Owner, Size),
    Fewest = #min { N : N = (Least; Size); N : search_depth(_, N) }.

% 701.23f: a search of only a part of the library.
searching(Player) :-
    task(search_by(Player, _, _, _, _); find(Player, _, _, _); find_any(Player, _, _, _, _)).
search_depth(Player, Depth) :- searching(Player), ruled(Player, searches_only_top(Depth), _, _).
next(after_events + 4, expose(Owner, Depth)) :- searched_library(Owner), search_depth(_, Depth).
too_deep(Card) :- search_depth(_, _), loose(_, Card).
too_deep(Card) :- search_depth(_, Depth), position(Card, Place), Place > Depth.

% 701.23a: a description may be of the cards found together, such as "with different names".
ask(here, Condition) :- task(such_that(Condition)).
illegal("701.23a", cards_do_not_fit_together) :-
    task(such_that(Condition)), not holds(here, Condition).
