% Whether an object or player passes a filter, by its characteristics (109.3) and status (110.5).
%
% A filter is broken into subtests. A new Test derives `passes` from its `subtest`; negation is
% applied to tests alone, which keeps the program stratified.
%
% Reads:   accepts/2, basic_land_type/3, chosen_in/2, concealed/2, consider/1, denotes/3,
%          evaluate/2, layout/2, number/3, printed/2, stat/3, test/3, unknown_card/1
% Derives: aspect/3, consider/1, doubt/2, evaluate_part/2, lost_its_host/1,
%          matches(Context, Filter, X), measure/1, passes(Context, Test, X), recalls_choice/1,
%          subtest(Context, Test, X)

subtest(Context, Filter, X) :- test(Context, Filter, X).
subtest(Context, (First; Second), X) :-
    subtest(Context, (and(First, Second); or(First, Second)), X).
subtest(Context, Test, X) :- subtest(Context, non(Test), X).

matches(Context, Test, X) :- passes(Context, Test, X).
matches(Context, anything, X) :- subtest(Context, anything, X).
matches(Context, non(Test), X) :-
    subtest(Context, non(Test), X), not passes(Context, Test, X), not concealed(Test, X).
matches(Context, and(First, Second), X) :-
    subtest(Context, and(First, Second), X), matches(Context, First, X),
    matches(Context, Second, X).
matches(Context, or(First, Second), X) :-
    subtest(Context, or(First, Second), X), matches(Context, (First; Second), X).

% 109.3: characteristics. One rule for each, so that a step reads only those that it tests.
passes(Context, type(Type), X) :- subtest(Context, type(Type), X), has(X, type(Type)).
passes(Context, supertype(Type), X) :-
    subtest(Context, supertype(Type), X), has(X, supertype(Type)).
passes(Context, subtype(Type, Name), X) :-
    subtest(Context, subtype(Type, Name), X), has(X, subtype(Type, Name)).
passes(Context, subtype(creature, Name), X) :-
    subtest(Context, subtype(creature, Name), X), has(X, every_creature_type).
passes(Context, color(Color), X) :- subtest(Context, color(Color), X), has(X, color(Color)).
passes(Context, name(Name), X) :- subtest(Context, name(Name), X), has(X, name(Name)).
passes(Context, keyword(Word), X) :- subtest(Context, keyword(Word), X), has(X, keyword(Word)).
passes(Context, keyword(hexproof), X) :-  % 702.11e
    subtest(Context, keyword(hexproof), X), has(X, keyword(named("hexproof from"))).

% 105.2a-c
passes(Context, colorless, obj(Card, N)) :-
    subtest(Context, colorless, obj(Card, N)), not has(obj(Card, N), color(_)),
    not unknown_card(obj(Card, N)).
passes(Context, monocolored, X) :-
    subtest(Context, monocolored, X), #count{Color : has(X, color(Color))} = 1.
passes(Context, multicolored, X) :-
    subtest(Context, multicolored, X), #count{Color : has(X, color(Color))} > 1.

% 110.4a, 108.2, 111.1, 112.1
passes(Context, permanent, X) :-
    subtest(Context, permanent, X),
    has(X, type(artifact; battle; creature; enchantment; land; planeswalker)).
passes(Context, permanent, X) :- subtest(Context, permanent, X), zone(X, battlefield).
passes(Context, card, X) :- subtest(Context, card, X), is(X, card(_)).
passes(Context, token, X) :- subtest(Context, token, X), is(X, token).
passes(Context, player, p(Seat)) :- subtest(Context, player, p(Seat)).
passes(Context, spell, X) :-
    subtest(Context, spell, X), whereabouts(X, stack), not is(X, stack_ability).

% 608.2h, 614.12: an object that has left is tested where it was, and one entering where it will be.
whereabouts(Object, Zone) :- zone(Object, Zone).
whereabouts(Object, Zone) :- former(Object, Zone).
whereabouts(Object, battlefield) :- zone(Object, entering).
passes(Context, zone(Zone), X) :- subtest(Context, zone(Zone), X), whereabouts(X, Zone).

passes(Context, tapped, X) :- subtest(Context, tapped, X), is(X, tapped).
passes(Context, summoning_sick, X) :- subtest(Context, summoning_sick, X), is(X, summoning_sick).
passes(Context, attacking, X) :- subtest(Context, attacking, X), is(X, attacking(_)).
passes(Context, blocking, X) :- subtest(Context, blocking, X), is(X, blocking(_)).
passes(Context, blocked, X) :- subtest(Context, blocked, X), is(X, blocked).

look_up(Context, Reference) :-
    subtest(Context, (is(Reference); controlled_by(Reference); owned_by(Reference);
                    attached_to(Reference); shares(_, Reference)), _).
passes(Context, is(Reference), X) :-
    subtest(Context, is(Reference), X), denotes(Context, Reference, X).
passes(Context, controlled_by(Reference), X) :-
    subtest(Context, controlled_by(Reference), X), refers(Context, Reference, Player),
    has(X, controller(Player)).
passes(Context, owned_by(Reference), X) :-
    subtest(Context, owned_by(Reference), X), refers(Context, Reference, Player),
    is(X, owner(Player)).
passes(Context, attached_to(Reference), X) :-
    subtest(Context, attached_to(Reference), X), refers(Context, Reference, Host),
    is(X, attached_to(Host)).

subtest(Context, Filter, Host) :-
    subtest(Context, attached_to_a(Filter), X), is(X, attached_to(Host)).
matches(Context, attached_to_a(Filter), X) :-
    subtest(Context, attached_to_a(Filter), X), is(X, attached_to(Host)),
    matches(Context, Filter, Host), not lost_its_host(X).
% 701.3d: it is unattached at once, though it remembers its host until state-based actions.
lost_its_host(X) :- zone(X, battlefield), is(X, attached_to(Host)), former(Host, _).
subtest(Context, Filter, Attached) :-
    subtest(Context, hosting(Filter), X), bears(X, Attached).
matches(Context, hosting(Filter), X) :-
    subtest(Context, hosting(Filter), X), bears(X, Attached), matches(Context, Filter, Attached).

passes(Context, enchanted, X) :-
    subtest(Context, enchanted, X), bears(X, Aura), has(Aura, subtype(enchantment, "Aura")).

% 608.2h: a permanent that has left still has what was attached to it then.
bears(X, Attached) :- is(Attached, attached_to(X)), zone(Attached, battlefield).
bears(X, Attached) :- is(X, left_with(Attached)).
passes(Context, attached_to(Reference), X) :-
    subtest(Context, attached_to(Reference), X), refers(Context, Reference, Host),
    is(Host, left_with(X)).
% A count finds only objects that still exist.
doubt(Context, rule_not_encoded("608.2h")) :-
    evaluate(Context, count(_)), subtest(Context, attached_to(Reference), _),
    refers(Context, Reference, Host), is(Host, left_with(Attached)), former(Attached, _).

measure(Stat) :- subtest(_, stat(Stat, _, _), _).
evaluate_part(Context, Simple) :- subtest(Context, stat(_, _, Simple), _).
stat_pair(Context, stat(Stat, Comparison, Simple), X, Comparison, Own - Other) :-
    subtest(Context, stat(Stat, Comparison, Simple), X), number(Context, Simple, Other),
    Own = #sum{N : stat(X, Stat, N)}, not concealed(stat(Stat, Comparison, Simple), X).
passes(Context, Test, X) :-
    stat_pair(Context, Test, X, Comparison, Difference), accepts(Comparison, Sign),
    Sign = #max{-1; 0 : Difference = 0; 1 : Difference > 0}.
passes(Context, Test, X) :- stat_pair(Context, Test, X, same_parity, Gap), Gap \ 2 = 0.

% 607.2d: "the chosen" is what was chosen for the source.
recalls_choice(Context) :- subtest(Context, has_chosen(_), _).
passes(Context, has_chosen(color), X) :-
    subtest(Context, has_chosen(color), X), chosen_in(Context, color(Color)),
    has(X, color(Color)).
passes(Context, has_chosen(Choice), X) :-
    subtest(Context, has_chosen(Choice), X), chosen_in(Context, subtype(Type, Name)),
    has(X, subtype(Type, Name)),
    (Choice, Type) = ((creature_type, creature); (basic_land_type, land)).
passes(Context, has_chosen(creature_type), X) :-
    subtest(Context, has_chosen(creature_type), X),
    chosen_in(Context, subtype(creature, _)), has(X, every_creature_type).

consider(Aspect) :- subtest(_, shares(Aspect, _), _).
aspect(X, color, Color) :- consider(color), has(X, color(Color)).
aspect(X, card_type, Type) :- consider(card_type), has(X, type(Type)).
aspect(X, name, Name) :- consider(name), has(X, name(Name)).
aspect(X, creature_type, Name) :- consider(creature_type), has(X, subtype(creature, Name)).
aspect(X, creature_type, Name) :-
    consider(creature_type), has(X, every_creature_type), has(_, subtype(creature, Name)).
aspect(X, creature_type, any_other) :- consider(creature_type), has(X, every_creature_type).
passes(Context, shares(Aspect, Reference), X) :-
    subtest(Context, shares(Aspect, Reference), X), refers(Context, Reference, Other),
    aspect(X, Aspect, Value), aspect(Other, Aspect, Value).

% 715.2a: it has the alternative characteristics, whether or not it is using them.
passes(Context, has_adventure, X) :-
    subtest(Context, has_adventure, X), face(X, f(Name, _)), layout(Name, "adventure"),
    not printed(f(Name, 2), subtype(instant, "Omen")).

% 201.4
passes(Context, has_chosen(card_name), X) :-
    subtest(Context, has_chosen(card_name), X), chosen_in(Context, name(Name)),
    has(X, name(Name)).

aspect(X, power, N) :- consider(power), has(X, power(N)).

% 305.6
aspect(X, basic_land_type, Name) :-
    consider(basic_land_type), has(X, subtype(land, Name)), basic_land_type(Name, _, _).
