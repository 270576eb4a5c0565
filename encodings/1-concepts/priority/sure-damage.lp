% A proof that an attack is lethal, however the declaration of blockers goes on (509.1, 510).
%
% The attacking player only passes. It holds only where nothing but blocks and combat damage could
% happen until that is dealt: the defender has no action, and no text could notice or change them.
%
% Tasks:   check_calm(Player), count_unblocked(Player, Striking), weigh_blocks(Player)
% Reads:   action_offered/3, attacker/2, can_wait/2, declared/2, declares_freely/1, delayed/5,
%          doubted/3, doubted_rule/2, effect/5, in_force/3, initiative/2, life/2,
%          mana_within_reach/1, may_declare/2, may_permit/1, monarch/1, ruled/4, skipping/3,
%          this_turn/1, waiting/3

weighed_defender(Defender) :-
    task(weigh_blocks(Player)), active(Player), step(blockers), declares_freely(Defender),
    #count { Other : playing(Other) } = 2.
next(1, list_actions(Defender, not_now); 2, check_calm(Defender)) :- weighed_defender(Defender).
idle :- task(weigh_blocks(_); check_calm(_); count_unblocked(_, _)).

% What could happen in between.

looking_ahead(Player) :- task(check_calm(Player)).
% 510.4: with two combat damage steps, the first may set things off.
two_strikes :-
    looking_ahead(_), has(Object, keyword(first_strike; double_strike)), zone(Object, battlefield).
comes_between(Event) :-
    two_strikes,
    Event = (combat_damage; life_loss; life_gain; counter_change; leaving; moving; state_based;
             production).
may_make_mana :- looking_ahead(_), can_wait(_, _).
comes_between(tapping; activating; production; payment; emptying) :- may_make_mana.

beyond_reach(Action) :-
    looking_ahead(_), action_offered(Action, _, Price), mana_within_reach(Most), Price > Most.
beyond_reach(use_ability(Source, Key, Number, Kind)) :-
    looking_ahead(_), action_offered(use_ability(Source, Key, Number, Kind), _, _),
    can_wait(Source, Key).
may_intervene :- looking_ahead(_), action_offered(Action, _, _), not beyond_reach(Action).

trigger_in_play(Trigger) :-
    looking_ahead(_), ability(Object, _, triggered(Trigger, _)), zone(Object, battlefield).
trigger_in_play(Trigger) :- looking_ahead(_), ability(_, _, from(_, triggered(Trigger, _))).
trigger_in_play(Trigger) :- looking_ahead(_), delayed(_, Trigger, _, _, _).
may_intervene :- trigger_in_play(Trigger), not footprint(Trigger).
may_intervene :- trigger_in_play(Trigger), watches(Trigger, Event), comes_between(Event).
may_intervene :-
    trigger_in_play(Trigger), mentions(Trigger, Word),
    Word = (blocks; blocks_creature; becomes_blocked; blocked_by; unblocked; any_event; state;
            unread_trigger).
may_intervene :- looking_ahead(_), watched(begins(blockers; damage)).
may_intervene :- looking_ahead(_), waiting(_, _, _).

standing_replacement(Pattern) :- looking_ahead(_), in_force(_, _, replace(Pattern, _)).
may_intervene :- standing_replacement(Pattern), not footprint(Pattern).
may_intervene :- standing_replacement(Pattern), watches(Pattern, Event), comes_between(Event).
may_intervene :-
    standing_replacement(Pattern),
    watches(Pattern, (combat_damage; life_loss; life_gain; losing; steps)).

% Restrictions on blocks have had their effect already, or could only let more through.
standing_rule(Rule) :- looking_ahead(_), ruled(_, Rule, _, _).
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
may_intervene :- looking_ahead(_), skipping(_, _, _).

% 611.3a: a continuous effect may follow what changes.
may_intervene :-
    looking_ahead(_), continuously_read(combatants; step; history; combat_record; phase_record).
may_intervene :- may_make_mana, continuously_read(tapped; pool).
may_intervene :-
    two_strikes,
    continuously_read(battlefield; graveyard; command; attachments; designations; choices; life;
                      counters; marked_damage).
% More that a death, or damage, could set off.
may_intervene :-
    two_strikes, is(_, (exiled_until(_, _); phased_out_until(_, _); linked(_, _); tally(_, _))).
may_intervene :- two_strikes, effect(_, _, _, as_long_as(_), _).
may_intervene :- two_strikes, ability(Object, _, from(_, _)), zone(Object, battlefield).
may_intervene :- two_strikes, may_permit(_).
may_intervene :- two_strikes, monarch(_).
may_intervene :- two_strikes, initiative(_, _).

may_intervene :-
    looking_ahead(_), has(Object, keyword(named("banding"))), zone(Object, battlefield).
may_intervene :- looking_ahead(_), this_turn(controlled(_, _)).
may_intervene :- looking_ahead(_), doubted(_, _, _).
may_intervene :- looking_ahead(_), doubted_rule(_, _).

next(1, count_unblocked(Player, once)) :- looking_ahead(Player), not may_intervene, not two_strikes.
next(1, count_unblocked(Player, twice)) :- looking_ahead(Player), not may_intervene, two_strikes.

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
may_link(Blocker, Power) :-
    task(count_unblocked(Player, _)), has(Blocker, keyword(lifelink)), zone(Blocker, battlefield),
    has(Blocker, controller(Player)), has(Blocker, power(Power)), Power > 0.

signal(sure_damage) :-
    task(count_unblocked(Player, _)), life(Player, Life), stopped_at_most(Stopped),
    Life + Stopped <= #sum { N, Creature : unhindered(Creature, N);
                             -N, Blocker, first : may_link(Blocker, N);
                             -N, Blocker, second : may_link(Blocker, N),
                                                   has(Blocker, keyword(double_strike)) }.
