% Losing unspent mana, as a step ends or by an effect (106.4, 500.5).
%
% Tasks:   empty_pools, lose_mana/1
% Reads:   in_palette/3, pool/4, proviso_part/2, ruled/4
% Derives: mana_change/4, palette/2, propose/2

select(here, Selection) :- task(lose_mana(Selection)).
emptying(Player, Type, Tag, N) :-
    task(lose_mana(Selection)), selected(here, Selection, Player), pool(Player, Type, Tag, N).
emptying(Player, Type, Tag, N) :-
    task(empty_pools), pool(Player, Type, Tag, N), not stays(Player, Type, Tag).
palette(Env, Palette) :- task(empty_pools), ruled(_, keeps_mana(Palette), Env, _).
stays(Player, Type, Tag) :-
    pool(Player, Type, Tag, _), ruled(Player, keeps_mana(Palette), Env, _),
    in_palette(Env, Palette, Type).
stays(Player, Type, marked(Snow, Proviso, Source)) :-
    task(empty_pools), pool(Player, Type, marked(Snow, Proviso, Source), _),
    proviso_part(Proviso, kept(Duration)), outlasts_step(Duration).
outlasts_step(end_of_turn) :- step(Step), Step != cleanup.
outlasts_step(end_of_combat) :- step(begin_combat; attackers; blockers; damage).

% 611.2a: mana that something else keeps past its own duration is ordinary mana from then on.
protection_ends(marked(Snow, Proviso, Source)) :-
    task(empty_pools), pool(_, _, marked(Snow, Proviso, Source), _),
    proviso_part(Proviso, kept(Duration)), not outlasts_step(Duration).
kept_longer(Player, Type, Tag, N) :-
    protection_ends(Tag), pool(Player, Type, Tag, N), stays(Player, Type, Tag).
lingers(Tag) :- kept_longer(_, _, Tag, _).
lingers(Tag) :- emptying(Player, _, Tag, _), becomes_mana(Player, _).
later_tag(Tag, Tag) :- lingers(Tag), not protection_ends(Tag).
later_tag(Tag, plain) :- protection_ends(Tag), Tag = marked(none, kept(_), _).
undecided(rule_not_encoded("611.2a")) :- lingers(Tag), not later_tag(Tag, _).

% 616.1: of several effects that change the mana instead, the player applies one.
may_become(Player, Type) :-
    emptying(Player, _, _, _), ruled(Player, unspent_mana_becomes(Type), _, _).
becomes_mana(Player, Type) :- may_become(Player, Type), not mana_changes_two_ways(Player).
mana_changes_two_ways(Player) :- may_become(Player, Type), may_become(Player, Other), Type < Other.
undecided(rule_not_encoded("616.1")) :- mana_changes_two_ways(_).

pool_shift(Player, Type, Tag, lost, -N) :- emptying(Player, Type, Tag, N).
pool_shift(Player, New, Later, from(Type, Tag), N) :-
    emptying(Player, Type, Tag, N), becomes_mana(Player, New), later_tag(Tag, Later).
pool_shift(Player, Type, Tag, lost, -N) :- kept_longer(Player, Type, Tag, N).
pool_shift(Player, Type, Later, from(Type, Tag), N) :-
    kept_longer(Player, Type, Tag, N), later_tag(Tag, Later).
mana_change(Player, Type, Tag, N) :-
    pool_shift(Player, Type, Tag, _, _),
    N = #sum { Shift, Why : pool_shift(Player, Type, Tag, Why, Shift) }.
note("106.4", loses_mana(Player)) :- emptying(Player, _, _, _), not may_become(Player, _).
propose(lose_life(Player, effect), Times * Lost) :-
    emptying(Player, _, _, _), not may_become(Player, _),
    Times = #count { Id : ruled(Player, loses_life_with_mana, _, Id) },
    Lost = #sum { N, Type, Tag : emptying(Player, Type, Tag, N) }, Times > 0.
