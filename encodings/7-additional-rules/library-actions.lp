% Looking at the top of a library; mill (701.17), scry (701.22), shuffle (701.24), surveil (701.25).
%
% Tasks:   finish_sifting/3, mill(Players, Amount), mill_top(Players, Depth),
%          name_top_cards(Variable, Player, Depth), put_cards_back, scry(Players, Amount),
%          shuffle(Players), sift(Player, Depth, Destination), surveil(Players, Amount),
%          top_cards(Variable, Players, Amount), top_cards_until(Seen, Found, Who, Filter),
%          turn_over(Player, Place, Seen, Found, Filter)
% Reads:   abridged/1, apnap/2, in_library/2, library_size/2, position/2, ruled/4, unlisted_card/1
% Derives: digs/2, falls_short, leaves_place/1, occurs/1, propose/2, shuffles/1, takes_place/3,
%          value/3
% Stores:  put_back(Object, Destination): between choosing where cards go and moving them

select(here, Players) :- task(shuffle(Players)).
shuffles(Player) :- task(shuffle(Players)), selected(here, Players, Player).
note("701.24a", shuffled(Player)) :- task(shuffle(_)), shuffles(Player).

% Each of these instructions finds whose library and how deep, and then takes a second step.
digs(Players, Amount) :- task(top_cards(_, Players, Amount)).
digs(Players, Amount) :- task(mill(Players, Amount)).
digs(Players, Amount) :- task(scry(Players, Amount)).
digs(Players, Amount) :- task(surveil(Players, Amount)).
select(here, Players) :- digs(Players, _).
evaluate(here, Amount) :- digs(_, Amount).
told_depth(Player, Depth) :-
    digs(Players, Amount), selected(here, Players, Player), value(here, Amount, Depth), Depth > 0.
told_depth(Player, Depth) :- task(mill_top(Players, Depth)), selected(here, Players, Player).

% 701.17d: an effect may double the number that is milled.
milling :- task(mill(_, _); mill_top(_, _); top_cards(_, _, as_milled(_))).
evaluate(here, Amount) :- digs(_, as_milled(Amount)).
value(here, as_milled(Amount), N) :- digs(_, as_milled(Amount)), value(here, Amount, N).
digs_deeper(Player, N, Id) :- milling, ruled(Player, mills_more(N), _, Id).
digs_deeper(Player, N, Id) :- task(scry(_, _)), ruled(Player, scries_more(N), _, Id).
digs_deeper(Player, N, Id) :- task(surveil(_, _)), ruled(Player, surveils_more(N), _, Id).
dig_depth(Player, (Depth + More) * 2 ** Doublings) :-
    told_depth(Player, Depth), not draws_instead(Player),
    Doublings = #count { Id : milling, ruled(Player, mills_double, _, Id) },
    More = #sum { N, Id : digs_deeper(Player, N, Id) }.
draws_instead(Player) :- task(scry(_, _)), ruled(Player, draws_for_scrying, _, _).
next(5, within(env(you, Player, empty), draw(you, Depth))) :-
    draws_instead(Player), told_depth(Player, Depth).
undecided(rule_not_encoded("616.1")) :-
    draws_instead(Player), told_depth(Player, _), digs_deeper(Player, _, _).
undecided(rule_not_encoded("616.1")) :-
    milling, told_depth(Player, _), ruled(Player, mills_double, _, _),
    ruled(Player, mills_more(_), _, _).

near_top(Player, Depth, Object) :-
    looks_at_top(Player, Depth), in_library(Player, Object), position(Object, Place),
    Place <= Depth.

rebind(Variable) :- task(top_cards(Variable, _, _)).
next(1, expose(Player, Depth)) :- task(top_cards(_, _, _)), dig_depth(Player, Depth).
next(2, name_top_cards(Variable, Player, Depth)) :-
    task(top_cards(Variable, _, _)), dig_depth(Player, Depth).
looks_at_top(Player, Depth) :- task(name_top_cards(_, Player, Depth)).
add(bound(Variable, Object)) :- task(name_top_cards(Variable, _, _)), near_top(_, _, Object).

% Card by card, down to the first that passes the filter.
select(here, Who) :- task(top_cards_until(_, _, Who, _)).
rebind(Seen; Found) :- task(top_cards_until(Seen, Found, _, _)).
next(1, expose(Player, 1); 2, turn_over(Player, 1, Seen, Found, Filter)) :-
    task(top_cards_until(Seen, Found, Who, Filter)), selected(here, Who, Player).
turned_over(Card) :-
    task(turn_over(Player, Place, _, _, _)), in_library(Player, Card), position(Card, Place).
test(here, Filter, Card) :- task(turn_over(_, _, _, _, Filter)), turned_over(Card).
bind(Seen, Card) :- task(turn_over(_, _, Seen, _, _)), turned_over(Card).
bind(Found, Card) :-
    task(turn_over(_, _, _, Found, Filter)), turned_over(Card), matches(here, Filter, Card).
next(1, expose(Player, Place + 1); 2, turn_over(Player, Place + 1, Seen, Found, Filter)) :-
    task(turn_over(Player, Place, Seen, Found, Filter)), turned_over(Card),
    not matches(here, Filter, Card).

% 701.17b: a player mills as many as they can, but cannot choose to mill more than they have.
next(1, expose(Player, Depth)) :- task(mill(_, _)), dig_depth(Player, Depth).
next(2, mill_top(Players, Depth)) :- task(mill(Players, _)), told_depth(_, Depth).
falls_short :-
    task(mill(_, _)), told_depth(Player, Depth), library_size(Player, Size), Size < Depth.
select(here, Players) :- task(mill_top(Players, _)).
looks_at_top(Player, Depth) :- task(mill_top(_, _)), dig_depth(Player, Depth).
propose(move(Object, graveyard, milled), 1) :- task(mill_top(_, _)), near_top(_, _, Object).

% Scrying and surveilling differ in where the unwanted cards go. Scrying changes nothing in a
% library that holds only unknown cards.
holds_known_card(Player) :- in_library(Player, Object), not unlisted_card(Object).
holds_known_card(Player) :- abridged(Player).
sifts(Player, Depth, library_bottom) :-
    task(scry(_, _)), dig_depth(Player, Depth), holds_known_card(Player).
sifts(Player, Depth, graveyard) :- task(surveil(_, _)), dig_depth(Player, Depth).
next(1, expose(Player, Depth)) :- sifts(Player, Depth, _).
next(10 + Rank, sift(Player, Depth, Destination)) :-
    sifts(Player, Depth, Destination), apnap(Player, Rank).
next(20, put_cards_back) :- sifts(_, _, _).

% 701.22b, 701.25c: there is no event for 0 cards. 701.22d, 701.25d: otherwise there always is.
next(30, finish_sifting(scries, Player, Seen)) :-
    task(scry(_, _)), dig_depth(Player, Depth), library_size(Player, Size),
    Seen = #min { Depth; Size }.
next(30, finish_sifting(surveils, Player, none)) :- task(surveil(_, _)), dig_depth(Player, _).
occurs(event(Kind, Player, none, Player, Seen)) :- task(finish_sifting(Kind, Player, Seen)).

looks_at_top(Player, Depth) :- task(sift(Player, Depth, _)).
decider(Player) :- task(sift(Player, _, _)).
option(Object) :- task(sift(_, _, _)), near_top(_, _, Object).
pick_between(0, Depth) :- task(sift(_, Depth, _)).
% Of the unknown cards, only how many are picked matters.
:- task(sift(_, _, _)), picked(Object), option(Other), not picked(Other), Other < Object,
    unlisted_card(Object), unlisted_card(Other).
add(put_back(Object, Destination)) :- task(sift(_, _, Destination)), picked(Object).
add(put_back(Object, library_top)) :- task(sift(_, _, _)), option(Object), not picked(Object).

leaves_place(Object) :-
    task(put_cards_back), put_back(Object, Destination), Destination != graveyard.
takes_place(Object, Player, Destination) :-
    task(put_cards_back), put_back(Object, Destination), Destination != graveyard,
    is(Object, owner(Player)).
propose(move(Object, graveyard, effect), 1) :- task(put_cards_back), put_back(Object, graveyard).
forget(put_back) :- task(put_cards_back).
