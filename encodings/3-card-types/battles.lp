% Battles (310): defense counters and protectors. attackers.lp says who may attack one.
%
% Tasks:   set_up/0, choose_protector/1
% Reads:   apnap/2, attacker/2, checked/1, dealt/3, look_up/2, performing/2, printed/2, stacked/3,
%          under_attack/1, waiting/3
% Derives: damage_result/4, damageable/1, initial_counters/4, refers/3, state_based/2
% Stores:  is(Battle, protector(Player))

% 310.4b
initial_counters(New, named("defense"), N, printed) :-
    zone(New, entering), has(New, type(battle)), has(New, defense(N)), N > 0.

% 310.6
damageable(Battle) :- zone(Battle, battlefield), has(Battle, type(battle)).
damage_result(remove_counters(Battle, named("defense")), Source, Battle, N) :-
    dealt(Source, Battle, N), has(Battle, type(battle)).

% 310.8a, 310.11a: an opponent protects a Siege, and its controller any other battle.
appointing(Battle) :- task(choose_protector(Battle)), zone(Battle, battlefield).
judging_protector(Battle) :- appointing(Battle).
judging_protector(Battle) :- checked(Battle), has(Battle, type(battle)).
may_protect(Player, Battle) :-
    judging_protector(Battle), has(Battle, subtype(battle, "Siege")), playing(Player),
    not has(Battle, controller(Player)).
may_protect(Player, Battle) :-
    judging_protector(Battle), not has(Battle, subtype(battle, "Siege")),
    has(Battle, controller(Player)).
next(with_events + 1, choose_protector(New)) :-
    performing(enter(_, New, _), _), has(New, type(battle)).
decider(Player) :- appointing(Battle), has(Battle, controller(Player)).
option(Player) :- appointing(Battle), may_protect(Player, Battle).
pick_between(1, 1) :- appointing(_), option(_).
del(is(Battle, protector(Player))) :- appointing(Battle), is(Battle, protector(Player)).
add(is(Battle, protector(Player))) :- appointing(Battle), picked(Player).

% A scenario may name the protector as the player chosen for the battle.
add(is(Battle, protector(p(Seat)))) :-
    task(set_up), is(Battle, chosen(p(Seat))), face(Battle, Face), printed(Face, type(battle)).

% 704.5w, 704.5x
protected(Battle) :- checked(Battle), is(Battle, protector(Player)), may_protect(Player, Battle).
protected(Battle) :-
    checked(Battle), has(Battle, type(battle)), under_attack(Battle), attacker(_, Battle).
unprotected(Battle) :- checked(Battle), has(Battle, type(battle)), not protected(Battle).
next(Rank, choose_protector(Battle)) :-
    unprotected(Battle), may_protect(_, Battle), has(Battle, controller(Player)),
    apnap(Player, Rank).
state_based("704.5w", move(Battle, graveyard, rule)) :-
    unprotected(Battle), not may_protect(_, Battle).

% 704.5v
has_trigger_pending(Battle) :-
    checked(Battle), has(Battle, type(battle)), waiting(_, item(_, Battle, _, _, _), _).
has_trigger_pending(Battle) :-
    checked(Battle), has(Battle, type(battle)), stacked(_, item(Ability, Battle, _, _, _), _),
    not is(Ability, activated_ability).
state_based("704.5v", move(Battle, graveyard, rule)) :-
    checked(Battle), has(Battle, type(battle)), not is(Battle, counters(named("defense"), _)),
    not has_trigger_pending(Battle).

% 310.8e
look_up(Context, Reference) :- look_up(Context, protector_of(Reference)).
refers(Context, protector_of(Reference), Player) :-
    look_up(Context, protector_of(Reference)), refers(Context, Reference, Battle),
    is(Battle, protector(Player)).
