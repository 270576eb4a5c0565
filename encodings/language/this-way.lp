% What an instruction turns out to have done, for a later one that says "this way" (608.2c).
%
% The events of a replacement effect's own instruction are in another frame, and are not noted
% (121.6c).
%
% Tasks:   note_events, noting(Variable, Role, Pattern, Instruction), observe, stop_noting(Variable),
%          totaling(Variable, Pattern, Instruction)
% Reads:   happened/1, role/3, select/2
% Derives: in_sight/1, selected/3
% Stores:  noted(Variable, Role, Pattern)

local(noted).

to_note(Variable, Role, Pattern, Instruction) :- task(noting(Variable, Role, Pattern, Instruction)).
to_note(Variable, amount, Pattern, Instruction) :- task(totaling(Variable, Pattern, Instruction)).
rebind(Variable) :- to_note(Variable, _, _, _).
add(noted(Variable, Role, Pattern)) :- to_note(Variable, Role, Pattern, _).
next(1, Instruction; 2, stop_noting(Variable)) :- to_note(Variable, _, _, Instruction).
del(noted(Variable, Role, Pattern)) :- task(stop_noting(Variable)), noted(Variable, Role, Pattern).

next(1, note_events) :- task(observe), noted(_, _, _).
in_sight(Event) :- task(note_events), happened(Event).
watch(here, Pattern) :- task(note_events), noted(_, _, Pattern).
noted_event(Variable, Role, Event) :-
    task(note_events), noted(Variable, Role, Pattern), sees(here, Pattern, Event).
bind(Variable, X) :- noted_event(Variable, Role, Event), role(Event, Role, X), Role != amount.

rebind(Variable) :- noted_event(Variable, amount, _).
bind(Variable, Total) :-
    noted_event(Variable, amount, _),
    Total = #sum { N : bound(Variable, N);
                   N, Event : noted_event(Variable, amount, Event), role(Event, amount, N) }.

% 608.2h
look_up(Context, Reference) :- select(Context, as_last_known(Reference)).
selected(Context, as_last_known(Reference), X) :-
    select(Context, as_last_known(Reference)), refers(Context, Reference, X).
