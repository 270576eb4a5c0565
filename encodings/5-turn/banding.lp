% Banding (702.22).
%
% Tasks:   become_attackers, end_combat_phase, form_band(Leader)
% Reads:   attacker/2, blocker/2, dividing/1, joins_attack/2, leaves_combat/1
% Derives: band_mate(Attacker, Other), divided_by_opponent(Player)
% Stores:  banded(Attacker, Leader)

has_banding(Creature) :- has(Creature, keyword(named("banding"))).

% 702.22c, 702.22d: a band goes by the first of its creatures that has banding.
next(1, form_band(Leader)) :-
    task(become_attackers), joins_attack(Leader, Against), has_banding(Leader),
    joins_attack(Other, Against), Other != Leader.
may_join_band(Leader, Other) :-
    task(form_band(Leader)), not banded(Leader, _), attacker(Leader, Against),
    attacker(Other, Against), not banded(Other, _), Leader < Other : has_banding(Other).
option(Other) :- may_join_band(_, Other).
pick_between(0, #sup) :- may_join_band(_, _).
decider(Player) :- task(form_band(_)), active(Player).
:- task(form_band(_)), #count { Other : picked(Other), not has_banding(Other) } > 1.
add(banded((Leader; Other), Leader)) :- task(form_band(Leader)), picked(Other).

% 702.22e, 702.22f
band_mate(Attacker, Other) :-
    banded(Attacker, Leader), banded(Other, Leader), attacker(Other, _), attacker(Attacker, _).
del(banded(Attacker, Leader)) :- leaves_combat(Attacker), banded(Attacker, Leader).
forget(banded) :- task(end_combat_phase).

% 702.22j, 702.22k
divided_by_opponent(Player) :-
    dividing(Attacker), blocker(Blocker, Attacker), has_banding(Blocker),
    has(Blocker, controller(Player)).
divided_by_opponent(Player) :-
    dividing(Blocker), blocker(Blocker, Attacker), attacker(Attacker, _), has_banding(Attacker),
    active(Player).
