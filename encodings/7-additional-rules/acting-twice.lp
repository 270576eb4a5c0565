% Effects that have a keyword action done twice (614.1a).
%
% Each of them doubles it (614.5). The further times follow the first, and are not doubled again.
% Reads:   answers_for/2, reported/2, ruled/4

doubler(X, Name, Instruction, Id) :-
    reported(Name, X), ruled(X, does_twice(Name, Instruction), _, Id), not bound(repeated, _).
next(after_events + 1..after_events + 2 ** Doublings - 1,
     within(env(repeated, yes, env(self, X, env(you, Player, empty))), Instruction)) :-
    doubler(X, Name, Instruction, _), answers_for(X, Player),
    Doublings = #count { Id : doubler(X, Name, _, Id) }.
