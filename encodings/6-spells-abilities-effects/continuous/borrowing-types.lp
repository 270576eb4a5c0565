% Having the creature types of a card (205.1a, 613.1d).
%
% Reads:   awaited/3, in_layer/1, live_modifier/1, modifier_env/2, reaches/2, unknown_card/1
% Derives: would/4

type_loan(Id, Part, Env, Cards) :-
    in_layer(types), awaited(Id, Part, add_creature_types_of(Cards)), live_modifier(Id),
    modifier_env(Id, Env).
select(Env, Cards) :- type_loan(_, _, Env, Cards).
type_lender(Id, Part, Card) :-
    type_loan(Id, Part, Env, Cards), selected(Env, Cards, Card), reaches(Id, _).
undecided(unknown_card) :- type_lender(_, _, Card), unknown_card(Card).

% Which of several cards was exiled last is not recorded.
undecided(rule_not_encoded("607.3")) :-
    type_lender(Id, Part, Card), type_lender(Id, Part, Other), Card < Other.

would(Id, Object, Part, add(subtype(creature, Name))) :-
    type_lender(Id, Part, Card), has(Card, subtype(creature, Name)), reaches(Id, Object).
would(Id, Object, Part, every_creature_type) :-
    type_lender(Id, Part, Card), has(Card, every_creature_type), reaches(Id, Object).
