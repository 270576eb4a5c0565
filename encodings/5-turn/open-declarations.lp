% Declaring any attackers or blockers (508.1a, 509.1a).
%
% The step that checks a declaration first lists the pairs that are legal on their own. Then each
% creature in turn joins one or stays out, and the whole is checked as a script's would be.
%
% Tasks:   become_blockers, check_blocks, commit_attack, declare_attackers, declare_next(Player),
%          open_declaration(Player, Check)
% Reads:   acts_freely/1, apnap/2, attacker/2, bars/4, contender/1, declared/2, defending/2,
%          doubted/3, heading/1, may_pair_again/1, prospect/1, twin/2, unread_in_combat/1
% Derives: lone_pair/2
% Stores:  declared/2, declares_freely(Player), listing_pairs
%          may_declare(Creature, Against), may_declare_again(Creature): what is yet to be chosen

chooses_attack(Player) :-
    task(declare_attackers), active(Player), acts_freely(Player),
    not heading(declaring(attackers)).
chooses_attack(Player) :-
    task(declare_attackers), active(Player), heading(declaring(attackers)),
    bound(given(any_declaration), yes).
next(at_once, open_declaration(Player, check_attack)) :- chooses_attack(Player).

% A scripted block speaks for the players whose creatures it names or, if it names none, for all.
is_attacked(Player) :- task(check_blocks), attacker(Attacker, _), defending(Attacker, Player).
blocks_as_scripted(Player) :-
    is_attacked(Player), declared(Creature, _), has(Creature, controller(Player)).
blocks_as_scripted(Player) :-
    is_attacked(Player), heading(declaring(blockers)), not declared(_, _).
chooses_block(Player) :- is_attacked(Player), acts_freely(Player), not blocks_as_scripted(Player).
chooses_block(Player) :-
    is_attacked(Player), heading(declaring(blockers)), bound(given(any_declaration), yes).
% 802.4. These come before any check.
next(Rank - Seats, open_declaration(Player, check_blocks_of(Player))) :-
    chooses_block(Player), apnap(Player, Rank), Seats = #count { Other : seat(Other) }.

add(declares_freely(Player); listing_pairs) :- task(open_declaration(Player, _)).
next(1, Check; 2, declare_next(Player)) :- task(open_declaration(Player, Check)).
forget(declares_freely) :- task(commit_attack; become_blockers).

% Text that is not understood might allow any pair.
lone_pair(Creature, Against) :-
    listing_pairs, contender(Creature), prospect(Against), not bars(Creature, Against, _, _).
lone_pair(Creature, Against) :-
    listing_pairs, contender(Creature), prospect(Against), unread_in_combat(_).
lone_pair(Creature, Against) :-
    listing_pairs, contender(Creature), prospect(Against), doubted((Creature; Against), _, _).
lone_pair(Object, Against) :-
    listing_pairs, doubted(Object, (types; control), _), zone(Object, battlefield),
    prospect(Against).
add(may_declare(Creature, Against)) :- lone_pair(Creature, Against).
add(may_declare_again(Creature)) :- lone_pair(Creature, _), may_pair_again(Creature).

forget(listing_pairs) :- task(declare_next(_)).
up_next(Creature) :-
    task(declare_next(_)), may_declare(Creature, _), Creature <= Other : may_declare(Other, _).
forget(may_declare_again) :- task(declare_next(_)), not up_next(_).
next(1, declare_next(Player)) :- task(declare_next(Player)), up_next(_).

% Of interchangeable attackers, the first stands for all.
may_join(Creature, Against) :-
    up_next(Creature), may_declare(Creature, Against), not twin(_, Against).
1 { stays_out(Creature); joins(Creature, Against) : may_join(Creature, Against) } 1 :-
    up_next(Creature).
decider(Player) :- task(declare_next(Player)).
add(declared(Creature, Against)) :- joins(Creature, Against).
signal(declares(Creature, Against)) :- joins(Creature, Against).
signal(declares(Creature, none)) :- stays_out(Creature).
chose(attacks_with(Creature, Against)) :- joins(Creature, Against), step(attackers).
chose(blocks_with(Creature, Against)) :- joins(Creature, Against), step(blockers).
chose(holds_back(Creature)) :- stays_out(Creature).

% Pairs are taken in ascending order, both by one creature and by those interchangeable with it.
in_line(Creature) :- up_next(Creature).
in_line(Twin) :- in_line(Creature), twin(Creature, Twin), not may_declare_again(Creature).
del(may_declare(Creature, Any)) :- stays_out(_), in_line(Creature), may_declare(Creature, Any).
del(may_declare(Creature, Earlier)) :-
    joins(_, Against), in_line(Creature), may_declare(Creature, Earlier), Earlier < Against.
del(may_declare(Creature, Against)) :- joins(Creature, Against).
del(may_declare(Creature, Any)) :-
    joins(Creature, _), may_declare(Creature, Any), not may_declare_again(Creature).
