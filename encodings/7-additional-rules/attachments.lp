% What may be attached to what (301.5, 301.6, 303.4, 701.3, 702.5, 702.16c-d).
%
% The actions are `attach` and `unattach`.
%
% Tasks:   attach(Selection, Place), attach_if_able(Object, Host, Count), enchant_only(Reference),
%          unattach(Selection)
% Reads:   answers_for/2, cannot_attach/2, checked/1, manner/1, performing/2, ruled/4, timestamp/2,
%          try_attachment/2
% Derives: acts_on/1, cannot_attach/2, falls_short, propose/2, try_attachment/2, viewpoint/2
%          may_be_attached(Object, Host): given try_attachment(Object, Host)
% Stores:  is/2

viewpoint(Object, env(self, Object, env(you, Player, empty))) :-
    try_attachment(Object, _; _, Object), answers_for(Object, Player).

test(Env, Filter, Host) :-
    try_attachment(Aura, Host), ability(Aura, _, enchant(Filter)), viewpoint(Aura, Env).
cannot_attach(Aura, Host) :-
    try_attachment(Aura, Host), ability(Aura, _, enchant(Filter)), viewpoint(Aura, Env),
    not matches(Env, Filter, Host), not is(Aura, enchants_only(_)).

% 702.5a: an Aura that returns the card it enchants trades its enchant ability for a narrower one.
select(here, Reference) :- task(enchant_only(Reference)).
add(is(Aura, enchants_only(Host))) :-
    task(enchant_only(Reference)), bound(self, Aura), selected(here, Reference, Host).
its_one_host(Aura, Host) :-
    is(Aura, enchants_only(Host)), zone(Host, battlefield), has(Host, type(creature)).
cannot_attach(Aura, Host) :-
    try_attachment(Aura, Host), is(Aura, enchants_only(_)), not its_one_host(Aura, Host).

test(Env, From, Object) :-
    try_attachment(Object, Host), ability(Host, _, protection(From)), viewpoint(Host, Env).
cannot_attach(Object, Host) :-
    try_attachment(Object, Host), ability(Host, Key, protection(From)), viewpoint(Host, Env),
    matches(Env, From, Object), not spared_by(Object, Host, Key), not zone(Host, graveyard).
% 702.16n
spared_by(Aura, Host, key(3, by(Timestamp, of(Aura, Key, Path), Part))) :-
    try_attachment(Aura, Host), ruled(Aura, outlasts_own_protection, _, _),
    ability(Host, key(3, by(Timestamp, of(Aura, Key, Path), Part)), protection(_)).

spared_by(Aura, Host, key(3, by(Timestamp, of(Giver, Key, Path), Part))) :-
    checked(Aura), is(Aura, attached_to(Host)), has(Aura, subtype(enchantment, "Aura")),
    ruled(Giver, spares_auras, _, _),
    ability(Host, key(3, by(Timestamp, of(Giver, Key, Path), Part)), protection(_)).

% 303.4d, 301.5c
cannot_attach(Object, Object) :- try_attachment(Object, Object).
cannot_attach(Object, Host) :- try_attachment(Object, Host), has(Object, type(creature)),
    not ability(Object, _, reconfigure).

suits(Aura, Host) :-
    try_attachment(Aura, Host), has(Aura, subtype(enchantment, "Aura")), zone(Host, _).
suits(Aura, Host) :-
    try_attachment(Aura, Host), has(Aura, subtype(enchantment, "Aura")), playing(Host).
fitted_to("Equipment", creature; "Fortification", land).
suits(Object, Host) :-
    try_attachment(Object, Host), has(Object, subtype(artifact, Name)), fitted_to(Name, Type),
    zone(Host, battlefield), has(Host, type(Type)).
may_be_attached(Object, Host) :- suits(Object, Host), not cannot_attach(Object, Host).

% 701.3b
acts_on(Selection; Place) :- task(attach(Selection, Place)).
to_attach(Object, Host) :-
    task(attach(Selection, Place)), selected(here, Selection, Object), selected(here, Place, Host),
    zone(Object, battlefield), not is(Object, attached_to(Host)).
next(1, attach_if_able(Object, Host, Count)) :-
    to_attach(Object, Host), Count = #count { Any : to_attach(Any, _) }.
try_attachment(Object, Host) :- task(attach_if_able(Object, Host, _)).
propose(attach(Object, Host), 1) :-
    task(attach_if_able(Object, Host, _)), may_be_attached(Object, Host).
% 608.2d: so attaching just that one is not an option.
falls_short :- task(attach_if_able(Object, Host, 1)), not may_be_attached(Object, Host).
% Where attaching is not optional, a chosen host had to be a legal one if any was.
try_attachment(Object, Host) :- task(attach(_, v(_))), to_attach(Object, Host).
undecided(rule_not_encoded("608.2d")) :-
    task(attach(_, v(_))), to_attach(Object, Host), zone(Host, battlefield),
    not may_be_attached(Object, Host), not manner(strict), not is(Object, enchants_only(Host)).

% 701.3d
select(here, Selection) :- task(unattach(Selection)).
propose(unattach(Object), 1) :-
    task(unattach(Selection)), selected(here, Selection, Object), is(Object, attached_to(_)).

add(is(Object, attached_to(Host))) :- performing(attach(Object, Host), _).
detaching(Object) :- performing((attach(Object, _); unattach(Object)), _).
del(is(Object, attached_to(Host))) :- detaching(Object), is(Object, attached_to(Host)).
% 701.3c
del(timestamp(Object, Time)) :- performing(attach(Object, _), _), timestamp(Object, Time).
undecided(rule_not_encoded("613.7a")) :-
    performing(attach(Object, _), _), timestamp(covered(Object, _), _).
note("701.3a", attached(Object, Host)) :- performing(attach(Object, Host), _).

% 702.16j: nor can such a player be enchanted.
test(Env, Filter, Aura) :-
    try_attachment(Aura, Player), ruled(Player, protected_from(Filter), Env, _).
cannot_attach(Aura, Player) :-
    try_attachment(Aura, Player), ruled(Player, protected_from(Filter), Env, _),
    matches(Env, Filter, Aura).

% 303.4c, 301.5b
test(Env, Filter, Object) :- try_attachment(Object, Host), ruled(Host, repels(Filter), Env, _).
cannot_attach(Object, Host) :-
    try_attachment(Object, Host), ruled(Host, repels(Filter), Env, _), matches(Env, Filter, Object).
