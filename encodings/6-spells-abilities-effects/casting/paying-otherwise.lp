% Paying for part of a cost without mana: convoke (702.51), delve (702.66), improvise (702.126)
% and waterbend (701.67).
%
% The helpers are picked first, so that the rest of the cost is known, and used last, because mana
% abilities come before any payment (601.2g).
%
% Tasks:   announce_halves/3, choose_repeats/2, choose_x/1, count_mana, delve(N), limit_mana,
%          pay_due/1, pick_helpers, use_helpers
% Reads:   charged/2, evaluate/2, from_spell/2, limiting_cost/1, mana_ability/2, mana_charged,
%          numbered_part/3, pick_between/2, stack_copy/3, subtest/3, total_locked, twin/2
% Derives: delvable(Card), doubt/2, graveyard_may_grow, paid_with_help(Player, Keyword), passes/3,
%          propose/2, stands_in_for_mana/2, value/3
% Stores:  helping(Object), is/2, to_delve(N), waterbending/2
%          owed(Symbol, N): less what the helpers pay

local(helping; to_delve; waterbending).

seeking_helpers :- task(pay_due(spell); announce_halves(_, _, _); pick_helpers).
seeking_helpers :- task(choose_x(spell); choose_repeats(_, _); limit_mana; count_mana; delve(_)).
paid_with_help(Player, Keyword) :-
    seeking_helpers, bound(self, Spell), has(Spell, keyword(named(Keyword))), zone(Spell, stack),
    bound(you, Player), Keyword = ("convoke"; "delve"; "improvise").

% 701.67a, 701.67b
evaluate(here, Amount) :- charged(_, waterbend(Amount)).
add(waterbending(Key, N)) :- charged(Key, waterbend(Amount)), value(here, Amount, N), mana_charged.
forget(waterbending) :- task(pick_helpers).
may_waterbend :- task(pay_due(_); choose_x(_)), numbered_part(_, _, waterbend(_)).
may_waterbend :- task(announce_halves(_, _, _); pick_helpers), waterbending(_, _).
paid_with_help(Player, "waterbend") :- may_waterbend, bound(payer, Player).
paid_with_help(Player, "waterbend") :- may_waterbend, bound(you, Player), not bound(payer, _).

next(after_events, pick_helpers; main_action + 1, use_helpers) :-
    total_locked, paid_with_help(_, _).

tappable_by(Player, Object) :-
    paid_with_help(Player, _), has(Object, controller(Player)), zone(Object, battlefield),
    not is(Object, tapped).
convoker(Object) :-
    paid_with_help(Player, "convoke"), tappable_by(Player, Object), has(Object, type(creature)).
helper(Object) :- convoker(Object).
improviser(Object) :-
    paid_with_help(Player, "improvise"), tappable_by(Player, Object), has(Object, type(artifact)).
helper(Object) :- improviser(Object).
helper(Object) :-
    paid_with_help(Player, "waterbend"), tappable_by(Player, Object),
    has(Object, type(artifact; creature)).
stands_in_for_mana(Object, 1) :- limiting_cost(_), helper(Object).

% A mana ability may fill the graveyard, so of the cards to delve only the number is picked first.
% 111.6: a token that was sacrificed for mana is there too, but it is no card.
delvable(Card) :-
    paid_with_help(Player, "delve"), zone(Card, graveyard), is(Card, owner(Player)),
    not is(Card, token).
stands_in_for_mana(Card, 1) :- limiting_cost(_), delvable(Card).
mana_text(Cost; Instruction) :-
    paid_with_help(Player, "delve"), mana_ability(Source, Key), has(Source, controller(Player)),
    ability(Source, Key,
        (activated(Cost, Instruction, _); from(_, activated(Cost, Instruction, _)))).
graveyard_may_grow :- mana_text(Text), writes(Text, graveyard).
graveyard_may_grow :- mana_text(Text), not footprint(Text).
delve_option(0) :- task(pick_helpers).
delve_option(1..Most) :-
    task(pick_helpers), owed(generic, Due), Cards = #count { Card : delvable(Card) },
    Most = #min { Due; Cards : not graveyard_may_grow }.
{ delving(N) : delve_option(N) } = 1 :- task(pick_helpers).
add(to_delve(N)) :- delving(N), N > 0.
next(main_action, delve(N)) :- task(use_helpers), to_delve(N).
forget(to_delve) :- task(use_helpers).

decider(Player) :- task(delve(_)), bound(you, Player).
option(Card) :- task(delve(_)), delvable(Card).
pick_between(N, N) :- task(delve(N)), #count { Card : option(Card) } >= N.
illegal("118.3", cannot_be_done_in_full) :- task(delve(N)), not pick_between(N, N).
propose(move(Card, exile, effect), 1) :- task(delve(_)), picked(Card).

can_cover(Object, generic) :- helper(Object).
can_cover(Object, (Color; phyrexian(Color))) :-
    convoker(Object), has(Object, color(Color)).
can_cover(Object, hybrid(Left, Right)) :-
    can_cover(Object, (Left; Right)), owed(hybrid(Left, Right), _).

{ covers(Object, Symbol) : can_cover(Object, Symbol), owed(Symbol, _) } 1 :-
    task(pick_helpers), helper(Object).
helps(Object) :- covers(Object, _).
:- helps(Object), twin(Earlier, Object), not helps(Earlier).
:- task(pick_helpers), Most = #sum { N, Key : waterbending(Key, N) },
    #count { Object : helps(Object), not convoker(Object), not improviser(Object) } > Most.
still_owed(Symbol, N - Covered) :-
    task(pick_helpers), owed(Symbol, N),
    Covered = #sum { 1, Object : covers(Object, Symbol); Cards : delving(Cards), Symbol = generic }.
:- still_owed(_, N), N < 0.

decider(Player) :- task(pick_helpers), paid_with_help(Player, _).
chose(delves(Cards)) :- delving(Cards), Cards > 0.
chose(pays_with(Object)) :- helps(Object).
chose(leaves_to_pay(Symbol, N)) :- still_owed(Symbol, N), N > 0, Symbol != generic.
del(owed(Symbol, N)) :- task(pick_helpers), owed(Symbol, N).
add(owed(Symbol, N)) :- still_owed(Symbol, N), N > 0.
add(helping(Object); bound(reserved, Object)) :- helps(Object).

used_helper(Object) :- task(use_helpers), helping(Object).
forget(helping) :- task(use_helpers).
propose(tap(Object), 1) :- used_helper(Object).
illegal("118.3", cannot_be_done_in_full) :- used_helper(Object), not zone(Object, _).
illegal("118.3", already_tapped(Object)) :- used_helper(Object), is(Object, tapped).

% 702.51c, 400.7d
add(is(Spell, convoked_by(Object))) :-
    used_helper(Object), read_anywhere(casting_record), bound(self, Spell),
    has(Spell, keyword(named("convoke"))), has(Object, type(creature)).
add(is(Copy, convoked_by(Object))) :-  % 707.10
    stack_copy(Original, Copy, _), is(Original, convoked_by(Object)).
add(is(Permanent, convoked_by(Object))) :-
    from_spell(Spell, Permanent), is(Spell, convoked_by(Object)).
look_up(Context, Reference) :- subtest(Context, convoked(Reference), _).
passes(Context, convoked(Reference), X) :-
    subtest(Context, convoked(Reference), X), refers(Context, Reference, Spell),
    is(Spell, convoked_by(X)).
doubt(Context, rule_not_encoded("608.2h")) :-
    subtest(Context, convoked(Reference), _), refers(Context, Reference, Spell),
    is(Spell, convoked_by(X)), former(X, _).
look_up(Context, Reference) :- evaluate(Context, convokers(Reference)).
value(Context, convokers(Reference), Count) :-
    evaluate(Context, convokers(Reference)),
    Count = #count { X : refers(Context, Reference, Spell), is(Spell, convoked_by(X)) }.
