% Gaining the abilities that other objects have as an effect begins (608.2h, 611.2c).
%
% Tasks:   gain_from(Selection, Borrowed, Lenders, Duration)
% Reads:   counted/3, doubted/3
% Derives: counts/2

counts(here, Lenders) :- task(gain_from(_, _, Lenders, _)).
ability_model(Borrowed, Lender) :-
    task(gain_from(_, Borrowed, Lenders, _)), counted(here, Lenders, Lender).
undecided(rule_not_encoded("608.2h")) :-
    ability_model(activated_abilities, Lender), former(Lender, _).
undecided(Why) :-
    ability_model(_, Lender), doubted(Lender,
        (abilities; activated_abilities; keywords; mana_abilities), Why).

given_ability((Lender, Key), activated(Cost, Instruction, Limit)) :-
    ability_model(activated_abilities, Lender),
    ability(Lender, Key,
        (activated(Cost, Instruction, Limit); from(anywhere, activated(Cost, Instruction, Limit)))).
given_ability(1, keyword(Keyword)) :-
    ability_model(keyword(Keyword), Lender), has(Lender, keyword(Keyword)).
undecided(rule_not_encoded("702.11e")) :-
    ability_model(keyword(hexproof), Lender), has(Lender, keyword(named("hexproof from"))).
% 607.5
undecided(rule_not_encoded("607.5")) :-
    given_ability(_, activated(Cost, Instruction, _)),
    mentions((Cost; Instruction), (grantor; exiled_with_source)).

idle :- task(gain_from(_, _, _, _)).
next(Rank, apply(modify(Selection, gain(Ability)), Duration)) :-
    task(gain_from(Selection, _, _, Duration)), given_ability(Rank, Ability).
