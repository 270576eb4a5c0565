% What unread static abilities leave in doubt, object by object and aspect by aspect.
%
% Each comes with its reach. From there doubt spreads through the effects that are understood: one
% that reads something doubted leaves in doubt all that it writes. Everything else stands.
%
% Tasks:   copiable_values, follow_types, list_effects, rule_effects
% Reads:   conjunct/3, does_anything/1, event_aspect/1, hangs_on/4, in_scope/3, offered/4,
%          operative/3, outside_layers/3, printed_ability/3, qualified_by/3, scope_context/3,
%          scope_part/2, static_ability/3, static_env/2, unlocked/2
% Derives: find_scope/2, in_question(X, Aspect, Why), offered/4, outside_layers/3,
%          reading_abilities_of/1, take_apart/1
% Stores:  doubted(X, Aspect, Why): this characteristic of it may be other than it seems
%          doubted_rule(Aspect, Why): this procedure, or this kind of event, may go otherwise
%          in_force/3, unread_begun(Source, Key, Effect)

shared(in_question; offered; outside_layers).

forget(doubted; doubted_rule) :- task(copiable_values).

% 613.6: an effect that has begun to apply goes on, though a later layer removes its ability. One
% that layer 4 removes has waited for that (613.8a), unless it applies before.
take_apart(Effect) :- task(list_effects; follow_types), static_ability(_, _, Effect).
begun_line(Source, Name, Line) :-
    task(list_effects), static_ability(Source, _, Effect),
    conjunct(Effect, _, unread_effect(Name, Line, touches(_, (control; name)))).
begun_line(Source, Name, Line) :-
    task(follow_types), static_ability(Source, _, Effect),
    conjunct(Effect, _, unread_effect(Name, Line, touches(_, Aspect))),
    Aspect = (types; supertypes; subtypes; land_types; color; abilities).
add(unread_begun(Source, Key, Effect)) :-
    begun_line(Source, Name, Line), static_ability(Source, Key, Effect),
    conjunct(Effect, _, unread_effect(Name, Line, touches(_, _))).
undecided(unread_text(Name, Line)) :-
    task(follow_types), conjunct(Effect, Path, unread_effect(Name, Line, everything)),
    not qualified_by(Effect, Path, _).

begun(Source, Key, Effect) :- task(rule_effects), unread_begun(Source, Key, Effect).
del(unread_begun(Source, Key, Effect)) :- begun(Source, Key, Effect).
take_apart(Effect) :- begun(_, _, Effect).
reading_abilities_of(Source) :- begun(Source, _, _).
offered(of(Source, Key, unread_effect(Name, Line, Reach)), Env, Effect, Path) :-
    begun(Source, Key, Effect), conjunct(Effect, Path, unread_effect(Name, Line, Reach)),
    static_env(Source, Env).

% The unread effects that are in force, or may be.

outside_layers(Effect, Path, unread_effect(Name, Line, Reach)) :-
    task(rule_effects), conjunct(Effect, Path, unread_effect(Name, Line, Reach)).
presumed(Id, Env, Name, Line, Reach) :- operative(Id, Env, unread_effect(Name, Line, Reach)).
presumed(Id, Env, Name, Line, Reach) :-
    offered(Id, Env, Effect, Path), outside_layers(Effect, Path, unread_effect(Name, Line, Reach)),
    qualified_by(Effect, Path, Condition), reads_doubted(Condition, _).

undecided(unread_text(Name, Line)) :- presumed(_, _, Name, Line, everything).
add(in_force(Id, Env, unread_effect(Name, Line, own_casting))) :-
    presumed(Id, Env, Name, Line, own_casting).
add(in_force(Id, Env, unread_effect(Name, Line, concerns(Watched)))) :-
    presumed(Id, Env, Name, Line, concerns(Watched)).
add(doubted_rule(Aspect, unread_reach(Name, Line, Aspect))) :-
    presumed(_, _, Name, Line, governs(Aspect)).

scope_asked(Env, Selection) :-
    offered(_, Env, Effect, Path),
    outside_layers(Effect, Path, unread_effect(_, _, touches(Selection, _))).
in_question(X, Aspect, unread_reach(Name, Line, Aspect)) :-
    presumed(_, Env, Name, Line, touches(Selection, Aspect)), may_be_in_scope(Env, Selection, X).

% The parts of the effects that are understood: which objects, and what is done to them.

spreading :- scope_asked(_, _), task(rule_effects), outside_layers(_, _, unread_effect(_, _, _)).
reading_abilities_of(Source) :-
    task(rule_effects), static_ability(Source, _, _),
    outside_layers(_, _, unread_effect(_, _, touches(_, _))).
understood(Source, Env, Effect) :-
    task(rule_effects), static_ability(Source, _, Effect), static_env(Source, Env),
    outside_layers(_, _, unread_effect(_, _, touches(_, _))).
understood(none, Env, Effect) :-
    unlocked(effect(_, Env, Effect, _), _), outside_layers(_, _, unread_effect(_, _, touches(_, _))).
effect_part(part(Source, Env, Effect, Path), Selection, Does) :-
    understood(Source, Env, Effect),
    conjunct(Effect, Path, (modify(Selection, Does); rule(Selection, Does))).
effect_part(part(Source, Env, defining(Change), whole), self, Change) :-
    understood(Source, Env, defining(Change)).
effect_part(part(Source, Env, Effect, Path), players, replace(Pattern, Replacement)) :-
    understood(Source, Env, Effect), conjunct(Effect, Path, replace(Pattern, Replacement)).

find_scope(Env, Selection) :- scope_asked(Env, Selection).
find_scope(Env, Selection) :- effect_part(part(_, Env, _, _), Selection, _).
scope_hangs(Env, Selection, X, Why) :-
    scope_context(Env, Selection, Context), scope_part(Selection, all(Filter)),
    hangs_on(Context, Filter, X, Why).
% 109.5: "you" is whoever controls the source.
scope_hangs(Env, Selection, X, Why) :-
    find_scope(Env, Selection), Env = env(self, Source, _), in_question(Source, control, Why),
    reads(Selection, control), anyone(X).
anyone(X) :- spreading, zone(X, _).
anyone(X) :- spreading, playing(X).
may_be_in_scope(Env, Selection, X) :- spreading, in_scope(Env, Selection, X).
may_be_in_scope(Env, Selection, X) :- scope_hangs(Env, Selection, X, _).

% A part is unsettled if it may not exist, may not be switched on, or may do something else.
reads_doubted(Term, Why) :- task(rule_effects), in_question(_, Aspect, Why), reads(Term, Aspect).
reads_doubted(Term, Why) :- task(rule_effects), in_question(_, _, Why), does_anything(Term).
unsettled_part(part(Source, Env, Effect, Path), Why) :-
    effect_part(part(Source, Env, Effect, Path), _, _),
    in_question(Source, (abilities; control), Why).
unsettled_part(part(Source, Env, Effect, Path), Why) :-
    effect_part(part(Source, Env, Effect, Path), _, _), qualified_by(Effect, Path, Condition),
    reads_doubted(Condition, Why).
% The filters in a rule or a replacement effect are tested only when it is used.
unsettled_part(Part, Why) :-
    effect_part(Part, _, Change), writes(Change, Aspect), characteristic_aspect(Aspect),
    not replacing_part(Change), reads_doubted(Change, Why).
replacing_part(replace(Pattern, Replacement)) :- effect_part(_, _, replace(Pattern, Replacement)).

may_differ(Does, X, Why) :-
    effect_part(part(Source, Env, Effect, Path), Selection, Does),
    unsettled_part(part(Source, Env, Effect, Path), Why), may_be_in_scope(Env, Selection, X).
may_differ(Does, X, Why) :-
    effect_part(part(_, Env, _, _), Selection, Does), scope_hangs(Env, Selection, X, Why).
% A static ability that is granted reaches beyond the object that has it.
may_differ(Does, X, Why) :- may_differ(Does, _, Why), mentions(Does, static), anyone(X).

in_question(X, Aspect, Why) :-
    may_differ(Does, X, Why), writes(Does, Aspect), not replacing_part(Does).
in_question(X, Event, Why) :- may_differ(replace(Pattern, _), X, Why), watches(Pattern, Event).
undecided(Why) :- may_differ(Does, _, Why), does_anything(Does), not replacing_part(Does).
% A boost that is missing may be lethal (704.5f).
in_question(X, state_based, Why) :- may_differ(Does, X, Why), writes(Does, size).
% What seems to have been removed may still be there.
may_keep_abilities(X, Why) :-
    may_differ(Does, X, Why), writes(Does, abilities), not replacing_part(Does).
in_question(X, mana_abilities, Why) :- may_keep_abilities(X, Why).
undecided(Why) :-
    may_keep_abilities(X, Why), zone(X, battlefield), face(X, Face),
    printed_ability(Face, _, (static(_); defining(_))).

% 109.3, 704.5: the legend rule, and the state-based actions of each card type.
characteristic_aspect(name; control; types; supertypes; land_types; subtypes; color; mana_cost).
characteristic_aspect(size; keywords; abilities; activated_abilities; triggered_abilities).
characteristic_aspect(mana_abilities).
in_question(X, state_based, Why) :-
    task(rule_effects), in_question(X, (name; control; types; supertypes), Why).

add(doubted(X, Aspect, Why)) :-
    task(rule_effects), in_question(X, Aspect, Why), characteristic_aspect(Aspect).
add(doubted_rule(Aspect, Why)) :-
    task(rule_effects), in_question(_, Aspect, Why), event_aspect(Aspect), Aspect != state_based.
add(doubted_rule(state_based, Why)) :-
    task(rule_effects), in_question(X, state_based, Why), zone(X, battlefield).
add(doubted_rule(state_based, Why)) :-
    may_differ(Does, X, Why), playing(X), writes(Does, state_based).
