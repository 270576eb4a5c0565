% Costs that say which mana may be spent on them (601.2h).
%
% Tasks:   pay_mana
% Reads:   as_any_color/1, charged/2, charged_mana/3, generic_change/2, halves/4, in_palette/3,
%          mana_at_hand/2, mana_charged, mana_due/2, spendable/2, tag_says/2
% Derives: can_pay/3, palette/2, undivided/1, unspendable/1
% Stores:  owed/2
%          required_mana(Palette, Other, Most): for the generic mana beyond Other, up to Most

local(required_mana).

% 601.2f: the player has any reduction come off the part that is restricted.
add(required_mana(Palette, Other, Xs * X)) :-
    mana_charged, charged(_, spend_only_on_x(Palette)), bound(x, X),
    Xs = #sum { N, Key : charged_mana(Key, x, N) },
    Other = #sum { N, Key : generic_change(Key, N), N > 0, not charged_mana(Key, x, _) }.
add(required_mana(Palette, 0, all)) :- mana_charged, charged(_, spend_only(Palette)).
add(required_mana(none, 0, all)) :- mana_charged, charged(_, no_mana_spent).

requiring_mana(Palette, Other, Most) :-
    task(pay_mana), required_mana(Palette, Other, Most), not halves(_, _, _, _).
undivided(required) :- requiring_mana(_, _, _).
forget(required_mana) :- requiring_mana(_, _, _).
next(1, pay_mana) :- requiring_mana(_, _, _).
illegal("601.2h", not_enough_mana(Player)) :-
    requiring_mana(none, _, _), owed(_, N), N > 0, bound(you, Player).

required_part(Palette, Due, Part) :-
    requiring_mana(Palette, Other, Most), owed(generic, Due), Palette != none,
    Part = #min { Most; Due - Other }, Part > 0.
del(owed(generic, Due)) :- required_part(_, Due, _).
add(owed(generic, Due - Part)) :- required_part(_, Due, Part), Due > Part.
add(owed(only(Palette), Part)) :- required_part(Palette, _, Part).

bind(paying_for, from_source(Quality)) :- mana_charged, charged(_, spend_only_from(Quality)).
unspendable(Tag) :-
    bound(paying_for, from_source(Quality)), mana_at_hand(_, Tag),
    not tag_says(Tag, from_source(Quality)).

palette(here, Palette) :- mana_due(only(Palette), _).
can_pay(only(Palette), Type, Tag) :-
    mana_due(only(Palette), _), spendable(Type, Tag), in_palette(here, Palette, Type).
can_pay(only(Palette), Type, Tag) :-
    mana_due(only(Palette), _), spendable(Type, Tag), as_any_color(Type).
