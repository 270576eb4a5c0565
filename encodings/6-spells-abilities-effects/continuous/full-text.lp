% Having the full text of the top card of a graveyard (612.6), and which card that is (404).
%
% Tasks:   copiable_values, read_graveyard_top, refresh, timestamps
% Reads:   changes_hands/1, face_ability/3, happened/1, printed/2, printed_ability/3
% Derives: examine_face/1, needs_timestamp/1, shown_as/3
% Stores:  is(Object, Status): text_of(Face), and buried(N), which is highest for the top card

% It comes after copy effects and control (613.1c), and so is read again when control changes.
next(refresh_copies, read_graveyard_top) :- task(refresh), mentioned(text_from_graveyard).
next(1, refresh) :- changes_hands(_), mentioned(text_from_graveyard).
idle :- task(read_graveyard_top).
examine_face(Face) :-
    task(read_graveyard_top), zone(Object, (battlefield; entering)), face(Object, Face).
borrows_text(Object, Ability) :-
    task(read_graveyard_top), zone(Object, (battlefield; entering)), face(Object, Face),
    face_ability(Face, _, text_from_graveyard(Ability)).
borrows_from(Object, Player) :- borrows_text(Object, _), is(Object, taken_by(Player)).
borrows_from(Object, Player) :-
    borrows_text(Object, _), is(Object, default_controller(Player)), not is(Object, taken_by(_)).

grave_depth(Player, Card, N) :-
    borrows_from(_, Player), zone(Card, graveyard), is(Card, owner(Player)), is(Card, card(_)),
    N = #sum { Depth : is(Card, buried(Depth)) }.
may_be_top(Player, Card, N) :-
    grave_depth(Player, Card, N), N >= Other : grave_depth(Player, _, Other).
creature_on_top(Player, f(Name, 1)) :-
    may_be_top(Player, Card, _), is(Card, card(Name)), printed(f(Name, 1), type(creature)).
undecided(unknown_card) :- may_be_top(_, Card, _), is(Card, card(unknown)).
% Its own ability may make it a creature card there.
undecided(rule_not_encoded("612.6")) :-
    may_be_top(Player, Card, _), is(Card, card(Name)), not creature_on_top(Player, f(Name, 1)),
    printed_ability(f(Name, 1), _, from(_, static(Effect))), mentions(Effect, add).

% 404.3: the owner orders cards that arrive together. Here they pick only the top one.
top_disputed(Player) :-
    creature_on_top(Player, f(Name, 1)), may_be_top(Player, Card, _), not is(Card, card(Name)).
just_buried(Player, Card) :-
    top_disputed(Player), may_be_top(Player, Card, _),
    happened(event(moves(anywhere, graveyard), Card, _, _, _)).
undecided(order_of_graveyard(Player)) :- top_disputed(Player), not just_buried(Player, _).
burying(Player) :- just_buried(Player, _), Player <= Other : just_buried(Other, _).
decider(Player) :- burying(Player).
option(Card) :- burying(Player), just_buried(Player, Card).
pick_between(1, 1) :- burying(_).
del(is(Card, buried(N))) :- burying(Player), picked(Card), may_be_top(Player, Card, N).
add(is(Card, buried(N + 1))) :- burying(Player), picked(Card), may_be_top(Player, Card, N).
next(1, read_graveyard_top) :- burying(_).

del(is(Object, text_of(Face))) :-
    task(read_graveyard_top), is(Object, text_of(Face)), zone(Object, _).
add(is(Object, text_of(copy(Face, gain(Ability))))) :-
    borrows_text(Object, Ability), borrows_from(Object, Player), creature_on_top(Player, Face),
    not top_disputed(Player).
shown_as(Object, Face, Text) :-
    task(copiable_values), is(Object, text_of(Text)), face(Object, Face),
    zone(Object, (battlefield; entering)).

% 613.7a: the abilities of that text date from when the permanent entered.
needs_timestamp(Object) :-
    task(timestamps), zone(Object, battlefield), face(Object, Face),
    printed_ability(Face, _, text_from_graveyard(_)).
