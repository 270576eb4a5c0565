% Listing the effects that change characteristics or control, and queuing their layers (613.1).
%
% What is stored lasts until the refresh ends.
%
% Tasks:   list_effects, list_granted_effects, timestamps
% Reads:   conjunct/3, effect/5, keyword_counter/3, layer_of/2, layer_rank/2, qualified_by/3,
%          stands_for/3, static_ability/3, timestamp/2
% Derives: classify_change/1, spell_out/2, static_change(Id, Part, Change),
%          static_part(Id, Part, Piece), take_apart/1
% Stores:  modifier(Id, Timestamp): Id is of(Source, Key, Path), resolved(Timestamp) or a counter
%          due(Layer, Id, Part, Change): not yet applied; a Part on(Object, _) is for that object
%              only
%          aimed_at(Id, Selection), proviso(Id, Condition), senses(Id, Aspect): of static abilities

listing :- task(list_effects).
listing :- task(list_granted_effects).

% Static abilities (611.3).

surveying_statics :- listing.
surveying_statics :- task(timestamps).

take_apart(Effect) :- surveying_statics, static_ability(_, _, Effect).

static_modifier(of(Source, Key, Path), Selection, Change) :-
    surveying_statics, static_ability(Source, Key, Effect),
    conjunct(Effect, Path, modify(Selection, Change)), not modifier(of(Source, Key, Path), _).
static_modifier(of(Source, Key, defining), self, Change) :-
    surveying_statics, static_ability(Source, Key, defining(Change)),
    not modifier(of(Source, Key, defining), _).

take_apart(Change) :- static_modifier(_, _, Change).

static_part(of(Source, Key, Path), Part, Piece) :-
    static_modifier(of(Source, Key, Path), _, Change), conjunct(Change, Part, Piece).
spell_out(Source, Piece) :- static_part(of(Source, _, _), _, Piece).

static_change(of(Source, Key, Path), Part, Change) :-
    static_part(of(Source, Key, Path), Part, Piece), stands_for(Source, Piece, Change).

listed_static(Id, Selection, Change) :- listing, static_modifier(Id, Selection, Change).

listed_change(Id, Part, Change) :- listing, static_change(Id, Part, Change).
add(aimed_at(Id, Selection)) :- listed_static(Id, Selection, _).

listed_proviso(of(Source, Key, Path), Condition) :-
    listed_static(of(Source, Key, Path), _, _), static_ability(Source, Key, Effect),
    qualified_by(Effect, Path, Condition).
add(proviso(Id, Condition)) :- listed_proviso(Id, Condition).

% 613.7a: the later of the object's timestamp and that of the effect that granted the ability.
dated(of(Source, Key, Path), 0) :- listed_static(of(Source, Key, Path), _, _).
dated(of(Source, Key, Path), Timestamp) :-
    listed_static(of(Source, Key, Path), _, _), timestamp(Source, Timestamp).
dated(of(Source, key(3, by(Timestamp, Granter, Part)), Path), Timestamp) :-
    listed_static(of(Source, key(3, by(Timestamp, Granter, Part)), Path), _, _).

% 613.3: characteristic-defining abilities come first.
defines(of(Source, Key, defining)) :- listed_static(of(Source, Key, defining), _, _).
add(modifier(Id, -1)) :- defines(Id).
add(modifier(Id, Latest)) :-
    listed_static(Id, _, _), not defines(Id), Latest = #max { Timestamp : dated(Id, Timestamp) }.

% The aspects that an effect reads: only an effect that alters one can change what it does (613.8a).
asks_about(Id, Selection; Id, Change) :- listed_static(Id, Selection, Change).
asks_about(Id, Condition) :- listed_proviso(Id, Condition).

add(senses(Id, control)) :- listed_static(Id, _, _).
add(senses(Id, Aspect)) :- asks_about(Id, Term), reads(Term, Aspect), layered(Aspect).
add(senses(Id, Aspect)) :-
    asks_about(Id, Term), not footprint(Term), Term != self, layered(Aspect).
% Layer 6 is one aspect here.
add(senses(Id, keywords)) :- asks_about(Id, Term), reads(Term, abilities).
layered(control; name; types; supertypes; subtypes; land_types; color; keywords; size).

% Effects of resolved spells and abilities (611.2), and keyword counters (122.1b).

fixed_change(resolved(Timestamp), Timestamp, on(Object, part(Change, Duration, Env, 1..Copies)),
        Change) :-
    task(list_effects), effect(Timestamp, Env, modify(Object, Change), Duration, Copies).
fixed_change(counter(Object, Keyword, N), Timestamp, on(Object, counter), gain(keyword(Keyword))) :-
    task(list_effects), keyword_counter(Object, Keyword, N),
    Timestamp = #max { 0; Stamp : timestamp(counter(Object, Keyword, N), Stamp) }.

listed_change(Id, Part, Change) :- fixed_change(Id, _, Part, Change).
classify_change(Change) :- fixed_change(_, _, _, Change).
add(modifier(Id, Timestamp)) :- fixed_change(Id, Timestamp, _, _).

% The layers.

add(due(Layer, Id, Part, Change)) :- listed_change(Id, Part, Change), layer_of(Change, Layer).

layer_needed(Layer) :- task(list_effects), listed_change(_, _, Change), layer_of(Change, Layer).
% A static ability that is granted in layer 6 may have effects in layer 7.
layer_needed(base_sizes; boosts; switches) :-
    task(list_effects), listed_change(_, _, gain(static(_); defining(_))).

next(Rank, layer(Layer)) :- layer_needed(Layer), layer_rank(Layer, Rank).
next(41, follow_types) :- task(list_effects).
next(72, adjust_size) :- task(list_effects).
