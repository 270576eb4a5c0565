% What players can't do, or be made to do, by spells and abilities (101.2).
%
% Tasks:   activate/2, discard/1, pay_life/2, sacrifice/2, search/5
% Reads:   activated_key/1, loyalty_ability/1, mana_ability/2, manner/1, ruled/4,
%          paid_with/2, payer/1
% Derives: barred_from_searching(Player), falls_short, spared_discard(Card)

% 602.5
illegal("602.5", cannot_activate(Object, Id)) :-
    task(activate(Object, _)), bound(you, Player), ruled(Player, activates_nothing, _, Id).
illegal("602.5", cannot_activate(Object, Id)) :-
    task(activate(Object, Key)), bound(you, Player),
    ruled(Player, activates_only_mana_or_loyalty, _, Id), not mana_ability(Object, Key),
    not loyalty_ability(Object).

% Plain sources of mana are tapped without that task.
illegal("602.5", cannot_activate(Source, Id)) :-
    paid_with(Source, _), payer(Player), ruled(Player, activates_nothing, _, Id).

% 118.3: in the frame of a spell that is being cast or an ability that is being activated, only a
% cost has to be done in full.
pays_to_cast_or_activate(Player) :-
    task(pay_life(_, _); sacrifice(_, _)), manner(strict), bound(cast_from, _), bound(you, Player).
pays_to_cast_or_activate(Player) :-
    task(pay_life(_, _); sacrifice(_, _)), manner(strict), activated_key(_), bound(you, Player).
falls_short :-
    task(pay_life(_, Amount)), value(here, Amount, N), N > 0, pays_to_cast_or_activate(Player),
    ruled(Player, pays_no_life, _, _).
offered_up(Env, Filter, Object) :-
    task(sacrifice(_, Selection)), selected(here, Selection, Object),
    pays_to_cast_or_activate(Player),
    ruled(Player, sacrifices_none(Filter), Env, _).
test(Env, Filter, Object) :- offered_up(Env, Filter, Object).
falls_short :- offered_up(Env, Filter, Object), matches(Env, Filter, Object).

% 701.23. 116.2d: a player may have paid to ignore an effect.
look_up(Env, Source) :- task(search(_, _, _, _, _)), ruled(_, ignores_search_ban(Source), Env, _).
ignored(Player, of(Object, Key, Part)) :-
    ruled(Player, ignores_search_ban(Source), Env, _), refers(Env, Source, Object),
    ruled(Player, cant_search, _, of(Object, Key, Part)).
barred_from_searching(Player) :-
    task(search(_, _, _, _, _)), ruled(Player, cant_search, _, Id), not ignored(Player, Id).
search_for_self(env(chooser, Player, here), Whose, Player) :-
    task(search(_, _, Whose, _, _)), bound(you, Player), ruled(Player, cant_search_for_self, _, _).
select(Context, Whose) :- search_for_self(Context, Whose, _).
barred_from_searching(Player) :-
    search_for_self(Context, Whose, Player), selected(Context, Whose, Player).

% 701.9a. What the rest of the text says of the discarded cards is not said of these.
spared_discard(Card) :-
    task(discard(Selection)), selected(here, Selection, Card), is(Card, owner(Player)),
    ruled(Player, discards_for_no_opponent, _, _), bound(you, Other), Other != Player.
falls_short :- spared_discard(_).
del(bound(v(N), Card)) :- task(discard(v(N))), spared_discard(Card).
% A group or a number that was stored beforehand may stand for those cards. Numbers sort first.
undecided(rule_not_encoded("608.2h")) :-
    spared_discard(Card), bound(v(N), Value), not task(discard(v(N))),
    1 <= #count { 1 : Value = Card; 1 : Value <= 1000000000 }.
