% What waits for an extra turn or phase (500.7, 500.8), and what earlier turns have seen (608.2i).
%
% The condition is in_earlier_turn.
%
% Tasks:   in_extra_phase(Instruction), in_extra_turn(Instruction)
% Reads:   ask/2, beginning/1, delayed/5, extra_phase/2, extra_turn_due/2, taking_extra_phase/2,
%          taking_extra_turn/2, this_turn/1, turn_beginning/1
% Derives: satisfied/2
% Stores:  once_recorded(Pattern, You): such an event happened in an earlier turn

next(1, delayed(as_extra_turn_begins(Number), once(forever), Instruction)) :-
    task(in_extra_turn(Instruction)), extra_turn_due(Number, _),
    Number >= Other : extra_turn_due(Other, _).

% 614.10a: if that very turn is skipped, what waits for it never happens.
wait_ends(delayed(Env, as_extra_turn_begins(Number), Duration, Instruction, Copies)) :-
    taking_extra_turn(Number, _),
    delayed(Env, as_extra_turn_begins(Number), Duration, Instruction, Copies).
del(Waiting) :- wait_ends(Waiting).
next(3, within(Env, Instruction)) :-
    wait_ends(delayed(Env, _, _, Instruction, _)), turn_beginning(_).

next(1, delayed(as_extra_phase_begins(Number), once(end_of_turn), Instruction)) :-
    task(in_extra_phase(Instruction)), extra_phase(Number, _),
    Number >= Other : extra_phase(Other, _).
wait_ends(delayed(Env, as_extra_phase_begins(Number), Duration, Instruction, Copies)) :-
    taking_extra_phase(Number, _),
    delayed(Env, as_extra_phase_begins(Number), Duration, Instruction, Copies).
next(at_once, within(Env, Instruction)) :-
    wait_ends(delayed(Env, _, _, Instruction, _)), beginning(_).

add(once_recorded(Pattern, You)) :-
    turn_beginning(_), mentioned(in_earlier_turn), this_turn(record(Pattern, You, _, _)).
look_up(Context, you) :- ask(Context, in_earlier_turn(_)).
satisfied(Context, in_earlier_turn(past(Pattern))) :-
    ask(Context, in_earlier_turn(past(Pattern))), refers(Context, you, You),
    once_recorded(Pattern, You).
