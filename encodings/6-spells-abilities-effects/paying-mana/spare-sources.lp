% What a player's mana sources could give and do just now, by which the search tells whether one
% that a payment leaves unused could as well be used later (601.2g).
%
% Tasks:   describe_sources(Player)
% Reads:   adds/4, bonus_for/2, forecast/3, held_ability/3, in_force/3, may_alter/2, may_change/2,
%          plain/2, ruled/4, source_context/2, standing_trigger/3, taxed/4, usable/4, varies/1
% Derives: acts/3, sourcing/1

sourcing(Player) :- task(describe_sources(Player)).
described_source(Source, Key, Cost, Instruction) :-
    task(describe_sources(_)), usable(Source, Key, Cost, Instruction).

steady_mana(Source, Key, Bag) :-
    described_source(Source, Key, tap_symbol, _), plain(Source, Key), forecast(Source, Key, Bag).
steady_mana(Source, Key, Bag) :-
    described_source(Source, Key, _, _), plain(Source, Key), forecast(Source, Key, Bag),
    not has(Source, type(creature)).
steady_mana(Source, Key, Mana) :-
    described_source(Source, Key, tap_symbol, _), not taxed(Source, Key, _, _),
    held_ability(Source, Key, activated(_, seq(First, _), anytime)), adds(First, you, Mana, _),
    not varies(Mana), not bonus_for(Source, _), not ruled(Source, _, _, _),
    not in_force(_, _, replace(_, convert(_))).

acts(spare(Source), Context, (Cost; Instruction)) :-
    described_source(Source, _, Cost, Instruction), source_context(Source, Context).

% A trigger about some other permanent does not see this one tapped or sacrificed.
wary_trigger(Source, Object, Trigger, Event) :-
    may_change(spare(Source), Event), standing_trigger(Object, Trigger, Event).
trigger_subject(Source, Object, Trigger, env(self, Object, env(you, Player, empty)), Filter) :-
    wary_trigger(Source, Object, Trigger, _), Trigger = where(subject, Filter, _),
    has(Object, controller(Player)).
test(Context, Filter, Source) :- trigger_subject(Source, _, _, Context, Filter).
overlooks(Source, Object, Trigger, (tapping; leaving; production)) :-
    trigger_subject(Source, Object, Trigger, Context, Filter), not matches(Context, Filter, Source).

cannot_wait(Source) :- described_source(Source, Key, _, _), not steady_mana(Source, Key, _).
cannot_wait(Source) :- may_alter(spare(Source), _).
cannot_wait(Source) :- may_change(spare(Source), leaving), is(Source, referenced).
cannot_wait(Source) :-
    wary_trigger(Source, Object, Trigger, Event), not overlooks(Source, Object, Trigger, Event).

signal(unsteady_source(Source)) :- task(describe_sources(_)), cannot_wait(Source).
signal(steady_source(Source, gives(Mana))) :- steady_mana(Source, _, Mana).
signal(steady_source(Source, changes(Aspect))) :-
    task(describe_sources(_)), may_change(spare(Source), Aspect).
