% Transforming double-faced permanents (701.27, 712).
%
% The event is `transforms`.
%
% Tasks:   finish_transforming/1, transform(Selection)
% Reads:   arriving/3, conjunct/3, delayed/5, face_ability/3, intended/2, layout/2, prepared/4,
%          printed/2, ruled/4, stacked/3, to_transform/1
% Derives: double_faced/2, enters_as/2, examine_face/1, falls_short, futile/1, occurs/1,
%          shows_back(Arrival), take_apart/1, takes_face/2, to_transform/1,
%          turns_over(Object, Turned)
% Stores:  is/2

select(here, Selection) :- task(transform(Selection)).

% 702.145b, 712.15a
to_transform(Object) :-
    task(transform(Selection)), selected(here, Selection, Object), zone(Object, battlefield),
    not transformed_since(Object), not is(Object, face_down), not ability(Object, _, bound_to(_)).

% 712.9: only a double-faced card or token can, whatever it may be a copy of.
double_faced(Object, Name) :-
    to_transform(Object), is(Object, card(Name)), layout(Name, ("transform"; "modal_dfc")).
double_faced(Object, Name) :-
    to_transform(Object), is(Object, token), layout(Name, ("transform"; "modal_dfc")).

% 707.8a: a token that copies such a permanent has both faces, with the copy's exceptions.
face_within(Face, Face) :- to_transform(Object), face(Object, Face).
face_within(Face, Original) :- face_within(Face, copy(Original, _)).

% 701.27d
other_side(Name, f(Name, N), f(Name, 3 - N)) :-
    face_within(_, f(Name, N)), printed(f(Name, 3 - N), name(_)),
    not printed(f(Name, 3 - N), type(instant)), not printed(f(Name, 3 - N), type(sorcery)).
other_side(Name, copy(Original, Exception), copy(Turned, Exception)) :-
    face_within(_, copy(Original, Exception)), other_side(Name, Original, Turned),
    Exception != one_face, not only_as_back_face(Original, Exception).
% 202.3b: the front face has its mana cost.
only_as_back_face(f(Name, 2), no_mana_cost) :-
    face_within(_, copy(f(Name, 2), no_mana_cost)), layout(Name, "transform").
other_side(Name, copy(Original, Exception), Turned) :-
    only_as_back_face(Original, Exception), other_side(Name, Original, Turned).

turns_over(Object, Turned) :-
    double_faced(Object, Name), face(Object, Face), other_side(Name, Face, Turned),
    not kept_from_turning(Object).
kept_from_turning(Object) :-
    to_transform(Object), zone(Object, battlefield), ruled(Object, cant_transform, _, _).

% 712.9: under a copy effect its own face turns over, to show when that effect ends.
face_within(Face, Face) :- to_transform(Object), is(Object, own_face(Face)).
turns_beneath(Object, Face, Turned) :-
    double_faced(Object, Name), is(Object, own_face(Face)), other_side(Name, Face, Turned).
del(is(Object, own_face(Face))) :- turns_beneath(Object, Face, _).
add(is(Object, own_face(Turned))) :- turns_beneath(Object, _, Turned).
has_transformed(Object) :- turns_beneath(Object, _, _).
has_transformed(Object) :- turns_over(Object, _).

falls_short :- task(transform(_)), not has_transformed(_).

takes_face(Object, Face) :- turns_over(Object, Face).  % and a new timestamp (613.7g)
note("701.27a", transforms(Object)) :- has_transformed(Object).
occurs(event(transforms, Object, none, Player, none)) :-
    has_transformed(Object), zone(Object, battlefield), has(Object, controller(Player)).

% 712.20
next(main_action, finish_transforming(Object)) :- turns_over(Object, _), mentioned(on_transforming).
next(Key, within(env(self, Object, env(you, Player, empty)), Instruction)) :-
    task(finish_transforming(Object)), ability(Object, Key, on_transforming(Instruction)),
    has(Object, controller(Player)), zone(Object, battlefield).

% 701.27f: its abilities that are already under way no longer transform it.
transformed_since(Object) :- task(transform(_)), bound(transformed, Object).

overtaken(stacked(Level, item(Identity, Object, Player, Env, Instruction), Copies),
        stacked(Level, item(Identity, Object, Player, env(transformed, Object, Env), Instruction),
        Copies)) :-
    has_transformed(Object),
    stacked(Level, item(Identity, Object, Player, Env, Instruction), Copies).
overtaken(delayed(Env, Trigger, Duration, Instruction, Copies),
          delayed(env(transformed, Object, Env), Trigger, Duration, Instruction, Copies)) :-
    has_transformed(Object), delayed(Env, Trigger, Duration, Instruction, Copies),
    mentions(Instruction, transform), binding(Env, self, Object).
context(Env) :- task(transform(_)), delayed(Env, _, _, _, _).

del(Old) :- overtaken(Old, _).
add(New) :- overtaken(_, New).

% 712.14a: only a double-faced card can be put onto the battlefield transformed.
enters_as(New, f(Name, 2)) :-
    arriving(New, _, transformed), prepared(Old, New, _, _), is(Old, card(Name)).

take_apart(Arrival) :- mentioned(transformed), intended(move(_, battlefield(Arrival), _), _).
shows_back(Arrival) :-
    intended(move(_, battlefield(Arrival), _), _), conjunct(Arrival, _, transformed).
to_enter_transformed(move(Card, battlefield(Arrival), Cause), Name) :-
    intended(move(Card, battlefield(Arrival), Cause), _), shows_back(Arrival), is(Card, card(Name)).
futile(Action) :-
    to_enter_transformed(Action, Name), not layout(Name, "transform"),
    not layout(Name, "modal_dfc").
% 400.4a
futile(Action) :- to_enter_transformed(Action, Name), printed(f(Name, 2), type(instant; sorcery)).

% 111.10i: a token that is defined with two faces.
examine_face(Face) :- to_transform(Object), is(Object, token), face(Object, Face).
turns_over(Object, Back) :-
    to_transform(Object), is(Object, token), face(Object, Face),
    face_ability(Face, _, back_face(Back)), not kept_from_turning(Object).
