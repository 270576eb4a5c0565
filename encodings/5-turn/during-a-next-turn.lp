% Effects that apply "during that player's next turn" (611.2a, 614.10a).
%
% Such an effect waits as a delayed instruction, which is followed as that turn begins. A turn that
% is skipped never begins, so the effect waits for the one after it.
%
% Tasks:   start_waiting_effects
% Reads:   delayed/5, turn_beginning/1

next(3, start_waiting_effects) :- turn_beginning(_), delayed(_, as_turn_begins(_), _, _, _).

look_up(Env, Who) :- task(start_waiting_effects), delayed(Env, as_turn_begins(Who), _, _, _).
due_now(delayed(Env, as_turn_begins(Who), Duration, Instruction, Copies)) :-
    task(start_waiting_effects), delayed(Env, as_turn_begins(Who), Duration, Instruction, Copies),
    refers(Env, Who, Player), active(Player).
del(Waiting) :- due_now(Waiting).
next(1, within(Env, repeat(Copies, Instruction))) :-
    due_now(delayed(Env, _, _, Instruction, Copies)).
idle :- task(start_waiting_effects).
