% Following instructions in order (608.2c), and those that depend on whether others were followed.
%
% Tasks:   for_each(Variable, Selection, Instruction), if(Condition, Then, Else), in_full(Task),
%          intend/1, join_group/2, let(Variable, Selection), let_number(Variable, Amount),
%          may(Who, Action, Then, Else), new_group/1, nothing,
%          offer_action(Player, Action, Then, Else), rechecking(Condition, Instruction),
%          repeat(Amount, Instruction), repeat_at_will(Instruction), repeat_while/2, resume(Manner),
%          seq(First, Second), stop_deferring, together/2, tried(Then, Else), try(Task, Then, Else),
%          unread/3, with_value(Variable, X, Instruction)
% Reads:   apnap/2, counted/3, falls_short, several_choices/1
% Derives: counts/2
% Stores:  deferring, fell_short, manner(strict/trying)

local(manner; fell_short; deferring).

next(1, First) :- task(seq(First, _)), First != nothing, not several_choices(_).
next(2, Second) :- task(seq(_, Second)), Second != nothing, not several_choices(_).
idle :- task(nothing; intend(_)).

undecided(unread(Name, Line)) :- task(unread(Name, Line, _)).

ask(here, Condition) :- task(if(Condition, _, _)).
next(1, Then) :- task(if(Condition, Then, _)), holds(here, Condition).
next(1, Else) :- task(if(Condition, _, Else)), not holds(here, Condition).

% 603.4, 608.2a
ask(here, Condition) :- task(rechecking(Condition, _)).
next(1, Instruction) :- task(rechecking(Condition, Instruction)), holds(here, Condition).
note("603.4", condition_no_longer_holds) :-
    task(rechecking(Condition, _)), not holds(here, Condition).

% 609.3: an instruction does as much as it can. The frame's manner says what falling short means:
% `strict` for a cost or an option (118.3, 608.2d), `trying` for "if you do" (118.12).
outer_manner(Manner) :- manner(Manner).
outer_manner(lenient) :- not manner(_).
adopt(strict) :- task(in_full(_)).
adopt(trying) :- task(try(_, _, _)).
adopt(Manner) :- task(resume(Manner)).
del(manner(Old)) :- adopt(_), manner(Old).
add(manner(New)) :- adopt(New), New != lenient.

next(1, Task) :- task(in_full(Task); try(Task, _, _)).
next(2, resume(Manner)) :- task(in_full(_); try(_, _, _)), outer_manner(Manner).
% What is not known might have been what was lacking.
illegal("118.3", cannot_be_done_in_full) :-
    falls_short, manner(strict), not undecided(_).
add(fell_short) :- falls_short, manner(trying).

next(3, tried(Then, Else)) :- task(try(_, Then, Else)).
del(fell_short) :- task(tried(_, _)).
next(1, Then) :- task(tried(Then, _)), not fell_short.
next(1, Else) :- task(tried(_, Else)), fell_short.

% 603.5, 608.2d
select(here, Who) :- task(may(Who, _, _, _)).
next(Rank, offer_action(Player, Action, Then, Else)) :-
    task(may(Who, Action, Then, Else)), selected(here, Who, Player), apnap(Player, Rank).
decider(Player) :- task(offer_action(Player, _, _, _)).
option(yes; no) :- task(offer_action(_, _, _, _)).
pick_between(1, 1) :- task(offer_action(_, _, _, _)).
rebind(chooser) :- task(offer_action(_, _, _, _)).
bind(chooser, Player) :- task(offer_action(Player, _, _, _)).
next(1, in_full(Action)) :- task(offer_action(_, Action, _, _)), picked(yes).
next(2, Then) :- task(offer_action(_, _, Then, _)), picked(yes).
next(1, Else) :- task(offer_action(_, _, _, Else)), picked(no).

% 101.4, 608.2f: players go in turn order.
select(here, Selection) :- task(for_each(_, Selection, _)).
next((Rank, X), with_value(Variable, X, Instruction)) :-
    task(for_each(Variable, Selection, Instruction)), selected(here, Selection, X),
    Rank = #sum{Place : apnap(X, Place)}.
rebind(Variable) :- task(with_value(Variable, _, _)).
bind(Variable, X) :- task(with_value(Variable, X, _)).
next(1, Instruction) :- task(with_value(_, _, Instruction)).

evaluate(here, Amount) :- task(repeat(Amount, _)).
next(1..Times, Instruction) :- task(repeat(Amount, Instruction)), value(here, Amount, Times).

next(1, Instruction; 2, may(you, nothing, repeat_at_will(Instruction), nothing)) :-
    task(repeat_at_will(Instruction)).
next(1, Instruction; 2, if(Condition, repeat_while(Instruction, Condition), nothing)) :-
    task(repeat_while(Instruction, Condition)).

look_up(here, Member) :- task(join_group(_, Member)).
bind(Group, X) :- task(join_group(Group, Member)), refers(here, Member, X).

rebind(Variable) :- task(let(Variable, _); let_number(Variable, _); new_group(Variable)).
counts(here, Selection) :- task(let(_, Selection)).
bind(Variable, X) :- task(let(Variable, Selection)), counted(here, Selection, X).
evaluate(here, Amount) :- task(let_number(_, Amount)).
bind(Variable, N) :- task(let_number(Variable, Amount)), value(here, Amount, N).

% 608.2f: both parts are proposed before either happens.
add(deferring) :- task(together(_, _)).
next(1, First) :- task(together(First, _)).
next(2, Second) :- task(together(_, Second)).
next(3, stop_deferring) :- task(together(_, _)), not deferring.
del(deferring) :- task(stop_deferring).
next(1, happen) :- task(stop_deferring).
