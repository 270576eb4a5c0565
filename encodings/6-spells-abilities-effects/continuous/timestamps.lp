% Timestamps (613.7). Only those that can matter are kept, and as ranks, so that equal states merge.
%
% Tasks:   refresh, timestamps
% Reads:   apnap/2, conjunct/3, layer_of/2, needs_timestamp/1, new_counters/4, order_free/1,
%          sizes_hands/1, static_change/3, static_part/3, this_turn/1
% Derives: classify_change/1, counter_keyword/2, take_apart/1
% Stores:  timestamp(Holder, N): a holder is an object or counter(Object, Keyword, N)
%          keyword_counter(Object, Keyword, N): until the refresh ends
%          effect/5: renumbered

% 122.1b
counter_keyword("flying", flying; "first strike", first_strike; "double strike", double_strike).
counter_keyword("deathtouch", deathtouch; "haste", haste; "hexproof", hexproof).
counter_keyword("indestructible", indestructible; "lifelink", lifelink; "menace", menace).
counter_keyword("reach", reach; "trample", trample; "vigilance", vigilance).

add(keyword_counter(Object, Keyword, N)) :-
    task(refresh), is(Object, counters(named(Name), N)), counter_keyword(Name, Keyword),
    not former(Object, _).

% 613.7c: removing some of them leaves the timestamp of the rest.
add(timestamp(counter(Object, Keyword, Left), Timestamp)) :-
    new_counters(Object, named(Name), Held, Left), Left < Held, counter_keyword(Name, Keyword),
    timestamp(counter(Object, Keyword, Held), Timestamp).

undecided(counter_not_played(Name)) :-
    task(refresh), is(_, counters(named(Name), _)), Name = ("decayed"; "exalted"; "shadow").

% What a holder does whose result hangs on order. 613.7c: one more counter makes a new holder.
sequenced(Source, Change) :-
    task(timestamps), static_change(of(Source, _, Path), _, Change), Path != defining,
    layer_of(Change, _), not order_free(Change).
sequenced(counter(Object, Keyword, N), gain(keyword(Keyword))) :-
    task(timestamps), keyword_counter(Object, Keyword, N), not order_free(gain(keyword(Keyword))).
classify_change(gain(keyword(Keyword))) :- task(timestamps), keyword_counter(_, Keyword, _).

needs_timestamp(Holder) :- sequenced(Holder, _).
needs_timestamp(Source) :- sizes_hands(Source).
% 702.26d: phasing does not renew a timestamp.
needs_timestamp(Object) :- task(timestamps), zone(Object, phased_out), timestamp(Object, _).

% 613.7a: nor does being a copy for a while.
needs_timestamp(covered(Object, Face)) :-
    task(timestamps), timestamp(covered(Object, Face), _), is(Object, own_face(_)), zone(Object, _).

% 613.7a: any permanent might be granted a static ability, and be newer than what grants it.
grantable(Effect) :- task(timestamps), static_part(_, _, gain(static(Effect))).
grantable(Change) :- grantable(Effect), conjunct(Effect, _, modify(_, Change)).
take_apart(Term) :- grantable(Term).
grantable_change(Change) :- grantable(Term), conjunct(Term, _, Change).
classify_change(Change) :- grantable_change(Change).
needs_timestamp(Permanent) :-
    grantable_change(Change), layer_of(Change, _), not order_free(Change),
    zone(Permanent, (battlefield; entering)).

timestamp_in_use(Timestamp) :- needs_timestamp(Holder), timestamp(Holder, Timestamp).
timestamp_in_use(Timestamp) :-
    task(timestamps), effect(Timestamp, _, (modify(_, _); copies(_, _)), _, _), Timestamp > 0.

% The key of a granted ability holds a timestamp, so none changes while the turn remembers one.
numbers_frozen :-
    task(timestamps),
    this_turn(activated(_, key(3, _)); has_triggered(of(_, key(3, _)));
              permission_used(of(_, key(3, _), _))).

timestamp_rank(Timestamp, Timestamp) :- timestamp_in_use(Timestamp), numbers_frozen.
timestamp_rank(Timestamp, Rank) :-
    timestamp_in_use(Timestamp), not numbers_frozen,
    Rank = #count { Other : timestamp_in_use(Other), Other <= Timestamp }.

del(timestamp(Holder, Timestamp)) :- task(timestamps), timestamp(Holder, Timestamp).
add(timestamp(Holder, Rank)) :-
    needs_timestamp(Holder), timestamp(Holder, Timestamp), timestamp_rank(Timestamp, Rank).

renumbered(effect(Timestamp, Env, modify(Object, Change), Duration, Copies), Rank) :-
    timestamp_rank(Timestamp, Rank),
    effect(Timestamp, Env, modify(Object, Change), Duration, Copies).
renumbered(effect(Timestamp, Env, copies(Object, Face), Duration, Copies), Rank) :-
    timestamp_rank(Timestamp, Rank), effect(Timestamp, Env, copies(Object, Face), Duration, Copies).

del(Effect) :- renumbered(Effect, _).
add(effect(Rank, Env, Effect, Duration, Copies)) :-
    renumbered(effect(_, Env, Effect, Duration, Copies), Rank).

% 613.7m: holders that get timestamps at once get them in APNAP order, each player ordering their
% own.
unstamped(Holder) :- needs_timestamp(Holder), not timestamp(Holder, _).

stamp_orderer(Holder, Player) :- unstamped(Holder), has(Holder, controller(Player)).
stamp_orderer(counter(Object, Keyword, N), Player) :-
    unstamped(counter(Object, Keyword, N)), has(Object, controller(Player)).

stamp_turn(Holder, Turn) :- stamp_orderer(Holder, Player), apnap(Player, Turn).

% The order is a real choice only if one effect can override another.
overrides(Holder, Change, Layer) :-
    unstamped(Holder), sequenced(Holder, Change), layer_of(Change, Layer), not only_adds(Change).
only_adds(add(Quality)) :- sequenced(_, add(Quality)).
only_adds(gain(Ability)) :- sequenced(_, gain(Ability)).

clashes(Holder, Other) :-
    overrides(Holder, Change, Layer), stamp_orderer(Holder, Player), stamp_orderer(Other, Player),
    sequenced(Other, Unlike), layer_of(Unlike, Layer), not sequenced(Holder, Unlike).
clashes(Holder, Other) :-
    sizes_hands(Holder), sizes_hands(Other), Holder != Other, stamp_orderer(Holder, Player),
    stamp_orderer(Other, Player).
stamp_disputed(Holder; Other) :- clashes(Holder, Other).

first_disputed_turn(First) :-
    stamp_disputed(_), First = #min { Turn : stamp_disputed(H), stamp_turn(H, Turn) }.
may_stamp_next(Holder) :-
    stamp_disputed(Holder), stamp_turn(Holder, Turn), first_disputed_turn(Turn).

stamps_now(Holder, Turn) :-
    stamp_turn(Holder, Turn), not stamp_disputed(Holder), Turn <= First :
    first_disputed_turn(First).

last_rank(Last) :- task(timestamps), Last = #max { 0; Rank : timestamp_rank(_, Rank) }.

add(timestamp(Holder, Last + Place)) :-
    stamps_now(Holder, Turn), last_rank(Last),
    Place = #count { Other : stamps_now(Other, Before), (Before, Other) <= (Turn, Holder) }.

1 { stamps_next(Holder) : may_stamp_next(Holder) } 1 :- first_disputed_turn(_).

decider(Player) :- may_stamp_next(Holder), stamp_orderer(Holder, Player).
chose(earlier_timestamp(Holder)) :- stamps_next(Holder).
add(timestamp(Holder, Last + Others + 1)) :-
    stamps_next(Holder), last_rank(Last), Others = #count { Other : stamps_now(Other, _) }.
next(1, timestamps) :- first_disputed_turn(_).
