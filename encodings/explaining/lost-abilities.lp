% An ability that would have triggered, or changed how its permanent enters, had it not been removed.
%
% Tasks:   copiable_values, notice
% Reads:   for_real, performing/2, set_to_basic_type/2, static_ability/3, wiped/2, wipes/3
% Derives: tolerates_doubt/1
% Stores:  lost_ability(Object, Ability, Id): the effect that removed it

removed_by(Object, Id) :- for_real, wipes(Object, (_, Id), abilities).
removed_by(Object, Id) :- for_real, set_to_basic_type(Object, (_, Id)), wiped(Object, abilities).

add(lost_ability(Object, triggered(Trigger, Instruction), Id)) :-
    removed_by(Object, Id), zone(Object, battlefield),
    ability(Object, _, triggered(Trigger, Instruction)).
add(lost_ability(Object, static(replace(Pattern, Replacement)), Id)) :-
    removed_by(Object, Id), zone(Object, entering),
    static_ability(Object, _, replace(Pattern, Replacement)),
    Pattern = where(subject, is(self), moves(anywhere, battlefield)).
forget(lost_ability) :- task(copiable_values).

note("614.12", enters_without(Object, replace(Pattern, Replacement), Id)) :-
    performing(enter(_, Object, _), _),
    lost_ability(Object, static(replace(Pattern, Replacement)), Id).

% Nothing hangs on the answer, so it may be in doubt.
would_listen(Object, env(lost, yes, env(self, Object, env(you, Player, empty))), Trigger, Id) :-
    task(notice), lost_ability(Object, triggered(Trigger, _), Id), has(Object, controller(Player)).
would_watch(Object, Env, Trigger, Trigger, Id) :- would_listen(Object, Env, Trigger, Id).
would_watch(Object, Env, Trigger, Inner, Id) :-
    would_watch(Object, Env, Trigger, (intervening(_, Inner); once_each_turn(Inner);
                                       one_or_more(Inner); once_per(_, Inner)), Id).
tolerates_doubt(Env) :- would_listen(_, Env, _, _).
watch(Env, Pattern) :- would_watch(_, Env, _, Pattern, _).
note("613.1f", would_have_triggered(Object, Trigger, Id)) :-
    would_watch(Object, Env, Trigger, Pattern, Id), sees(Env, Pattern, _).
