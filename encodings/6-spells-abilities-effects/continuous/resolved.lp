% The instruction `apply`: the continuous effect of a resolving spell or ability (611.2).
%
% Each part of the effect is stored for itself, and one that is tied to objects (611.2c) once for
% each, so that objects that are treated alike stay alike:
%   modify(Object, Change)             one plain change, with its amounts and players spelt out
%   boosted(Object, Power, Toughness)
%   rule(affected, Rule)               with the object or player in the environment
% Anything else is stored as it is. The timestamp is 0 where it cannot matter.
%
% Tasks:   apply(Effect, Duration)
% Reads:   arriving/3, barred_keyword/2, conjunct/3, effect_duration/1, change_value/3,
%          change_value_for/4, layer_of/2, qualified_by/3, stands_for/3
% Derives: effect_duration/1, evaluate_change/2, never_starts, on_hand/3, packed/2, spell_out/2,
%          take_apart/1, untied/2, will_read/2
%          begins_effect(Env, Effect, Duration, Part): for storing.lp

take_apart(Effect) :- task(apply(Effect, _)).

% 611.2b: if a "for as long as" never starts, nothing happens.
effect_duration(Duration) :- task(apply(_, Duration)).
ask(here, Condition) :- effect_duration(as_long_as(Condition)).
never_starts :- effect_duration(as_long_as(Condition)), not holds(here, Condition).
never_starts :- effect_duration(as_long_as(Condition)), bound(interrupted, Condition).

applied_part(Path, Part) :-
    task(apply(Effect, _)), conjunct(Effect, Path, Part), not qualified_by(Effect, Path, _).

undecided(conditional_change) :-
    task(apply(Effect, _)), conjunct(Effect, Path, modify(_, _)), qualified_by(Effect, Path, _).

% Changes of characteristics or control.

select(here, Selection) :- applied_part(_, modify(Selection, _)).
take_apart(Change) :- task(apply(Effect, _)), conjunct(Effect, _, modify(_, Change)).

applied_piece(Selection, (Path, Place), Piece) :-
    applied_part(Path, modify(Selection, Change)), conjunct(Change, Place, Piece).

% What a permanent is said to be as it enters has no source.
applying_source(Source) :- task(apply(_, _)), bound(self, Source).
applying_source(none) :- task(apply(_, _)), not bound(self, _).
spell_out(Source, Piece) :- applying_source(Source), applied_piece(_, _, Piece).

% 113.11: it does not get what it can't have, even once it can.
barred_change(Object, gain(keyword(Keyword))) :- barred_keyword(Object, Keyword).
barred_change(Object, gain(keyword(named("hexproof from")))) :- barred_keyword(Object, hexproof).

locked_in(Object, Part, Change) :-
    applied_piece(Selection, Part, Piece), stands_for(_, Piece, Change), layer_of(Change, _),
    selected(here, Selection, Object), zone(Object, _), not barred_change(Object, Change).

% 608.2h: amounts and players are determined once.
evaluate_change(here, Amount) :- applied_piece(_, _, (set_power(Amount); set_toughness(Amount))).
evaluate_change(here, (Power; Toughness)) :- applied_piece(_, _, boost(Power, Toughness)).
look_up(here, Reference) :- applied_piece(_, _, controlled_by(Reference)).

locked_amount(Object, Amount, N) :- locked_in(Object, _, _), change_value(here, Amount, N).
locked_amount(Object, Amount, N) :-
    locked_in(Object, _, _), change_value_for(here, Amount, Object, N).

locked_change(boosted(Object, P, T), Part) :-
    locked_in(Object, Part, boost(Power, Toughness)),
    locked_amount(Object, Power, P), locked_amount(Object, Toughness, T), (P, T) != (0, 0).
locked_change(modify(Object, set_power(N)), Part) :-
    locked_in(Object, Part, set_power(Amount)), locked_amount(Object, Amount, N).
locked_change(modify(Object, set_toughness(N)), Part) :-
    locked_in(Object, Part, set_toughness(Amount)), locked_amount(Object, Amount, N).
locked_change(modify(Object, controlled_by(Player)), Part) :-
    locked_in(Object, Part, controlled_by(Reference)), refers(here, Reference, Player).
locked_change(modify(Object, Change), Part) :-
    locked_in(Object, Part, Change), not layer_of(Change, control),
    not layer_of(Change, base_sizes), not layer_of(Change, boosts).

begins_effect(Env, Effect, Duration, Part) :-
    locked_change(Effect, Part), packed(kept(duration), Env), task(apply(_, Duration)).

% Rules for the objects or players that a reference finds now, and the effects that are not tied.

open_selection(all(Filter)) :- applied_part(_, rule(all(Filter), _)).
open_selection(both(Left, Right)) :-
    applied_part(_, rule(both(Left, Right), _)), mentions(both(Left, Right), all).

tied_rule(Path, Selection, Rule) :-
    applied_part(Path, rule(Selection, Rule)), not open_selection(Selection).
select(here, Selection) :- tied_rule(_, Selection, _).

begins_effect(env(affected, X, Env), rule(affected, Rule), Duration, Path) :-
    tied_rule(Path, Selection, Rule), selected(here, Selection, X),
    packed(kept(Path), Env), task(apply(_, Duration)).

untied(Path, rule(Selection, Rule)) :-
    applied_part(Path, rule(Selection, Rule)), open_selection(Selection).
untied(Path, replace(Pattern, Replacement)) :- applied_part(Path, replace(Pattern, Replacement)).
untied(Path, while(Condition, Effect)) :- applied_part(Path, while(Condition, Effect)).

% 615.7: a shield has a size of its own.
evaluate(here, Amount) :- untied(_, replace(_, prevent_next(Amount))).
shield(Path, replace(Pattern, prevent_next(N))) :-
    untied(Path, replace(Pattern, prevent_next(Amount))), value(here, Amount, N).

stored_as(Path, Effect) :- shield(Path, Effect).
stored_as(Path, Effect) :- untied(Path, Effect), not shield(Path, _).

begins_effect(Env, Effect, Duration, Path) :-
    stored_as(Path, Effect), packed(kept(Path), Env), task(apply(_, Duration)).

% Each part keeps only the bindings that it or the duration reads.

on_hand(kept(Path), Variable, Value) :- tied_rule(Path, _, _), bound(Variable, Value).
on_hand(kept(Path), Variable, Value) :- untied(Path, _), bound(Variable, Value).
on_hand(kept(duration), Variable, Value) :- effect_duration(as_long_as(_)), bound(Variable, Value).
on_hand(kept(duration), you, Player) :-
    effect_duration(your_next_turn; end_of_your_next_turn), bound(you, Player).

will_read(kept(Key), as_long_as(Condition)) :-
    on_hand(kept(Key), _, _), effect_duration(as_long_as(Condition)).
will_read(kept(Path), Rule) :-
    applied_part(Path, rule(_, Rule)), mentions(Rule, Word), Word != Rule.
will_read(kept(Path), Selection) :- untied(Path, rule(Selection, _)).
will_read(kept(Path), (Pattern; Replacement)) :- untied(Path, replace(Pattern, Replacement)).
will_read(kept(Path), (Condition; Effect)) :- untied(Path, while(Condition, Effect)).

packed(kept(duration), empty) :- effect_duration(_), not on_hand(kept(duration), _, _).

% 611.2e: what a permanent is said to be applies as it enters. 613.7n: a refresh first gives its
% own abilities their timestamp.
next(arrival_effects, refresh) :- arriving(_, _, being(_)).
next(arrival_effects + 1,
        within(env(affected, New, empty), apply(modify(affected, Change), forever))) :-
    arriving(New, _, being(Change)).
