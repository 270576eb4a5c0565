% The instructions that are followed as part of another (608.2c).
%
% Those of delayed or granted abilities are not.
%
% Reads:   examined(Instruction): asks for its parts
% Derives: examined/1, inner_instruction(Instruction, Inner)

inner_instruction(seq(First, Second), (First; Second)) :- examined(seq(First, Second)).
inner_instruction(together(First, Second), (First; Second)) :- examined(together(First, Second)).
inner_instruction(flip(Win, Loss), (Win; Loss)) :- examined(flip(Win, Loss)).
inner_instruction(if(Condition, Then, Else), (Then; Else)) :- examined(if(Condition, Then, Else)).
inner_instruction(rechecking(Condition, Inner), Inner) :- examined(rechecking(Condition, Inner)).
inner_instruction(as_upkeep_cost(Inner), Inner) :- examined(as_upkeep_cost(Inner)).
inner_instruction(one_of(Who, First, Second), (First; Second)) :-
    examined(one_of(Who, First, Second)).
inner_instruction(try(Action, Then, Else), (Action; Then; Else)) :-
    examined(try(Action, Then, Else)).
inner_instruction(may(Who, Action, Then, Else), (Action; Then; Else)) :-
    examined(may(Who, Action, Then, Else)).
inner_instruction(pay(Who, Cost, Then, Else), (Then; Else)) :- examined(pay(Who, Cost, Then, Else)).
inner_instruction(for_each(Variable, Selection, Inner), Inner) :-
    examined(for_each(Variable, Selection, Inner)).
inner_instruction(repeat(Amount, Inner), Inner) :- examined(repeat(Amount, Inner)).
inner_instruction(repeat_at_will(Inner), Inner) :- examined(repeat_at_will(Inner)).
inner_instruction(repeat_while(Inner, Condition), Inner) :-
    examined(repeat_while(Inner, Condition)).
inner_instruction(in_full(Inner), Inner) :- examined(in_full(Inner)).
inner_instruction(regardless(Inner), Inner) :- examined(regardless(Inner)).
inner_instruction(arranged_by(Who, Inner), Inner) :- examined(arranged_by(Who, Inner)).
inner_instruction(placed_by(Who, Inner), Inner) :- examined(placed_by(Who, Inner)).
inner_instruction(noting(Variable, Role, Pattern, Inner), Inner) :-
    examined(noting(Variable, Role, Pattern, Inner)).
inner_instruction(totaling(Variable, Pattern, Inner), Inner) :-
    examined(totaling(Variable, Pattern, Inner)).
inner_instruction(in_turn_from_you(Variable, Who, Inner), Inner) :-
    examined(in_turn_from_you(Variable, Who, Inner)).
inner_instruction(targeting(N, Quantity, Filter, Inner), Inner) :-
    examined(targeting(N, Quantity, Filter, Inner)).
inner_instruction(modal(Quantity, Modes), Modes) :- examined(modal(Quantity, Modes)).
inner_instruction(or(First, Second), (First; Second)) :- examined(or(First, Second)).
inner_instruction(mode(N, Inner), Inner) :- examined(mode(N, Inner)).
examined(Inner) :- inner_instruction(_, Inner).
