% Creating tokens (111, 701.7).
%
% The action is `create`. A token that is yet to be created passes tests by its definition.
%
% Tasks:   create(Who, Amount, Token, Arrival), create_sized/6, happen, together/2
% Reads:   deferring, face_trait/2, intended/2, new_object/2, pending/2, performing/2, subtest/3,
%          unfolding/2
% Derives: doubt/2,
%          calls_off/1, describes/2, entrant/3, examine_face/1, futile/1, make_many/2, occurs/1,
%          passes/3, propose/2, rewrite/5, turns_into/3, unfolds/1, unfolds_into/2
% Stores:  face/2, is/2, proposed/2

select(here, Who) :- task(create(Who, _, _, _)).
evaluate(here, Amount) :- task(create(_, Amount, _, _)).
rebind(created) :- task(create(_, _, _, _)), not deferring.
rebind(created) :- task(together(create(_, _, _, _), _)).
propose(create(Player, Token, Arrival), N) :-
    task(create(Who, Amount, Token, Arrival)), selected(here, Who, Player), value(here, Amount, N).

% 701.7b: effects that replace the creation see the token as it is defined, before any other effect.
examine_face(Face) :- task(happen), proposed(create(_, Face, _), _).
prototype_trait(Player, Face, Trait) :-
    prototype(prototype(Player, Face), _), face_trait(Face, Trait).
prototype(prototype(Player, Face), Player) :- task(happen), pending(create(Player, Face, _), _).
passes(Context, Quality, prototype(Player, Face)) :-
    subtest(Context, Quality, prototype(Player, Face)), prototype_trait(Player, Face, Quality).
passes(Context, Test, Prototype) :-
    subtest(Context, Test, Prototype), prototype(Prototype, _), Test = (token; permanent).
passes(Context, controlled_by(Reference), Prototype) :-
    subtest(Context, controlled_by(Reference), Prototype), prototype(Prototype, Player),
    refers(Context, Reference, Player).
describes(create(Player, Face, Arrival),
        event(creates, prototype(Player, Face), none, Player, N)) :-
    pending(create(Player, Face, Arrival), N).

% 614.16: replacements that make other tokens, in place of these or besides them.
rewrite(Id, Env, (First; Second), Action, N) :- rewrite(Id, Env, all_of(First, Second), Action, N).
keeps_tokens(Action) :- rewrite(_, _, those_tokens, Action, _).
calls_off(Action) :- rewrite(_, _, as_many(_), Action, _), not keeps_tokens(Action).
% They are counted apart from the action, as they may be just like its own.
turns_into(tokens_like(Face), create(Player, Token, Arrival), N) :-
    rewrite(_, _, as_many(Token), create(Player, Face, Arrival), N).
% One more token enters as the effect has the others enter, provided that they agree.
joins_tokens(Player, Token, Arrival) :-
    rewrite(_, _, plus_one(Token), create(Player, _, Arrival), _).
turns_into(extra_token(Player), create(Player, Token, Arrival), 1) :-
    joins_tokens(Player, Token, Arrival).
undecided(rule_not_encoded("614.16")) :-
    joins_tokens(Player, _, Arrival), joins_tokens(Player, _, Other), Arrival != Other.

% 111.2, 800.4d
futile(create(Player, Face, Arrival)) :-
    intended(create(Player, Face, Arrival), _), not playing(Player).
unfolds(create(Player, Face, Arrival)) :- pending(create(Player, Face, Arrival), _).
unfolds_into(create(Player, Face, Arrival), nothing) :- unfolding(create(Player, Face, Arrival), _).
make_many(create(Player, Face, Arrival), N) :- unfolding(create(Player, Face, Arrival), N).
new_token(New, Player, Face, Arrival) :- new_object(create(Player, Face, Arrival), New).
entrant(New, Player, Arrival) :- new_token(New, Player, _, Arrival).
add(face(New, Face); is(New, (token; owner(Player))); proposed(enter(none, New, created), 1)) :-
    new_token(New, Player, Face, _).

bind(created, New) :- performing(enter(none, New, created), _).
occurs(event(creates, New, none, Player, none)) :-
    performing(enter(none, New, created), _), is(New, owner(Player)).

% 111.3: the size is part of the token's definition, and so of its copiable values.
evaluate(here, (Power; Toughness)) :- task(create_sized(_, _, _, Power, Toughness, _)).
next(1, create(Who, Amount, token(Name, and(power(P), and(toughness(T), Traits))), Arrival)) :-
    task(create_sized(Who, Amount, token(Name, Traits), Power, Toughness, Arrival)),
    value(here, Power, P), value(here, Toughness, T).

% 607.2c. Nothing says what created a token that the scenario lists.
add(is(New, created_by(Source))) :-
    performing(enter(none, New, created), _), mentioned(created_by), bound(self, Source).
look_up(Context, Reference) :- subtest(Context, created_by(Reference), _).
passes(Context, created_by(Reference), Token) :-
    subtest(Context, created_by(Reference), Token),
    refers(Context, Reference, Source), is(Token, created_by(Source)).
doubt(Context, rule_not_encoded("607.2c")) :-
    subtest(Context, created_by(_), Token), is(Token, token), not is(Token, created_by(_)).
