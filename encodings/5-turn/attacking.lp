% Paying for an attack and becoming attackers (508.1f-m), or entering the battlefield so (508.4).
%
% The event is `attacks`. combat.lp says what the facts about being in combat mean.
%
% Tasks:   become_attackers, check_attack, commit_attack, enter_attacking(Object),
%          enter_attacking_at(Object, Against), enter_attacking_side(Object, Player),
%          leave_attack_unpaid(Total), send_attacker(New)
% Reads:   arriving/3, attack_pair/2, attackable/2, declared/2, ruled/4, subtest/3
% Derives: costly(Creature, Against), enters_combat/1, joins_attack/2, occurs/1, passes/3,
%          propose/2, toll/4
% Stores:  attack_made, attacked_player(Player), combatant/1, defending(Creature, Player), fought/1,
%          is/2, under_attack(Object)
%          attack_cost(Mana): until it is paid
%          may_be_sent(New, Player), sent_against(New, Player): while several enter together

local(may_be_sent; sent_against).

% 508.1h: the total cost is locked in.
evaluate(Env, Amount) :- attack_pair(_, Against), ruled(Against, costs_to_attack(Amount), Env, _).
toll(Creature, Against, Id, Mana) :-
    attack_pair(Creature, Against), ruled(Against, costs_to_attack(Amount), Env, Id),
    value(Env, Amount, Mana).
costly(Creature, Against) :- toll(Creature, Against, _, _).
add(attack_cost(Total)) :-
    task(check_attack), Total > 0,
    Total = #sum { Mana, Creature, Id : declared(Creature, Against),
        toll(Creature, Against, Id, Mana) }.

% 508.1f, 702.20b; then the optional costs (508.1g) and the others (508.1i-j).
propose(tap(Creature), 1) :-
    task(commit_attack), declared(Creature, _), not has(Creature, keyword(vigilance)).
next(after_events, within(env(self, Creature, env(you, Player, empty)),
        may(you, exert(self), nothing, nothing))) :-
    task(commit_attack), declared(Creature, _), ruled(Creature, may_be_exerted, _, _),
    active(Player).
next(after_events + 1, within(env(self, Creature, env(you, Player, empty)), Instruction)) :-
    task(commit_attack), declared(Creature, _), ruled(Creature, as_it_attacks(Instruction), _, Id),
    active(Player).
passes(Context, declared_attacker, X) :- subtest(Context, declared_attacker, X), declared(X, _).
next(main_action, pay(active_player, mana(generic, Total), nothing, leave_attack_unpaid(Total))) :-
    task(commit_attack), attack_cost(Total).
illegal("508.1j", cost_to_attack_unpaid(Total)) :- task(leave_attack_unpaid(Total)).
forget(attack_cost) :- task(commit_attack).
next(after_action, become_attackers) :- task(commit_attack), declared(_, _).

% 508.1k, 508.1m
joins_attack(Creature, Against) :-
    task(become_attackers), declared(Creature, Against),
    active(Player), zone(Creature, battlefield), has(Creature, controller(Player)).
occurs(event(attacks, Creature, Against, Player, none)) :-
    task(become_attackers), joins_attack(Creature, Against), active(Player).
note("508.1k", attacks(Creature, Against)) :- joins_attack(Creature, Against).
add(attacked_player(p(Seat))) :-
    task(become_attackers), joins_attack(_, p(Seat)), read_anywhere(combat_record).
add(fought(Creature)) :-
    task(become_attackers), joins_attack(Creature, _), read_anywhere(combat_record).
forget(declared) :- task(become_attackers).

add(is(Creature, attacking(Against)); combatant(Creature); attack_made) :-
    joins_attack(Creature, Against).
add(defending(Creature, Player)) :- joins_attack(Creature, Against), attackable(Against, Player).
add(under_attack(obj(Card, N))) :- joins_attack(_, obj(Card, N)).

% 508.4: its controller chooses what it attacks, unless the effect says.
look_up(Context, Reference) :-
    arriving(_, Context, (attacking_at(Reference); attacking_like(Reference))).
next(arrival_combat, enter_attacking_at(New, Against)) :-
    arriving(New, Context, attacking_at(Reference)), refers(Context, Reference, Against).
next(arrival_combat, enter_attacking_at(New, Against)) :-
    arriving(New, Context, attacking_like(Reference)), refers(Context, Reference, Attacker),
    is(Attacker, attacking(Against)).

% 506.3a-c: it has to be the attacking player's creature, and its target must still be there.
enters_combat(Object) :-
    task(enter_attacking(Object); enter_attacking_at(Object, _); enter_attacking_side(Object, _)),
    step(attackers; blockers; damage; end_combat),
    active(Player), has(Object, controller(Player)), has(Object, type(creature)).
joins_attack(Object, Against) :-
    task(enter_attacking_at(Object, Against)), enters_combat(Object), attackable(Against, _).

may_go_for(Object, Against) :-
    task(enter_attacking(Object)), enters_combat(Object), attackable(Against, _).
may_go_for(Object, Against) :-
    task(enter_attacking_side(Object, Player)), enters_combat(Object), attackable(Against, Player),
    not has(Against, type(battle)).
decider(Player) :- may_go_for(_, _), active(Player).
option(Against) :- may_go_for(_, Against).
pick_between(1, 1) :- may_go_for(_, _).
joins_attack(Object, Against) :- may_go_for(Object, Against), picked(Against).

% 702.116a: several that enter together can be shared out, one to each player of a group.
select(Context, Players) :- arriving(_, Context, attacking_each(Players)).
add(may_be_sent(New, Player)) :-
    arriving(New, Context, attacking_each(Players)), selected(Context, Players, Player).
next(arrival_combat, send_attacker(New)) :- arriving(New, _, attacking_each(_)).
already_sent(Player, Count) :-
    task(send_attacker(New)), may_be_sent(New, Player),
    Count = #count { Other : sent_against(Other, Player) }.
sending(New, Player) :-
    task(send_attacker(New)), already_sent(Player, Count),
    (Count, Player) <= (Number, Other) : already_sent(Other, Number).
add(sent_against(New, Player)) :- sending(New, Player).
next(1, enter_attacking_side(New, Player)) :- sending(New, Player).
