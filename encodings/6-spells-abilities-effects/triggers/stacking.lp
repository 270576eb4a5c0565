% Putting triggered abilities on the stack (603.3).
%
% Each player's triggers go on one level, and their order is left open until one must resolve.
%
% Tasks:   stack_announced/5, stack_triggers
% Reads:   apnap/2, no_legal_choice, setting/1, stack_height/1, waiting/3, waiting_label/3
% Derives: to_stack/4
% Stores:  batch_member(Part, Player, Label, Count), stacked/3
%          being_announced(Source, Instruction): no longer waiting, and not yet on the stack

forget(waiting; waiting_label) :- task(stack_triggers).

% 603.3b: two parts, each in turn order. 800.4d: a player who has left puts nothing on the stack.
to_stack((Part, Rank), Player, item(Identity, Source, Player, Env, Instruction), Copies) :-
    task(stack_triggers), waiting(Part, item(Identity, Source, Player, Env, Instruction), Copies),
    playing(Player), apnap(Player, Rank).
batch_level(Turn, Height + 1 + Below) :-
    to_stack(Turn, _, _, _), stack_height(Height),
    Below = #sum{Copies, Earlier, Item : to_stack(Earlier, _, Item, Copies), Earlier < Turn}.
signal(stacks(Part, Rank, Player)) :- to_stack((Part, Rank), Player, _, _).
note("603.3b", stacks_triggers(Part, Rank, Player, Count)) :-
    to_stack((Part, Rank), Player, _, _),
    Count = #sum{Copies, Item : to_stack((Part, Rank), _, Item, Copies)}.

% 603.3c, 603.3d: modes and targets are chosen for each ability as it goes on the stack.
instruction_within(Instruction, Instruction) :- to_stack(_, _, item(_, _, _, _, Instruction), _).
instruction_within(Whole, Inner) :- instruction_within(Whole, rechecking(_, Inner)).
needs_announcing(Whole) :-
    instruction_within(Whole, Instruction),
    mentions(Instruction, (targeting; modal; announces; announces_and_adds_mana)).
add(stacked(Level, item(Identity, Source, Player, Env, Instruction), Copies)) :-
    to_stack(Turn, _, item(Identity, Source, Player, Env, Instruction), Copies),
    batch_level(Turn, Level), not needs_announcing(Instruction).
next((Level, 1..Copies),
     within(Env, seq(announce_trigger(Instruction),
                     stack_announced(Level, Identity, Source, Player, Instruction)))) :-
    to_stack(Turn, _, item(Identity, Source, Player, Env, Instruction), Copies),
    batch_level(Turn, Level), needs_announcing(Instruction).
add(being_announced(Source, Instruction)) :-
    to_stack(_, _, item(_, Source, _, _, Instruction), _), needs_announcing(Instruction),
    mentioned(state).
del(being_announced(Source, Instruction)) :- task(stack_announced(_, _, Source, _, Instruction)).
next((Level, #sup), order_level(Level)) :- batch_level(_, Level), setting(eager_order).

grounds_open(stack_announced, stacked).
pack_frame :- task(stack_announced(_, _, _, _, _)).
announced_trigger(Level, item(Identity, Source, Player, Env, Instruction)) :-
    task(stack_announced(Level, Identity, Source, Player, Instruction)), packed(frame, Env),
    not no_legal_choice.
del(stacked(Level, Item, Copies)) :- announced_trigger(Level, Item), stacked(Level, Item, Copies).
add(stacked(Level, Item, Copies + 1)) :-
    announced_trigger(Level, Item), stacked(Level, Item, Copies).
add(stacked(Level, Item, 1)) :- announced_trigger(Level, Item), not stacked(Level, Item, _).
note("603.3d", removed_from_stack(Source)) :-
    task(stack_announced(_, _, Source, _, _)), no_legal_choice.
next(1, cease(Identity)) :-
    task(stack_announced(_, Identity, _, _, _)), no_legal_choice, Identity != none.

% The batch is recorded only if somebody will ask about it.
forget(batch_member) :- to_stack(_, _, _, _), setting(count_orders).
add(batch_member(Part, Player, any, Count)) :-
    setting(count_orders), not setting(label_orders), to_stack((Part, Rank), Player, _, _),
    Count = #sum{Copies, Item : to_stack((Part, Rank), _, Item, Copies)}.
add(batch_member(Part, Player, Label, Count)) :-
    to_stack((Part, Rank), Player, Labelled, _), waiting_label(Labelled, Label, _),
    Count = #sum{Copies, Item :
        to_stack((Part, Rank), _, Item, _), waiting_label(Item, Label, Copies)}.
