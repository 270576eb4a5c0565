% The rules behind what did happen, where the event itself does not show them.
%
% Tasks:   apply_replacements, resolve/1
% Reads:   dealt/3, happened/1, infects/2, replacing/4, sets_off/3, withers/1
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
replacement_rule(Id, Rule) :- task(apply_replacements), special_rule(Id, Rule).
replacement_rule(Id, "615.1") :- task(apply_replacements), is_prevention(Id), not special_rule(Id, _).
replacement_rule(Id, "614.1") :-
    task(apply_replacements), replacing(Id, _, _, _), not is_prevention(Id),
    not special_rule(Id, _).
