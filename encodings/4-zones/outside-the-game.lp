% Cards that come from outside the game (400.11).
%
% A scenario lists those that a player owns as their sideboard. The rulebook has no rule for
% conjuring, which only digital cards do: the card is made there, and then moved like any other.
%
% Tasks:   conceal_from/1, conjure(Variable, Who, Amount, Original)
% Reads:   lay_in/2, new_object/2, printed/2
% Derives: duplicated/1, make_many/2, out_of_sight/1
% Stores:  face/2, is/2, zone/2

out_of_sight(Card) :-
    task(conceal_from(Player)), lay_in(Card, sideboard), not is(Card, owner(Player)).

select(here, Who) :- task(conjure(_, Who, _, _)).
evaluate(here, Amount) :- task(conjure(_, _, Amount, _)).
look_up(here, Reference) :- task(conjure(_, _, _, duplicate(Reference))).
duplicated(Object) :- task(conjure(_, _, _, duplicate(Reference))), refers(here, Reference, Object).

conjuring(Object, Name) :- duplicated(Object), is(Object, card(Name)), face(Object, f(Name, _)).
conjuring(named, Name) :- task(conjure(_, _, _, named(Name))), printed(f(Name, 1), _).
undecided(cannot_conjure) :- duplicated(Object), not conjuring(Object, _).
undecided(cannot_conjure) :- task(conjure(_, _, _, named(_))), not conjuring(_, _).

make_many(conjured(Key, Name, Player), N) :-
    task(conjure(_, Who, Amount, _)), conjuring(Key, Name), selected(here, Who, Player),
    value(here, Amount, N), N > 0.
add(zone(New, sideboard); face(New, f(Name, 1)); is(New, (card(Name); owner(Player)))) :-
    task(conjure(_, _, _, _)), new_object(conjured(_, Name, Player), New).
rebind(Variable) :- task(conjure(Variable, _, _, _)).
bind(Variable, New) :- task(conjure(Variable, _, _, _)), new_object(conjured(_, _, _), New).
next(1, refresh) :- conjuring(_, _).
