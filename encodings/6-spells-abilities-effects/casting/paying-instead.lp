% Alternative costs that an effect offers once each turn, for a spell or for an ability (118.9).
%
% Tasks:   activate/2, offer_equip_cost/1
% Reads:   base_taken/2, is_activation/4, proposed_spell/2, ruled/4
% Derives: judge_activation/4, offered_cost/2
% Stores:  cost_due/2, this_turn/1

% For a spell. Of two effects that offer the same, the player picks the one to use up.
test(Env, Filter, Spell) :-
    proposed_spell(Spell, Player), ruled(Player, may_pay_once(Filter, _), Env, _).
offered_once(Id, Cost) :-
    proposed_spell(Spell, Player), ruled(Player, may_pay_once(Filter, Cost), Env, Id),
    matches(Env, Filter, Spell), not this_turn(permission_used(Id)).
offered_cost("alternative", Cost) :- offered_once(_, Cost).
{ offer_taken(Id) : offered_once(Id, Cost) } = 1 :-
    base_taken("alternative", Cost), offered_once(_, Cost).
several_offers :- offered_once(Id, Cost), offered_once(Other, Cost), Id < Other.
decider(Player) :- several_offers, proposed_spell(_, Player).
chose(permission(Id)) :- several_offers, offer_taken(Id).
add(this_turn(permission_used(Id))) :- offer_taken(Id).

% For the first equip ability of a turn, which may come before the effect does.
judge_activation(empty, keyword_ability("equip"), Source, Key) :-
    task(activate(Source, Key)), read_anywhere(equip_record).
first_equip(Player) :-
    task(activate(Source, Key)), is_activation(empty, keyword_ability("equip"), Source, Key),
    bound(you, Player), not this_turn(has_equipped(Player)).
add(this_turn(has_equipped(Player))) :- first_equip(Player).
next(at_once, offer_equip_cost(Cost)) :-
    first_equip(Player), ruled(Player, first_equip_for(Cost), _, _), not bound(given(free), yes).

{ equips_otherwise } :- task(offer_equip_cost(_)).
decider(Player) :- task(offer_equip_cost(_)), bound(you, Player).
chose(pays(Cost)) :- task(offer_equip_cost(Cost)), equips_otherwise.
chose(does_not_pay(Cost)) :- task(offer_equip_cost(Cost)), not equips_otherwise.
del(cost_due(ability, Usual)) :- equips_otherwise, cost_due(ability, Usual).
add(cost_due(ability, Cost)) :- equips_otherwise, task(offer_equip_cost(Cost)).
