% Having the abilities of other objects (113.10, 613.1f).
%
% Tasks:   activate/2
% Reads:   awaited/3, in_layer/1, judged/2, live_modifier/1, modifier_env/2, reaches/2, saved/2,
%          unknown_card/1
% Derives: would/4
% Stores:  depends_on/2

loan(Id, Part, Borrowed, Env, Lenders) :-
    in_layer(abilities), awaited(Id, Part, borrow(Borrowed, Lenders)), live_modifier(Id),
    modifier_env(Id, Env).
select(Env, Lenders) :- loan(_, _, _, Env, Lenders).
lender(Id, Part, Borrowed, Lender) :-
    loan(Id, Part, Borrowed, Env, Lenders), selected(Env, Lenders, Lender), reaches(Id, _).
undecided(unknown_card) :- lender(_, _, _, Lender), unknown_card(Lender).

lendable(Lender, Key, activated_abilities, activated(Cost, Instruction, Limit)) :-
    lender(_, _, _, Lender),
    ability(Lender, Key,
        (activated(Cost, Instruction, Limit); from(anywhere, activated(Cost, Instruction, Limit)))).
lendable(Lender, Key, limited_abilities,
        activated(Cost, Instruction, and(Limit, once_each_turn))) :-
    lendable(Lender, Key, activated_abilities, activated(Cost, Instruction, Limit)),
    lender(_, _, limited_abilities, Lender).
lendable(Lender, Key, loyalty_abilities, activated(Cost, Instruction, Limit)) :-  % 606.2
    lender(_, _, _, Lender), ability(Lender, Key, activated(Cost, Instruction, Limit)),
    mentions(Cost, (add_loyalty; remove_loyalty)).
lendable(Lender, marker, keyword(Keyword), keyword(Keyword)) :-
    lender(_, _, keyword(Keyword), Lender), has(Lender, keyword(Keyword)).
lendable(Lender, Key, keyword(named("protection")), protection(From)) :-
    lender(_, _, _, Lender), ability(Lender, Key, protection(From)).
undecided(rule_not_encoded("702.11e")) :-
    lender(_, _, keyword(hexproof), Lender), has(Lender, keyword(named("hexproof from"))).

would(Id, Object, borrowed(Part, Lender, Key), gain(Ability)) :-
    lender(Id, Part, Borrowed, Lender), lendable(Lender, Key, Borrowed, Ability),
    reaches(Id, Object).

% 613.8a: a trial changes only keywords and static abilities, so it would not show this.
changes_activated(Other) :-
    judged(_, Other),
    awaited(Other, _, (gain(activated(_, _, _)); lose_all_abilities; lose_nonmana_abilities;
                       borrow((activated_abilities; limited_abilities; loyalty_abilities), _))).
add(depends_on(Id, Other)) :-
    judged(Id, Other), changes_activated(Other), saved(Lender, _),
    lender(Id, _, (activated_abilities; limited_abilities; loyalty_abilities), Lender).

% 607.5: a borrowed ability is linked to no ability of the borrower, which is not kept apart.
borrowed_text(Object, Source, (Cost; Instruction)) :-
    task(activate(Object, Key)), Key = key(3, by(_, of(Source, _, _), borrowed(_, _, _))),
    ability(Object, Key, activated(Cost, Instruction, _)).
undecided(rule_not_encoded("607.5")) :-
    borrowed_text(_, _, Text), mentions(Text, (grantor; exiled_with_source)).
undecided(rule_not_encoded("607.5")) :-
    borrowed_text(Object, Object, Text), mentions(Text, exile), read_anywhere(linked_cards).
