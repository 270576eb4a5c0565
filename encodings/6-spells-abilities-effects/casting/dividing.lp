% Dividing damage or counters among targets (601.2d).
%
% It gives the bounds of the Quantity `dividing`, and binds share(Target).
%
% Tasks:   deal_shares(Source, Targets), divide(Number, Amount), put_shares(Targets, Counter)
% Reads:   evaluate/2, target_word/3
% Derives: at_least/3, at_most/3, bounds_of/2, propose/2, value/3

% Each target gets at least one, so there are no more targets than there is to divide.
bounds_of(Context, (Quantity; up_to(Amount))) :- bounds_of(Context, dividing(Amount, Quantity)).
at_least(Context, dividing(Amount, Quantity), Least) :-
    bounds_of(Context, dividing(Amount, Quantity)), at_least(Context, Quantity, Least).
at_most(Context, dividing(Amount, Quantity), Most) :-
    bounds_of(Context, dividing(Amount, Quantity)),
    Most = #min { N : at_most(Context, (Quantity; up_to(Amount)), N) }.

next((Number, 2), divide(Number, Amount)) :- target_word(Number, dividing(Amount, _), _).

evaluate(here, Amount) :- task(divide(_, Amount)).
sharer(X) :- task(divide(Number, _)), bound(target(Number), X).
to_divide(Total) :- task(divide(_, Amount)), value(here, Amount, Total), sharer(_).
{ gets_share(X, 1..Total) } = 1 :- sharer(X), to_divide(Total).
:- to_divide(Total), #sum { N, X : gets_share(X, N) } != Total.
decider(Player) :- sharer(_), bound(you, Player).
chose(share(X, N)) :- gets_share(X, N).
add(bound(share(X), N)) :- gets_share(X, N).

% 608.2b: the share of a target that has become illegal is lost.
select(here, Targets) :- task(deal_shares(_, Targets); put_shares(Targets, _)).
look_up(here, Source) :- task(deal_shares(Source, _)).
propose(damage(Dealer, X, noncombat), N) :-
    task(deal_shares(Source, Targets)), refers(here, Source, Dealer), selected(here, Targets, X),
    bound(share(X), N).
propose(put_counters(X, Counter, effect), N) :-
    task(put_shares(Targets, Counter)), selected(here, Targets, X), bound(share(X), N).
look_up(Context, Reference) :- evaluate(Context, share_of(Reference)).
value(Context, share_of(Reference), Share) :-
    evaluate(Context, share_of(Reference)),
    Share = #sum { N, X : refers(Context, Reference, X), binding(Context, share(X), N) }.
