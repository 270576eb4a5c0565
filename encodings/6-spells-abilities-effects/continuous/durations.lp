% The end of continuous effects and delayed triggers (611.2a, 611.2b, 603.7b).
%
% expire(Moment) ends what lasts until end_of_turn, end_of_combat or turn_begins(Player). A refresh
% ends what has nothing left to affect, and what lasts for as long as something that has ceased.
%
% Tasks:   adjust_size, check_durations, expire(Moment), refresh, resolve/1
% Reads:   delayed/5, examined/1, inner_instruction/2, item_binding/2, proposed/2, runs_out/1
% Derives: examined/1, runs_out/1, timed/3
% Stores:  effect/5, stacked/3

% 400.7: an effect does not follow an object to another zone.
tied_to(Object, effect(Timestamp, Env, modify(Object, Change), Duration, Copies)) :-
    task(refresh), effect(Timestamp, Env, modify(Object, Change), Duration, Copies).
tied_to(Object, effect(Timestamp, Env, copies(Object, Face), Duration, Copies)) :-
    task(refresh), effect(Timestamp, Env, copies(Object, Face), Duration, Copies).
tied_to(X, effect(Timestamp, env(affected, X, Env), rule(affected, Rule), Duration, Copies)) :-
    task(refresh), effect(Timestamp, env(affected, X, Env), rule(affected, Rule), Duration, Copies).
tied_to(Object, effect(Timestamp, Env, boosted(Object, Power, Toughness), Duration, Copies)) :-
    task(adjust_size), effect(Timestamp, Env, boosted(Object, Power, Toughness), Duration, Copies).

del(Effect) :- tied_to(X, Effect), not zone(X, _), not playing(X).

% 400.7a: except from a permanent spell to the permanent that it becomes, and in time to bear on
% how that enters (614.12).
carried_over(Permanent, Effect) :-
    tied_to(Spell, Effect), proposed(enter(Spell, Permanent, resolved), _).
add(effect(Timestamp, Env, boosted(Permanent, Power, Toughness), Duration, Copies)) :-
    carried_over(Permanent, effect(Timestamp, Env, boosted(_, Power, Toughness), Duration, Copies)).
add(effect(Timestamp, Env, modify(Permanent, Change), Duration, Copies)) :-
    carried_over(Permanent, effect(Timestamp, Env, modify(_, Change), Duration, Copies)).

% 800.4a
let_go(Object, effect(Timestamp, Env, modify(Object, controlled_by(Player)), Duration, Copies)) :-
    task(refresh), effect(Timestamp, Env, modify(Object, controlled_by(Player)), Duration, Copies),
    not playing(Player).
del(Effect) :- let_go(_, Effect).
next(8, hand_over(Spell)) :- let_go(Spell, _), zone(Spell, stack).

% 611.2b
next(refresh_durations, check_durations) :- task(refresh), effect(_, _, _, as_long_as(_), _).

lasts_while(Env, Condition, effect(Timestamp, Env, Effect, as_long_as(Condition), Copies)) :-
    task(check_durations), effect(Timestamp, Env, Effect, as_long_as(Condition), Copies).

ask(Env, Condition) :- lasts_while(Env, Condition, _).
runs_out(Fact) :- lasts_while(Env, Condition, Fact), not holds(Env, Condition).

% 702.26f: a duration cannot track what has phased out. A designation's abilities stay (701.60c).
tracks(Env, Word, Fact) :-
    lasts_while(Env, Condition, Fact), mentions(as_long_as(Condition), Word),
    not mentions(as_long_as(Condition), marked), zone(_, phased_out).
context(Env) :- tracks(Env, _, _).
runs_out(Fact) :- tracks(Env, Variable, Fact), binding(Env, Variable, X), zone(X, phased_out).

% A duration that depends on the source can also end while the ability is on the stack. It is then
% over, unless it begins again during the resolution.
next(refresh_durations, check_durations) :-
    task(refresh), mentioned(as_long_as), stacked(_, item(_, _, _, _, Instruction), _),
    mentions(Instruction, as_long_as).
examined(Instruction) :-
    task(check_durations), stacked(_, item(_, _, _, _, Instruction), _),
    mentions(Instruction, as_long_as).
will_last(apply(Effect, as_long_as(Condition)), Condition) :-
    task(check_durations), examined(apply(Effect, as_long_as(Condition))),
    mentions(as_long_as(Condition), self), not mentions(as_long_as(Condition), v).
will_last(Instruction, Condition) :-
    inner_instruction(Instruction, Inner), will_last(Inner, Condition).
ask(Env, Condition) :-
    stacked(_, item(_, _, _, Env, Instruction), _), will_last(Instruction, Condition).
lapses(stacked(Level, item(Identity, Source, Player, Env, Instruction), Copies), Condition) :-
    stacked(Level, item(Identity, Source, Player, Env, Instruction), Copies),
    will_last(Instruction, Condition), not holds(Env, Condition),
    not binding(Env, lapsed, Condition).
del(Item) :- lapses(Item, _).
add(stacked(Level, item(Identity, Source, Player, env(lapsed, First, Env), Instruction), Copies)) :-
    lapses(Item, First), First <= Other : lapses(Item, Other);
    Item = stacked(Level, item(Identity, Source, Player, Env, Instruction), Copies).
context(Env) :- stacked(_, item(_, _, _, Env, Instruction), _), will_last(Instruction, _).

lapsed_before(Env, Condition) :-
    task(resolve(item(_, _, _, Env, _))), item_binding(lapsed, Condition).
ask(Env, Condition) :- lapsed_before(Env, Condition).
add(bound(interrupted, Condition)) :- lapsed_before(Env, Condition), holds(Env, Condition).

% Moments of the turn.
timed(Env, Duration, effect(Timestamp, Env, Effect, Duration, Copies)) :-
    task(expire(_)), effect(Timestamp, Env, Effect, Duration, Copies).
timed(Env, Duration, delayed(Env, Trigger, Duration, Instruction, Copies)) :-
    task(expire(_)), delayed(Env, Trigger, Duration, Instruction, Copies).
timed(Env, Duration, Fact) :- timed(Env, once(Duration), Fact).

context(Env) :-
    task(expire(turn_begins(_))), timed(Env, (your_next_turn; end_of_your_next_turn), _).
own_turn_begins(Env) :- task(expire(turn_begins(Player))), binding(Env, you, Player).

runs_out(Fact) :- task(expire(end_of_turn)), timed(_, (end_of_turn; end_of_combat), Fact).  % 514.2
runs_out(Fact) :- task(expire(end_of_combat)), timed(_, end_of_combat, Fact).  % 511.3
runs_out(Fact) :- own_turn_begins(Env), timed(Env, your_next_turn, Fact).

% Once that turn has begun, "until the end of your next turn" is "until end of turn". Whatever else
% lasted until end of turn has ended by now, so no two facts become one. 800.4m: if the player has
% left, it ends here.
last_turn_begins(Fact) :- own_turn_begins(Env), timed(Env, end_of_your_next_turn, Fact).
runs_out(Fact) :- last_turn_begins(Fact).
add(effect(Timestamp, Env, Effect, end_of_turn, Copies)) :-
    last_turn_begins(effect(Timestamp, Env, Effect, _, Copies)),
    task(expire(turn_begins(Player))), playing(Player).

del(Fact) :- runs_out(Fact).
next(1, refresh) :- runs_out(_).
