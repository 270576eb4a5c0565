% Copying a card in order to cast the copy (707.12).
%
% Tasks:   copy_card/2, copy_in_exile/2
% Reads:   new_object/2
% Derives: falls_short, make/1
% Stores:  face/2, is/2, zone/2

% 707.12: the copy is made in the card's zone. It is put in exile instead of a library, where it
% would take a place.
select(here, Reference) :- task(copy_card(_, Reference)).
copied_card(Card) :- task(copy_card(_, Reference)), selected(here, Reference, Card).
falls_short :- task(copy_card(_, _)), not copied_card(_).
undecided(unknown_card) :- copied_card(Card), is(Card, card(unknown)).
make(copy_of(Card)) :- copied_card(Card).
card_copy(Card, Copy) :- copied_card(Card), new_object(copy_of(Card), Copy).
add(zone(Copy, Zone)) :- card_copy(Card, Copy), zone(Card, Zone), Zone != library.
add(zone(Copy, exile)) :- card_copy(Card, Copy), zone(Card, library).
add(face(Copy, Face)) :- card_copy(Card, Copy), face(Card, Face).
add(is(Copy, (spell_copy; owner(Player)))) :- card_copy(_, Copy), bound(you, Player).
rebind(Variable) :- task(copy_card(Variable, _)).
bind(Variable, Copy) :- task(copy_card(Variable, _)), card_copy(_, Copy).
next(1, refresh) :- card_copy(_, _).

% 702.192a
look_up(here, Reference) :- task(copy_in_exile(_, Reference)).
make(copy_in_exile) :- task(copy_in_exile(_, _)).
exiled_copy(Copy) :- task(copy_in_exile(_, _)), new_object(copy_in_exile, Copy).
add(zone(Copy, exile); face(Copy, Face); is(Copy, (spell_copy; owner(Player)))) :-
    task(copy_in_exile(_, Reference)), refers(here, Reference, Original), face(Original, Face),
    exiled_copy(Copy), bound(you, Player).
rebind(Variable) :- task(copy_in_exile(Variable, _)).
bind(Variable, Copy) :- task(copy_in_exile(Variable, _)), exiled_copy(Copy).
next(1, refresh) :- exiled_copy(_).
