% Resolving a spell or ability (608).
%
% `resolve` opens the frame in which the item's instruction is followed.
%
% Tasks:   as_permanent(Instruction), finish_spell(Spell), go_on_adventure, resolve(Item),
%          resolve_anyway
% Reads:   item_env/1, layout/2, merging_spell/1, mutating_spell, printed/2, unbestowed/1,
%          untargetable/3
% Derives: adventure_spell/1, aimed_part/1, aimer/1, aiming/2, item_binding(Variable, Value),
%          lost_target/2, propose/2, rechecked(Number, Filter, X), still_legal(Number, X)
% Stores:  is(Object, Status): `resolved` and on_adventure(Player)

item_env(Env) :- task(resolve(item(_, _, _, Env, _))).
item_env(Rest) :- item_env(env(_, _, Rest)).
item_binding(Variable, Value) :- item_env(env(Variable, Value, _)).

% 608.2b: a target must still be the same object, and still be one that could be chosen.

aimed_part(Instruction) :- task(resolve(item(_, _, _, _, Instruction))), item_binding(target(_), _).
aimer(Spell) :- task(resolve(item(Spell, _, _, _, _))).

% A delayed or reflexive trigger may also remember what its maker targeted, which it does not
% target.
rechecked(Number, Filter, X) :-
    task(resolve(_)), aimed_part(targeting(Number, _, Filter, _)), item_binding(target(Number), X).
still_there(X) :- rechecked(_, _, X), zone(X, _).
still_there(X) :- rechecked(_, _, X), playing(X).

aiming(Player, Source) :- rechecked(_, _, _), item_binding(you, Player), item_binding(self, Source).
test(Env, Filter, X) :-
    task(resolve(item(_, _, _, Env, _))), rechecked(_, Filter, X), still_there(X).
still_legal(Number, X) :-
    task(resolve(item(_, _, _, Env, _))), rechecked(Number, Filter, X), still_there(X),
    matches(Env, Filter, X), not untargetable(X, _, _).
lost_target(target(Number), X) :- rechecked(Number, _, X), not still_legal(Number, X).
fizzles :-
    rechecked(_, _, _), not still_legal(_, _), not unbestowed(_), not mutating_spell,
    not resolves_anyway.
resolves_anyway :-  % 101.1
    task(resolve(item(_, _, _, _, Instruction))), mentions(Instruction, resolve_anyway).
idle :- task(resolve_anyway).

note("608.2b", illegal_target(X)) :- lost_target(_, X).
note("608.2b", does_not_resolve(Source)) :- fizzles, task(resolve(item(_, Source, _, _, _))).
note("608.2", spell_resolves(Spell)) :- task(resolve(item(Spell, Spell, _, _, _))), not fizzles.
note("608.2", ability_resolves(Source, Player)) :-
    task(resolve(item(Identity, Source, Player, _, _))), Identity != Source, not fizzles.

open_frame :- task(resolve(_)).
add(bound(Variable, Value)) :-
    task(resolve(_)), item_binding(Variable, Value), not lost_target(Variable, Value).
next(1, Instruction) :-
    task(resolve(item(_, _, _, _, Instruction))), Instruction != nothing, not fizzles.

next(2, finish_spell(Spell)) :- task(resolve(item(Spell, Spell, _, _, _))), not fizzles.
propose(move(Spell, graveyard, rule), 1) :- task(resolve(item(Spell, Spell, _, _, _))), fizzles.
next(2, cease(Ability)) :-
    task(resolve(item(Ability, Source, _, _, _))), Ability != Source, Ability != none.

% Where a spell goes, unless its own instructions have moved it (608.2m).

finished_spell(Spell) :- task(finish_spell(Spell)), zone(Spell, stack).
permanent_spell(Spell) :-
    finished_spell(Spell), not has(Spell, type(instant)), not has(Spell, type(sorcery)).

% 608.3a, 608.3c
entering_spell(Spell) :- permanent_spell(Spell), not merging_spell(Spell).
aura_spell(Spell) :- entering_spell(Spell), bound(target(1), _).
propose(move(Spell, battlefield(attached_to(target(1))), resolved), 1) :- aura_spell(Spell).
propose(move(Spell, battlefield(plain), resolved), 1) :-
    entering_spell(Spell), not aura_spell(Spell).

% 608.3g
next(main_action, as_permanent(Instruction)) :-
    permanent_spell(Spell), ability(Spell, _, on_resolving(Instruction)).
next(1, Instruction) :-
    task(as_permanent(Instruction)), bound(self, Permanent), zone(Permanent, battlefield).

% 608.2n
inset_spell(Spell) :- finished_spell(Spell), face(Spell, f(Name, 2)), layout(Name, "adventure").
omen_spell(Spell) :- inset_spell(Spell), face(Spell, Face), printed(Face, subtype(instant, "Omen")).
adventure_spell(Spell) :- inset_spell(Spell), not omen_spell(Spell).
spent_spell(Spell) :- finished_spell(Spell), not permanent_spell(Spell), not inset_spell(Spell).
add(is(Spell, resolved)) :- spent_spell(Spell), read_anywhere(resolution_record).
propose(move(Spell, graveyard, resolved), 1) :- spent_spell(Spell).

% 720.3d
propose(move(Spell, library_shuffled, resolved), 1) :- omen_spell(Spell).

% 715.3d
propose(move(Spell, exile, resolved), 1) :- adventure_spell(Spell).
next(main_action, go_on_adventure) :- adventure_spell(_).
select(here, self) :- task(go_on_adventure).
add(is(Card, on_adventure(Player))) :-
    task(go_on_adventure), selected(here, self, Card), zone(Card, exile), bound(you, Player).
