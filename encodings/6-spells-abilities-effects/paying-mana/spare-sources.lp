% What a player's mana sources could give just now, by which the search tells whether one that a
% payment leaves unused could as well be used later (601.2g).
%
% Tasks:   describe_sources(Player)
% Reads:   adds/4, bonus_for/2, forecast/3, held_ability/3, in_force/3, plain/2, ruled/4, taxed/4,
%          usable/4, varies/1
% Derives: sourcing/1

sourcing(Player) :- task(describe_sources(Player)).
described_source(Source, Key, activated(Cost, Instruction, Restriction)) :-
    task(describe_sources(_)), usable(Source, Key, _, _),
    held_ability(Source, Key, activated(Cost, Instruction, Restriction)).

steady_mana(Source, Key, Bag) :-
    described_source(Source, Key, activated(tap_symbol, _, _)), plain(Source, Key),
    forecast(Source, Key, Bag).
steady_mana(Source, Key, Mana) :-
    described_source(Source, Key, activated(tap_symbol, seq(First, _), anytime)),
    adds(First, you, Mana, _), not varies(Mana), not bonus_for(Source, _),
    not taxed(Source, Key, _, _),
    not ruled(Source, _, _, _), not in_force(_, _, replace(_, convert(_))).

signal(steady_source(Source, Ability, Mana)) :-
    steady_mana(Source, Key, Mana), described_source(Source, Key, Ability).
signal(unsteady_source(Source)) :-
    described_source(Source, Key, _), not steady_mana(Source, Key, _).
