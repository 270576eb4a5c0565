% What a listed permanent did to the cards that are listed with it (607, 610.3).
%
% Tasks:   begin, doubt_links, return_from_exile, set_up, set_up_links
% Reads:   face_ability/3, has_part/2, unread_part/2
% Derives: examine_face/1, source_ability(Source, Ability), unfinished_set_up
% Stores:  is/2

unfinished_set_up :- task(set_up), is(_, exiled_with(_)).
unfinished_set_up :- task(set_up), is(_, attached_to(_)), mentioned(enchant_only).

% It is what the permanent's face says that counts, though it may since have lost its abilities.
linking :- task(set_up_links; doubt_links).
linked_source(Source) :- linking, is(_, exiled_with(Source)).
linked_source(Source) :- linking, is(Source, attached_to(_)).
examine_face(Face) :- linked_source(Source), face(Source, Face).
source_ability(Source, Ability) :-
    linked_source(Source), face(Source, Face), face_ability(Face, _, Ability).
in_frame_of(Source, env(self, Source, env(you, Player, empty))) :-
    linked_source(Source), has(Source, controller(Player)).

exiled_by(Card, Source, Ability, Selection) :-
    is(Card, exiled_with(Source)), source_ability(Source, Ability),
    has_part(Ability,
        (exile_until_source_leaves(Selection); move(Selection, (exile; exile_face_down)))).

% 610.3: the card returns to the zone that the ability took it from.
held_until(Card, Source, Ability) :-
    task(set_up_links), exiled_by(Card, Source, Ability, Selection),
    has_part(Ability, exile_until_source_leaves(Selection)).
taken_from(Card, Zone) :-
    held_until(Card, _, Ability), has_part(Ability, zone(Zone)), Zone != exile.
several_origins(Card) :- taken_from(Card, Zone), taken_from(Card, Other), Zone < Other.
add(is(Card, exiled_until(Source, Zone))) :-
    held_until(Card, Source, _), taken_from(Card, Zone), not several_origins(Card).
add(is(Card, exiled_until(Source, battlefield))) :-
    held_until(Card, Source, _), not taken_from(Card, _).
add(is(Card, exiled_until(Source, exile))) :- held_until(Card, Source, _), several_origins(Card).
undecided(origin_not_listed(Card)) :-
    task(return_from_exile), is(Card, exiled_until(Source, exile)), zone(Card, exile),
    former(Source, _).

% 611.2a: "you may cast it for as long as it remains exiled", and the like, still hold.
lasting(forever) :- task(set_up_links).
lasting(as_long_as(Condition)) :- task(set_up_links), has_part(_, apply(_, as_long_as(Condition))).
next(1, within(env(Variable, Card, Env), apply(Effect, Duration))) :-
    exiled_by(Card, Source, Ability, Variable), in_frame_of(Source, Env),
    has_part(Ability, apply(Effect, Duration)), lasting(Duration), mentions(Effect, Variable),
    Variable != self.

% An Aura such as Animate Dead has brought back the creature that it enchants.
brought_back(Aura, Ability, env(Variable, Host, Env), Variable) :-
    task(set_up_links), is(Aura, attached_to(Host)), zone(Host, battlefield),
    source_ability(Aura, Ability), has_part(Ability, enchant_only(Variable)), in_frame_of(Aura, Env).
next(1, within(Env, enchant_only(Variable))) :- brought_back(_, _, Env, Variable).
next(1, within(Env, delayed(Trigger, Duration, Instruction))) :-
    brought_back(_, Ability, Env, _), has_part(Ability, delayed(Trigger, Duration, Instruction)).
idle :- linking.

% If no ability that is understood exiled the card, nobody knows what may become of it.
next(1, doubt_links) :- task(begin), is(_, exiled_with(_)).
undecided(Why) :-
    task(doubt_links), is(Card, exiled_with(Source)), not exiled_by(Card, _, _, _),
    source_ability(Source, Ability), unread_part(Ability, Why).
