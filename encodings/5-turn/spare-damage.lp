% One division of combat damage for each set of blockers that it is lethal to (510.1c).
%
% The others differ only in the damage that is marked on blockers. If anything turns out to read
% that, the step signals it, and the search starts again with every division (docs/search.md).
%
% Tasks:   check_objects, clean_up, divide_damage/3
% Reads:   apportioned/2, blocks_several/1, holds_off/2, in_sight/1, lethal_share/2,
%          listening_for/3, more_to_share, next_to_share/1, pending/2, recalled/1, replacer/4,
%          role/3, setting/1, strength/2, watch/2
% Derives: possible_share/2, sparing: the shares on offer are those of this file
% Stores:  is(Blocker, spared(Attacker, Toughness)): it could have been assigned another amount
%          first_share(Attacker, lethal/harmless): until its last share

% 120.3c-e, 702.4b: it must come down to damage that is marked once, by one source.
amounts_count(Attacker) :-
    strength(Attacker, _), has(Attacker, keyword(infect; wither; double_strike)).
amounts_count(Attacker) :- holds_off(Blocker, Attacker), blocks_several(Blocker).
amounts_count(Attacker) :- strength(Attacker, _), mentioned(lethal_by_power).
amounts_count(Attacker) :- holds_off(Blocker, Attacker), has(Blocker, type(planeswalker; battle)).
amounts_count(Attacker) :-
    holds_off(Blocker, Attacker), is(Blocker, damage(Marked)), has(Blocker, toughness(Toughness)),
    Marked >= Toughness.
spares(Attacker) :-
    setting(spare_damage), strength(Attacker, _), not amounts_count(Attacker),
    #count { Blocker : holds_off(Blocker, Attacker) } > 1.
add(is(Blocker, spared(Attacker, Toughness))) :-
    spares(Attacker), holds_off(Blocker, Attacker), has(Blocker, toughness(Toughness)).
signal(abstracts) :- spares(_).
del(is(Blocker, spared(Attacker, Toughness))) :-
    task(clean_up), is(Blocker, spared(Attacker, Toughness)).

sparing :-
    task(divide_damage(Attacker, _, _)), next_to_share(Blocker), is(Blocker, spared(Attacker, _)).
up_for_share(Blocker, Amount, Lethal, Manner) :-
    sparing, task(divide_damage(_, Amount, Manner)), next_to_share(Blocker), more_to_share,
    lethal_share(Blocker, Lethal).
later_lethal(Lethal) :- sparing, lethal_share(Blocker, Lethal), not next_to_share(Blocker).

% A division is lethal to all that it assigns damage to, or to none. Its first share says which.
division_is(Kind) :- sparing, task(divide_damage(Attacker, _, _)), first_share(Attacker, Kind).
opening_share(Attacker, Share, Lethal) :-
    task(divide_damage(Attacker, _, _)), up_for_share(Blocker, _, Lethal, freely),
    apportioned(Blocker, Share), Share > 0, not division_is(_).
add(first_share(Attacker, lethal)) :- opening_share(Attacker, Share, Lethal), Share >= Lethal.
add(first_share(Attacker, harmless)) :- opening_share(Attacker, Share, Lethal), Share < Lethal.
forget(first_share) :- sparing, not more_to_share.

% Each blocker of the set gets lethal damage, and the last of them all that is left.
possible_share(Blocker, Lethal) :- up_for_share(Blocker, _, Lethal, lethally).
may_be_lethal(Blocker, Amount, Lethal) :-
    up_for_share(Blocker, Amount, Lethal, freely), not division_is(harmless).
possible_share(Blocker, Amount) :- may_be_lethal(Blocker, Amount, Lethal), Amount >= Lethal.
possible_share(Blocker, Lethal) :-
    may_be_lethal(Blocker, Amount, Lethal), later_lethal(Next), Amount >= Lethal + Next.
possible_share(Blocker, 0) :- may_be_lethal(Blocker, Amount, _), later_lethal(Next), Amount >= Next.
possible_share(Blocker, 0) :- up_for_share(Blocker, 0, _, freely).
% The set may be empty.
possible_share(Blocker, Share) :-
    up_for_share(Blocker, Amount, Lethal, freely), not division_is(lethal),
    Share = #min { Lethal - 1; Amount },
    Amount <= #sum { Needed - 1, Other : lethal_share(Other, Needed) }.
% Each blocker is dealt damage in some line, so whatever watches for that shows itself.
possible_share(Blocker, (0; Amount)) :-
    up_for_share(Blocker, Amount, _, freely), not division_is(_).

% 704.5g: what is marked counts again when more is added, or when toughness changes.
signal(needs(every_division)) :-
    pending(damage(Source, Blocker, Kind), _), is(Blocker, spared(Attacker, _)),
    (Source, Kind) != (Attacker, combat).
signal(needs(every_division)) :-
    strength(Attacker, _), holds_off(Blocker, Attacker), is(Blocker, spared(_, _)).
signal(needs(every_division)) :-
    task(check_objects), is(Blocker, spared(_, Toughness)), zone(Blocker, battlefield),
    not has(Blocker, toughness(Toughness)).

% Whether a pattern could see that damage, whatever its amount and whatever else is true.
spare_event(event(Kind, Blocker, Source, Player, Amount)) :-
    in_sight(event(Kind, Blocker, Source, Player, Amount)), Kind = (damage; combat_damage),
    is(Blocker, spared(Source, _)).
could_see(Context, Kind, Event) :-
    spare_event(Event), watch(Context, Kind), role(Event, kind, Kind).
could_see(Context, where(Role, Filter, Inner), Event) :-
    watch(Context, where(Role, Filter, Inner)), could_see(Context, Inner, Event),
    role(Event, Role, X), matches(Context, Filter, X).
could_see(Context, where(amount, Filter, Inner), Event) :-
    watch(Context, where(amount, Filter, Inner)), could_see(Context, Inner, Event).
could_see(Context, provided(Condition, Inner), Event) :-
    watch(Context, provided(Condition, Inner)), could_see(Context, Inner, Event).
could_see(Context, either(First, Second), Event) :-
    watch(Context, either(First, Second)), could_see(Context, (First; Second), Event).

narrowed(Context, Inner) :-
    could_see(Context, Inner, _), watch(Context, where(_, _, Inner)).
signal(needs(every_division)) :- could_see(Context, Pattern, _), not narrowed(Context, Pattern).
% One ability's whole pattern may be a part of another's.
signal(needs(every_division)) :-
    could_see(Env, Pattern, _),
    listening_for(_, Env, (Pattern; one_or_more(Pattern); once_per(_, Pattern))).
signal(needs(every_division)) :- could_see(Env, Pattern, _), replacer(_, Env, Pattern, _).
signal(needs(every_division)) :- could_see(_, Pattern, _), recalled(Pattern).
