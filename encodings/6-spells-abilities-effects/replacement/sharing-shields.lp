% Sharing a shield out among several sources' damage (615.7).
%
% order.lp spends a shield on one source's damage as far as it goes, and then on another's. That
% leaves the ways in which at least two sources keep a part of theirs.
%
% Tasks:   apply_replacements, share_shield(Id, Action, Player)
% Reads:   damage_shield/1, has_amount/2, in_dispute/3, in_vain/1, on_offer/2, pending/2,
%          proposed/2, rewrite/5
% Derives: replacement_amount/5
% Stores:  replacing/4
%          may_share(Env, Action): other damage that the chosen shield applies to
%          shield_share(Action, N): what the shield is to be for this damage

local(may_share; shield_share).

shares_with(Id, Action, Other, Player) :-
    picked(replacement(Id, Action)), damage_shield(Id), pending(Action, Amount), Amount > 1,
    in_dispute(_, Action, Player), on_offer(Id, Other), in_dispute(_, Other, Player),
    Other != Action.
worth_sharing(Id, Action, Player) :-
    shares_with(Id, Action, Other, Player), pending(Other, Amount), Amount > 1, Other > Action.
add(may_share(Env, Other)) :-
    worth_sharing(Id, Action, _), shares_with(Id, Action, Other, _),
    packed(replaces(Id, Other), Env).
next(1, share_shield(Id, Action, Player)) :- worth_sharing(Id, Action, Player).

forget(may_share) :- task(share_shield(_, _, _)).
to_share(Id, Env, Replacement, Action) :-
    task(share_shield(Id, Action, _)), replacing(Id, Env, Replacement, Action).
shield_core(Env, Replacement) :- to_share(_, Env, Replacement, _).
shield_core(Env, Inner) :- shield_core(Env, (also(Inner, _); also_once(Inner, _))).
shield_formula(Env, Formula) :- shield_core(Env, (prevent_next(Formula); redirect_next(Formula, _))).
evaluate(Env, Formula) :- shield_formula(Env, Formula).
shield_size(Size) :- shield_formula(Env, Formula), value(Env, Formula, Size).
claims_share(Action, Amount) :- to_share(_, _, _, Action), proposed(Action, Amount).
claims_share(Action, Amount) :-
    task(share_shield(_, _, _)), may_share(_, Action), proposed(Action, Amount).

% The whole shield is shared out, or else none of it is. So that each way is tried once, the damage
% that was chosen is the first to keep a part.
{ shared_out } :- shield_size(_).
{ takes_share(Action, 1..Amount) } 1 :- shared_out, claims_share(Action, Amount).
:- shared_out, shield_size(Size), #sum { N, Action : takes_share(Action, N) } != Size.
keeps_part(Action) :- takes_share(Action, N), claims_share(Action, Amount), N < Amount.
:- shared_out, to_share(_, _, _, Action), not keeps_part(Action).
:- to_share(_, _, _, Action), keeps_part(Other), Other < Action.
:- shared_out, to_share(_, _, _, Action), Other = Action : keeps_part(Other).

decider(Player) :- task(share_shield(_, _, Player)).
chose(shield_share(Action, N)) :- takes_share(Action, N).
add(shield_share(Action, N)) :- takes_share(Action, N).
add(replacing(Id, Env, Replacement, Other)) :-
    to_share(Id, _, Replacement, _), may_share(Env, Other), takes_share(Other, _).

replacement_amount(Id, Replacement, Action, Amount, N) :-
    rewrite(Id, _, Replacement, Action, Amount), has_amount(Replacement, _),
    shield_share(Action, N).
forget(shield_share) :- task(apply_replacements), shield_share(_, _).
% 615.12: a share that does nothing would not have been taken from the shield.
undecided(rule_not_encoded("615.7")) :- shield_share(Action, _), in_vain(Action).
