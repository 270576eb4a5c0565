% Apply a batch of independent effects, the latest prevailing (613.9): layers 2 to 6, and 7b.
%
% Reads:   applied/1, applying/1, effect_order/2, for_real, mana_ability/2, modifier/2,
%          static_ability/3, unsuited/2, would/4
%          confers(Object, Order, Kind, Characteristic): a change gives this
% Derives: cancelled/2, conferred(Object, Kind, Characteristic), granted/4,
%          quality_given(Object, Order, Quality), receives_ability/3,
%          undergoes(Object, Order, Change), wiped/2
%          wipes(Object, Order, Kind): it takes all of that kind that came before it
%          cancels(Object, Order, Characteristic): it takes just this
% Stores:  has/2
%          barred_keyword(Object, Keyword): it can't have this

undergoes(Object, Order, Change) :-
    applying(Id), would(Id, Object, _, Change), effect_order(Id, Order).

overridden(Object, Order, Characteristic) :-
    confers(Object, Order, Kind, Characteristic), wipes(Object, Later, Kind), Later > Order.
overridden(Object, Order, Characteristic) :-
    confers(Object, Order, _, Characteristic), cancels(Object, Later, Characteristic),
    Later > Order.

conferred(Object, Kind, Characteristic) :-
    confers(Object, Order, Kind, Characteristic), not overridden(Object, Order, Characteristic).

wiped(Object, Kind) :- wipes(Object, _, Kind).
cancelled(Object, Characteristic) :- cancels(Object, _, Characteristic).

add(has(Object, Characteristic)) :-
    conferred(Object, Kind, Characteristic), not unsuited(Object, Kind).
del(has(Object, Characteristic)) :- cancelled(Object, Characteristic).

% Layer 2. 800.4b: nothing comes under the control of a player who has left the game.
takes_control(Object, Order, Player) :-
    undergoes(Object, Order, controlled_by(Player)), playing(Player).
confers(Object, Order, controller, controller(Player)) :- takes_control(Object, Order, Player).
wipes(Object, Order, controller) :- takes_control(Object, Order, _).
cancelled(Object, controller(Player)) :- wiped(Object, controller), has(Object, controller(Player)).

% Layers 3 to 5. types.lp has more about types.
quality_given(Object, Order, Quality) :- undergoes(Object, Order, (add(Quality); become(Quality))).
cancels(Object, Order, Quality) :- undergoes(Object, Order, remove(Quality)).

confers(Object, Order, name, name(Name)) :- quality_given(Object, Order, name(Name)).
wipes(Object, Order, name) :- undergoes(Object, Order, become(name(_))).  % 612.8
cancelled(Object, name(Name)) :- wiped(Object, name), has(Object, name(Name)).

confers(Object, Order, color, color(Color)) :- quality_given(Object, Order, color(Color)).
% 105.3
wipes(Object, Order, color) :- undergoes(Object, Order, (become(color(_)); become_colorless)).
cancelled(Object, color(Color)) :- wiped(Object, color), has(Object, color(Color)).

% Layer 6.
confers(Object, Order, abilities, keyword(Keyword)) :-
    undergoes(Object, Order, gain(keyword(Keyword))).
cancels(Object, Order, keyword(Keyword)) :- undergoes(Object, Order, lose_keyword(Keyword)).
cancels(Object, Order, keyword(named("hexproof from"))) :-  % 702.11e
    cancels(Object, Order, keyword(hexproof)).
del(static_ability(Object, Key, while(fits(self, Marker), Effect))) :-
    Marker = keyword(named("hexproof from")), cancelled(Object, Marker),
    static_ability(Object, Key, while(fits(self, Marker), Effect)).
wipes(Object, Order, abilities) :- undergoes(Object, Order, lose_all_abilities).

% 113.11: what an object can't have, no effect gives it, whatever their order.
forbids(Object, Keyword) :- undergoes(Object, _, forbid(Keyword)).
add(barred_keyword(Object, Keyword)) :- for_real, forbids(Object, Keyword).
cancels(Object, #sup, keyword(Keyword)) :- forbids(Object, Keyword).
cancels(Object, #sup, keyword(Keyword)) :- applying(_), barred_keyword(Object, Keyword).

granted(Object, (Timestamp, Id), by(Timestamp, Id, Part), Ability) :-
    applied(Id), would(Id, Object, Part, gain(Ability)), modifier(Id, Timestamp).
gains_keyword(Object, keyword(Keyword)) :- granted(Object, _, _, keyword(Keyword)).

receives_ability(Object, key(3, Grant), Ability) :-
    granted(Object, Order, Grant, Ability), not gains_keyword(Object, Ability),
    Later <= Order : wipes(Object, Later, abilities).

cancelled(Object, keyword(Keyword)) :- wiped(Object, abilities), has(Object, keyword(Keyword)).
del(static_ability(Object, Key, Effect)) :-
    wiped(Object, abilities), static_ability(Object, Key, Effect).
del(ability(Object, Key, Ability)) :-
    for_real, wiped(Object, abilities), ability(Object, Key, Ability).

% 605.1. Such an effect is applied on its own, so it sees all that was granted before it.
keeps_only_mana(Object) :- undergoes(Object, _, lose_nonmana_abilities).
cancelled(Object, keyword(Keyword)) :- keeps_only_mana(Object), has(Object, keyword(Keyword)).
del(static_ability(Object, Key, Effect)) :-
    keeps_only_mana(Object), static_ability(Object, Key, Effect).
del(ability(Object, Key, Ability)) :-
    for_real, keeps_only_mana(Object), ability(Object, Key, Ability), not mana_ability(Object, Key).

% Layers 7a and 7b. 208.3a: this does nothing to what has no power or toughness.
confers(Object, Order, power, power(N)) :-
    undergoes(Object, Order, set_power(N)), has(Object, power(_)).
wipes(Object, Order, power) :- undergoes(Object, Order, set_power(_)).
cancelled(Object, power(N)) :- wiped(Object, power), has(Object, power(N)).

confers(Object, Order, toughness, toughness(N)) :-
    undergoes(Object, Order, set_toughness(N)), has(Object, toughness(_)).
wipes(Object, Order, toughness) :- undergoes(Object, Order, set_toughness(_)).
cancelled(Object, toughness(N)) :- wiped(Object, toughness), has(Object, toughness(N)).
