% What each effect that is due in a layer would do, were it applied now (611.3a, 613.6).
%
% Reads:   aimed_at/2, applied_to/2, change_value/3, change_value_for/4, due/4, in_layer/1,
%          in_scope/3, proviso/2, started/1, static_ability/3, static_env/2
% Derives: amount_for/4, awaited(Id, Part, Change), awaiting(Id), dormant/1, evaluate_change/2,
%          find_scope/2, live_modifier(Id), modifier_env(Id, Env), reaches(Id, Object),
%          reading_abilities_of/1, unstarted(Id)
%          would(Id, Object, Part, Change): with amounts and players spelt out

awaited(Id, Part, Change) :- in_layer(Layer), due(Layer, Id, Part, Change).
awaiting(Id) :- awaited(Id, _, _).

reading_abilities_of(Source) :- awaiting(of(Source, _, _)).
modifier_env(of(Source, Key, Path), Env) :-
    awaiting(of(Source, Key, Path)), static_env(Source, Env).

% 613.6: an effect that has started goes on, to the same objects, even if its ability is gone.
reaches(Id, Object) :- awaiting(Id), applied_to(Id, Object).

unstarted(of(Source, Key, Path)) :-
    awaiting(of(Source, Key, Path)), not started(of(Source, Key, Path)),
    static_ability(Source, Key, _).

find_scope(Env, Selection) :- unstarted(Id), modifier_env(Id, Env), aimed_at(Id, Selection).
ask(Env, Condition) :- unstarted(Id), modifier_env(Id, Env), proviso(Id, Condition).

dormant(Id) :-
    unstarted(Id), modifier_env(Id, Env), proviso(Id, Condition), not holds(Env, Condition).

within_reach(Id, Object) :-
    unstarted(Id), not dormant(Id), modifier_env(Id, Env), aimed_at(Id, Selection),
    in_scope(Env, Selection, Object), zone(Object, _).

% 614.12: the abilities of a permanent that is about to enter apply only to itself.
reaches(of(Source, Key, Path), Object) :-
    within_reach(of(Source, Key, Path), Object), not zone(Source, entering).
reaches(of(Source, Key, Path), Source) :- within_reach(of(Source, Key, Path), Source).

% Amounts, in layer 7. One that mentions `affected` is worked out for each permanent.
sizing :- in_layer(base_sizes; boosts).

live_modifier(Id) :- unstarted(Id).
live_modifier(Id) :- awaiting(Id), started(Id).

amount_awaited(Id, Amount) :- sizing, live_modifier(Id), awaited(Id, _, set_power(Amount)).
amount_awaited(Id, Amount) :- sizing, live_modifier(Id), awaited(Id, _, set_toughness(Amount)).
amount_awaited(Id, (Power; Toughness)) :-
    sizing, live_modifier(Id), awaited(Id, _, boost(Power, Toughness)).

evaluate_change(Env, Amount) :- amount_awaited(Id, Amount), modifier_env(Id, Env).

amount_for(Id, Object, Amount, N) :-
    amount_awaited(Id, Amount), modifier_env(Id, Env), change_value(Env, Amount, N),
    reaches(Id, Object).
amount_for(Id, Object, Amount, N) :-
    amount_awaited(Id, Amount), modifier_env(Id, Env), change_value_for(Env, Amount, Object, N),
    reaches(Id, Object).

would(Id, Object, Part, set_power(N)) :-
    awaited(Id, Part, set_power(Amount)), amount_for(Id, Object, Amount, N).
would(Id, Object, Part, set_toughness(N)) :-
    awaited(Id, Part, set_toughness(Amount)), amount_for(Id, Object, Amount, N).
would(Id, Object, Part, boost(P, T)) :-
    awaited(Id, Part, boost(Power, Toughness)),
    amount_for(Id, Object, Power, P), amount_for(Id, Object, Toughness, T).

look_up(Env, Reference) :-
    in_layer(control), awaited(Id, _, controlled_by(Reference)), modifier_env(Id, Env).
would(Id, Object, Part, controlled_by(Player)) :-
    awaited(Id, Part, controlled_by(Reference)), modifier_env(Id, Env),
    refers(Env, Reference, Player), reaches(Id, Object).

would(Id, Object, Part, Change) :-
    in_layer(text; types; colors; abilities; switches), awaited(Id, Part, Change),
    reaches(Id, Object).

% 611.2c, 611.2d: a resolved effect was spelt out when it began.
would(Id, Object, on(Object, Part), Change) :- awaited(Id, on(Object, Part), Change).
