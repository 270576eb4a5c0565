% Announcing how hybrid and Phyrexian symbols are paid (107.4e, 107.4f, 601.2b).
%
% One kind of symbol at a time, the player says how many are paid each way.
%
% Tasks:   announce_halves/3, pay_mana
% Derives: halves/4, undivided(Symbol)
% Stores:  is/2, owed/2

halves(hybrid(Left, Right), Left, Right, 1) :- owed(hybrid(Left, Right), _).
halves(twobrid(Color), Color, generic, 2) :- owed(twobrid(Color), _).
halves(phyrexian(Symbol), Symbol, life, 2) :- owed(phyrexian(Symbol), _).
two_ways(Symbol) :- task(pay_mana; announce_halves(_, _, _)), halves(Symbol, _, _, _).
undivided(Symbol) :- two_ways(Symbol).
halving(Symbol, N) :- two_ways(Symbol), owed(Symbol, N), Symbol = #min { Other : two_ways(Other) }.
1 { halved(Symbol, 0..N) } 1 :- halving(Symbol, N).
decider(Player) :- halving(_, _), bound(you, Player).
chose(pay_as(Symbol, First, Count)) :- halved(Symbol, Count), halves(Symbol, First, _, _).
share_of_cost(First, Count) :- halved(Symbol, Count), halves(Symbol, First, _, _).
share_of_cost(Second, Each * (N - Count)) :-
    halved(Symbol, Count), halving(Symbol, N), halves(Symbol, _, Second, Each).
del(owed(Symbol, N)) :- halving(Symbol, N).
del(owed(Symbol, Old)) :- share_of_cost(Symbol, _), owed(Symbol, Old).
add(owed(Symbol, Old + N)) :- share_of_cost(Symbol, N), owed(Symbol, Old).
add(owed(Symbol, N)) :- share_of_cost(Symbol, N), not owed(Symbol, _), N > 0, Symbol != life.
next(1, pay_mana) :- task(pay_mana), halving(_, _).
next(2, in_full(pay_life(you, N))) :- share_of_cost(life, N), N > 0.

% 702.150a
compleated(Spell) :-
    halving(phyrexian(_), _), bound(paying_for, spell(Spell)),
    has(Spell, keyword(named("compleated"))).
add(is(Spell, paid(times("life", Life / 2)))) :-
    compleated(Spell), share_of_cost(life, Life), Life > 0.
% Life that an effect allows in place of other symbols would be counted too.
undecided(rule_not_encoded("702.150a")) :-
    compleated(Spell), halving(Symbol, N), not has(Spell, symbol(Symbol, N)).
