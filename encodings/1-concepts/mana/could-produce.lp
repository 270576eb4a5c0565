% What each permanent could produce (106.7).
%
% An ability is resolved hypothetically in a context of its own. A finding's footing is `sure`, or
% the reason why it is only possible; a permanent is uncertain if a type is possible but not sure.
%
% Tasks:   forget_survey, refresh, survey
% Reads:   may_alter/2, weighing/1,
%          adds/4, consults/3, could_add/1, doubt/2, final_mana/3, includes_tap/1,
%          inner_instruction/2, makes/3, mana_ability/2, mirrors/3, one_mana/2, open_term/2,
%          portion/3, distinct_amount/1
% Derives: may_change/2,
%          bag_found/3, decided_by/3, examined/1, formula/2, measured/1, mirror_of/3, mirrored/5,
%          not_followed/3, part_reached/3, producer/1, raw_mana/2, side_gives/3, supposed_bag/3,
%          supposed_body/2, supposed_cost/2, supposed_part/2, supposed_producer/2,
%          surveyed_ability/3, tolerates_doubt/1, type_found/3
%          hypothetical(Context): an ability is supposed to resolve in it
%          supposed(Context, Object, Key): which ability that is
% Stores:  could_produce(Object, Type), perhaps_produces(Object, Type, Why), uncertain(Object, Why)

#defined perhaps_produces/3.
#defined uncertain/2.

surveyed(Object, Player) :-
    task(survey), zone(Object, battlefield), has(Object, controller(Player)).

% Any ability counts, wherever it works.
surveyed_ability(Object, Key, Ability) :- surveyed(Object, _), ability(Object, Key, Ability).
surveyed_ability(Object, Key, Ability) :- surveyed_ability(Object, Key, from(_, Ability)).
ability_does(Object, Key, Instruction) :-
    surveyed_ability(Object, Key, activated(_, Instruction, _)).

% 603.4: an intervening "if" is checked again on resolution.
surveyed_ability(Object, Key, triggered(Trigger, Instruction)) :-
    surveyed_ability(Object, Key, triggered(once_each_turn(Trigger), Instruction)).
ability_does(Object, Key, if(Condition, Instruction, nothing)) :-
    surveyed_ability(Object, Key, triggered(intervening(Condition, _), Instruction)).
ability_does(Object, Key, Instruction) :-
    surveyed_ability(Object, Key, triggered(_, Instruction)),
    not surveyed_ability(Object, Key, triggered(intervening(_, _), _)).
examined(Instruction) :- ability_does(_, _, Instruction).

supposed(env(ability, Key, env(self, Object, env(you, Player, empty))), Object, Key) :-
    ability_does(Object, Key, Instruction), could_add(Instruction), surveyed(Object, Player).
hypothetical(Context) :- supposed(Context, _, _).
tolerates_doubt(Context) :- hypothetical(Context).
supposed_cost(Context, Cost) :-
    supposed(Context, Object, Key), surveyed_ability(Object, Key, activated(Cost, _, _)).
supposed_body(Context, Instruction) :-
    supposed(Context, Object, Key), ability_does(Object, Key, Instruction).

% The questions are asked of every part that could add mana, whether or not it is reached.
supposed_part(Context, Instruction) :- supposed_body(Context, Instruction).
supposed_part(Context, Inner) :-
    supposed_part(Context, Instruction), inner_instruction(Instruction, Inner), could_add(Inner).
ask(Context, Condition) :-
    supposed_part(Context, if(Condition, _, _)), not open_term(Context, Condition).
select(Context, Selection) :- supposed_part(Context, for_each(_, Selection, _)).
evaluate(Context, Amount) :-
    supposed_part(Context, repeat(Amount, _)), not open_term(Context, Amount).

% 106.12: only a mana ability with the tap symbol taps its source for mana.
supposed_producer(Context, by(Object, Player, yes)) :-
    supposed(Context, Object, Key), surveyed(Object, Player), mana_ability(Object, Key),
    supposed_cost(Context, Cost), includes_tap(Cost).
supposed_producer(Context, by(Object, Player, no)) :-
    supposed(Context, Object, _), surveyed(Object, Player), not supposed_tapping(Context).
supposed_tapping(Context) :-
    supposed(Context, Object, Key), mana_ability(Object, Key),
    supposed_cost(Context, Cost), includes_tap(Cost).
producer(Producer) :- supposed_producer(_, Producer).

% Which parts are reached. A choice can go either way, and an optional action is a cost (118.12).
part_reached(Context, Instruction, sure) :- supposed_body(Context, Instruction).
part_reached(Context, Inner, Footing) :-
    part_reached(Context, Instruction, Footing), inner_instruction(Instruction, Inner),
    supposed_part(Context, Inner), not not_followed(Context, Instruction, Inner),
    not left_open(Context, Instruction).
part_reached(Context, Inner, Why) :-
    part_reached(Context, Instruction, _), inner_instruction(Instruction, Inner),
    supposed_part(Context, Inner), open_because(Context, Instruction, Why).
open_because(Context, Instruction, unread(Name, Line)) :-
    decided_by(Context, Instruction, unread_condition(Name, Line)).
open_because(Context, Instruction, depends_on_resolution(Object)) :-
    left_open(Context, Instruction), supposed(Context, Object, _),
    not decided_by(Context, Instruction, unread_condition(_, _)).

not_followed(Context, if(Condition, Then, Else), Then) :-
    supposed_part(Context, if(Condition, Then, Else)), Then != Else, not holds(Context, Condition).
not_followed(Context, if(Condition, Then, Else), Else) :-
    supposed_part(Context, if(Condition, Then, Else)), Then != Else, holds(Context, Condition).
not_followed(Context, for_each(Variable, Selection, Inner), Inner) :-
    supposed_part(Context, for_each(Variable, Selection, Inner)),
    not selected(Context, Selection, _).
not_followed(Context, repeat(Amount, Inner), Inner) :-
    supposed_part(Context, repeat(Amount, Inner)), value(Context, Amount, N), N <= 0.

decided_by(Context, if(Condition, Then, Else), Condition) :-
    supposed_part(Context, if(Condition, Then, Else)).
decided_by(Context, for_each(Variable, Selection, Inner), Selection) :-
    supposed_part(Context, for_each(Variable, Selection, Inner)).
decided_by(Context, repeat(Amount, Inner), Amount) :- supposed_part(Context, repeat(Amount, Inner)).
left_open(Context, Instruction) :- decided_by(Context, Instruction, Term), open_term(Context, Term).
left_open(Context, Instruction) :- decided_by(Context, Instruction, _), doubt(Context, _).

% The mana of each part. One that cannot be worked out might be any mana at all.
supposed_mana(Context, Instruction, Mana) :-
    supposed_part(Context, Instruction), adds(Instruction, _, Mana, _),
    not open_term(Context, Mana).
unknown_mana(Context, Instruction, depends_on_resolution(Object)) :-
    supposed_part(Context, Instruction), adds(Instruction, _, Mana, _), open_term(Context, Mana),
    supposed(Context, Object, _).
unknown_mana(Context, unread(Name, Line, Risk), unread(Name, Line)) :-
    supposed_part(Context, unread(Name, Line, Risk)).
formula(Context, Mana) :- supposed_mana(Context, _, Mana).

supposed_bag(Context, Instruction, Bag) :-
    supposed_mana(Context, Instruction, Mana), makes(Context, Mana, Bag).
raw_mana(Producer, Bag) :- supposed_bag(Context, _, Bag), supposed_producer(Context, Producer).
raw_mana(Producer, Bag) :-
    guessed_at(Context, _), supposed_producer(Context, Producer), any_bag(Bag).
any_bag(bag(N * W, N * U, N * B, N * R, N * G, N * C)) :-
    distinct_amount(N), one_mana(_, bag(W, U, B, R, G, C)).

guessed_at(Context, Why) :-
    unknown_mana(Context, Instruction, Why), part_reached(Context, Instruction, _).
guessed_at(Context, Why) :- hypothetical(Context), doubt(Context, Why).

% The least fixed point: mana that mirrors other permanents waits until one of them has its type.
mirror_of(Context, Instruction, Palette) :-
    supposed_mana(Context, Instruction, one_type(Palette, _)), mirrors(Palette, _, _).
measured(Bag) :- supposed_bag(_, _, Bag).
measured(Bag) :- task(survey), final_mana(_, _, Bag).

bag_found(Context, Bag, Footing) :-
    supposed_bag(Context, Instruction, Bag), part_reached(Context, Instruction, Footing),
    not mirror_of(Context, Instruction, _).
bag_found(Context, Bag, Footing) :-
    mirrored(Context, Instruction, Bag, Other, Type), part_reached(Context, Instruction, Footing),
    type_found(Other, Type, sure).
bag_found(Context, Bag, Why) :-
    mirrored(Context, Instruction, Bag, Other, Type), part_reached(Context, Instruction, _),
    type_found(Other, Type, Why), Why != sure.
bag_found(Context, Bag, Why) :- guessed_at(Context, Why), any_bag(Bag).

mirrored(Context, Instruction, Bag, Other, Type) :-
    mirror_of(Context, Instruction, Palette), supposed_bag(Context, Instruction, Bag),
    portion(Bag, Type, N), N > 0, mirrors(Palette, Selection, Type),
    consults(Context, Selection, Other).

type_found(Object, Type, Footing) :-
    bag_found(Context, Bag, Footing), supposed(Context, Object, _),
    supposed_producer(Context, Producer), final_mana(Producer, Bag, Final), portion(Final, Type, N),
    N > 0.

% A type that both sides of an open condition would give is sure.
side_gives(Context, Side, Type) :-
    left_open(Context, if(_, Then, Else)), Side = (Then; Else), supposed_bag(Context, Side, Bag),
    not mirror_of(Context, Side, _), not doubt(Context, _), supposed_producer(Context, Producer),
    final_mana(Producer, Bag, Final), portion(Final, Type, N), N > 0.
type_found(Object, Type, sure) :-
    part_reached(Context, if(_, Then, Else), sure), side_gives(Context, Then, Type),
    side_gives(Context, Else, Type), supposed(Context, Object, _).

% The findings. Those of an object that has left stay as its last-known information (608.2h).
add(could_produce(Object, Type)) :- type_found(Object, Type, sure).
add(perhaps_produces(Object, Type, Why); uncertain(Object, Why)) :-
    type_found(Object, Type, Why), not type_found(Object, Type, sure).
del(could_produce(Object, Type)) :- could_produce(Object, Type), surveyed(Object, _).
del(perhaps_produces(Object, Type, Why); uncertain(Object, Why)) :-
    perhaps_produces(Object, Type, Why), surveyed(Object, _).

% Filters may ask at any time, and of an object that has left, so for them the findings are kept.
next(last_of_all, survey) :- task(refresh), read_anywhere(survey_record).
forget(could_produce; perhaps_produces; uncertain) :-
    task(forget_survey), not read_anywhere(survey_record).

% The findings change with the permanents, their abilities, what those read, and the replacements.
survey_reads(battlefield; control; abilities; mana_abilities) :- weighing(_).
survey_reads(Aspect) :-
    weighing(_), ability(_, _, (activated(_, Instruction, _); triggered(_, Instruction))),
    causes(Instruction, production), reads(Instruction, Aspect).
may_change(Key, could_produce) :- may_change(Key, Aspect), survey_reads(Aspect).
may_change(Key, could_produce) :- may_alter(Key, Part), writes(Part, production).
