% What declaring attackers and declaring blockers share: a declaration is legal if it breaks no
% restriction and obeys as many requirements as any could (508.1c-d, 509.1b-c).
%
% What might be declared comes from attackers.lp or blockers.lp, for the one player who is
% declaring.
%
% Reads:   declares_freely/1, doubted/3, doubted_rule/2, heading/1, listing_pairs, ruled/4, twin/2
%          declarer(Player, Rule): with the number of the rule on requirements
%          contender(Creature), prospect(Against): what might be paired
%          bars(Creature, Against, Rule, Why): a pair that is illegal whatever else is declared
%          costly(Creature, Against): a pair that nobody can be required to pay for
%          requirement(Id, Creature, Against): this pair obeys that requirement
%          may_pair_again(Creature): it may be in several pairs
%          needs_company: a pair may be legal only beside others
%          needs_gang(Against): a pair with it may be legal only beside others with it
%          entangled: some restriction depends on several pairs
%          breaks(Declaration, Rule, Why): this declaration disobeys such a restriction
%          proposed_pair(Creature, Against): the script's
% Derives: declaration(Declaration), declaration_size(Declaration, Count), needs_company,
%          obeyable(Id, Creature, Against), pairs(Declaration, Creature, Against),
%          unread_in_combat(Why)
% Stores:  declared(Creature, Against)

% A declaration is given by the script or by a free choice. Otherwise it is the least that is legal.
scripted :- declarer(_, _), step(Step), heading(declaring(Step)), not listing_pairs.
scripted :- declarer(Player, _), declares_freely(Player), not listing_pairs.
unscripted :- declarer(_, _), not scripted, not listing_pairs.
% A cost that the script pays anyway is no excuse.
unpaid_pair(Creature, Against) :- costly(Creature, Against), not proposed_pair(Creature, Against).
free_pair(Creature, Against) :-
    contender(Creature), prospect(Against),
    not bars(Creature, Against, _, _), not unpaid_pair(Creature, Against).

% Requirements need no more thought if the script obeys all that can be.
could_obey(Id, Creature, Against) :-
    requirement(Id, Creature, Against), free_pair(Creature, Against).
heeded(Id) :- proposed_pair(Creature, Against), requirement(Id, Creature, Against).
neglected(Id) :- could_obey(Id, _, _), not heeded(Id).
obeyable(Id, Creature, Against) :- could_obey(Id, Creature, Against), neglected(_).

% Text that is not understood might forbid or allow anything here, and some might require it.
unread_in_combat(Why) :- doubted_rule((combat; requirements), Why).
declaration_doubt(Why) :- proposed_pair(_, _), unread_in_combat(Why).
declaration_doubt(Why) :- proposed_pair(Creature, Against), doubted((Creature; Against), _, Why).
declaration_doubt(Why) :- requirement(_, _, _), unread_in_combat(Why).
declaration_doubt(Why) :- requirement(_, _, _), doubted(Object, _, Why), zone(Object, battlefield).
declaration_doubt(Why) :- contender(_), prospect(_), doubted_rule(requirements, Why).
declaration_in_doubt :- declaration_doubt(_).
undecided(Why) :- declaration_doubt(Why).

% 508.1c, 509.1b: a creature that needs certain others beside it.
needs_fellows(Creature, attacks_only_with(N, Filter), "508.1c", N, Filter, Env, Id) :-
    contender(Creature), step(attackers), ruled(Creature, attacks_only_with(N, Filter), Env, Id).
needs_fellows(Creature, blocks_only_with(N, Filter), "509.1b", N, Filter, Env, Id) :-
    contender(Creature), step(blockers), ruled(Creature, blocks_only_with(N, Filter), Env, Id).
needs_company :- needs_fellows(_, _, _, _, _, _, _).
test(Env, Filter, Other) :- needs_fellows(_, _, _, _, Filter, Env, _), contender(Other).
breaks(Declaration, Rule, restricted(Creature, Restriction, Id)) :-
    needs_fellows(Creature, Restriction, Rule, N, Filter, Env, Id), pairs(Declaration, Creature, _),
    #count { Other : pairs(Declaration, Other, _), Other != Creature,
                     matches(Env, Filter, Other) } < N.

% The script's declaration.

declaration(script) :- scripted.
pairs(script, Creature, Against) :- proposed_pair(Creature, Against).
declaration_size(Declaration, Count) :-
    declaration(Declaration), Count = #count { Creature : pairs(Declaration, Creature, _) }.
obeys(Declaration, Id) :- pairs(Declaration, Creature, Against), requirement(Id, Creature, Against).
obedience(Declaration, Count) :-
    declaration(Declaration), Count = #count { Id : obeys(Declaration, Id) }.

forbidden(Rule, Why) :- proposed_pair(Creature, Against), bars(Creature, Against, Rule, Why).
forbidden(Rule, Why) :- breaks(script, Rule, Why).
illegal(Rule, Why) :- forbidden(Rule, Why), not declaration_in_doubt.
illegal(Rule, requirement_not_obeyed(Id)) :-
    declarer(_, Rule), obedience(script, Count), most_obeyable(Most), Count < Most,
    neglected(Id), not forbidden(_, _), not declaration_in_doubt.

% Usually each creature's requirements are its own affair, and the best choices simply add up.

interdependent :- entangled, obeyable(_, _, _).
interdependent :- needs_company, obeyable(_, _, _).
interdependent :- needs_gang(Against), obeyable(_, _, Against).
interdependent :- obeyable(Id, Creature, _), obeyable(Id, Other, _), Creature < Other.
pair_worth(Creature, Against, Count) :-
    obeyable(_, Creature, Against), not interdependent,
    Count = #count { Id : obeyable(Id, Creature, Against) }.
best_pair(Creature, Against, Count) :-
    pair_worth(Creature, Against, Count), Count >= Other : pair_worth(Creature, _, Other).
most_obeyable(Most) :-
    obeyable(_, _, _), not interdependent,
    Most = #sum { Count, Creature : best_pair(Creature, _, Count) }.

1 { compelled(Creature, Against) : best_pair(Creature, Against, _) } 1 :-
    best_pair(Creature, _, _), unscripted.
:- twin(Creature, Other), compelled(Creature, Against), compelled(Other, Earlier),
    Earlier < Against.

% Otherwise every declaration is tried. A plan is `nobody`, or plan(Creature, Against, Rest) with
% its creatures in descending order. Its number is bounded first, by the sum of logarithms.

plan_pair(Creature, Against) :- interdependent, obeyable(_, Creature, Against).
plan_pair(Creature, Against) :- interdependent, needs_company, free_pair(Creature, Against).
plan_pair(Creature, Against) :-
    needs_gang(Against), obeyable(_, _, Against), free_pair(Creature, Against).
too_many_plans :-
    interdependent,
    #sum { 1, Creature, Bit : plan_choices(Creature, Count), Bit = 0..10, 2 ** Bit <= Count;
           1, Creature, Against : plan_pair(Creature, Against), may_pair_again(Creature) } > 12.
plan_choices(Creature, Count) :-
    plan_pair(Creature, _), Count = #count { Against : plan_pair(Creature, Against) }.
undecided(too_many_declarations) :- too_many_plans.

planned(nobody, 0) :- interdependent, not too_many_plans.
planned(plan(Creature, Against, Rest), Creature) :-
    planned(Rest, Last), plan_pair(Creature, Against), Last < Creature.
planned(plan(Creature, Against, plan(Creature, Earlier, Rest)), Creature) :-
    planned(plan(Creature, Earlier, Rest), _), may_pair_again(Creature),
    plan_pair(Creature, Against), Earlier < Against.
declaration(Plan) :- planned(Plan, _).
pairs(plan(Creature, Against, Rest), Creature, Against) :-
    planned(plan(Creature, Against, Rest), _).
pairs(plan(Creature, Against, Rest), Other, Its) :-
    planned(plan(Creature, Against, Rest), _), pairs(Rest, Other, Its).

plan_worth(Plan, Count) :- planned(Plan, _), obedience(Plan, Count), not breaks(Plan, _, _).
most_obeyable(Most) :- planned(nobody, _), Most = #max { Count : plan_worth(_, Count) }.
best_plan(Plan) :- plan_worth(Plan, Most), most_obeyable(Most), unscripted.

% Unscripted, nothing is declared that could be left out.
plan_part(nobody, nobody) :- planned(nobody, _), unscripted.
plan_part(plan(Creature, Against, Rest), (Part; plan(Creature, Against, Part))) :-
    planned(plan(Creature, Against, Rest), _), plan_part(Rest, Part).
padded(Plan) :- best_plan(Plan), plan_part(Plan, Part), Part != Plan, best_plan(Part).
1 { followed_plan(Plan) : best_plan(Plan), not padded(Plan) } 1 :- best_plan(_).
planned_pair(Creature, Against) :- followed_plan(Plan), pairs(Plan, Creature, Against).

decider(Player) :- declarer(Player, _), obeyable(_, _, _), unscripted.
must_declare(Creature, Against) :- compelled(Creature, Against).
must_declare(Creature, Against) :- planned_pair(Creature, Against).
chose(declares(Creature, Against)) :- must_declare(Creature, Against).
add(declared(Creature, Against)) :- must_declare(Creature, Against).
