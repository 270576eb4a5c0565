% Life (119).
%
% The actions are gain_life and lose_life.
%
% Tasks:   gain_life(Who, Amount), lose_life(Who, Amount), pay_life(Who, Amount),
%          set_life(Who, Amount)
% Reads:   intended/2, pending/2, performing/2, proposed/2, rewrite/5, ruled/4
% Derives: describes/2, falls_short, futile/1, propose/2, told_to/3, turns_into/3
% Stores:  life(Player, Life)

life_instruction(gain, Who, Amount) :- task(gain_life(Who, Amount)).
life_instruction(lose, Who, Amount) :- task(lose_life(Who, Amount)).
life_instruction(pay, Who, Amount) :- task(pay_life(Who, Amount)).
life_instruction(set, Who, Amount) :- task(set_life(Who, Amount)).
select(here, Who) :- life_instruction(_, Who, _).
evaluate(here, Amount) :- life_instruction(_, _, Amount).
told_to(Verb, Player, N) :-
    life_instruction(Verb, Who, Amount), selected(here, Who, Player), value(here, Amount, N).

% 119.3
propose(gain_life(Player, effect), N) :- told_to(gain, Player, N).
propose(lose_life(Player, effect), N) :- told_to(lose, Player, N).

% 119.4, 119.4b
cannot_afford(Player) :-
    task(pay_life(_, _)), told_to(pay, Player, N), life(Player, Life), N > Life, N > 0.
cannot_afford(Player) :-  % 119.8
    task(pay_life(_, _)), told_to(pay, Player, N), N > 0, ruled(Player, cant_lose_life, _, _).
falls_short :- cannot_afford(_).
propose(lose_life(Player, payment), N) :- told_to(pay, Player, N), not cannot_afford(Player).

% 119.5
life_gap(Player, N - Life) :- task(set_life(_, _)), told_to(set, Player, N), life(Player, Life).
propose(gain_life(Player, effect), Gap) :- life_gap(Player, Gap).
propose(lose_life(Player, effect), -Gap) :- life_gap(Player, Gap).

% 119.7
falls_short :- told_to(gain, Player, N), N > 0, ruled(Player, cant_gain_life, _, _).
futile(gain_life(Player, Source)) :-
    intended(gain_life(Player, Source), _), ruled(Player, cant_gain_life, _, _).
% 119.8
falls_short :- told_to(lose, Player, N), N > 0, ruled(Player, cant_lose_life, _, _).
futile(lose_life(Player, Cause)) :-
    intended(lose_life(Player, Cause), _), ruled(Player, cant_lose_life, _, _).

% 119.9: each source's life gain is an event of its own.
describes(gain_life(Player, Source), event(gains_life, Player, Source, Player, N)) :-
    pending(gain_life(Player, Source), N).
describes(lose_life(Player, Cause), event(loses_life, Player, none, Player, N)) :-
    pending(lose_life(Player, Cause), N).
describes(lose_life(Player, damage), event(loses_life_to_damage, Player, none, Player, N)) :-
    pending(lose_life(Player, damage), N).

% 120.4d: life gained in the same event counts towards staying above the floor.
turns_into(lose_life(Player, Cause), lose_life(Player, Cause), Least) :-
    rewrite(_, _, keep_life_at(Floor), lose_life(Player, Cause), N), life(Player, Life),
    Life >= Floor, Gained = #sum{G, Source : proposed(gain_life(Player, Source), G)},
    Least = #min{N; Life + Gained - Floor}.

grounds_open(perform, life).
life_change(Player, gain(Source), N) :- performing(gain_life(Player, Source), N).
life_change(Player, loss(Cause), -N) :- performing(lose_life(Player, Cause), N).
% The sum is kept apart, as it would be large in an open grounding.
several_changes(Player) :- life_change(Player, Why, _), life_change(Player, Other, _), Why < Other.
new_life(Player, Life, Life + Change) :-
    life_change(Player, _, Change), life(Player, Life), not several_changes(Player).
new_life(Player, Life, Life + Change) :-
    several_changes(Player), life(Player, Life),
    Change = #sum{N, Why : life_change(Player, Why, N)}.
del(life(Player, Old)) :- new_life(Player, Old, _).
add(life(Player, New)) :- new_life(Player, _, New).
note("119.3", life_changes(Player, Old, New)) :- new_life(Player, Old, New).
