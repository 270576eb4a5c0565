% An upper bound on the mana that a player could get (601.2g).
%
% It ends a hopeless payment, and bounds X.
%
% Reads:   adds/4, bonus_for/2, could_add/1, doubt/2, in_force/3, inner_instruction/2,
%          mana_watcher/4, may_raise/2, ruled/4, source_context/2, taps_source/2, unsettles/2,
%          usable/4
%          bounding(Player): the question
% Derives: repeatable(Source), sourcing/1
%          sources_bound(N): where one is known

sourcing(Player) :- bounding(Player).

% Each instruction that might add mana, with the context of its ability.
giver(ability(Source, Key), Context, Instruction) :-
    bounding(_), usable(Source, Key, _, Instruction), source_context(Source, Context).
giver(Watcher, Context, Instruction) :-
    bounding(_), mana_watcher(Watcher, Context, _, Instruction), could_add(Instruction).
giver(Giver, Context, Inner) :-
    giver(Giver, Context, Instruction), inner_instruction(Instruction, Inner), could_add(Inner).
giver_formula(Giver, Context, Mana) :-
    giver(Giver, Context, Instruction), adds(Instruction, _, Mana, _).
giver_formula(Giver, Context, (Left; Right)) :-
    giver_formula(Giver, Context, (and(Left, Right); or(Left, Right))).

sized_by(Context, produce(Type, Amount), Amount) :-
    giver_formula(_, Context, produce(Type, Amount)).
sized_by(Context, one_type(Palette, Amount), Amount) :-
    giver_formula(_, Context, one_type(Palette, Amount)).
sized_by(Context, any_mix(Palette, Amount), Amount) :-
    giver_formula(_, Context, any_mix(Palette, Amount)).
sized_by(Context, one_of_each(Palette), 5) :- giver_formula(_, Context, one_of_each(Palette)).
evaluate(Context, Amount) :- sized_by(Context, _, Amount).
at_most_mana(Context, Mana, (N + |N|) / 2) :-
    sized_by(Context, Mana, Amount), value(Context, Amount, N).
at_most_mana(Context, and(Left, Right), M + N) :-
    giver_formula(_, Context, and(Left, Right)), at_most_mana(Context, Left, M),
    at_most_mana(Context, Right, N).
at_most_mana(Context, or(Left, Right), (M + N + |M - N|) / 2) :-
    giver_formula(_, Context, or(Left, Right)), at_most_mana(Context, Left, M),
    at_most_mana(Context, Right, N).
giver_bound(Giver, Total) :-
    giver(Giver, _, _),
    Total = #sum { N, Instruction :
        giver(Giver, Context, Instruction), adds(Instruction, _, Mana, _),
        at_most_mana(Context, Mana, N) }.

% 106.12b: at worst, every effect that multiplies mana applies.
multiplier(Id, N) :- bounding(_), in_force(Id, _, replace(_, convert(scaled(N)))).
multiplier_rank(Id, Rank) :-
    multiplier(Id, _), Rank = #count { Other : multiplier(Other, _), Other <= Id }.
factor_after(0, 1) :- bounding(_).
factor_after(Rank, Factor * N) :-
    factor_after(Rank - 1, Factor), multiplier_rank(Id, Rank), multiplier(Id, N), Factor < 1000.
mana_factor(Factor) :- factor_after(Rank, Factor), Rank = #count { Id : multiplier(Id, _) }.

% A source gives once for its tap symbol, and once more for an ability that uses it up.
used_by(Source, Key, tapping) :- usable(Source, Key, _, _), taps_source(Source, Key).
paid_part(Source, Key, Cost) :-
    bounding(_), usable(Source, Key, Cost, _), not taps_source(Source, Key).
paid_part(Source, Key, (Left; Right)) :- paid_part(Source, Key, and(Left, Right)).
used_by(Source, Key, leaving) :-
    paid_part(Source, Key, perform(sacrifice(you, self); move(self, _); discard(self))).
source_bound(Source, How, Factor * Own + Bonus) :-
    bounding(_), used_by(Source, _, How), mana_factor(Factor),
    Own = #max { N : used_by(Source, Key, How), giver_bound(ability(Source, Key), N) }, Own >= 0,
    Bonus = #sum { N, Watcher : bonus_for(Source, Watcher), giver_bound(Watcher, N) }.

% No bound is known if an ability can be repeated, or what it gives can grow during the payment.
repeatable(Source) :- bounding(_), usable(Source, Key, _, _), not used_by(Source, Key, _).
boundless :- repeatable(_).
boundless :- bounding(Player), ruled(Player, may_get_mana(_, _), _, _).
boundless :- bounding(_), usable(Source, Key, _, _), unsettles(Source, Key).
boundless :- bounding(_), usable(Source, Key, _, _), may_raise(Source, Key).
boundless :- sized_by(_, _, Amount), mentions(Amount, (x; v; event; event_amount)).
boundless :- giver(_, Context, _), doubt(Context, _).

followed_once(Instruction) :- adds(Instruction, _, _, _).
followed_once(seq(First, Second)) :- giver(_, _, seq(First, Second)).
followed_once(if(Condition, Then, Else)) :- giver(_, _, if(Condition, Then, Else)).
boundless :- giver(_, _, Instruction), not followed_once(Instruction).

% Nor where the sums above would count once what happens twice (603.2d).
boundless :- giver(_, _, seq(First, Second)), could_add(First), could_add(Second).
boundless :-
    bounding(_), bonus_for(_, of(Source, _)),
    ruled(Source, (triggers_again(_); always_triggers_again), _, _).

sources_bound(Total) :-
    mana_factor(_), not boundless, Total = #sum { N, Source, How : source_bound(Source, How, N) }.
