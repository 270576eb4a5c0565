% A proof that an attack is lethal, however the declaration of blockers goes on (509.1, 510).
%
% The attacking player only passes. It holds only where nothing but blocks and combat damage could
% happen until that is dealt: the defender has no action, and no text could notice or change them.
% Each task goes on to the next only if its part holds. Striking is `once` or `twice` (510.4).
%
% Tasks:   check_calm(Defender), check_statics(Striking), count_unblocked(Defender, Striking),
%          weigh_blocks(Player)
% Reads:   action_offered/3, applies_one_by_one/1, attacker/2, declared/2, declares_freely/1,
%          delayed/5, doubted/3, doubted_rule/2, effect/5, in_force/3, initiative/2, life/2,
%          may_declare/2, may_permit/1, monarch/1, ruled/4, skipping/3, static_ability/3,
%          this_turn/1, too_dear/1, waiting/3
% Stores:  may_die(Object): from the first damage

next(1, list_actions(Defender, not_now); 2, check_calm(Defender)) :-
    task(weigh_blocks(Player)), active(Player), step(blockers), declares_freely(Defender),
    #count { Other : playing(Other) } = 2.
idle :- task(weigh_blocks(_); check_calm(_); count_unblocked(_, _); check_statics(_)).

% What the defender could do.

looking_ahead :- task(check_calm(_)).
offered_for_mana(use_ability(Source, Key, Number, for_mana), Cost, Instruction) :-
    looking_ahead, action_offered(use_ability(Source, Key, Number, for_mana), _, _),
    ability(Source, Key, activated(Cost, Instruction, _)).
tapping_cost(tap_symbol).
tapping_cost(and(mana(generic, N), tap_symbol)) :-
    offered_for_mana(_, and(mana(generic, N), tap_symbol), _).
only_makes(Action, Mana) :- offered_for_mana(Action, Cost, add_mana(you, Mana)), tapping_cost(Cost).
only_makes(Action, Mana) :-
    offered_for_mana(Action, tap_symbol, seq(add_mana(you, Mana), deal_damage(self, you, _))).
% They have nothing to spend that mana on.
is_futile(Action) :- only_makes(Action, Mana), footprint(Mana), not reads(Mana, combatants).
may_intervene :-
    looking_ahead, action_offered(Action, _, _), not too_dear(Action), not is_futile(Action).

% What could be set off in between, or change the damage.

two_strikes :-
    looking_ahead, has(Object, keyword(first_strike; double_strike)), zone(Object, battlefield).
comes_between(combat_damage; life_loss; life_gain; counter_change; leaving; moving; state_based;
              production) :- two_strikes.
comes_between(tapping; activating; production; payment; emptying) :- is_futile(_).
comes_between(noncombat_damage; life_loss; life_gain) :- offered_for_mana(_, _, seq(_, _)).

trigger_in_play(Trigger) :-
    looking_ahead, ability(Object, _, triggered(Trigger, _)), zone(Object, battlefield).
trigger_in_play(Trigger) :-
    looking_ahead, ability(Object, _, from((Zone; anywhere), triggered(Trigger, _))),
    zone(Object, Zone).
trigger_in_play(Trigger) :- looking_ahead, delayed(_, Trigger, _, _, _).
may_intervene :- trigger_in_play(Trigger), not footprint(Trigger).
may_intervene :- trigger_in_play(Trigger), watches(Trigger, Event), comes_between(Event).
may_intervene :-
    trigger_in_play(Trigger), mentions(Trigger, Word),
    Word = (blocks; blocks_creature; becomes_blocked; blocked_by; unblocked; any_event; state;
            unread_trigger).
may_intervene :-
    trigger_in_play(Trigger), mentions(Trigger, begins), mentions(Trigger, (blockers; damage)).
may_intervene :- looking_ahead, waiting(_, _, _).

standing_replacement(Pattern) :- looking_ahead, in_force(_, _, replace(Pattern, _)).
may_intervene :- standing_replacement(Pattern), not footprint(Pattern).
may_intervene :- standing_replacement(Pattern), watches(Pattern, Event), comes_between(Event).
may_intervene :-
    standing_replacement(Pattern),
    watches(Pattern, (combat_damage; life_loss; life_gain; losing; steps)).

% Restrictions on blocks have had their effect already, or could only let more through.
standing_rule(Rule) :- looking_ahead, ruled(_, Rule, _, _).
only_restricts(cant_attack; cant_block; cant_be_blocked; ignores_defender; may_be_exerted).
only_restricts(cant_be_blocked_by(Filter)) :- standing_rule(cant_be_blocked_by(Filter)).
only_restricts(cant_block_any(Filter)) :- standing_rule(cant_block_any(Filter)).
only_restricts(landwalk(Name, Condition)) :- standing_rule(landwalk(Name, Condition)).
may_intervene :- standing_rule(Rule), not footprint(Rule), not only_restricts(Rule).
may_intervene :-
    standing_rule(Rule), writes(Rule, Aspect), not only_restricts(Rule),
    Aspect = (combat; combat_damage; life_loss; life_gain; losing; state_based; attaching;
              permission).
may_intervene :- two_strikes, standing_rule(Rule), writes(Rule, (activating; payment)).
may_intervene :- standing_rule(skips(_)).
may_intervene :- looking_ahead, skipping(_, _, _).

% More that a death, or the first damage, could bring about.
may_intervene :-
    two_strikes, is(_, (exiled_until(_, _); phased_out_until(_, _); linked(_, _); tally(_, _))).
may_intervene :- two_strikes, ability(Object, _, from(_, _)), zone(Object, battlefield).
may_intervene :- two_strikes, may_permit(Name), is(Object, card(Name)), zone(Object, battlefield).
may_intervene :- two_strikes, monarch(_).
may_intervene :- two_strikes, initiative(_, _).

may_intervene :- looking_ahead, effect(_, _, _, as_long_as(_), _).
may_intervene :- looking_ahead, has(Object, keyword(named("banding"))), zone(Object, battlefield).
may_intervene :- looking_ahead, this_turn(controlled(_, _)).
may_intervene :- looking_ahead, doubted(_, _, _).
may_intervene :- looking_ahead, doubted_rule(_, _).

calm(Defender) :- task(check_calm(Defender)), not may_intervene.
next(1, count_unblocked(Defender, once)) :- calm(Defender), not two_strikes.
next(1, count_unblocked(Defender, twice)) :- calm(Defender), two_strikes.

% The least damage that gets through.

% 702.90b: infect takes no life.
striker(Creature, Power) :-
    task(count_unblocked(Player, _)), attacker(Creature, Player), has(Creature, power(Power)),
    Power > 0, not has(Creature, keyword(infect)), not is(Creature, blocked).
% 702.19b. With two steps, it may be dead before it deals any.
overruns(Creature) :-
    task(count_unblocked(_, once)), striker(Creature, _), has(Creature, keyword(trample)).
unhindered(Creature, Power) :-
    striker(Creature, Power), not overruns(Creature), not declared(_, Creature),
    not has(Creature, keyword(double_strike)).
unhindered(Creature, 2 * Power) :-
    striker(Creature, Power), not declared(_, Creature), has(Creature, keyword(double_strike)).
unhindered(Creature, Power - Absorbed) :-
    striker(Creature, Power), overruns(Creature), Absorbed < Power,
    Absorbed = #sum { N, Blocker : declared(Blocker, Creature), has(Blocker, toughness(N)) }.

% Those that may yet block stop no more than each could by itself, nor more attackers than they are.
could_stop(Blocker, Creature, Damage) :-
    may_declare(Blocker, Creature), unhindered(Creature, Damage), not overruns(Creature).
could_stop(Blocker, Creature, Least) :-
    may_declare(Blocker, Creature), unhindered(Creature, Damage), overruns(Creature),
    has(Blocker, toughness(Toughness)), Least = #min { Damage; Toughness }.
stops_at_most(Blocker, Most) :-
    could_stop(Blocker, _, _), Most = #max { N : could_stop(Blocker, _, N) }.
stoppable(Creature, Damage) :- could_stop(_, Creature, _), unhindered(Creature, Damage).
among_the_strongest(Creature, Damage) :-
    stoppable(Creature, Damage), Blockers = #count { Blocker : could_stop(Blocker, _, _) },
    #count { Other : stoppable(Other, More), (More, Other) > (Damage, Creature) } < Blockers.
stopped_at_most(Total) :-
    task(count_unblocked(_, _)), Total = #sum { N, Blocker : stops_at_most(Blocker, N) }.
stopped_at_most(Total) :-
    task(count_unblocked(_, _)), Total = #sum { N, Creature : among_the_strongest(Creature, N) }.

% 702.15b
may_gain(Blocker, Power) :-
    task(count_unblocked(Player, _)), has(Blocker, keyword(lifelink)), zone(Blocker, battlefield),
    has(Blocker, controller(Player)), has(Blocker, power(Power)), Power > 0.

% No state keeps static abilities, so they are listed anew. That undoes the layers.
add(may_die(Object)) :-
    task(count_unblocked(_, twice)), zone(Object, battlefield),
    has(Object, type(creature; planeswalker; battle)).
next(1, copiable_values; 2, check_statics(Striking)) :-
    task(count_unblocked(Player, Striking)), life(Player, Life), stopped_at_most(Stopped),
    Life + Stopped <= #sum { N, Creature : unhindered(Creature, N);
                             -N, Blocker, first : may_gain(Blocker, N);
                             -N, Blocker, second : may_gain(Blocker, N),
                                                   has(Blocker, keyword(double_strike)) }.

% 611.3a: no continuous effect may follow what changes in between.

changes_meanwhile(combatants; step; history; combat_record; phase_record; tapped; pool) :-
    task(check_statics(_)).
changes_meanwhile(battlefield; graveyard; command; attachments; designations; choices; life;
                  counters; marked_damage) :- task(check_statics(twice)).
might_follow(Aspect) :- changes_meanwhile(Aspect), continuously_read(Aspect).

effect_in_play(Source, Effect) :- might_follow(_), static_ability(Source, _, Effect).
effect_in_play(none, Effect) :-
    might_follow(_), effect(_, _, Effect, _, _), not is_locked_in(Effect).
% 611.2c
is_locked_in(boosted(Object, Power, Toughness)) :-
    might_follow(_), effect(_, _, boosted(Object, Power, Toughness), _, _).
is_locked_in(modify(Object, gain(keyword(Keyword)))) :-
    might_follow(_), effect(_, _, modify(Object, gain(keyword(Keyword))), _, _).

% These do the same for the creatures that are left when another dies.
outlasts_deaths(Source, Effect, battlefield) :-
    effect_in_play(Source, Effect), applies_one_by_one(Effect), zone(Source, _),
    not is(Source, attached_to(_)), not may_die(Source).
outlasts_deaths(Source, modify(host, Change), attachments) :-
    effect_in_play(Source, modify(host, Change)), footprint(Change), not reads(Change, attachments).

effects_may_change :- effect_in_play(_, Effect), not footprint(Effect).
effects_may_change :-
    effect_in_play(Source, Effect), reads(Effect, Aspect), might_follow(Aspect),
    not outlasts_deaths(Source, Effect, Aspect).
signal(sure_damage(Striking)) :- task(check_statics(Striking)), not effects_may_change.
