% The order and size of libraries (401), and which card turns up in a place when it is looked at.
%
% Tasks:   move_beneath/2,
%          arranged_by(Who, Instruction), make_unknown(Player, Count), stop_arranging
%          expose(Player, Depth): afterwards the top Depth places hold objects
%          arrange(Player, Destination, Place): orders cards that arrived together
% Reads:   moving/4, new_object/2, pending/2, performing/2, subtest/3
%          leaves_place(Object), takes_place(Object, Player, Destination), shuffles(Player): these
%              reorder without a zone change
% Derives: depth_named/3, doubt/2, gap/2, in_library(Player, Object), make/1, new_size/2, passes/3,
%          loose_unknown/2, shuffles/1, unlisted_card/1, zone_of/2
%          loose(Player, Object): it has no position
%          unmade(Player, Count): unknown cards that have no object yet
% Stores:  arranger(Player), is/2, library_size/2, position(Object, Place),
%          unarranged(Object, Player, Destination), zone/2

% 111.7, 707.10a: a token or a copy in a library is about to cease to exist, and takes no place.
no_card(Object) :- is(Object, (token; spell_copy)).
in_library(Player, Object) :- zone(Object, library), is(Object, owner(Player)), not no_card(Object).
filled(Player, Place) :- position(Object, Place), is(Object, owner(Player)).

% A loose card is in one of the places that hold no object. The other such places hold unknown
% cards for which no object has been made yet.
loose(Player, Object) :- in_library(Player, Object), not position(Object, _).
unmade(Player, Size - Objects) :-
    library_size(Player, Size), Objects = #count { Object : in_library(Player, Object) }.

% Nothing can tell such cards apart. A veiled card is unknown only for the time being.
unlisted_card(Object) :- is(Object, card(unknown)), not is(Object, veiled(_)).

% Looking at the top cards.

gap(Player, Place) :-
    task(expose(Player, Depth)), library_size(Player, Size),
    Place = 1..Size, Place <= Depth, not filled(Player, Place).

make(unknown_at(Player, Place)) :- gap(Player, Place), not loose(Player, _).
add(position(Object, Place)) :- task(expose(_, _)), new_object(unknown_at(_, Place), Object).
add(zone(Object, library); is(Object, card(unknown)); is(Object, owner(Player))) :-
    task(expose(_, _)), new_object(unknown_at(Player, _), Object).

% 701.24a: chance picks among the loose cards, from the top down. An unknown card needs an object
% first, and one such object stands for them all.
first_gap(Player, Place) :-
    gap(Player, Place), loose(Player, _), Place <= Other : gap(Player, Other).
loose_unknown(Player, Object) :- loose(Player, Object), unlisted_card(Object).
lacks_stand_in(Player) :-
    first_gap(Player, _), unmade(Player, Count), Count > 0, not loose_unknown(Player, _).
next(1, make_unknown(Player, 1)) :- lacks_stand_in(Player).
next(2, expose(Player, Depth)) :- task(expose(Player, Depth)), first_gap(Player, _).

turning_up(Player, Place) :- first_gap(Player, Place), not lacks_stand_in(Player).
decider(chance) :- turning_up(_, _).
pick_between(1, 1) :- turning_up(_, _).
option(Object) :- turning_up(Player, _), loose(Player, Object), not unlisted_card(Object).
option(Object) :-
    turning_up(Player, _), loose_unknown(Player, Object),
    Object <= Other : loose_unknown(Player, Other).
add(position(Object, Place)) :- turning_up(_, Place), picked(Object).
signal(stands_for(Unmade + Objects)) :-
    turning_up(Player, _), picked(Object), loose_unknown(Player, Object), unmade(Player, Unmade),
    Objects = #count { Other : loose_unknown(Player, Other) }.

make(loose_card(1..Count)) :- task(make_unknown(_, Count)).
add(zone(Object, library); is(Object, card(unknown)); is(Object, owner(Player))) :-
    task(make_unknown(Player, _)), new_object(loose_card(_), Object).

% Cards that leave and arrive.

zone_of(library_at(Place), library) :- pending(move(_, library_at(Place), _), _).
leaves_place(Old) :- moving(Old, library, _, _), not no_card(Old).
takes_place(New, Player, Destination) :-
    moving(Old, _, library, New), performing(move(Old, Destination, _), 1),
    is(Old, owner(Player)), not no_card(Old).
shuffles(Player) :- performing(move(Old, library_shuffled, _), _), is(Old, owner(Player)).

leaves_library(Player, Object) :- leaves_place(Object), is(Object, owner(Player)).
reordered(Player) :- leaves_library(Player, _).
reordered(Player) :- takes_place(_, Player, _).
arrivals(Player, Destination, Count) :-
    takes_place(_, Player, Destination),
    Count = #count { Object : takes_place(Object, Player, Destination) }.

new_size(Player, Size + Change) :-
    reordered(Player), library_size(Player, Size),
    Change = #sum { 1, Object : takes_place(Object, Player, _);
                    -1, Object : leaves_library(Player, Object) }.
del(library_size(Player, Size)) :- reordered(Player), library_size(Player, Size).
add(library_size(Player, Size)) :- new_size(Player, Size).

del(position(Object, Place)) :-
    reordered(Player), is(Object, owner(Player)), position(Object, Place).
del(position(Object, Place)) :-
    shuffles(Player), is(Object, owner(Player)), position(Object, Place).

% The places of loose cards lie together, so one that leaves was above every card below a gap.
below_gap(Player, Place) :-
    reordered(Player), filled(Player, Place),
    #count { Above : filled(Player, Above), Above < Place } < Place - 1.
closed_up(Player, Object, Place - Gone) :-
    reordered(Player), not shuffles(Player),
    is(Object, owner(Player)), position(Object, Place), not leaves_place(Object),
    Gone = #count { Old : leaves_library(Player, Old), position(Old, Above), Above < Place;
                    Old : leaves_library(Player, Old), not position(Old, _),
                    below_gap(Player, Place) }.

% 401.7: a card goes to the bottom of a library that is too small for the place named.
% 701.24g: it takes that place even if the library is shuffled at the same time.
depth_named(Player, library_top, 1) :- arrivals(Player, library_top, _).
depth_named(Player, library_at(Place), Place) :- arrivals(Player, library_at(Place), _).
depth_named(Player, Destination, #sup) :-
    arrivals(Player, Destination, _), Destination = (library_bottom; library_bottom_random).
first_place(Player, Destination, First) :-
    depth_named(Player, Destination, Depth), arrivals(Player, Destination, Count),
    new_size(Player, Size), First = #min { Place : Place = (Depth; Size - Count + 1) }.

add(position(Object, Place + Inserted)) :-
    closed_up(Player, Object, Place),
    Inserted = #count { New : takes_place(New, Player, Destination),
                              first_place(Player, Destination, First), First <= Place }.
add(position(Object, Place)) :-
    takes_place(Object, Player, Destination), arrivals(Player, Destination, 1),
    first_place(Player, Destination, Place).

% Where every other place is filled, a random order can be left to chance until it is seen.
left_loose(Player, library_bottom_random) :-
    arrivals(Player, library_bottom_random, _), library_size(Player, Size),
    Size = #count { Place : filled(Player, Place) }.
to_arrange(Player, Destination, Place) :-
    first_place(Player, Destination, Place), arrivals(Player, Destination, Count), Count > 1,
    not left_loose(Player, Destination).
add(unarranged(Object, Player, Destination)) :-
    to_arrange(Player, Destination, _), takes_place(Object, Player, Destination).
next(5, arrange(Player, Destination, Place)) :- to_arrange(Player, Destination, Place).

% 401.4: the owner orders cards that arrive together, here from the top down. The order among
% unknown cards means nothing.
arranging(Object) :- task(arrange(Player, Destination, _)), unarranged(Object, Player, Destination).
decider(Player) :-
    task(arrange(Player, Destination, _)), Destination != library_bottom_random, not arranger(_).
decider(Player) :- task(arrange(_, _, _)), arranger(Player).
decider(chance) :- task(arrange(_, library_bottom_random, _)).
pick_between(1, 1) :- task(arrange(_, _, _)).
option(Object) :- arranging(Object), not unlisted_card(Object).
option(Object) :-
    arranging(Object), unlisted_card(Object),
    Object <= Other : arranging(Other), unlisted_card(Other).
signal(stands_for(Objects)) :-
    picked(Object), arranging(Object), unlisted_card(Object),
    Objects = #count { Other : arranging(Other), unlisted_card(Other) }.
add(position(Object, Place)) :- task(arrange(_, _, Place)), picked(Object).
del(unarranged(Object, Player, Destination)) :-
    task(arrange(Player, Destination, _)), picked(Object).
next(1, arrange(Player, Destination, Place + 1)) :-
    task(arrange(Player, Destination, Place)), #count { Object : arranging(Object) } > 1.

% 608.2d: a player who is told to put them there "in any order" chooses it instead.
local(arranger).
select(here, Who) :- task(arranged_by(Who, _)).
add(arranger(Player)) :- task(arranged_by(Who, _)), selected(here, Who, Player).
next(1, Instruction; 2, stop_arranging) :- task(arranged_by(_, Instruction)).
forget(arranger) :- task(stop_arranging).

% 701.24a: after a shuffle, a card whose place is not known may be the top one.
passes(Context, on_top, Card) :- subtest(Context, on_top, Card), position(Card, 1).
top_is_known(Player) :- subtest(_, on_top, _), position(Card, 1), is(Card, owner(Player)).
doubt(Context, shuffled_library(Player)) :-
    subtest(Context, on_top, Card), loose(Player, Card), not top_is_known(Player).

evaluate(here, not_below_zero(Depth)) :- task(move_beneath(_, Depth)).
next(1, move(Cards, library_at(N + 1))) :-
    task(move_beneath(Cards, Depth)), value(here, not_below_zero(Depth), N).
