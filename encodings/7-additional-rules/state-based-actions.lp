% State-based actions (704.5).
%
% Tasks:   check_objects, check_players, keep_one_legend(Player, Name)
% Reads:   apnap/2, lethal_damage/2, life/2, may_be_attached/2, ruled/4, saga_finished/1
%          state_based(Rule, Action): an action to take
%          would_lose(Rule, Player): unless an effect says that they can't
% Derives: lethally_damaged/2, rightly_attached(Object), state_based/2, try_attachment/2,
%          would_lose/2
%          checked(Object): a permanent, while the actions are checked
% Stores:  is/2, proposed/2

add(proposed(Action, 1)) :- state_based(_, Action).
note(Rule, state_based(Action)) :- state_based(Rule, Action).

grounds_open(check_players, life).
would_lose("704.5a", Player) :- task(check_players), life(Player, Life), Life <= 0,
    not lives_on(Player).
lives_on(Player) :- task(check_players), ruled(Player, outlives_life_total, _, _).
would_lose("704.5b", Player) :- task(check_players), is(Player, drew_from_empty_library).
would_lose("704.5c", p(Seat)) :-
    task(check_players), is(p(Seat), counters(named("poison"), N)), N >= 10.
state_based(Rule, lose_game(Player)) :-
    would_lose(Rule, Player), playing(Player), not ruled(Player, cant_lose, _, _).
del(is(Player, drew_from_empty_library)) :- would_lose("704.5b", Player).

state_based("704.5d", cease(Token)) :-
    task(check_objects), is(Token, token), zone(Token, Zone), Zone != battlefield,
    Zone != phased_out.  % 702.26d
state_based("704.5e", cease(Copy)) :-
    task(check_objects), is(Copy, spell_copy), zone(Copy, Zone), Zone != stack.

checked(Object) :- task(check_objects), zone(Object, battlefield).
checked_toughness(Creature, N) :-
    checked(Creature), has(Creature, type(creature)), has(Creature, toughness(N)).
state_based("704.5f", move(Creature, graveyard, rule)) :- checked_toughness(Creature, N), N <= 0.

lethally_damaged("704.5g", Creature) :-
    checked_toughness(Creature, N), N > 0, is(Creature, damage(Damage)),
    lethal_damage(Creature, Lethal), Damage >= Lethal.
lethally_damaged("704.5h", Creature) :-
    checked_toughness(Creature, N), N > 0, is(Creature, deathtouched).
state_based(Rule, destroy(Creature, lethal)) :-
    lethally_damaged(Rule, Creature), not has(Creature, keyword(indestructible)).
del(is(Object, deathtouched)) :- checked(Object), is(Object, deathtouched).

state_based("704.5i", move(Planeswalker, graveyard, rule)) :-
    checked(Planeswalker), has(Planeswalker, type(planeswalker)),
    not is(Planeswalker, counters(named("loyalty"), _)).

% 704.5j
legend(Object, Player, Name) :-
    zone(Object, battlefield), has(Object, supertype(legendary)), has(Object, name(Name)),
    has(Object, controller(Player)), not ruled(Object, exempt_from_legend_rule, _, _).
next(Rank, keep_one_legend(Player, Name)) :-
    task(check_objects), legend(_, Player, Name), #count{Object : legend(Object, Player, Name)} > 1,
    apnap(Player, Rank).
decider(Player) :- task(keep_one_legend(Player, _)).
option(Object) :- task(keep_one_legend(Player, Name)), legend(Object, Player, Name).
pick_between(1, 1) :- task(keep_one_legend(_, _)).
state_based("704.5j", move(Object, graveyard, rule)) :-
    task(keep_one_legend(_, _)), option(Object), not picked(Object).

% 704.5k: a world permanent that has been checked alone is older than any that joins it.
world(Object) :- checked(Object), has(Object, supertype(world)).
several_worlds :- world(_), #count{Object : world(Object)} > 1.
add(is(Object, established_world)) :- world(Object), not several_worlds.
state_based("704.5k", move(Object, graveyard, rule)) :-
    several_worlds, world(Object), is(Object, established_world).
undecided(several_new_world_permanents) :-
    several_worlds, #count{Object : world(Object), not is(Object, established_world)} != 1.

try_attachment(Object, Host) :- checked(Object), is(Object, attached_to(Host)).
rightly_attached(Object) :-
    checked(Object), is(Object, attached_to(Host)), may_be_attached(Object, Host).
state_based("704.5m", move(Aura, graveyard, rule)) :-
    checked(Aura), has(Aura, subtype(enchantment, "Aura")), not rightly_attached(Aura),
    not is(Aura, paid("bestow")).
% 704.5p too.
state_based("704.5n", unattach(Object)) :-
    checked(Object), is(Object, attached_to(_)), not rightly_attached(Object),
    not has(Object, subtype(enchantment, "Aura")).

state_based("704.5q", annihilate_counters(Object)) :-
    checked(Object), is(Object, counters(pt(1, 1), _)), is(Object, counters(pt(-1, -1), _)).

state_based("704.5s", move(Saga, graveyard, sacrificed)) :- checked(Saga), saga_finished(Saga).

% 704.5y: likewise, a Role that has been checked alone is the older.
role_on(Host, Player, Role) :-
    checked(Role), has(Role, subtype(enchantment, "Role")), is(Role, attached_to(Host)),
    has(Role, controller(Player)).
rival_role(Role, Other) :- role_on(Host, Player, Role), role_on(Host, Player, Other), Role != Other.
add(is(Role, established_role)) :- role_on(_, _, Role), not rival_role(Role, _).
state_based("704.5y", move(Role, graveyard, rule)) :-
    rival_role(Role, _), is(Role, established_role).
undecided(roles_of_unknown_age) :-
    rival_role(Role, Other), #count{R : is(R, established_role), R = (Role; Other)} != 1.
