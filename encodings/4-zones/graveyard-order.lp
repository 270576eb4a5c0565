% The order of a graveyard (404.2).
%
% It is kept only in a game where some text reads it, and only for the cards that play puts there.
% Cards that are listed, or that arrive together, are level with each other.
%
% Tasks:   top_of_graveyard(Variable, Whose, Filter)
% Reads:   moving/4, subtest/3
% Derives: doubt/2, falls_short, passes/3
% Stores:  is(Card, Status): buried(N), which is highest for the top card

buried(Owner, Card, N) :- zone(Card, graveyard), is(Card, owner(Owner)), is(Card, buried(N)).
add(is(New, buried(Top + 1))) :-
    moving(Old, _, graveyard, New), mentioned(text_from_graveyard; top_of_graveyard; above),
    is(Old, owner(Owner)), Top = #max { 0; N : buried(Owner, _, N) }.

in_pile(all(and(zone(graveyard), and(owned_by(Whose), Filter)))) :-
    task(top_of_graveyard(_, Whose, Filter)).
select(here, Cards) :- in_pile(Cards).
candidate_for_top(Card) :- in_pile(Cards), selected(here, Cards, Card).
height(Card, N) :- candidate_for_top(Card), N = #sum { Depth : is(Card, buried(Depth)) }.
highest_card(Card) :- height(Card, N), N >= M : height(_, M).
rebind(Variable) :- task(top_of_graveyard(Variable, _, _)).
bind(Variable, Card) :-
    task(top_of_graveyard(Variable, _, _)), highest_card(Card), Card <= Other : highest_card(Other).
falls_short :- in_pile(_), not candidate_for_top(_).
undecided(order_of_graveyard(Owner)) :-
    highest_card(Card), highest_card(Other), is(Card, card(Name)), not is(Other, card(Name)),
    is(Card, owner(Owner)).

look_up(Context, Reference) :- subtest(Context, above(Reference), _).
same_pile(Context, above(Reference), Card, Lower) :-
    subtest(Context, above(Reference), Card), refers(Context, Reference, Lower), Card != Lower,
    zone(Card, graveyard), zone(Lower, graveyard), is(Card, owner(Owner)), is(Lower, owner(Owner)).
passes(Context, Test, Card) :-
    same_pile(Context, Test, Card, Lower), is(Card, buried(N)), N > M : is(Lower, buried(M)).
doubt(Context, order_of_graveyard(Owner)) :-
    same_pile(Context, _, Card, Lower), is(Card, owner(Owner)),
    is(Card, buried(N)) : is(Lower, buried(N)); is(Lower, buried(M)) : is(Card, buried(M)).
