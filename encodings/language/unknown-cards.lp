% An answer that hangs on what an unknown card is cannot be given.
%
% Tasks:   copy_in_exile/2, gain_from/4
% Reads:   ask/2, charged/2, counted/3, evaluate/2, evaluate_part/2, known_of/2, library_size/2,
%          measures_face/2, palette/2, printed_stat/1, reads_face/1, select/2, test/3,
%          tolerates_doubt/1
% Derives: concealed(Test, Card), doubt/2, unanswered(Context, Card), might_match/3, passes/3,
%          searches_unlisted/2, subtest/3, unknown_card(Card)

#defined measures_face/2.
#defined reads_face/1.

% The places in a library that hold no object are tried as one unknown card.
unlisted(unlisted_in(Player), Player) :-
    library_size(Player, Size), Size > #count{Card : zone(Card, library), is(Card, owner(Player))}.
searches_unlisted(Context, Filter) :-
    select(Context, all(Filter)), subtest(Context, zone(library), _).
subtest(Context, Filter, Cards) :- searches_unlisted(Context, Filter), unlisted(Cards, _).
passes(Context, zone(library), Cards) :- subtest(Context, zone(library), Cards), unlisted(Cards, _).
passes(Context, card, unlisted_in(Player)) :- subtest(Context, card, unlisted_in(Player)).
passes(Context, owned_by(Reference), unlisted_in(Player)) :-
    subtest(Context, owned_by(Reference), unlisted_in(Player)), refers(Context, Reference, Player).

unknown_card(Card) :- is(Card, card(unknown)), not is(Card, face_down).
unknown_card(unlisted_in(Player)) :- subtest(_, _, unlisted_in(Player)).

tests_face(type(Type)) :- subtest(_, type(Type), _).
tests_face(supertype(Type)) :- subtest(_, supertype(Type), _).
tests_face(subtype(Type, Name)) :- subtest(_, subtype(Type, Name), _).
tests_face(color(Color)) :- subtest(_, color(Color), _).
tests_face(name(Name)) :- subtest(_, name(Name), _).
tests_face(keyword(Word)) :- subtest(_, keyword(Word), _).
tests_face(has_chosen(Choice)) :- subtest(_, has_chosen(Choice), _).
tests_face(shares(Aspect, Reference)) :- subtest(_, shares(Aspect, Reference), _).
tests_face(stat(Stat, Comparison, N)) :-
    subtest(_, stat(Stat, Comparison, N), _), printed_stat(Stat).
tests_face(permanent; colorless; monocolored; multicolored).
tests_face(Test) :- subtest(_, Test, _), reads_face(Test).
printed_stat(power; toughness; base_power; base_toughness; power_and_toughness).
printed_stat(mana_value; card_mana_value; colors).
concealed(Test, Card) :- tests_face(Test), unknown_card(Card), not known_of(Test, Card).

might_match(Context, Filter, Card) :- matches(Context, Filter, Card), unknown_card(Card).
might_match(Context, (Test; non(Test)), Card) :-
    subtest(Context, Test, Card), concealed(Test, Card), not is(Card, supposed(Test, _)).
might_match(Context, and(First, Second), Card) :-
    subtest(Context, and(First, Second), Card), might_match(Context, First, Card),
    might_match(Context, Second, Card).
might_match(Context, or(First, Second), Card) :-
    subtest(Context, or(First, Second), Card), might_match(Context, (First; Second), Card).

unanswered(Context, Card) :-
    test(Context, Filter, Card), might_match(Context, Filter, Card),
    not matches(Context, Filter, Card).
doubt(Context, unknown_card) :- unanswered(Context, _).
doubt(Context, unknown_card) :-
    searches_unlisted(Context, Filter), might_match(Context, Filter, unlisted_in(_)).
doubt(Context, unknown_card) :-
    subtest(Context, shares(_, Reference), _), refers(Context, Reference, Card), unknown_card(Card).
doubt(Context, unknown_card) :-
    evaluate_part(Context, stat_of(Stat, Reference)), printed_stat(Stat),
    refers(Context, Reference, Card), unknown_card(Card).

% Footprints say which other terms read a face.
measuring(Context, Cards) :- measures_face(Amount, Cards), evaluate(Context, Amount).
measuring(Context, Cards) :- measures_face(Condition, Cards), ask(Context, Condition).
measuring(Context, Cards) :- measures_face(Palette, Cards), palette(Context, Palette).
measuring(here, Cards) :- measures_face(Cost, Cards), charged(_, Cost).
measuring(here, Lenders) :- task(gain_from(_, _, Lenders, _)).
measuring(here, Original) :- task(copy_in_exile(_, Original)).
doubt(Context, unknown_card) :-
    measuring(Context, Cards), counted(Context, Cards, Card), unknown_card(Card).
doubt(Context, unknown_card) :-
    measuring(Context, Cards), refers(Context, Cards, Card), unknown_card(Card).

undecided(Why) :- doubt(Context, Why), not tolerates_doubt(Context).

% A test that could not be made counts as failed, so a refusal may rest on it.
unsure :- doubt(Context, _), not tolerates_doubt(Context).
unsure :- undecided(unknown_card).
