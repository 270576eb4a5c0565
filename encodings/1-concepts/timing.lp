% Why a player could not now cast a sorcery (117.1a, 307.5).
%
% Tasks:   activate/2, judge_timing, list_moves/1, pay_due/1, pay_to_unlock/3, play_land,
%          propose_spell, take_special_action/2
% Reads:   ask/2, cast_term/1, stacked/3
% Derives: bad_moment(Player, Why), satisfied/2

timing_matters :-
    task(propose_spell; judge_timing; play_land; activate(_, _); take_special_action(_, _)).
timing_matters :- task(list_moves(_); pay_to_unlock(_, _, _)).

bad_moment(Player, not_their_turn(Player)) :-
    timing_matters, bound(you, Player), not active(Player).
bad_moment(Player, not_a_main_phase(Step)) :-
    timing_matters, bound(you, Player), step(Step), Step != main1, Step != main2.
bad_moment(Player, stack_not_empty) :- timing_matters, bound(you, Player), stacked(_, _, _).

% 601.3c: a spell that is cast as an effect resolves needs no flash.
timing_matters :- task(pay_due(spell)), mentioned(needs_flash).
satisfied(Context, needs_flash) :-
    ask(Context, needs_flash), bad_moment(_, _), not cast_term(at_any_time).
