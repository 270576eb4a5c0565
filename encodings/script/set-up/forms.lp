% What a listed permanent became, or gave its controller, as it entered (614.12).
%
% A choice that it had is explored.
%
% Tasks:   set_up, set_up_links
% Reads:   printed_ability/3
% Derives: unfinished_set_up

did_on_entering(Object, Instruction) :-
    task(set_up; set_up_links), zone(Object, battlefield), face(Object, Face),
    printed_ability(Face, _,
        static(replace(where(subject, is(self), _), as_it_enters(Instruction)))),
    mentions(Instruction, (enter_as; get_emblem)).
unfinished_set_up :- task(set_up), did_on_entering(_, _).
next(1, within(env(self, Object, env(entrant, Object, env(you, Player, empty))), Instruction)) :-
    task(set_up_links), did_on_entering(Object, Instruction), has(Object, controller(Player)).
