% Costs that a creature's controller pays for it to attack (508.1h-j) or block (509.1d-f).
%
% Tasks:   check_blocks_of/1, commit_attack
% Reads:   attack_pair/2, block_pair/2, declared/2, ruled/4
% Derives: costly/2

pair_price(Creature, Against, Env, Filter, Cost, Id) :-
    attack_pair(Creature, Against), ruled(Creature, pays_to_attack(Filter, Cost), Env, Id).
pair_price(Creature, Against, Env, Filter, Cost, Id) :-
    task(commit_attack), declared(Creature, Against),
    ruled(Creature, pays_to_attack(Filter, Cost), Env, Id).
pair_price(Creature, Attacker, Env, Filter, Cost, Id) :-
    block_pair(Creature, Attacker), ruled(Creature, pays_to_block(Filter, Cost), Env, Id).
test(Env, Filter, Against) :- pair_price(_, Against, Env, Filter, _, _).
priced_pair(Creature, Against, Cost, Id) :-
    pair_price(Creature, Against, Env, Filter, Cost, Id), matches(Env, Filter, Against).
costly(Creature, Against) :- priced_pair(Creature, Against, _, _).

% Unspent mana stays in the pool, so paying the costs one by one allows all that the total does.
next(main_action,
     within(env(self, Creature, env(you, Player, env(price, Id, empty))), pay_in_full(Cost))) :-
    task(commit_attack; check_blocks_of(_)), priced_pair(Creature, Against, Cost, Id),
    declared(Creature, Against), has(Creature, controller(Player)).
