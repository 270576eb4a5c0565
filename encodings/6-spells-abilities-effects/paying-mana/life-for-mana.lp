% Effects that let a player pay life in place of mana (118.9), or pay for mana at will (116.2c).
%
% Tasks:   count_mana, gather_mana/1, pay_mana
% Reads:   halves/4, known_limit/1, mana_exchange/3, pool_comes_first, required_mana/3, ruled/4
% Derives: exchange_on_offer(Env, Cost, Mana), undivided/1
% Stores:  life_offered(Color), owed/2

local(life_offered).

% This is part of paying, so it comes after the total is known and hybrid symbols are announced.
life_on_offer(Color, Life) :-
    task(pay_mana), bound(you, Player), ruled(Player, life_for_mana(Color, Life), _, _),
    owed(Color, _), not life_offered(Color), not halves(_, _, _, _),
    not required_mana(_, _, _).
undivided(life_for(Color)) :- life_on_offer(Color, _).
life_asked(Color, Life, Due) :-
    life_on_offer(Color, Life), (Color, Life) = #min { (C, L) : life_on_offer(C, L) },
    owed(Color, Due).
1 { symbols_for_life(0..Due) } 1 :- life_asked(_, _, Due).
decider(Player) :- life_asked(_, _, _), bound(you, Player).
chose(pay_as(Color, Color, Due - N)) :- life_asked(Color, _, Due), symbols_for_life(N).
del(owed(Color, Due)) :- life_asked(Color, _, Due).
add(owed(Color, Due - N)) :- life_asked(Color, _, Due), symbols_for_life(N), Due > N.
add(life_offered(Color)) :- life_asked(Color, _, _).
next(1, pay_mana) :- life_asked(_, _, _).
next(2, in_full(pay_life(you, Life * N))) :- life_asked(_, Life, _), symbols_for_life(N), N > 0.
forget(life_offered) :- task(pay_mana), not undivided(_).

exchange_on_offer(Env, Cost, Mana) :-
    task(gather_mana(outer)), bound(you, Player), ruled(Player, may_get_mana(Cost, Mana), Env, _),
    not pool_comes_first.
exchange_on_offer(Env, Cost, Mana) :-
    task(count_mana), bound(you, Player), ruled(Player, may_get_mana(Cost, Mana), Env, _),
    not known_limit(_).
chose(pays(Cost)) :- mana_exchange(_, Cost, _).
signal(paid_with(Player, Cost)) :- mana_exchange(_, Cost, _), bound(you, Player).
next(1, within(Env, seq(pay_in_full(Cost), add_mana(you, Mana)))) :- mana_exchange(Env, Cost, Mana).
