% The mana abilities that a player might use to pay (601.2g, 605.3a), and what they would give.
%
% An ability is *plain* if using it does nothing but tap, or tap and sacrifice, its source and add
% mana that nothing else in the payment can change or add to. Plain abilities commute, so one step
% can use several.
%
% Tasks:   compare_mana_abilities, sort_mana_abilities
% Reads:   adds/4, could_add/1, delayed/5, final_mana/3, includes_tap/1, is_activation/4, makes/3,
%          mana_ability/2, mana_watched/1, on_loan/3, only_own_tapping_watched, ruled/4, varies/1
%          sourcing(Player): the question
% Derives: bare(Source, Key, Mana, Proviso), bonus_for(Source, Watcher), examined/1,
%          forecast(Source, Key, Bag), formula/2, held_ability(Source, Key, Ability),
%          judge_activation/4, mana_watcher(Id, Env, Trigger, Instruction), measured/1,
%          plain(Source, Key), producer/1, raw_mana/2, source_context(Source, Context), tagging/2,
%          tapping_noticed_by(Object), taps_source(Source, Key), taxed/4, tolerates_doubt/1,
%          tapping_noticed, usable(Source, Key, Cost, Instruction)

% These tasks do not ask what is usable, so they do not read what is tapped.
holding_sources(Player) :- task(compare_mana_abilities; sort_mana_abilities), bound(you, Player).
holding_sources(Player) :- sourcing(Player).
held_ability(Source, Key, activated(Cost, Instruction, Restriction)) :-
    holding_sources(Player), mana_ability(Source, Key), has(Source, controller(Player)),
    zone(Source, battlefield), ability(Source, Key, activated(Cost, Instruction, Restriction)).
held_ability(Source, Key, Ability) :-
    holding_sources(Player), mana_ability(Source, Key), has(Source, controller(Player)),
    zone(Source, Zone), ability(Source, Key, from(Zone, Ability)).
held_ability(Source, Key, activated(Cost, Instruction, Restriction)) :-
    holding_sources(Player), mana_ability(Source, Key), has(Source, controller(Player)),
    ability(Source, Key, from(anywhere, activated(Cost, Instruction, Restriction))),
    zone(Source, Zone), Zone = battlefield : includes_tap(Cost).
held_ability(Source, Key, activated(Cost, Instruction, Restriction)) :-
    holding_sources(_), mana_ability(Source, Key), zone(Source, battlefield),
    ability(Source, Key, activated(Cost, Instruction, Restriction)),
    mentions(Restriction, by_any_player).
held_ability(Source, Key, Ability) :-
    holding_sources(Player), on_loan(Player, Source, Key), ability(Source, Key, Ability).

% 107.5, 107.6, 302.6. Activating checks everything; this only spares the search the obvious.
unready(Source) :-
    held_ability(Source, _, _), is(Source, summoning_sick), has(Source, type(creature)),
    not has(Source, keyword(haste)), not ruled(Source, activates_as_if_hasty, _, _).
spent_source(Source) :- held_ability(Source, _, _), is(Source, tapped).
spent_source(Source) :- unready(Source).
taps_source(Source, Key) :- held_ability(Source, Key, activated(Cost, _, _)), includes_tap(Cost).
unusable(Source, Key) :- taps_source(Source, Key), spent_source(Source).
usable(Source, Key, Cost, Instruction) :-
    sourcing(_), held_ability(Source, Key, activated(Cost, Instruction, _)),
    not unusable(Source, Key).
source_context(Source, env(self, Source, env(you, Player, empty))) :-
    usable(Source, _, _, _), sourcing(Player).

% 605.1b: the triggered mana abilities that a source might set off, judged by the source alone.
mana_watcher(of(Object, Key), env(self, Object, env(you, Player, empty)), Trigger, Instruction) :-
    holding_sources(_), ability(Object, Key, triggered(Trigger, Instruction)),
    zone(Object, battlefield), has(Object, controller(Player)), watches_mana(Trigger).
mana_watcher(delayed(Env, Trigger, Duration, Instruction, 1..Copies), Env, Trigger, Instruction) :-
    holding_sources(_), delayed(Env, Trigger, Duration, Instruction, Copies),
    watches_mana(Trigger).
watches_mana(Trigger) :- mentions(Trigger, (tapped_for_mana; produces_mana)).
examined(Instruction) :- mana_watcher(_, _, _, Instruction).
watcher_part(Id, Trigger) :- mana_watcher(Id, _, Trigger, Instruction), could_add(Instruction).
watcher_part(Id, Inner) :-
    watcher_part(Id, (where(_, _, Inner); provided(_, Inner); intervening(_, Inner))).
watcher_filter(Id, Context, Filter) :-
    watcher_part(Id, where(subject, Filter, _)), mana_watcher(Id, Context, _, _).
test(Context, Filter, Source) :- watcher_filter(_, Context, Filter), usable(Source, _, _, _).
ignores_source(Id, Source) :-
    watcher_filter(Id, Context, Filter), usable(Source, _, _, _),
    not matches(Context, Filter, Source).
bonus_for(Source, Id) :-
    watcher_part(Id, _), usable(Source, _, _, _), not ignores_source(Id, Source).

% On most boards that watch for tapping at all, each such ability watches only its own source.
#defined only_own_tapping_watched/0.
tapping_noticed :- watched(becomes_tapped), not only_own_tapping_watched.
tapping_noticed_by(Object) :-
    ability(Object, _, triggered(where(subject, is(self), becomes_tapped), _)).

% Treasures can go together unless some card could tell that from one after another.
bare_cost(tap_symbol).
bare_cost(and(tap_symbol, perform(sacrifice(you, self)))) :-
    sourcing(Player), not ruled(Player, _, _, _), not watched(becomes_tapped),
    not mana_watched(_), not counted_singly(leaving).

% What an ability that only taps and adds would give now.
bare(Source, Key, Mana, Proviso) :-
    held_ability(Source, Key, activated(Cost, Instruction, anytime)), usable(Source, Key, _, _),
    bare_cost(Cost), adds(Instruction, you, Mana, Proviso), not varies(Mana).
formula(Context, Mana) :- bare(Source, _, Mana, _), source_context(Source, Context).
tagging(Source, Proviso) :- bare(Source, _, _, Proviso).
producer(by(Source, Player, yes)) :- bare(Source, _, _, _), sourcing(Player).
bare_makes(Source, Key, Bag) :-
    bare(Source, Key, Mana, _), source_context(Source, Context), makes(Context, Mana, Bag).
raw_mana(by(Source, Player, yes), Bag) :- bare_makes(Source, _, Bag), sourcing(Player).
forecast(Source, Key, Bag) :-
    bare_makes(Source, Key, Raw), sourcing(Player), final_mana(by(Source, Player, yes), Raw, Bag).
measured(Bag) :- forecast(_, _, Bag).

% 603.2c: "one or more" triggers for each source, as they are tapped one after another.
batch_trigger(Trigger) :-
    sourcing(_), ability(_, _, (triggered(Trigger, _); from(_, triggered(Trigger, _)))),
    mentions(Trigger, (one_or_more; once_per)).
counted_singly(Event) :- batch_trigger(Trigger), watches(Trigger, Event).
counted_singly(leaving; tapping) :- batch_trigger(Trigger), not footprint(Trigger).

% 601.2f: an effect may give a mana ability a price.
mana_tax(Id, Env, Activation, N) :-
    sourcing(Player), ruled(Player, abilities_cost_more(Activation, N), Env, Id).
judge_activation(Env, Activation, Source, Key) :-
    mana_tax(_, Env, Activation, _), usable(Source, Key, _, _).
taxed(Source, Key, Id, N) :-
    mana_tax(Id, Env, Activation, N), is_activation(Env, Activation, Source, Key).

% A rule about a source may forbid or change its use, unless it is only about these.
apart_from_paying(combat; requirements; targeting; triggering; steps).
rule_on_source(Source, Rule) :- bare(Source, _, _, _), ruled(Source, Rule, _, _).
is_governed(Source) :- rule_on_source(Source, Rule), not footprint(Rule).
is_governed(Source) :-
    rule_on_source(Source, Rule), writes(Rule, Aspect), not apart_from_paying(Aspect).

plain(Source, Key) :-
    not taxed(Source, Key, _, _),
    bare(Source, Key, _, _), not bonus_for(Source, _), not is_governed(Source),
    not counted_singly(tapping), sourcing(Player), has(Source, controller(Player)).
tolerates_doubt(Context) :- source_context(_, Context).
