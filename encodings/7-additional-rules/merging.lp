% Mutating, and merged permanents (702.140, 730).
%
% The permanent stays the object that it was. The spell becomes a former object that it keeps as a
% component, and its face becomes merged(Earlier, Added, Place), with Place `over` or `under`. The
% event is `mutates`, and the stat `mutations`.
%
% Tasks:   finish_spell/1, happen, merge(Spell, Host), perform, resolve/1
% Reads:   commander/2, designate/1, effect/5, examine_face/1, face_ability/3, face_trait/2,
%          going/3, in_force/3, layout/2, measure/1, next_incarnation/2, to_transform/1,
%          unplayed_merger/1
% Derives: departing/1, designated/2, examine_face/1, face_ability/3, face_trait/2, moving/4,
%          occurs/1, reincarnate/1, stat/3, successor/2, takes_face/2
%          mutating_spell: it is resolving, whether or not its target is legal
%          merging_spell(Spell): its target is legal, so it does not enter
% Stores:  is(Host, Status): component(Spell), and covered_token for a token beneath a card

% 702.140b, 702.140c
mutating_spell :- task(resolve(item(Spell, _, _, _, _))), is(Spell, paid("mutate")).
merging_spell(Spell) :-
    task(finish_spell(Spell)), zone(Spell, stack), is(Spell, paid("mutate")), bound(target(1), _).
next(1, merge(Spell, Host)) :- merging_spell(Spell), bound(target(1), Host).

decider(Player) :- task(merge(Spell, _)), has(Spell, controller(Player)).
option(over; under) :- task(merge(_, _)).
pick_between(1, 1) :- task(merge(_, _)).

% 730.2
departing(Spell) :- task(merge(Spell, _)).
add(is(Host, component(Spell))) :- task(merge(Spell, Host)).
takes_face(Host, merged(Earlier, Added, Place)) :-
    task(merge(Spell, Host)), face(Host, Earlier), face(Spell, Added), picked(Place).
note("702.140c", merges(Spell, Host)) :- task(merge(Spell, Host)).
occurs(event(mutates, Host, none, Player, none)) :-
    task(merge(_, Host)), has(Host, controller(Player)).

% 730.2d
covers_token(Host) :- task(merge(_, Host)), is(Host, token), picked(over).
del(is(Host, token)) :- covers_token(Host).
add(is(Host, covered_token)) :- covers_token(Host).

% 702.140e. The abilities that it had keep their numbers, and the added ones come after.
examine_face(Earlier; Added) :- examine_face(merged(Earlier, Added, _)).
uppermost_face(merged(Earlier, Added, over), Added) :- examine_face(merged(Earlier, Added, over)).
uppermost_face(merged(Earlier, Added, under), Earlier) :-
    examine_face(merged(Earlier, Added, under)).
face_trait(Face, Trait) :- uppermost_face(Face, Top), face_trait(Top, Trait).
face_ability(merged(Earlier, Added, Place), N, Ability) :-
    examine_face(merged(Earlier, Added, Place)), face_ability(Earlier, N, Ability).
face_ability(merged(Earlier, Added, Place), added_to(Earlier, N), Ability) :-
    examine_face(merged(Earlier, Added, Place)), face_ability(Added, N, Ability).

stat(Host, mutations, N) :-
    measure(mutations), is(Host, component(_)),
    N = #count { Spell : is(Host, component(Spell)), former(Spell, stack) }.
designated(card(Card), Host) :-
    designate(card(Card)), is(Host, component(obj(Card, _))), zone(Host, _).

% 730.3, 730.3c: one permanent leaves, and becomes each of its cards.
component_going(Host, Part, To) :-
    task(perform), going(Host, battlefield, To), To != gone, is(Host, component(Part)).
reincarnate(Part) :- component_going(_, Part, _).
moving(Host, battlefield, To, New) :- component_going(Host, Part, To), next_incarnation(Part, New).
successor(Part, New) :- component_going(_, Part, _), next_incarnation(Part, New).
add(is(New, token)) :-
    component_going(Host, _, _), is(Host, covered_token), next_incarnation(Host, New).

% Components that would need a record of their own.
unplayed_merger("730.2a") :- task(merge(_, Host)), is(Host, own_face(_)).
unplayed_merger("730.2d") :- task(merge(Spell, _)), is(Spell, spell_copy).
unplayed_merger("730.2e") :- task(merge(_, Host)), is(Host, face_down).
unplayed_merger("730.2h") :- task(merge(_, Host)), face(Host, f(Name, _)), layout(Name, "flip").
unplayed_merger("730.2i") :- to_transform(Host), is(Host, component(_)).
unplayed_merger("702.140f") :-
    task(merge(Spell, _)), effect(_, _, (modify(Spell, _); boosted(Spell, _, _)), _, _).
unplayed_merger("903.3c") :-
    task(merge(Spell, _)), is(Spell, card(Name)), is(Spell, owner(Owner)), commander(Owner, Name).
breaking_up(Host, To) :- task(happen), going(Host, battlefield, To), is(Host, component(_)).
unplayed_merger("903.9c") :-
    breaking_up(Host, _), is(Host, card(Name)), is(Host, owner(Owner)), commander(Owner, Name).
holds_token(Host, To) :- breaking_up(Host, To), is(Host, (token; covered_token)).
unplayed_merger("730.3a") :- holds_token(_, library).
unplayed_merger("730.3e") :-
    holds_token(_, _), in_force(_, _, replace(Pattern, _)), mentions(Pattern, card).
undecided(rule_not_encoded(Rule)) :- unplayed_merger(Rule).
