% Listed designations, and what follows from a status or a place having come about in play.
%
% Tasks:   set_up
% Reads:   commander/2, listed_as/2, printed_ability/3
% Stores:  commander_casts/3, is/2, skipping/3

% 716.2b: a Class has reached each level up to its own.
add(is(Class, marked(level(2..Level)))) :- task(set_up), listed_as(Class, level(Level)).

% 903.8: a commander has left the command zone by being cast.
add(commander_casts(Player, Name, Times)) :-
    task(set_up), listed_as(Player, commander_casts(Name, Times)), Times > 0.
add(commander_casts(Player, Name, 1)) :-
    task(set_up), commander(Player, Name), is(Card, card(Name)), is(Card, owner(Player)),
    not zone(Card, command), not listed_as(Player, commander_casts(Name, _)).

% 702.103b: a card with bestow comes to be attached by being cast so.
add(is(Aura, paid("bestow"))) :-
    task(set_up), is(Aura, attached_to(_)), face(Aura, Face),
    printed_ability(Face, _, alternative_cost("bestow", _)).

% 103.8a
add(skipping(Player, draw, 1)) :-
    task(set_up), listed_as(game, first_turn), active(Player), step(untap; upkeep),
    #count { Seat : seat(Seat) } = 2.
