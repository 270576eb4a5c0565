% Choosing what to attach something to: only what it could be attached to (303.4j, 608.2d).
%
% Tasks:   keep_hosts(Variable, Attachment)
% Reads:   may_be_attached/2
% Derives: try_attachment/2

select(here, (Variable; Attachment)) :- task(keep_hosts(Variable, Attachment)).
try_attachment(Object, Host) :-
    task(keep_hosts(Variable, Attachment)),
    selected(here, Attachment, Object), selected(here, Variable, Host).
rebind(Variable) :- task(keep_hosts(Variable, _)).
bind(Variable, Host) :- task(keep_hosts(Variable, _)), may_be_attached(_, Host).
