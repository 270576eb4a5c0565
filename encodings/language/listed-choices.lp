% Choosing among listed qualities or words, or a card name of some kind (201.4, 607.2d, 614.12c).
%
% choices.lp makes the choice and remembers it.
%
% Tasks:   begin, name_a/2
% Reads:   chosen_in/2, printed/2, printed_ability/3, replacer/4, subtest/3
% Derives: passes/3, precedes/2, recalls_choice/1

among_listed(Options) :- task(name_a(_, one_among(Options))).
among_listed(First; Second) :- among_listed(or(First, Second)).
list_of_options(or(First, Second)) :- among_listed(or(First, Second)).
option(Option) :- among_listed(Option), not list_of_options(Option).

% One of the words was chosen as it entered. If the scenario does not say which, each is tried.
word_is_open(Object, one_among(or(word(First), Rest))) :-
    task(begin), zone(Object, battlefield), face(Object, Face),
    printed_ability(Face, _, static(replace(_, as_it_enters(Choosing)))),
    Choosing = name_a(you, one_among(or(word(First), Rest))),
    not is(Object, chosen(word(First))), not is(Object, chosen(Rest)).
next(at_once, within(env(self, Object, env(you, Player, empty)), name_a(you, Choice))) :-
    word_is_open(Object, Choice), is(Object, default_controller(Player)).

recalls_choice(Context) :- subtest(Context, source_chose(_), _).
passes(Context, source_chose(Word), X) :-
    subtest(Context, source_chose(Word), X), chosen_in(Context, word(Word)).
passes(Context, has_chosen(card_type), X) :-
    subtest(Context, has_chosen(card_type), X), chosen_in(Context, type(Type)), has(X, type(Type)).
passes(Context, has_chosen(land_type), X) :-
    subtest(Context, has_chosen(land_type), X), chosen_in(Context, subtype(land, Name)),
    has(X, subtype(land, Name)).

% 201.4: every name that no card of the scenario has is the same choice.
name_test(Filter) :- task(name_a(_, name_of_card(Filter))).
name_test(First; Second) :- name_test(and(First, Second); or(First, Second)).
face_fits(Face, Quality) :- name_test(Quality), printed(Face, Quality).
face_fits(Face, non(Quality)) :-
    name_test(non(Quality)), printed(Face, name(_)), not printed(Face, Quality).
face_fits(Face, and(First, Second)) :-
    name_test(and(First, Second)), face_fits(Face, First), face_fits(Face, Second).
face_fits(Face, or(First, Second)) :-
    name_test(or(First, Second)), face_fits(Face, (First; Second)).
option(name(Name)) :-
    task(name_a(_, name_of_card(Filter))), face_fits(Face, Filter), printed(Face, name(Name)).
option(name("another name")) :- task(name_a(_, name_of_card(_))).

% 616.1b: a choice of controller comes before other effects on entering.
precedes(as_it_enters(seq(Choice, enter_with(under(Player)))), 1) :-
    replacer(_, _, _, as_it_enters(seq(Choice, enter_with(under(Player))))).
