% From a triggering to an ability that waits to be put on the stack (603.2, 603.4).
%
% Tasks:   confirm_triggers
% Reads:   delayed/5, from_event/1, new_object/2, retains/2, setting/1, source_matters/1,
%          triggered_enough/1, triggering/6
% Derives: candidate_trigger/5, make_many/2, occurs/1, on_hand/3, qualified/2, times_triggered/2,
%          trigger_requires/3, trigger_source/2, will_read/2
% Stores:  has/2, is/2, this_turn/1, waiting/3, waiting_label(Item, Label, Copies), zone/2

forget(triggering) :- task(confirm_triggers).
candidate_trigger(t(Id, Cause), Env, Trigger, Instruction, Copies) :-
    task(confirm_triggers), triggering(Id, Env, Trigger, Instruction, Cause, Copies).
qualified(Key, Trigger) :- candidate_trigger(Key, _, Trigger, _, _).
qualified(Key, Inner) :-
    qualified(Key, (intervening(_, Inner); only_when(_, Inner); once_each_turn(Inner))).
context(Env) :- candidate_trigger(_, Env, _, _, _).
trigger_binds(Key, Variable, Value) :-
    candidate_trigger(Key, Env, _, _, _), binding(Env, Variable, Value).

% 603.4
trigger_requires(Key, Env, Condition) :-
    qualified(Key, (intervening(Condition, _); only_when(Condition, _))),
    candidate_trigger(Key, Env, _, _, _).
ask(Env, Condition) :- trigger_requires(_, Env, Condition).
barred(Key) :- trigger_requires(Key, Env, Condition), not holds(Env, Condition).
barred(t(Id, Cause)) :- qualified(t(Id, Cause), once_each_turn(_)), this_turn(has_triggered(Id)).
barred(t(Id, Cause)) :- qualified(t(Id, Cause), _), triggered_enough(Id).
% "This ability triggers only once." The object keeps the record, and so loses it on moving (400.7).
limited_trigger(t(of(Source, Key), Cause), Source, Key) :-
    trigger_requires(t(of(Source, Key), Cause), _, first_triggering).
barred(Trigger) :- limited_trigger(Trigger, Source, Key), is(Source, used_up(Key)).
add(is(Source, used_up(Key))) :- limited_trigger(Trigger, Source, Key), triggers(Trigger).
% 800.4d
barred(Key) :- trigger_binds(Key, you, Player), not playing(Player).
eligible_trigger(Id, Cause) :-
    candidate_trigger(t(Id, Cause), _, _, _, _), not barred(t(Id, Cause)).

% 603.7b: an ability that triggers only once does so for one of several simultaneous events.
only_once(Id) :- qualified(t(Id, _), once_each_turn(_)).
only_once(later(Env, Trigger, once(Duration), Instruction)) :-
    eligible_trigger(later(Env, Trigger, once(Duration), Instruction), _).
later_occasion(t(Id, Cause)) :-
    only_once(Id), eligible_trigger(Id, Cause), eligible_trigger(Id, Earlier), Earlier < Cause.
undecided(one_trigger_for_several_events) :-
    later_occasion(Key), candidate_trigger(Key, _, _, Instruction, _), from_event(Variable),
    mentions(Instruction, Variable).
triggers(t(Id, Cause)) :- eligible_trigger(Id, Cause), not later_occasion(t(Id, Cause)).
add(this_turn(has_triggered(Id))) :-
    triggers(t(Id, Cause)), qualified(t(Id, Cause), once_each_turn(_)).
del(delayed(Env, Trigger, once(Duration), Instruction, Copies)) :-
    triggers(t(later(Env, Trigger, once(Duration), Instruction), _)),
    delayed(Env, Trigger, once(Duration), Instruction, Copies).

times_triggered(t(Id, Cause), Copies) :-
    triggers(t(Id, Cause)), candidate_trigger(t(Id, Cause), _, _, _, Copies),
    not qualified(t(Id, Cause), once_each_turn(_)).
times_triggered(Key, 1) :- triggers(Key), qualified(Key, once_each_turn(_)).

on_resolution(Key, rechecking(Condition, Instruction)) :-
    triggers(Key), candidate_trigger(Key, _, _, Instruction, _),
    qualified(Key, intervening(Condition, _)).
on_resolution(Key, Instruction) :-
    triggers(Key), candidate_trigger(Key, _, _, Instruction, _),
    not qualified(Key, intervening(_, _)).

% An ability keeps only the bindings that it reads, so that triggers that will do the same merge.
will_read(Key, Instruction) :- triggers(Key), candidate_trigger(Key, _, _, Instruction, _).
will_read(Key, Trigger) :-
    triggers(Key), candidate_trigger(Key, _, Trigger, _, _),
    qualified(Key, (intervening(_, _); state(_))).
on_hand(Key, Variable, Value) :- triggers(Key), trigger_binds(Key, Variable, Value).

trigger_source(Key, Source) :- triggers(Key), trigger_binds(Key, self, Source).
trigger_source(Key, none) :- triggers(Key), not trigger_binds(Key, self, _).
source_name(Key, Name) :- trigger_source(Key, Source), Name = #max{""; N : has(Source, name(N))}.
source_matters(Key) :- retains(Key, self).
source_matters(Key) :- trigger_source(Key, Source), is(Source, referenced).
shown_source(Key, Source) :- trigger_source(Key, Source), source_matters(Key).
shown_source(Key, some(Name)) :- source_name(Key, Name), not source_matters(Key).

% An ability is an object (113.1c), but is given a name only if another card might point at it.
entering_caused(t(Id, event(moves(From, battlefield), S, O, P, N))) :-
    triggers(t(Id, event(moves(From, battlefield), S, O, P, N))).
pointed_at(Key) :- entering_caused(Key), watched(entering_triggers).
pointed_at(Key) :-
    will_read(Key, Instruction), mentions(Instruction, targeting),
    read_anywhere(targeting_abilities).
pointed_at(Key) :- triggers(Key), read_anywhere(ability_objects), not mana_caused(Key).
mana_caused(t(Id, event(Kind, S, O, P, N))) :-
    triggers(t(Id, event(Kind, S, O, P, N))), Kind = (tapped_for_mana; produces_mana),
    will_read(t(Id, event(Kind, S, O, P, N)), Instruction), mentions(Instruction, add_mana).
make_many(Key, Copies) :- pointed_at(Key), times_triggered(Key, Copies).
identity(Key, Object, 1) :- pointed_at(Key), new_object(Key, Object).
identity(Key, none, Copies) :- times_triggered(Key, Copies), not pointed_at(Key).
ability_object(Key, Object, Player) :-
    pointed_at(Key), new_object(Key, Object), trigger_binds(Key, you, Player).
add(zone(Object, stack);
        is(Object, (stack_ability; triggered_ability; owner(P); default_controller(P)))) :-
    ability_object(_, Object, P).
add(has(Object, controller(Player))) :- ability_object(_, Object, Player).
occurs(event(entering_triggers, Object, Source, Player, none)) :-
    ability_object(Key, Object, Player), entering_caused(Key), trigger_source(Key, Source).

% 603.3b: abilities that trigger on another ability triggering are the second part.
second_part(t(Id, event(entering_triggers, S, O, P, N))) :-
    triggers(t(Id, event(entering_triggers, S, O, P, N))).
new_trigger(Key, Part, item(Identity, Source, Player, Env, Instruction), Copies) :-
    identity(Key, Identity, Copies), shown_source(Key, Source), trigger_binds(Key, you, Player),
    packed(Key, Env), on_resolution(Key, Instruction), Part = #max{1; 2 : second_part(Key)}.
del(waiting(Part, Item, Copies)) :- new_trigger(_, Part, Item, _), waiting(Part, Item, Copies).
add(waiting(Part, Item, Total)) :-
    new_trigger(_, Part, Item, _),
    Total = #sum{N, Key : new_trigger(Key, Part, Item, N); N : waiting(Part, Item, N)}.

note("603.2", triggers(Source, Player, Instruction, Cause, Copies)) :-
    times_triggered(t(Id, Cause), Copies), trigger_source(t(Id, Cause), Source),
    trigger_binds(t(Id, Cause), you, Player), on_resolution(t(Id, Cause), Instruction).

new_label(t(Id, Cause), Item, label(Source, Name, Instruction, Cause), Copies) :-
    setting(label_orders), new_trigger(t(Id, Cause), _, Item, Copies),
    trigger_source(t(Id, Cause), Source), source_name(t(Id, Cause), Name),
    on_resolution(t(Id, Cause), Instruction).
del(waiting_label(Item, Label, Copies)) :-
    new_label(_, Item, Label, _), waiting_label(Item, Label, Copies).
add(waiting_label(Item, Label, Total)) :-
    new_label(_, Item, Label, _),
    Total = #sum{N, Key : new_label(Key, Item, Label, N); N : waiting_label(Item, Label, N)}.
