% Mana abilities (605): which abilities they are, and resolving them without the stack.
%
% Tasks:   activate/2, aftermath, finish_mana_ability(Source), resolve_mana_ability(Instruction),
%          take_mana_triggers
% Reads:   added_mana/1, gathering/1, inner_instruction/2, mana_occurs/1,
%          no_mana/1, restriction/1, ruled/4
%          examined(Instruction): asks about it and its parts
% Derives: adds(Instruction, Selection, Mana, Proviso), could_add(Instruction), examined/1,
%          includes_tap(Cost), mana_ability(Object, Key), mana_event/1, on_loan(Player, Land, Key),
%          varies(Mana)
% Stores:  mana_triggers_due, waited_before(Item, Copies), waiting/3, yielded(Source, Bag)

local(waited_before; mana_triggers_due).

adds(add_mana(Selection, Mana), Selection, Mana, none) :- examined(add_mana(Selection, Mana)).
adds(add_marked_mana(Selection, Mana, Proviso), Selection, Mana, Proviso) :-
    examined(add_marked_mana(Selection, Mana, Proviso)).

% 605.2: whether it would add any just now does not matter.
could_add(Instruction) :- adds(Instruction, _, _, _).
could_add(unread(Name, Line, Risk)) :-
    examined(unread(Name, Line, Risk)), Risk = (adds_mana; announces_and_adds_mana).
could_add(Instruction) :- inner_instruction(Instruction, Inner), could_add(Inner).

needs_target(targeting(N, Quantity, Filter, Inner)) :-
    examined(targeting(N, Quantity, Filter, Inner)).
needs_target(Instruction) :- inner_instruction(Instruction, Inner), needs_target(Inner).

% Mana that something done beforehand could change. What was chosen as its source entered stays.
varies(Mana) :- adds(_, _, Mana, _), reads(Mana, Aspect), Aspect != choices.
varies(Mana) :- adds(_, _, Mana, _), mentions(Mana, (x; v; target; event; event_amount)).
varies(Mana) :- adds(_, _, Mana, _), not footprint(Mana).

includes_tap(Cost) :- mentions(Cost, tap_symbol).

% 605.1a
mana_candidate(Object, Key, Cost, Instruction) :-
    ability(Object, Key,
        (activated(Cost, Instruction, _); from(_, activated(Cost, Instruction, _)))).
examined(Instruction) :- mana_candidate(_, _, _, Instruction).
mana_ability(Object, Key) :-
    mana_candidate(Object, Key, Cost, Instruction), could_add(Instruction),
    not needs_target(Instruction), not mentions(Cost, add_loyalty),
    not mentions(Cost, remove_loyalty).

% 106.12: an effect may let a player tap other players' lands for mana.
on_loan(Player, Land, Key) :-
    ruled(Player, taps_others_lands(_), _, _), has(Land, type(land)), zone(Land, battlefield),
    mana_ability(Land, Key), mana_candidate(Land, Key, Cost, _), includes_tap(Cost).

% 602.5d, 602.5e: a player who is paying could cast neither a sorcery nor an instant.
timing_rule(sorcery_timing, "602.5d"; instant_timing, "602.5e").
illegal(Rule, not_while_paying(Object)) :-
    task(activate(Object, _)), restriction(Timing), timing_rule(Timing, Rule), gathering(_).

% 605.3b. What it adds is totalled, so that it is tapped for mana once however many parts it has.
add(yielded(Source, Bag)) :- task(resolve_mana_ability(_)), bound(self, Source), no_mana(Bag).
next(1, Instruction) :- task(resolve_mana_ability(Instruction)).
next(2, finish_mana_ability(Source)) :- task(resolve_mana_ability(_)), bound(self, Source).

own_mana(Source, Bag, More) :-
    added_mana(More), bound(self, Source), yielded(Source, Bag), not bound(triggered_by_mana, yes).
del(yielded(Source, Bag)) :- own_mana(Source, Bag, _).
add(yielded(Source, bag(W + W1, U + U1, B + B1, R + R1, G + G1, C + C1))) :-
    own_mana(Source, bag(W, U, B, R, G, C), bag(W1, U1, B1, R1, G1, C1)).

finished_with(Source, Bag) :- task(finish_mana_ability(Source)), yielded(Source, Bag).
del(yielded(Source, Bag)) :- finished_with(Source, Bag).
:- finished_with(_, Bag), bound(given(mana), Wanted), Bag != Wanted.

% 106.12a
mana_event(event(tapped_for_mana, Source, bag(W, U, B, R, G, C), Player, W + U + B + R + G + C)) :-
    finished_with(Source, bag(W, U, B, R, G, C)), bound(tapped_for_mana, yes), bound(you, Player).

% 605.1b: a trigger is a mana ability if it could add mana, has no target, and a mana event caused
% it. Those that were waiting before the event had other causes, and so do any that come once it has
% been seen, as when a payment goes on to tap its sources.
awaiting_mana(Part, item(Identity, Source, Controller, Env, Instruction), Copies) :-
    waiting(Part, item(Identity, Source, Controller, Env, Instruction), Copies),
    could_add(Instruction), not needs_target(Instruction).
examined(Instruction) :- waiting(_, item(_, _, _, _, Instruction), _).
add(waited_before(Item, Copies)) :- mana_occurs(_), awaiting_mana(_, Item, Copies).
add(mana_triggers_due) :- mana_occurs(_).
next(3, take_mana_triggers) :- task(aftermath), mana_triggers_due.

earlier_copies(Item, Copies) :- task(take_mana_triggers), waited_before(Item, Copies).
earlier_copies(Item, 0) :-
    task(take_mana_triggers), awaiting_mana(_, Item, _), not waited_before(Item, _).
mana_trigger(Part, Item, Copies, Earlier) :-
    awaiting_mana(Part, Item, Copies), earlier_copies(Item, Earlier), Earlier < Copies.
forget(waited_before; mana_triggers_due) :- task(take_mana_triggers).
del(waiting(Part, Item, Copies)) :- mana_trigger(Part, Item, Copies, _).
add(waiting(Part, Item, Earlier)) :- mana_trigger(Part, Item, _, Earlier), Earlier > 0.

% 605.4a
next(Copy, within(env(triggered_by_mana, yes, env(you, Controller, Env)), Instruction)) :-
    mana_trigger(_, item(_, _, Controller, Env, Instruction), Copies, Earlier),
    Copy = 1..Copies - Earlier.
note("605.4a", mana_trigger_resolves(Source, Controller)) :-
    mana_trigger(_, item(_, Source, Controller, _, _), _, _).
