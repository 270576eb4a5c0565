% Skipping a turn by choice (614.10).
%
% Reads:   denied_extra_turn/1, ruled/4, skips_once/2, turn_due/1
% Derives: turn_declined(Player, Env, Instruction)

skip_offer(Player, Source, Env, Instruction) :-
    turn_due(Player), playing(Player), ruled(Player, may_skip_turn(Instruction), Env,
        of(Source, _, _)).
decider(Player) :- skip_offer(Player, _, _, _).
option(Source) :- skip_offer(_, Source, _, _).
pick_between(0, 1) :- skip_offer(_, _, _, _).

turn_declined(Player, Env, Instruction) :-
    skip_offer(Player, Source, Env, Instruction), picked(Source).
note("614.10", turn_skipped(Player)) :- turn_declined(Player, _, _).
next(1, within(Env, Instruction)) :- turn_declined(_, Env, Instruction).  % 614.10b

% 616.1: which of several effects skips it is not offered.
undecided(rule_not_encoded("616.1")) :-
    skip_offer(Player, _, _, _),
    1 <= #count { 1 : skips_once(Player, turn); 1 : denied_extra_turn(Player) }.
