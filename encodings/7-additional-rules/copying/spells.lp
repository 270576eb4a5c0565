% Copying a spell or ability on the stack (707.10).
%
% Tasks:   copies_except(Exception), copy_spell(Who, Original, Amount, NewTargets),
%          make_stack_copy(Player, Item, NewTargets)
% Reads:   apnap/2, item_binding/2, new_object/2, ruled/4, stacked/3
%          stack_copying(Who, Original): asks for original_item
% Derives: item_env/1, make/1, occurs/1, original_item(Item), push/1, stack_copy/3
%          extra_copies(Player, N): effects give that player so many more
% Stores:  copy_exception_due(Exception), face/2, stacked/3, zone/2
%          is(Copy, Status): spell_copy, and what was decided for the original
%          as_cast(Object, Item): so that what has left the stack can still be copied (608.2h)

add(as_cast(Object, item(Object, Source, Player, Env, Instruction))) :-
    push(item(Object, Source, Player, Env, Instruction)),
    mentioned(copy_spell; copy_onto; aimed_at_by).

stack_copying(Who, Original) :- task(copy_spell(Who, Original, _, _)).
select(here, Who) :- stack_copying(Who, _).
select(here, Original) :- stack_copying(_, Original).
evaluate(here, Amount) :- task(copy_spell(_, _, Amount, _)).

to_copy(Object) :- stack_copying(_, Original), refers(here, Original, Object).
to_copy(Object) :- stack_copying(_, all(Filter)), selected(here, all(Filter), Object).
original_item(item(Object, Source, Player, Env, Instruction)) :-
    to_copy(Object), stacked(_, item(Object, Source, Player, Env, Instruction), _).
original_item(Item) :-
    to_copy(Object), as_cast(Object, Item), not stacked(_, item(Object, _, _, _, _), _).
next((Rank, 1..Times), make_stack_copy(Player, Item, NewTargets)) :-
    task(copy_spell(Who, _, Amount, NewTargets)), selected(here, Who, Player), apnap(Player, Rank),
    original_item(Item), value(here, Amount, Times).
% Copies of several things at once would have to be ordered.
undecided(rule_not_encoded("707.10")) :- original_item(Item), original_item(Other), Item < Other.

% 614.1a: "that many times plus an additional time".
extra_copies(Player, N) :-
    stack_copying(Who, _), selected(here, Who, Player), original_item(item(Spell, Spell, _, _, _)),
    N = #count{Id : ruled(Player, copies_spells_again, _, Id)}, N > 0.
next((Rank, Times + 1..Times + N), make_stack_copy(Player, Item, new_targets)) :-
    task(copy_spell(_, _, Amount, _)), extra_copies(Player, N), apnap(Player, Rank),
    original_item(Item), value(here, Amount, Times), Times > 0.

% The copy has the original's copiable values and every decision that was made for it.

make(stack_copy) :- task(make_stack_copy(_, _, _)).
stack_copy(Original, Copy, Player) :-
    task(make_stack_copy(Player, item(Original, _, _, _, _), _)), new_object(stack_copy, Copy).
copying_spell :- stack_copy(Original, _, _), not is(Original, stack_ability).

add(zone(Copy, stack); is(Copy, (owner(Player); default_controller(Player)))) :-
    stack_copy(_, Copy, Player).
add(is(Copy, spell_copy)) :- stack_copy(_, Copy, _), copying_spell.
add(face(Copy, Face)) :- stack_copy(Original, Copy, _), face(Original, Face),
    not copy_exception_due(_).
add(is(Copy, paid(Name))) :- stack_copy(Original, Copy, _), is(Original, paid(Name)).
add(is(Copy, x(N))) :- stack_copy(Original, Copy, _), is(Original, x(N)).
add(is(Copy, chosen(Choice))) :- stack_copy(Original, Copy, _), is(Original, chosen(Choice)).
add(is(Copy, Kind)) :-
    stack_copy(Original, Copy, _), is(Original, Kind),
    Kind = (stack_ability; activated_ability; triggered_ability).

% 707.9b
local(copy_exception_due).
add(copy_exception_due(Exception)) :- task(copies_except(Exception)).
add(face(Copy, copy(Face, Exception))) :-
    stack_copy(Original, Copy, _), face(Original, Face), copy_exception_due(Exception).

% 707.10b: a copy of an ability has the same source, and a copy of a spell is its own.
item_env(Env) :- task(make_stack_copy(_, item(_, _, _, Env, _), _)).
copy_source(Copy) :- stack_copy(_, Copy, _), copying_spell.
copy_source(Source) :- task(make_stack_copy(_, item(_, Source, _, _, _), _)), not copying_spell.
copy_binds(you, Player) :- stack_copy(_, _, Player).
copy_binds(self, Copy) :- stack_copy(_, Copy, _), copying_spell.
pack(stack_copy, Variable, Value) :- copy_binds(Variable, Value).
pack(stack_copy, Variable, Value) :-
    stack_copy(_, _, _), item_binding(Variable, Value), not copy_binds(Variable, _).

copied_item(item(Copy, Source, Player, Env, Instruction)) :-
    task(make_stack_copy(_, item(_, _, _, _, Instruction), _)), stack_copy(_, Copy, Player),
    copy_source(Source), packed(stack_copy, Env).
push(Item) :- copied_item(Item), task(make_stack_copy(_, _, (new_targets; same_targets))).
% 707.10d: copies that share a level are in an order that their controller has yet to fix.
add(stacked(Level, Item, 1)) :- copied_item(Item), task(make_stack_copy(_, _, at_level(Level))).
note("707.10", copies(Player, Original, Copy)) :- stack_copy(Original, Copy, Player).
occurs(event(copies_spell, Copy, none, Player, none)) :- stack_copy(_, Copy, Player), copying_spell.
next(1, refresh) :- stack_copy(_, _, _).

% 707.10c: whatever the copy ends up targeting becomes a target, changed or not.
next(2, retarget(Copy, Player, any)) :-
    task(make_stack_copy(_, _, new_targets)), stack_copy(_, Copy, Player),
    item_binding(target(_), _).
next(2, retarget(Copy, Player, none)) :-
    task(make_stack_copy(_, _, (same_targets; at_level(_)))), stack_copy(_, Copy, Player),
    item_binding(target(_), _).
add(is(Copy, newly_made)) :- stack_copy(_, Copy, _), item_binding(target(_), _).
