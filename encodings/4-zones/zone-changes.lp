% Zone changes make new objects (400.7) and leave last-known information behind (608.2h).
%
% The actions are `move` and `cease`.
%
% Tasks:   cease(Object), exile_until_source_leaves(Selection), move(Selection, Destination),
%          perform, return_from_exile
% Reads:   answers_for/2, hides_the_card/1, intended/2, next_incarnation/2, out_of_reach/2,
%          pending/2, performing/2, rewrite/5, ruled/4, seen_going/2, shows_back/1, successor/2,
%          timestamp/2
% Derives: describes/2, falls_short, futile/1, given_face(New, Face), going/3,
%          moving(Old, From, To, New), occurs/1, propose/2, reincarnate/1, returning/2,
%          seen_otherwise/1, zone_of/2
%          acts_on(Selection): it is selected, and the instruction falls short if it is gone
%          departing(Object): it leaves its zone in this step
%          carried(Old, Status): what stays with the card
% Stores:  exiled_instead/2, face/2, former/2, is/2, last_known/2, zone/2

zone_of(hand, hand; graveyard, graveyard; exile, exile; command, command; gone, gone).
zone_of((library_top; library_bottom; library_bottom_random; library_shuffled), library).
zone_of(stack(Face), stack) :- pending(move(_, stack(Face), _), _).

acts_on(Selection) :- task(move(Selection, _); exile_until_source_leaves(Selection)).
select(here, Selection) :- acts_on(Selection).
falls_short :- acts_on(Selection), out_of_reach(here, Selection).
% 118.12: with no target, as after "up to one", nothing was done.
falls_short :- acts_on(target(N)), not selected(here, target(N), _).
propose(move(Object, Destination, effect), 1) :-
    task(move(Selection, Destination)), selected(here, Selection, Object).

% 610.3a, 610.3b: nothing is exiled if the source has already left.
propose(move(Object, exile, until_leaves(Source)), 1) :-
    task(exile_until_source_leaves(Selection)), selected(here, Selection, Object),
    bound(self, Source), zone(Source, (battlefield; phased_out)).
add(is(New, exiled_until(Source, From))) :-
    performing(move(Old, _, until_leaves(Source)), _), moving(Old, From, exile, New).
% 610.3, 610.3c
next(main_action, return_from_exile) :- departing(Source), is(_, exiled_until(Source, _)).
next(main_action, return_from_exile) :-
    departing(Source), performing(move(_, _, until_leaves(Source)), _).
returning(Card, From) :-
    task(return_from_exile), is(Card, exiled_until(Source, From)), zone(Card, exile),
    former(Source, _).
% It has this one chance to return.
del(is(Card, exiled_until(Source, From))) :-
    returning(Card, From), is(Card, exiled_until(Source, From)).
propose(move(Card, battlefield(under_owner), rule), 1) :- returning(Card, battlefield).
propose(move(Card, From, rule), 1) :- returning(Card, From), From = (hand; graveyard).

% 111.8, 400.4a
futile(move(Object, To, Cause)) :- intended(move(Object, To, Cause), _), not zone(Object, _).
futile(move(Token, To, Cause)) :-
    intended(move(Token, To, Cause), _), is(Token, token), not zone(Token, battlefield), To != gone.
futile(move(Object, battlefield(Arrival), Cause)) :-
    intended(move(Object, battlefield(Arrival), Cause), _), zone(Object, battlefield).
futile(move(Object, battlefield(Arrival), Cause)) :-
    intended(move(Object, battlefield(Arrival), Cause), _), Cause = (effect; rule),
    has(Object, type(instant; sorcery)), not hides_the_card(Arrival), not shows_back(Arrival).

% 614.17, 608.2d
falls_short :-
    task(move(Selection, battlefield(_))), selected(here, Selection, Card),
    ruled(Card, cant_enter, _, _), ruled(Any, cant_enter, _, _) : selected(here, Selection, Any).
futile(move(Card, battlefield(Arrival), Cause)) :-
    intended(move(Card, battlefield(Arrival), Cause), _), ruled(Card, cant_enter, _, _).
futile(move(Card, battlefield(Arrival), Cause)) :-
    intended(move(Card, battlefield(Arrival), Cause), _), hides_the_card(Arrival),
    zone(Card, library), ruled(_, cant_manifest, _, _).

% A move is described in each way that a pattern may ask for it.
bound_for(move(Object, Destination, Cause), Object, From, To) :-
    pending(move(Object, Destination, Cause), _), zone(Object, From), zone_of(Destination, To).
describes(Action, event(moves((From; anywhere), (To; anywhere)), Object, none, Player, none)) :-
    bound_for(Action, Object, From, To), From != To, answers_for(Object, Player).
describes(move(Card, To, discarded), event(discards, Card, none, Player, none)) :-
    pending(move(Card, To, discarded), _), is(Card, owner(Player)).
seen_otherwise(Action) :- bound_for(Action, _, _, _).

going(Object, From, To) :- bound_for(_, Object, From, To).

reincarnate(Object) :- performing(move(Object, _, _), _).
moving(Old, From, To, New) :-
    task(perform), bound_for(_, Old, From, To), To != gone, next_incarnation(Old, New).
moving(Old, From, gone, none) :- task(perform), bound_for(_, Old, From, gone).

% A move cites the action that it is, if the rules have a word for that.
cause_rule(destroyed, "701.8a"; drawn, "121.1"; sacrificed, "701.21a"; discarded, "701.9a").
cause_rule(milled, "701.17a"; countered, "701.6a").
moved(Old, From, To, Cause) :- performing(move(Old, _, Cause), _), moving(Old, From, To, _).
note(Rule, moves(Old, From, To, Cause)) :- moved(Old, From, To, Cause), cause_rule(Cause, Rule).
note("701.13a", moves(Old, From, exile, Cause)) :-
    moved(Old, From, exile, Cause), not cause_rule(Cause, _).
note("400.7", moves(Old, From, To, Cause)) :-
    moved(Old, From, To, Cause), To != exile, To != gone, not cause_rule(Cause, _).
note("800.4a", moves(Old, From, gone, Cause)) :- moved(Old, From, gone, Cause).

% 603.6c: "from anywhere" is never a leaves-the-battlefield trigger.
lands_in(New, From, To, Player) :-
    moving(Old, From, To, New), To != gone, To != battlefield, From != To, is(Old, owner(Player)).
occurs(event(moves(anywhere, To), New, none, Player, none)) :-
    lands_in(New, _, To, Player), not seen_going(anywhere, To).
occurs(event(moves(From, To), New, none, Player, none)) :-
    lands_in(New, From, To, Player), not seen_going(From, To).
occurs(event(moves(From, anywhere), New, none, Player, none)) :-
    lands_in(New, From, _, Player), not seen_going(From, anywhere).
occurs(event(discards, New, none, Player, none)) :-
    performing((move(Old, _, discarded); enter(Old, _, discarded)), _), moving(Old, _, _, New),
    is(Old, owner(Player)).

% 400.7: only what belongs to the card goes with it.
successor(obj(Card, Old), obj(Card, New)) :-
    moving(obj(Card, Old), _, To, obj(Card, New)), To != battlefield.
carried(Old, card(Name)) :- is(Old, card(Name)).
carried(Old, owner(Player)) :- is(Old, owner(Player)).
carried(Old, token) :- is(Old, token).
carried(Old, referenced) :- is(Old, referenced).
carried(Old, counters(Counter, N)) :-  % 122.2
    ruled(Old, keeps_counters, _, _), is(Old, counters(Counter, N)), not going(Old, _, hand),
    not going(Old, _, library).
add(is(New, Status)) :- successor(Old, New), carried(Old, Status).
add(is(New, spell_copy)) :- successor(Old, New), is(Old, spell_copy).
add(zone(New, To)) :- moving(_, _, To, New), To != gone.

% 712.8a: a card is front face up unless it is put elsewhere with another.
given_face(New, Face) :- performing(move(Old, stack(Face), _), _), moving(Old, _, _, New).
add(face(New, Face)) :- given_face(New, Face).
add(face(New, f(Name, 1))) :-
    successor(Old, New), is(Old, card(Name)), Name != unknown, not given_face(New, _).
add(face(New, Face)) :-
    successor(Old, New), not is(Old, card(_)), face(Old, Face), not given_face(New, _).
% 112.2
add(is(New, default_controller(Player))) :- moving(_, _, stack, New), bound(you, Player).

% 607.2a
add(is(New, exiled_with(Source))) :-
    moving(Old, _, exile, New), performing(move(Old, _, (effect; until_leaves(_))), _),
    bound(self, Source), read_anywhere(linked_cards), not exiled_instead(Old, _).

% 607.2b: what a replacement effect exiles is linked to the source of that effect.
local(exiled_instead).
add(exiled_instead(Old, Source)) :-
    rewrite(_, Env, divert(exile), (move(Old, _, _); enter(Old, _, _)), _),
    binding(Env, self, Source), read_anywhere(linked_cards).
add(is(New, exiled_with(Source))) :- moving(Old, _, exile, New), exiled_instead(Old, Source).
forget(exiled_instead) :- task(perform), exiled_instead(_, _).

departing(Old) :- moving(Old, _, _, _), Old != none.
departing(Object) :- performing(cease(Object), _).
departing(Object) :- task(cease(Object)).
del(zone(Object, Zone)) :- departing(Object), zone(Object, Zone).
del(timestamp(Object, Time)) :- departing(Object), timestamp(Object, Time).
add(former(Object, Zone)) :- departing(Object), zone(Object, Zone).
add(last_known(Object, Characteristic)) :- departing(Object), has(Object, Characteristic).
add(is(Object, left_with(Attached))) :-
    departing(Object), read_anywhere(former_attachments),
    is(Attached, attached_to(Object)), zone(Attached, battlefield).
add(is(Old, became(New))) :- moving(Old, _, To, New), Old != none, To != gone.
