% The rules behind what did happen, where the event itself does not show them.
%
% Tasks:   apply/2, apply_replacements, fight/2, resolve/1, tap/1
% Reads:   dealt/3, depth_named/3, enters_combat/1, fights/1, happened/1, infects/2, new_size/2,
%          replacing/4, sets_off/3, strength/2, token_original/2, tramples/1, withers/1
% Derives: replacement_rule/2

% 120.3
note("702.15b", lifelink(Source, Player, N)) :-
    dealt(Source, _, N), has(Source, keyword(lifelink)), has(Source, controller(Player)).
note("702.90b", damage_as_poison(Source, p(Seat))) :- infects(Source, p(Seat)).
note("120.3d", damage_as_counters(Source, Creature)) :-
    dealt(Source, Creature, _), withers(Source), has(Creature, type(creature)).

% 603.10a: an ability sees the others that leave with its source.
note("603.10a", looks_back_at(Source, Other)) :-
    sets_off(of(Source, _), _, event(moves(battlefield, _), Other, _, _, _)), Other != Source,
    happened(event(moves(battlefield, _), Source, _, _, _)).
% 603.6a: and those that enter with it.
note("603.6a", enters_alongside(Source, Other)) :-
    sets_off(of(Source, _), _, event(moves(_, battlefield), Other, _, _, _)), Other != Source,
    happened(event(moves(_, battlefield), Source, _, _, _)).

note("113.7a", source_has_left(Source)) :-
    task(resolve(item(Identity, Source, _, _, _))), Identity != Source, former(Source, battlefield).

% The rule that a replacement or prevention effect goes by.
special_rule(protection(Object, From), "702.16e") :- replacing(protection(Object, From), _, _, _).
special_rule(regeneration(Object), "701.19a") :- replacing(regeneration(Object), _, _, _).
special_rule(commander(Card), "903.9b") :- replacing(commander(Card), _, _, _).
special_rule(counter(Object, Name, Kind), Rule) :-
    replacing(counter(Object, Name, Kind), _, _, _),
    (Name, Rule) = (("shield", "122.1c"); ("stun", "122.1d"); ("finality", "122.1h")).
is_prevention(Id) :- replacing(Id, _, (prevent_all; also(prevent_all, _)), _).
is_prevention(Id) :- replacing(Id, _, (prevent(_); prevent_next(_)), _).
special_rule(Id, "614.12") :- replacing(Id, _, (as_it_enters(_); arrive(_)), enter(_, _, _)).
replacement_rule(Id, Rule) :- task(apply_replacements), special_rule(Id, Rule).
replacement_rule(Id, "615.1") :- task(apply_replacements), is_prevention(Id), not special_rule(Id, _).
replacement_rule(Id, "614.1") :-
    task(apply_replacements), replacing(Id, _, _, _), not is_prevention(Id),
    not special_rule(Id, _).

% 603.3: above whatever is on the stack, so it resolves first.
note("603.3", goes_above(Source, Spell)) :-
    sets_off(of(Source, _), _, event(casts, Spell, _, _, _)).
note("603.3", goes_above(Source, Spell)) :-
    sets_off(of(Source, _), _, event((targeted; targeted_by_spell), _, Spell, _, _)),
    zone(Spell, stack).

note("707.2", token_copies(Original)) :- token_original(Original, _).
note("707.3", copies_a_copy(Original)) :-
    token_original(Original, _), is(Original, card(Name)), face(Original, Face), Face != f(Name, 1),
    Face != f(Name, 2).
note("508.4", enters_attacking(Object)) :- enters_combat(Object).
note("401.7", library_too_small(Player, Place)) :-
    depth_named(Player, library_at(Place), _), new_size(Player, Size), Size < Place.
note("509.1h", stays_blocked(Creature)) :-
    strength(Creature, _), is(Creature, blocked), not tramples(Creature),
    not is(_, blocking(Creature)).
note("701.14b", no_fight) :- task(fight(_, _)), not fights(_).
note("701.26a", tapped_already(Object)) :-
    task(tap(Reference)), refers(here, Reference, Object), is(Object, tapped).
note("611.2c", only_those_now(Filter)) :- task(apply(modify(all(Filter), _), _)).
