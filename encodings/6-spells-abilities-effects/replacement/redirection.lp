% Redirecting damage (614.9).
%
% Redirected damage has met other effects than what its source deals directly (614.5). So it has the
% kind redirected(FirstRecipient, Kind), and joins the rest only when nothing more applies.
%
% Reads:   applicable/2, damage_shield/1, damageable/1, replacement_amount/5, had_its_turn/2,
%          pending/2, rewrite/5, round/1
% Derives: draws_on_shield/2, in_vain/1, more_may_follow(Action),
%          plain_kind(Kind, combat/noncombat), turns_into/3
% Stores:  proposed/2

plain_kind(Kind, Kind) :- rewrite(_, _, _, damage(_, _, Kind), _), Kind = (combat; noncombat).
plain_kind(redirected(From, Kind), Kind) :-
    rewrite(_, _, _, damage(_, _, redirected(From, Kind)), _).

% Damage is not redirected to what has gone.
redirecting(Action, Env, Recipient) :-
    rewrite(_, Env, (redirect(Recipient); redirect_next(_, Recipient)), Action, _).
select(Env, Recipient) :- redirecting(_, Env, Recipient).
kind_once_redirected(From, Kind, redirected(From, Kind)) :-
    redirecting(damage(_, From, Kind), _, _), plain_kind(Kind, Kind).
kind_once_redirected(From, Kind, Kind) :-
    redirecting(damage(_, From, Kind), _, _), not plain_kind(Kind, Kind).
redirected_as(damage(Source, From, Kind), damage(Source, To, Marked)) :-
    redirecting(damage(Source, From, Kind), Env, Recipient),
    kind_once_redirected(From, Kind, Marked),
    selected(Env, Recipient, To), damageable(To).
in_vain(Action) :- redirecting(Action, _, _), not redirected_as(Action, _).

turns_into(Action, Diverted, Amount) :-
    rewrite(_, _, redirect(_), Action, Amount), redirected_as(Action, Diverted).

% It can be rationed as a shield is (615.7).
diverts(Id, Action, Diverted, Least, Size) :-
    replacement_amount(Id, redirect_next(_, _), Action, Amount, Size),
    redirected_as(Action, Diverted), Least = #min{Size; Amount}.
turns_into(Action, Diverted, N) :- diverts(_, Action, Diverted, N, _), Action != Diverted.
turns_into(Action, Action, Amount - N) :-
    diverts(_, Action, Diverted, N, _), Action != Diverted, proposed(Action, Amount).
draws_on_shield(Id, Size - N) :- diverts(Id, _, _, N, Size).

% The rations are one event for their new recipient, so the first waits for the others.
more_may_follow(damage(Source, To, redirected(From, Kind))) :-
    pending(damage(Source, To, redirected(From, Kind)), _), damage_shield(Id),
    applicable(Id, damage(Source, From, Kind)).
% That one event cannot record that an effect has applied to only a part of it.
undecided(rule_not_encoded("614.5")) :-
    redirected_as(Action, Diverted), had_its_turn(Diverted, Id), not had_its_turn(Action, Id).
undecided(rule_not_encoded("614.5")) :-
    redirected_as(Action, Diverted), proposed(Diverted, _), had_its_turn(Action, Id),
    not had_its_turn(Diverted, Id).

rejoins(damage(Source, To, redirected(From, Kind)), damage(Source, To, Kind), N) :-
    round(perform), pending(damage(Source, To, redirected(From, Kind)), N).
del(proposed(Part, N)) :- rejoins(Part, _, N).
del(proposed(Whole, N)) :- rejoins(_, Whole, _), proposed(Whole, N).
add(proposed(Whole, Total)) :-
    rejoins(_, Whole, _), Total = #sum{N, Part : rejoins(Part, Whole, N); N : proposed(Whole, N)}.
