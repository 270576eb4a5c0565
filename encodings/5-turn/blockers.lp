% Declaring blockers (509.1), by each defending player in turn (802.4).
%
% It derives what declarations.lp reads, and the events of blocking (509.3).
%
% Tasks:   become_blocked(Selection), become_blockers, check_blocks, check_blocks_of(Player),
%          declare_blockers
% Reads:   apnap/2, attacker/2, band_mate/2, declaration_size/2, declared/2, defending/2, heading/1,
%          pairs/3, ruled/4
% Derives: bars/4, block_pair/2, breaks/3, contender/1, declarer/2, entangled,
%          may_pair_again(Creature), needs_company, needs_gang/1, new_block/3, occurs/1,
%          proposed_pair/2, prospect/1, requirement/3
% Stores:  combatant/1, fought/1, is/2

next(1, name_combatants) :- task(declare_blockers), heading(declaring(blockers)).
next(2, check_blocks) :- task(declare_blockers).
next(3, become_blockers) :- task(declare_blockers).

has_blocks_to_check(Player) :-
    task(check_blocks), attacker(Attacker, _), defending(Attacker, Player).
has_blocks_to_check(Player) :-
    task(check_blocks), declared(Creature, _), has(Creature, controller(Player)).
next(Rank, check_blocks_of(Player)) :- has_blocks_to_check(Player), apnap(Player, Rank).

declarer(Player, "509.1c") :- task(check_blocks_of(Player)).
proposed_pair(Creature, Attacker) :-
    task(check_blocks_of(Player)), declared(Creature, Attacker), has(Creature, controller(Player)).
contender(Creature) :-
    task(check_blocks_of(Player)), zone(Creature, battlefield),
    has(Creature, controller(Player)), has(Creature, type(creature)).
prospect(Attacker) :-
    task(check_blocks_of(Player)), attacker(Attacker, _), defending(Attacker, Player).

block_pair(Creature, Attacker) :- task(check_blocks_of(_)), contender(Creature), prospect(Attacker).
block_pair(Creature, Attacker) :- task(check_blocks_of(_)), proposed_pair(Creature, Attacker).

% 509.1a
bars(Creature, Attacker, "509.1a", not_a_creature_of(Creature, Player)) :-
    block_pair(Creature, Attacker), not contender(Creature), declarer(Player, _).
bars(Creature, Attacker, "509.1a", is_tapped(Creature)) :-
    block_pair(Creature, Attacker), is(Creature, tapped),
    not ruled(Creature, blocks_while_tapped, _, _).
bars(Creature, Attacker, "509.1a", not_attacking(Attacker, Player)) :-
    block_pair(Creature, Attacker), not prospect(Attacker), declarer(Player, _).

% 509.1b: restrictions on the blocker.
bars(Creature, Attacker, "509.1b", restricted(Creature, cant_block, Id)) :-
    block_pair(Creature, Attacker), ruled(Creature, cant_block, _, Id).
test(Env, Filter, Attacker) :-
    block_pair(Creature, Attacker), ruled(Creature, cant_block_any(Filter), Env, _).
bars(Creature, Attacker, "509.1b", restricted(Creature, cant_block_any(Filter), Id)) :-
    block_pair(Creature, Attacker), ruled(Creature, cant_block_any(Filter), Env, Id),
    matches(Env, Filter, Attacker).

% 509.1b: evasion.
bars(Creature, Attacker, "702.9b", has_keyword(Attacker, flying)) :-
    block_pair(Creature, Attacker), has(Attacker, keyword(flying)),
    not has(Creature, keyword(flying)), not has(Creature, keyword(reach)),
    not reaches_up(Creature, Attacker).
test(Env, Filter, Attacker) :-
    block_pair(Creature, Attacker), ruled(Creature, blocks_as_if_reaching(Filter), Env, _).
reaches_up(Creature, Attacker) :-
    block_pair(Creature, Attacker), ruled(Creature, blocks_as_if_reaching(Filter), Env, _),
    matches(Env, Filter, Attacker).
bars(Creature, Attacker, "509.1b", restricted(Attacker, cant_be_blocked, Id)) :-
    block_pair(Creature, Attacker), ruled(Attacker, cant_be_blocked, _, Id).

test(Env, Filter, Creature) :-
    block_pair(Creature, Attacker), ruled(Attacker, cant_be_blocked_by(Filter), Env, _).
bars(Creature, Attacker, "509.1b", restricted(Attacker, cant_be_blocked_by(Filter), Id)) :-
    block_pair(Creature, Attacker), ruled(Attacker, cant_be_blocked_by(Filter), Env, Id),
    matches(Env, Filter, Creature), not sets_aside(Creature, Filter).
% 702.28b
sets_aside(Creature, and(zone(battlefield), and(type(creature), non(keyword(named("shadow")))))) :-
    block_pair(Creature, _), ruled(Creature, blocks_shadows, _, _).

evasion_proviso(Attacker, env(defending_player, Player, Env), Condition, Id) :-
    task(check_blocks_of(Player)), ruled(Attacker, cant_be_blocked_if(Condition), Env, Id).
ask(Context, Condition) :- evasion_proviso(_, Context, Condition, _).
bars(Creature, Attacker, "509.1b", restricted(Attacker, cant_be_blocked_if(Condition), Id)) :-
    block_pair(Creature, Attacker), evasion_proviso(Attacker, Context, Condition, Id),
    holds(Context, Condition).

% 702.14c
walks(Attacker, Name, env(defending_player, Player, Env), Condition) :-
    task(check_blocks_of(Player)), ruled(Attacker, landwalk(Name, Condition), Env, _),
    not ruled(Attacker, loses_evasion(Name), _, _).
ask(Context, Condition) :- walks(_, _, Context, Condition).
bars(Creature, Attacker, "702.14c", has_keyword(Attacker, named(Name))) :-
    block_pair(Creature, Attacker), walks(Attacker, Name, Context, Condition),
    holds(Context, Condition), not ruled(Creature, blocks_landwalkers, _, _).

protected_attacker(Attacker, env(self, Attacker, env(you, Player, empty)), Filter) :-
    block_pair(_, Attacker), ability(Attacker, _, protection(Filter)), active(Player).
test(Context, Filter, Creature) :-
    block_pair(Creature, Attacker), protected_attacker(Attacker, Context, Filter).
bars(Creature, Attacker, "702.16f", protected_from(Attacker, Creature)) :-
    block_pair(Creature, Attacker), protected_attacker(Attacker, Context, Filter),
    matches(Context, Filter, Creature).

% 509.1b: restrictions on the block as a whole.
gang(Block, Attacker, Count) :-
    task(check_blocks_of(_)), pairs(Block, _, Attacker),
    Count = #count { Creature : pairs(Block, Creature, Attacker) }.
needs_gang(Attacker) :- task(check_blocks_of(_)), has(Attacker, keyword(menace)).
needs_gang(Attacker) :- task(check_blocks_of(_)), ruled(Attacker, fewest_blockers(_), _, _).
needs_gang(Attacker) :- task(check_blocks_of(_)), ruled(Attacker, needs_all_blockers, _, _).
needs_company :-
    task(check_blocks_of(_)), contender(Creature), ruled(Creature, cant_block_alone, _, _).
entangled :- task(check_blocks_of(_)), prospect(Attacker), ruled(Attacker, most_blockers(_), _, _).
entangled :- task(check_blocks_of(Player)), ruled(Player, most_blocking(_), _, _).

breaks(Block, "702.111b", has_keyword(Attacker, menace)) :-
    gang(Block, Attacker, 1), has(Attacker, keyword(menace)).
breaks(Block, "509.1b", restricted(Attacker, fewest_blockers(Fewest), Id)) :-
    gang(Block, Attacker, Count), ruled(Attacker, fewest_blockers(Fewest), _, Id), Count < Fewest.
breaks(Block, "509.1b", restricted(Attacker, needs_all_blockers, Id)) :-
    gang(Block, Attacker, _), ruled(Attacker, needs_all_blockers, _, Id),
    contender(Creature), not pairs(Block, Creature, Attacker).
breaks(Block, "509.1b", restricted(Attacker, most_blockers(Most), Id)) :-
    gang(Block, Attacker, Count), ruled(Attacker, most_blockers(Most), _, Id), Count > Most.
breaks(Block, "509.1b", restricted(Creature, cant_block_alone, Id)) :-
    task(check_blocks_of(_)), ruled(Creature, cant_block_alone, _, Id),
    pairs(Block, Creature, _), declaration_size(Block, 1).
breaks(Block, "509.1b", restricted(Player, most_blocking(Most), Id)) :-
    task(check_blocks_of(Player)), ruled(Player, most_blocking(Most), _, Id),
    declaration_size(Block, Count), Count > Most.

% 509.1a: a creature blocks one attacker, unless effects allow it more.
may_pair_again(Creature) :-
    task(check_blocks_of(_)), contender(Creature),
    ruled(Creature, (blocks_additional(_); blocks_any_number), _, _).
entangled :- may_pair_again(_).
evaluate(Env, Amount) :- task(check_blocks_of(_)), ruled(_, blocks_additional(Amount), Env, _).
further_blocks(Creature, Id, N) :-
    task(check_blocks_of(_)), ruled(Creature, blocks_additional(Amount), Env, Id),
    value(Env, Amount, N).
breaks(Block, "509.1a", blocks_too_many(Creature, 1 + More)) :-
    task(check_blocks_of(_)), pairs(Block, Creature, _),
    not ruled(Creature, blocks_any_number, _, _),
    More = #sum { N, Id : further_blocks(Creature, Id, N) },
    #count { Attacker : pairs(Block, Creature, Attacker) } > 1 + More.

% 509.1c: requirements.
requirement(required(Creature, must_block, Id), Creature, Attacker) :-
    block_pair(Creature, Attacker), ruled(Creature, must_block, _, Id).
requirement(required(Attacker, must_be_blocked, Id), Creature, Attacker) :-
    block_pair(Creature, Attacker), ruled(Attacker, must_be_blocked, _, Id).
test(Env, Filter, Creature) :-
    block_pair(Creature, Attacker), ruled(Attacker, must_be_blocked_by(Filter), Env, _).
requirement(required(Attacker, must_be_blocked_by(Filter), Id), Creature, Attacker) :-
    block_pair(Creature, Attacker), ruled(Attacker, must_be_blocked_by(Filter), Env, Id),
    matches(Env, Filter, Creature).
requirement(lured(Creature, Attacker, Id), Creature, Attacker) :-
    block_pair(Creature, Attacker), ruled(Attacker, all_must_block, _, Id).
test(Env, Filter, Attacker) :-
    block_pair(Creature, Attacker), ruled(Creature, must_block_any(Filter), Env, _).
requirement(required(Creature, must_block_any(Filter), Id), Creature, Attacker) :-
    block_pair(Creature, Attacker), ruled(Creature, must_block_any(Filter), Env, Id),
    matches(Env, Filter, Attacker).

% 509.1g-i
new_block(Creature, Attacker, Player) :-
    task(become_blockers), declared(Creature, Attacker), has(Creature, controller(Player)),
    zone(Creature, battlefield).
new_block(Creature, Other, Player) :-  % 702.22h
    new_block(Creature, Attacker, Player), band_mate(Attacker, Other).
forget(declared) :- task(become_blockers).
add(is(Creature, blocking(Attacker)); is(Attacker, blocked); combatant(Creature)) :-
    new_block(Creature, Attacker, _).
add(fought(Creature)) :- new_block(Creature, _, _), read_anywhere(combat_record).
note("509.1g", blocks(Creature, Attacker)) :- new_block(Creature, Attacker, _).

occurs(event(blocks, Creature, none, Player, none)) :- new_block(Creature, _, Player).
occurs(event(blocks_creature, Creature, Attacker, Player, none)) :-
    new_block(Creature, Attacker, Player).
occurs(event(becomes_blocked, Attacker, none, Player, none)) :-
    new_block(_, Attacker, _), active(Player).
occurs(event(blocked_by, Attacker, Creature, Player, none)) :-
    new_block(Creature, Attacker, _), active(Player).
occurs(event(unblocked, Attacker, none, Player, none)) :-
    task(become_blockers), attacker(Attacker, _), not new_block(_, Attacker, _),
    not is(Attacker, blocked), active(Player).

% 509.1h, 509.3c: an effect can make an attacker blocked.
select(here, Selection) :- task(become_blocked(Selection)).
newly_blocked(Attacker) :-
    task(become_blocked(Selection)), selected(here, Selection, Attacker), attacker(Attacker, _),
    not is(Attacker, blocked).
newly_blocked(Other) :-  % 702.22i
    newly_blocked(Attacker), band_mate(Attacker, Other), not is(Other, blocked).
add(is(Attacker, blocked)) :- newly_blocked(Attacker).
occurs(event(becomes_blocked, Attacker, none, Player, none)) :-
    newly_blocked(Attacker), active(Player).
