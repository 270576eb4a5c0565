% What `pychecker moves` asks: a player's actions now, and why the others are not on offer.
%
% What is `surely_legal` need not be tried.
%
% Tasks:   list_moves(Player)
% Reads:   acting/1, bad_moment/2, by_leave/1, costly/2, doubted/3, entangled, gives_no_priority,
%          known_card/3, limit_on/2, lister/1, listing_pairs, lone_pair/2, mana_ability/2, mine/1,
%          needs_company, needs_gang/1, passing, playable/2, refusal/3, requirement/3, setting/1,
%          too_dear/1, unread_in_combat/1, usual_ability/4, usual_land/2

moves_of(Player) :- task(list_moves(Player)), not gives_no_priority.
next(1, list_actions(Player, Why)) :-
    moves_of(Player), bad_moment(Player, Why), Why <= Other : bad_moment(Player, Other).
next(1, list_actions(Player, none)) :- moves_of(Player), not bad_moment(Player, _).
next(2, choose_action(Player, nothing)) :- moves_of(Player).

signal(refused(Action, Rule, Why)) :- setting(list_refusals), refusal(Action, Rule, Why).
signal(refused(Action, "601.2h", not_enough_mana(Player))) :-
    setting(list_refusals), passing, acting(Player), too_dear(Action).
signal(refused(cast_face(Card, f(Name, 1)), "601.3", no_permission(Player, Card, Zone))) :-
    setting(list_refusals), lister(Player), mine(Card), known_card(Card, Name, Zone),
    Zone != library, not playable(Card, Name).

signal(surely_legal(Action)) :-
    setting(list_refusals), limit_on(Action, anytime), mana_ability(Object, Key),
    usual_ability(Action, Object, Key, tap_symbol).
signal(surely_legal(play_as_land(Card))) :-
    setting(list_refusals), usual_land(Card, _), zone(Card, hand), not by_leave(Card).

% 508.1c-d, 509.1b-c: a pair that is legal in itself may not be as a whole declaration.
depends_on_others :- listing_pairs, entangled.
depends_on_others :- listing_pairs, needs_company.
depends_on_others :- listing_pairs, requirement(_, _, _).
depends_on_others :- listing_pairs, unread_in_combat(_).
depends_on_others :- listing_pairs, doubted(_, _, _).
signal(may_declare(Creature, Against)) :- setting(list_refusals), lone_pair(Creature, Against).
signal(surely_legal(declared(Creature, Against))) :-
    setting(list_refusals), lone_pair(Creature, Against), not depends_on_others,
    not needs_gang(Against), not costly(Creature, Against).
