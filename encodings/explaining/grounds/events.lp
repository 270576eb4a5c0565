% Why a triggered ability or a replacement effect answers an event as it does, or not at all.
%
% Tasks:   close_turn/0, delayed/3, happen/0, notice/0, stack_announced/5
% Reads:   becomes_target/4, cleanup_disturbed/0, explaining/0, fires/3, in_force/3, in_sight/1,
%          inherent_trigger/2, lacks/4, listening_for/3, listens/4, monarch/1, occasion/2,
%          paying_to_play/0, qualified/2, replacer_sees/3, resembles/3, role/3, sets_off/3,
%          to_stack/4, trigger_source/2
% Derives: held_against/3

heeds(Id, Env, Pattern) :- explaining, listening_for(Id, Env, Pattern).
heeds(Id, Env, Pattern) :- explaining, task(happen), in_force(Id, Env, replace(Pattern, _)).
heeds(Id, Env, Inner) :-
    heeds(Id, Env, (one_or_more(Inner); once_per(_, Inner); where(_, _, Inner); provided(_, Inner);
                    either(Inner, _); either(_, Inner))).
answers(Id) :- explaining, fires(Id, _, _).
answers(Id) :- explaining, replacer_sees(Id, _, _).

% An ability that is about its own source is no near miss for what happens to another.
concerns_another(Id, Event) :-
    heeds(Id, Env, where(Role, is(self), _)), role(Event, Role, X), not binding(Env, self, X).
passed_over(Id, Event) :-
    heeds(Id, _, _), in_sight(Event), not answers(Id), not concerns_another(Id, Event),
    not role(Event, kind, begins(_)).

heeded_under("603.2") :- explaining, task(notice).
heeded_under("614.1") :- explaining, task(happen).
put_to(Id, Event, Env, Filter, X) :-
    heeds(Id, Env, where(Role, Filter, Inner)), Filter != is(self), resembles(Env, Inner, Event),
    role(Event, Role, X).
held_against(Env, Filter, X) :- put_to(_, _, Env, Filter, X).
note(Rule, does_not_fit(Id, Event, X, Filter, Clause)) :-
    passed_over(Id, Event), put_to(Id, Event, Env, Filter, X), lacks(Env, Filter, Clause, X),
    heeded_under(Rule).
note(Rule, does_fit(Id, X, Filter)) :-
    answers(Id), put_to(Id, _, Env, Filter, X), matches(Env, Filter, X), heeded_under(Rule).
note(Rule, proviso_unmet(Id, Event, Condition)) :-
    passed_over(Id, Event), heeds(Id, Env, provided(Condition, Inner)), sees(Env, Inner, Event),
    not holds(Env, Condition), heeded_under(Rule).

% What an ability waits for, what is often taken for that, and the rule that tells them apart.
mistaken(casts, copies_spell, "707.10").
mistaken((draws; draws_several), moves(library, hand), "121.5").
mistaken(combat_damage, noncombat_damage, "120.2").
mistaken((damage; loses_life_to_damage), loses_life, "120.2").
mistaken(moves(battlefield, graveyard), moves(battlefield, (exile; hand; library)), "700.4").
mistaken(moves(anywhere, battlefield), turned_face_up, "708.8").
mistaken(moves(anywhere, battlefield), transforms, "712.18").
mistaken(moves(anywhere, battlefield), phases_in, "702.26d").
mistaken(sacrifices, destroyed, "701.21a"; destroyed, sacrifices, "701.21a").
own_copy(of(Copy, Key)) :- heeds(of(Copy, Key), _, _), is(Copy, spell_copy).
note(Rule, another_event(Id, Kind, Event)) :-
    passed_over(Id, Event), heeds(Id, _, Kind), mistaken(Kind, Other, Rule), role(Event, kind, Other),
    not role(_, kind, Kind), not own_copy(Id),
    not role(_, kind, loses_life_to_damage).

out_of_earshot(Card, env(lost, yes, env(self, Card, env(you, Player, empty))), Pattern) :-
    explaining, task(notice), ability(Card, _, triggered(Pattern, _)),
    zone(Card, (graveyard; stack)), has(Card, controller(Player)).
watch(Env, Pattern) :- out_of_earshot(_, Env, Pattern).
note("113.6", not_on_the_battlefield(Card, Event)) :-
    out_of_earshot(Card, Env, Pattern), sees(Env, Pattern, Event).

% How often it triggers.
note("603.2c", triggers_once_for_all(Source)) :-
    explaining, sets_off(of(Source, Key), Occasion, Event),
    sets_off(of(Source, Key), Occasion, Other), Event < Other.
note("603.2c", triggers_once_for(Source, event(gains_life, S, O, P, N), N)) :-
    explaining, sets_off(of(Source, _), _, event(gains_life, S, O, P, N)), N > 1.
note("603.2c", triggers_for_each(Source, Count, First)) :-
    explaining, occasion(of(Source, Key), _), First = #min{Event : sets_off(of(Source, Key), _, Event)},
    Count = #count{Occasion : occasion(of(Source, Key), Occasion)}, Count > 1.
note("113.2c", each_instance(Source, Instruction)) :-
    explaining, occasion(of(Source, Key), _), occasion(of(Source, Other), _), Key < Other,
    listens(Source, Key, Trigger, Instruction), listens(Source, Other, Trigger, Instruction).

% The kinds of triggered ability that have rules of their own.
note("603.7", delayed_trigger(Source, Instruction)) :-
    explaining, trigger_source(t(later(_, _, _, Instruction), _), Source).
note("513.2", too_late_for_this_step(Instruction)) :-
    explaining, task(delayed(begins(end), _, Instruction)), step(end).
note("603.3", waits_for_resolution(Source)) :-
    explaining, trigger_source(_, Source), bound(you, _), not paying_to_play.
note("603.12", reflexive_trigger(Source)) :- explaining, trigger_source(t(reflexive, _), Source).
note("603.8", state_trigger(Source, Condition)) :-
    explaining, trigger_source(Key, Source), qualified(Key, state(Condition)).
note("725.2", monarch_trigger(Player, Instruction)) :-
    explaining, occasion(of_monarch(Trigger), _), inherent_trigger(Trigger, Instruction),
    monarch(Player).
note("113.10", granted_by(Source, Id)) :-
    explaining, occasion(of(Source, key(3, by(_, Id, _))), _).
note("502.4", waits_for_upkeep(Source)) :- explaining, trigger_source(_, Source), step(untap).
note("603.3d", trigger_targets(Source, X)) :-
    explaining, task(stack_announced(_, _, _, _, _)), becomes_target(X, _, Source, _).
note("603.3b", stacked_in_turn_order(First, Second)) :-
    explaining, to_stack(Turn, First, _, _), to_stack(Later, Second, _, _), Turn < Later,
    First != Second.
note("514.3a", another_cleanup) :- explaining, task(close_turn), cleanup_disturbed.
