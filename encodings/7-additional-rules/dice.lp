% Rolling dice (706).
%
% The event is `rolls`.
%
% Tasks:   cast_die(Variable, Sides, Modifier), cast_extra_die/4, pick_at_random/2,
%          report_rolls(Player, First, Second), roll(Variable, Who, Sides, Amount),
%          roll_two(First, Second, Who, Sides)
% Reads:   ruled/4
% Derives: occurs/1

select(here, Who) :- task(roll(_, Who, _, _); roll_two(_, _, Who, _)).
evaluate(here, Amount) :- task(roll(_, _, _, Amount)).
next(1, cast_die(Variable, Sides, Modifier); 3, report_rolls(Player, Variable, Variable)) :-
    task(roll(Variable, Who, Sides, Amount)), selected(here, Who, Player),
    value(here, Amount, Modifier).
next(1, cast_die(First, Sides, 0); 2, cast_die(Second, Sides, 0);
     3, report_rolls(Player, First, Second)) :-
    task(roll_two(First, Second, Who, Sides)), selected(here, Who, Player).

% 706.6: of a die and the extra ones, only the highest counts.
next(2, cast_extra_die(Variable, Sides, Modifier, Id)) :-
    task(roll(Variable, Who, Sides, Amount)), selected(here, Who, Player),
    value(here, Amount, Modifier), ruled(Player, rolls_extra_die, _, Id).
undecided(extra_die_among_several) :-
    task(roll_two(_, _, Who, _)), selected(here, Who, Player), ruled(Player, rolls_extra_die, _, _).
% A number that is chosen at random is no roll.
next(1, cast_die(Variable, Most, 0)) :- task(pick_at_random(Variable, Most)).

% 706.1a, 706.2
die(Variable, Sides, Modifier) :-
    task(cast_die(Variable, Sides, Modifier); cast_extra_die(Variable, Sides, Modifier, _)).
decider(chance) :- die(_, _, _).
option(natural_result(1..Sides)) :- die(_, Sides, _).
pick_between(1, 1) :- die(_, _, _).
rebind(Variable) :- die(Variable, _, _).
bind(Variable, Highest) :-
    die(Variable, _, Modifier), picked(natural_result(Natural)),
    Highest = #max { Natural + Modifier; N : task(cast_extra_die(_, _, _, _)), bound(Variable, N) }.

% Dice that are rolled together are one batch, in which each is an event even if they show the same.
occurs(event(rolls, Player, none, Player, Result)) :-
    task(report_rolls(Player, First, _)), bound(First, Result).
occurs(event(rolls, Player, Player, Player, Result)) :-
    task(report_rolls(Player, First, Second)), Second != First, bound(Second, Result).
