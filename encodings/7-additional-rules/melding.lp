% Melding (701.42, 712.4). The permanent is one card's new object, with the other as a component;
% merging.lp parts them again.
%
% Tasks:   begin, copiable_values, meld(First, Second, Name)
% Reads:   arriving/3, commander/2, layout/2, performing/2, printed/2, shows/2
% Derives: departing/1, falls_short, propose/2, unplayed_merger/1, worth_more/3
% Stores:  is/2

% 701.42b: each card must itself be what the ability took it for.
select(here, (First; Second)) :- task(meld(First, Second, _)).
meld_card(Reference, Card) :-
    task(meld(First, Second, _)), Reference = (First; Second), selected(here, Reference, Card),
    zone(Card, exile), is(Card, card(Name)), layout(Name, "meld"), refers(here, Reference, Old),
    has(Old, name(Name)).
melding(One, Other, f(Name, 1)) :-
    task(meld(First, Second, Name)), meld_card(First, One), meld_card(Second, Other).
falls_short :- task(meld(_, _, _)), not melding(_, _, _).
undecided(unknown_card) :- melding(_, _, Face), not printed(Face, name(_)).

propose(move(One, battlefield(with_face(Face)), effect), 1) :- melding(One, _, Face).
bind(other_half, Other) :- melding(_, Other, _).
add(is(New, component(Other))) :- arriving(New, _, with_face(_)), bound(other_half, Other).
departing(Other) :- performing(enter(_, New, _), _), is(New, component(Other)).

% 202.3c: its mana value is that of the two front faces, and a copy's is 0.
front_face(Object, Object, f(Name, 1)) :-
    task(copiable_values), is(Object, component(_)), is(Object, card(Name)), layout(Name, "meld").
front_face(Object, Other, f(Name, 1)) :-
    front_face(Object, Object, _), is(Object, component(Other)), is(Other, card(Name)),
    layout(Name, "meld").
melded(Object) :- front_face(Object, Other, _), Other != Object.
worth_more(Object, mana_value(0), Total) :-
    melded(Object), shows(Object, f(_, _)), not is(Object, own_face(_)),
    Total = #sum { N, Card : front_face(Object, Card, Face), printed(Face, mana_value(N)) }.
unplayed_merger("202.3c") :- melded(Object), shows(Object, merged(_, _, _)).
unplayed_merger("903.3b") :-
    melding(_, Other, _), is(Other, card(Name)), is(Other, owner(Owner)), commander(Owner, Name).

% 712.4b: the combined face is no card, so a scenario that lists it has not said which cards it is.
unplayed_merger("712.4b") :-
    task(begin), is(_, card(Name)), layout(Name, "meld"), not printed(f(Name, 1), symbol(_, _)),
    not printed(f(Name, 1), type(land)).
