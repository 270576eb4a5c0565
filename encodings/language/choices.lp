% Choices made while an effect is applied (608.2d), in turn order if several players choose (101.4).
%
% Tasks:   choose(Variable, Who, Quantity, Filter),
%          choose_at_random(Variable, Who, Quantity, Filter),
%          choose_for(Player, How, Variable, Quantity, Filter),
%          choose_number(Variable, Who, Quantity), flip(Won, Lost), name_a/2,
%          one_of(Who, First, Second), seq/2
% Reads:   basic_land_type/3, mentioned_quality/1, pick_between/2, printed/2, recalls_choice/1,
%          ruled/4, twin/2
% Derives: bounds_of/2, chosen_in/2, falls_short, one_pick/1, picked(X), several_choices/1
%          apnap(Player, Rank): turn order, in which the active player is 0
%          at_least(Context, Quantity, N), at_most(Context, Quantity, N): given
%              bounds_of(Context, Quantity)
% Stores:  is/2

#defined twin/2.

Least { picked(X) : option(X) } Most :- pick_between(Least, Most).
chose(picked(X)) :- picked(X).
% Of interchangeable objects, the first ones stand for all.
:- picked(obj(Card, N)), twin(Earlier, obj(Card, N)), option(Earlier), not picked(Earlier).

% 101.4
apnap(p(Seat), (Seat - Active + Seats) \ Seats) :-
    seat(p(Seat)), active(p(Active)), Seats = #count{Player : seat(Player)}.

evaluate(Context, not_below_zero(Amount)) :- bounds_of(Context, (exactly(Amount); up_to(Amount))).
at_least(Context, exactly(Amount), N) :-
    bounds_of(Context, exactly(Amount)), value(Context, not_below_zero(Amount), N).
at_most(Context, exactly(Amount), N) :- at_least(Context, exactly(Amount), N).
at_least(Context, up_to(Amount), 0) :- bounds_of(Context, up_to(Amount)).
at_most(Context, up_to(Amount), N) :-
    bounds_of(Context, up_to(Amount)), value(Context, not_below_zero(Amount), N).
at_least(Context, between(Least, Most), Least) :- bounds_of(Context, between(Least, Most)).
at_most(Context, between(Least, Most), Most) :- bounds_of(Context, between(Least, Most)).
at_least(Context, any_number, 0) :- bounds_of(Context, any_number).
at_most(Context, any_number, #sup) :- bounds_of(Context, any_number).

choosing(Variable, Who, Quantity, Filter, freely) :- task(choose(Variable, Who, Quantity, Filter)).
choosing(Variable, Who, Quantity, Filter, at_random) :-
    task(choose_at_random(Variable, Who, Quantity, Filter)).
rebind(Variable) :- choosing(Variable, _, _, _, _).
select(here, Who) :- choosing(_, Who, _, _, _).
next(Rank, choose_for(Player, How, Variable, Quantity, Filter)) :-
    choosing(Variable, Who, Quantity, Filter, How), selected(here, Who, Player),
    apnap(Player, Rank).

% 101.4c: where each player has several choices to make, one makes all theirs before the next does.
several_choices(Who) :-
    task(seq(choose(_, Who, _, _), seq(choose(_, Who, _, _), _))), Who = (players; opponents).
choices_from(Who, 1, seq(First, Rest)) :- several_choices(Who), task(seq(First, Rest)).
choices_from(Who, N + 1, Rest) :- choices_from(Who, N, seq(choose(_, Who, _, _), Rest)).
nth_choice(N, Variable, Quantity, Filter) :-
    choices_from(Who, N, seq(choose(Variable, Who, Quantity, Filter), _)).
rebind(Variable) :- nth_choice(_, Variable, _, _).
select(here, Who) :- several_choices(Who).
next((1, Rank, N), choose_for(Player, freely, Variable, Quantity, Filter)) :-
    nth_choice(N, Variable, Quantity, Filter), several_choices(Who), selected(here, Who, Player),
    apnap(Player, Rank).
next((2, 0, 0), Rest) :- choices_from(_, N, Rest), not nth_choice(N, _, _, _).

decider(Player) :- task(choose_for(Player, freely, _, _, _)).
decider(chance) :- task(choose_for(_, at_random, _, _, _)).
select(env(chooser, Player, here), all(Filter)) :- task(choose_for(Player, _, _, _, Filter)).
bounds_of(env(chooser, Player, here), Quantity) :- task(choose_for(Player, _, _, Quantity, _)).
option(X) :-
    task(choose_for(Player, _, _, _, Filter)), selected(env(chooser, Player, here), all(Filter), X).
bind(Variable, X) :- task(choose_for(_, _, Variable, _, _)), picked(X).

% 609.3: with too few to choose from, as many as possible are chosen.
wanted_and_offered(Least, Most, Offered) :-
    task(choose_for(Player, _, _, Quantity, _)),
    at_least(env(chooser, Player, here), Quantity, Least),
    at_most(env(chooser, Player, here), Quantity, Most), Offered = #count{X : option(X)}.
pick_between(Fewest, Most) :-
    wanted_and_offered(Least, Most, Offered), Fewest = #min{Least; Offered}.
falls_short :- wanted_and_offered(Least, _, Offered), Offered < Least.

% The remaining choices are of exactly one option.
one_pick(Who) :- task(choose_number(_, Who, _); name_a(Who, _); one_of(Who, _, _)).
select(here, Who) :- one_pick(Who).
decider(Player) :- one_pick(Who), selected(here, Who, Player).
pick_between(1, 1) :- one_pick(Who), selected(here, Who, _), option(_).

bounds_of(here, Quantity) :- task(choose_number(_, _, Quantity)).
option(Least..Most) :-
    task(choose_number(_, _, Quantity)), at_least(here, Quantity, Least),
    at_most(here, Quantity, Most), Most != #sup.
undecided(unbounded_choice) :- task(choose_number(_, _, any_number)).
rebind(Variable) :- task(choose_number(Variable, _, _)).
bind(Variable, N) :- task(choose_number(Variable, _, _)), picked(N).

option(alternative(1..2)) :- task(one_of(_, _, _)).
next(1, First) :- task(one_of(_, First, _)), picked(alternative(1)).
next(1, Second) :- task(one_of(_, _, Second)), picked(alternative(2)).

% 105.4, 205.3m, 305.6. Every creature type that the scenario never names is the same choice.
option(color(w; u; b; r; g)) :- task(name_a(_, color)).
option(color(Color)) :-
    task(name_a(_, color_other_than(Barred))), Color = (w; u; b; r; g), Color != Barred.
option(subtype(land, Name)) :- task(name_a(_, basic_land_type)), basic_land_type(Name, _, _).
option(subtype(creature, Name)) :-
    task(name_a(_, creature_type)), mentioned_quality(subtype(creature, Name)).
option(subtype(creature, "another type")) :- task(name_a(_, creature_type)).
option(subtype(creature, Name)) :-
    task(name_a(_, creature_type_other_than(Barred))), mentioned_quality(subtype(creature, Name)),
    Name != Barred.
option(subtype(creature, "another type")) :- task(name_a(_, creature_type_other_than(_))).
option(Player) :- task(name_a(_, player)), playing(Player).
option(Player) :- task(name_a(_, opponent)), playing(Player), not decider(Player).

% 607.2d: the source remembers it, in place of an earlier choice of the same kind.
naming_for(Source) :- task(name_a(_, _)), bound(self, Source).
del(is(Source, chosen(Old))) :- naming_for(Source), is(Source, chosen(Old)), option(Old).
add(is(Source, chosen(New))) :- naming_for(Source), picked(New).
next(1, refresh) :- naming_for(_).

% What the same resolution sets up keeps this choice, whatever is chosen for the source later.
del(bound(chosen, Old)) :- naming_for(_), bound(chosen, Old), option(Old).
bind(chosen, New) :- naming_for(_), picked(New).
context(Context) :- recalls_choice(Context).
chosen_in(Context, Chosen) :- recalls_choice(Context), binding(Context, chosen, Chosen).
chosen_in(Context, Chosen) :-
    recalls_choice(Context), binding(Context, self, Source), is(Source, chosen(Chosen)),
    not binding(Context, chosen, _).

% 705.2
decider(chance) :- task(flip(_, _)).
option(flip(won; lost)) :- task(flip(_, _)).
pick_between(1, 1) :- task(flip(_, _)).
next(1, Won) :- task(flip(Won, _)), picked(flip(won)).
next(1, Lost) :- task(flip(_, Lost)), picked(flip(lost)).
% With two coins there are four results, and in two of them the player picks which coin counts.
extra_coin(Id) :- task(flip(_, _)), bound(you, Player), ruled(Player, flips_extra_coin, _, Id).
option(flips_differ(1..2)) :- extra_coin(_).
next(1, one_of(you, Won, Lost)) :- task(flip(Won, Lost)), picked(flips_differ(_)).
undecided(extra_coins) :- extra_coin(Id), extra_coin(Other), Id < Other.
% The flip does not say whose it is.
undecided(extra_coins) :-
    task(flip(Won, _)), ruled(_, flips_extra_coin, _, _), not flipped_by_you(Won).
flipped_by_you(Won) :- task(flip(Won, _)), Won = (report(_, you); seq(report(_, you), _)).

% 201.4: every name that no card of the scenario has is the same choice.
name_on_offer(Face, Name) :-
    task(name_a(_, (card_name; nonland_card_name))), printed(Face, name(Name)).
option(name(Name)) :- name_on_offer(_, Name), task(name_a(_, card_name)).
option(name(Name)) :- name_on_offer(Face, Name), not printed(Face, type(land)).
option(name("another name")) :- task(name_a(_, (card_name; nonland_card_name))).
