% Rad counters (728).
%
% Tasks:   notice
% Reads:   beginning/1
% Derives: step_watched/1, watcher/5

irradiated(Player) :- active(Player), is(Player, counters(named("rad"), _)).
step_watched(main1) :- beginning(main1), irradiated(_).

% 728.1: a triggered ability that has no source.
watcher(of_radiation, env(you, Player, empty),
        intervening(compare(stat_of(counters(named("rad")), you), ge, 1), begins(main1)),
        seq(top_cards(v(1), you, as_milled(stat_of(counters(named("rad")), you))),
        seq(mill(you, stat_of(counters(named("rad")), you)),
        seq(let_number(v(2), count(all(and(is(v(1)), non(type(land)))))),
        seq(lose_life(you, v(2)), remove_counters(you, named("rad"), v(2)))))), 1) :-
    task(notice), irradiated(Player).
