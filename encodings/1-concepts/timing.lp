% Why a player could not now cast a sorcery (117.1a, 307.5).
%
% Tasks:   activate/2, judge_timing, pay_to_unlock/3, play_land, propose_spell,
%          take_special_action/2
% Reads:   stacked/3
% Derives: bad_moment(Player, Why)

timing_matters :-
    task(propose_spell; judge_timing; play_land; activate(_, _); take_special_action(_, _)).
timing_matters :- task(pay_to_unlock(_, _, _)).

bad_moment(Player, not_their_turn(Player)) :-
    timing_matters, bound(you, Player), not active(Player).
bad_moment(Player, not_a_main_phase(Step)) :-
    timing_matters, bound(you, Player), step(Step), Step != main1, Step != main2.
bad_moment(Player, stack_not_empty) :- timing_matters, bound(you, Player), stacked(_, _, _).
