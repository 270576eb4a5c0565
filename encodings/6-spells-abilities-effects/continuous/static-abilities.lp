% Where an ability is filed, and where static abilities work (113.6, 604).
%
% Reads:   face_trait/2, reading_abilities_of/1, shows/2
%          receives_ability(Object, Key, Ability): printed and granted abilities alike
% Derives: static_env(Source, Env)
% Stores:  ability/3, has(Object, keyword(Keyword))
%          static_ability(Object, Key, Effect): those that work where the object is

add(has(Object, keyword(Keyword))) :- receives_ability(Object, _, keyword(Keyword)).

add(ability(Object, Key, Ability)) :-
    receives_ability(Object, Key, Ability), not filed_apart(Object, Ability).

filed_apart(Object, keyword(Keyword)) :- receives_ability(Object, _, keyword(Keyword)).
filed_apart(Object, static(Effect)) :- receives_ability(Object, _, static(Effect)).
filed_apart(Object, defining(Change)) :- receives_ability(Object, _, defining(Change)).
filed_apart(Object, from(Place, static(Effect))) :-
    receives_ability(Object, _, from(Place, static(Effect))).

% 113.6, 614.12: on the battlefield, or about to be; for an instant or sorcery, on the stack.
works(Object, Key, Effect) :-
    receives_ability(Object, Key, static(Effect)), zone(Object, battlefield),
    not spent_on_entering(Object, Effect).
works(Object, Key, Effect) :- receives_ability(Object, Key, static(Effect)), zone(Object, entering).
% Leaving out "this enters tapped" once it has entered keeps later steps from reading what it tests.
spent_on_entering(Object, replace(Pattern, Replacement)) :-
    receives_ability(Object, _, static(replace(Pattern, Replacement))),
    Own = where(subject, is(self), moves(anywhere, battlefield)), Pattern = (Own; provided(_, Own)).
works(Object, Key, Effect) :-
    receives_ability(Object, Key, static(Effect)), zone(Object, stack),
    shows(Object, Face), face_trait(Face, type(instant; sorcery)).

% 113.6b
works(Object, Key, Effect) :-
    receives_ability(Object, Key, from(Zone, static(Effect))), zone(Object, Zone).
works(Object, Key, Effect) :- receives_ability(Object, Key, from(anywhere, static(Effect))).

% 604.3: everywhere, but only if it is the object's own (604.3a).
works(Object, key(1, N), defining(Change)) :- receives_ability(Object, key(1, N), defining(Change)).
works(Object, key(3, Grant), modify(self, Change)) :-
    receives_ability(Object, key(3, Grant), defining(Change)).

add(static_ability(Object, Key, Effect)) :- works(Object, Key, Effect).

% The environment in which a static ability's words are read (109.5).
static_env(Source, env(self, Source, env(you, Player, empty))) :-
    reading_abilities_of(Source), has(Source, controller(Player)), not knows_x(Source, _).
% 107.3a, 107.3m
knows_x(Source, X) :-
    reading_abilities_of(Source), zone(Source, (stack; entering)), is(Source, x(X)).
static_env(Source, env(x, X, env(self, Source, env(you, Player, empty)))) :-
    knows_x(Source, X), has(Source, controller(Player)).
