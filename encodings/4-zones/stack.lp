% The stack (405): what is on top, and passing until it resolves (117.4).
%
% Tasks:   finish_resolving, fix_stack_order, order_level(Level), script_resolve(Count/all)
% Reads:   departing/1, performing/2, push/1
% Derives: at_the_top(Level, Item, Copies), stack_height(Height)
% Stores:  resolving_ability(Source, Instruction), stacked/3

grounds_open(script_resolve, stacked).

% A step that reads the stack only through this is cached by the top level alone.
at_the_top(Level, Item, Copies) :-
    Level = #max { L : stacked(L, _, _) }, stacked(Level, Item, Copies).
stack_height(0) :- not stacked(_, _, _).
stack_height(Level + Size - 1) :-
    at_the_top(Level, _, _), Size = #sum { Copies, Item : at_the_top(Level, Item, Copies) }.

% 405.2
add(stacked(Height + 1, Item, 1)) :- push(Item), stack_height(Height).
% The item of a spell that resolves is gone already, so most zone changes need not read the stack.
has_resolved(Spell) :- performing((move(Spell, _, resolved); enter(Spell, _, resolved)), _).
taken_off_stack(Object) :- departing(Object), zone(Object, stack), not has_resolved(Object).
del(stacked(Level, item(Object, Source, Player, Env, Instruction), 1)) :-
    taken_off_stack(Object), stacked(Level, item(Object, Source, Player, Env, Instruction), 1).

% 405.3, 603.3b: the controller of a level's abilities says which of them is uppermost.
drawable(Level, Item, Copies) :- task(script_resolve(_)), at_the_top(Level, Item, Copies).
drawable(Level, Item, Copies) :-
    task(order_level(Level)), unordered(Level), stacked(Level, Item, Copies).
drawing_from(Level) :- drawable(Level, _, _).
unordered(Level) :- stacked(Level, _, _), #count{Item : stacked(Level, Item, _)} > 1.
1 { uppermost(Level, Item, Copies) : drawable(Level, Item, Copies) } 1 :- drawing_from(Level).
has_rivals(Level) :- uppermost(Level, _, Copies), Copies > 1.
has_rivals(Level) :- uppermost(Level, Item, _), drawable(Level, Other, _), Other != Item.
decider(Player) :- uppermost(Level, item(_, _, Player, _, _), _), has_rivals(Level).
chose(resolves_next(Item, Copies)) :- uppermost(Level, Item, Copies), has_rivals(Level).
del(stacked(Level, Item, Copies)) :- uppermost(Level, Item, Copies).
add(stacked(Level, Item, Copies - 1)) :- uppermost(Level, Item, Copies), Copies > 1.

add(stacked(Level + Size - 1, Item, 1)) :-
    task(order_level(Level)), uppermost(Level, Item, _),
    Size = #sum { Copies, Other : drawable(Level, Other, Copies) }.
next(1, order_level(Level)) :- task(order_level(Level)), unordered(Level).
next(Level, order_level(Level)) :- task(fix_stack_order), unordered(Level).

% 117.4, 405.5
next(1, resolve(Item)) :- task(script_resolve(_)), uppermost(_, Item, _).
next(3, settle) :- task(script_resolve(_)), drawing_from(_).
next(4, script_resolve(all)) :- task(script_resolve(all)), drawing_from(_).
next(4, script_resolve(Count - 1)) :-
    task(script_resolve(Count)), drawing_from(_), Count != all, Count > 1.

% 603.8: a state trigger needs to know that it is still resolving.
add(resolving_ability(Source, Instruction)) :-
    task(script_resolve(_)), uppermost(_, item(_, Source, _, _, Instruction), _), mentioned(state).
next(2, finish_resolving) :- task(script_resolve(_)), drawing_from(_), mentioned(state).
forget(resolving_ability) :- task(finish_resolving).
