% The numbers and objects of an ability that is only supposed to resolve (106.7).
%
% Tasks:   survey
% Reads:   adds/4, consulting/2, conversion/3, could_add/1, decided_by/3, doubted_rule/2,
%          hypothetical/1, inner_instruction/2, mana_amount/2, supposed/3, supposed_body/2,
%          supposed_cost/2, ruled/4, supposed_part/2, surveyed_ability/3, varies/1
% Derives: consults/3, on_record/4, quantity/3
%          open_term(Context, Term): only resolving would settle its value
%          distinct_amount(N): the amounts that replacement effects can tell apart

distinct_amount(1) :- task(survey).
distinct_amount(2..N) :- task(survey), conversion(_, _, if_at_least(N, _)).

% A cost is ignored, so a number that paying it would fix can be anything.
paid_for(Context, x) :- supposed_cost(Context, Cost), mentions(Cost, (x; unread_cost)).
% So can the amount of the event, as a trigger resolves only if there was some.
paid_for(Context, event_amount) :-
    supposed(Context, Object, Key), surveyed_ability(Object, Key, triggered(_, _)).
paid_for(Context, v(N)) :- supposed_cost(Context, Cost), mentions(Cost, v(N)).
amount_is_paid_for(Context, Amount) :-
    mana_amount(Context, Amount), paid_for(Context, Word), spelled_with(Amount, Word).
spelled_with(Amount, x) :- mana_amount(_, Amount), mentions(Amount, x).
spelled_with(Amount, event_amount) :- mana_amount(_, Amount), mentions(Amount, event_amount).
spelled_with(Amount, v(N)) :- mana_amount(_, Amount), mentions(Amount, v(N)).
quantity(Context, Amount, N) :- amount_is_paid_for(Context, Amount), distinct_amount(N).

quantity(Context, Amount, Capped) :-
    hypothetical(Context), mana_amount(Context, Amount), not amount_is_paid_for(Context, Amount),
    supposed_value(Context, Amount, N),
    Capped = #max { 0; Told : distinct_amount(Told), Told <= N }.

% A number that the ability stores before it does anything else has its value as of now.
stored_first(Context, Variable, Amount) :-
    supposed_part(Context, seq(let_number(Variable, Amount), Rest)),
    not acts_first(Context, seq(let_number(Variable, Amount), Rest)), not mentions(Amount, v),
    not mentions(Amount, x), not mentions(Amount, target), not mentions(Amount, event).
% So has the count of those that it first removes, if it removes all its counters of a kind.
stored_first(Context, Variable, stat_of(counters(Counter), self)) :-
    supposed_part(Context, seq(totaling(Variable, loses_counters(Counter), Removal), Rest)),
    not acts_first(Context, seq(totaling(Variable, loses_counters(Counter), Removal), Rest)),
    Removal = remove_counters(self, Counter, stat_of(counters(Counter), self)),
    not counters_are_watched.
evaluate(Context, Amount) :- stored_first(Context, _, Amount).
supposed_value(Context, Variable, N) :-
    stored_first(Context, Variable, Amount), value(Context, Amount, N).
supposed_value(Context, Amount, N) :-
    hypothetical(Context), value(Context, Amount, N), not stored_first(Context, Amount, _).
foreseeable(Context, Mana) :-
    supposed_term(Context, Mana), stored_first(Context, Variable, _),
    Mana = (produce(_, Variable); one_type(any_color, Variable); any_mix(any_color, Variable)).

% If it first puts counters on its source and then counts them, it counts those too.
counts_own_counters(Context, one_type(any_color, stat_of(counters(Counter), self)), More) :-
    supposed_body(Context, seq(put_counters(self, Counter, More), add_mana(_, Mana))),
    Mana = one_type(any_color, stat_of(counters(Counter), self)), More = 1..9,
    not counters_are_watched.
counters_are_watched :- watched(gets_counters; gets_any_counters; places; places_any).
counters_are_watched :- ruled(_, Rule, _, _), writes(Rule, counter_change).
counters_are_watched :- doubted_rule(counter_change, _).
foreseeable(Context, Mana) :- counts_own_counters(Context, Mana, _).
supposed_value(Context, Amount, N + More) :-
    counts_own_counters(Context, one_type(_, Amount), More), value(Context, Amount, N).

% If it first has its controller pick any number of cards, that is at most all that fit.
picks_first(Context, Variable, Filter) :-
    supposed_part(Context, seq(choose(Variable, you, any_number, Filter), Rest)),
    not acts_first(Context, seq(choose(Variable, you, any_number, Filter), Rest)),
    not mentions(Filter, v).
evaluate(Context, count(all(Filter))) :- picks_first(Context, _, Filter).
counts_picked(Context, count(Variable), Filter, 1) :- picks_first(Context, Variable, Filter).
counts_picked(Context, times(Each, count(Variable)), Filter, Each) :-
    picks_first(Context, Variable, Filter), mana_amount(Context, times(Each, count(Variable))).
supposed_value(Context, Amount, Each * (1..Most)) :-
    counts_picked(Context, Amount, Filter, Each), value(Context, count(all(Filter)), Most).
foreseeable(Context, produce(Type, Amount)) :-
    supposed_term(Context, produce(Type, Amount)), picks_first(Context, Variable, _),
    Amount = (count(Variable); times(1..9, count(Variable))).

% Likewise an object that the cost would choose can be any that fits.
cost_part(Context, Cost) :- supposed_cost(Context, Cost).
cost_part(Context, (Left; Right)) :- cost_part(Context, (and(Left, Right); seq(Left, Right))).
cost_part(Context, Instruction) :- cost_part(Context, perform(Instruction)).
cost_could_choose(Context, Variable, Filter) :-
    cost_part(Context, choose(Variable, _, _, Filter)), consulting(Context, Variable).
select(Context, all(Filter)) :- cost_could_choose(Context, _, Filter).
consults(Context, Variable, Object) :-
    cost_could_choose(Context, Variable, Filter), selected(Context, all(Filter), Object).

supposed_term(Context, Term) :- decided_by(Context, _, Term).
supposed_term(Context, Mana) :- supposed_part(Context, Instruction), adds(Instruction, _, Mana, _).
open_term(Context, Term) :-
    supposed_term(Context, Term), mentions(Term, (target; chooser; unread_condition)).
% With no event, "a type that was produced" is simply undefined.
open_term(Context, Term) :-
    supposed_term(Context, Term), mentions(Term, event), not mentions(Term, produced).
open_term(Context, Term) :-
    supposed_term(Context, Term), mentions(Term, x), not paid_for(Context, x).
open_term(Context, Term) :-
    supposed_term(Context, Term), mentions(Term, v(N)), not paid_for(Context, v(N)),
    not foreseeable(Context, Term).
open_term(Context, Term) :- decided_by(Context, _, Term), mentions(Term, (x; v; event_amount)).

% An earlier instruction may change what a later one reads.
acts_first(Context, Later) :-
    supposed_part(Context, seq(Earlier, Later)), supposed_part(Context, Later),
    not could_add(Earlier).
acts_first(Context, Inner) :-
    acts_first(Context, Instruction), inner_instruction(Instruction, Inner).
open_term(Context, Condition) :-
    acts_first(Context, if(Condition, _, _)), supposed_term(Context, Condition),
    not counts_resolutions(Condition).

% "The second time this ability has resolved" includes the time that is supposed.
counts_resolutions(compare(occurrences(whose(subject, is(self), past(performs(What)))), eq, N)) :-
    supposed_term(_, compare(occurrences(whose(subject, is(self), past(performs(What)))), eq, N)).
on_record(Context, past(performs(What)), event(performs(What), Object, none, none, supposed), 1) :-
    supposed_part(Context, seq(report(What, self), _)), supposed(Context, Object, _).

open_term(Context, Mana) :-
    acts_first(Context, Instruction), adds(Instruction, _, Mana, _), varies(Mana),
    not foreseeable(Context, Mana).
open_term(Context, Mana) :-
    acts_first(Context, Instruction), adds(Instruction, _, Mana, _), reads(Mana, choices).
