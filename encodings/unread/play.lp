% Where doubt makes a step undecided.
%
% The rules read many characteristics directly, so nothing is done to, or by, an object that is
% doubted. A doubted procedure stops the steps that follow it, or else all play.
%
% Tasks:   activate/2, add_mana/2, add_marked_mana/3, advance, check_objects, happen, notice,
%          play_land, play_on, script_advance/2, script_attack, script_block, script_effect/1,
%          script_resolve/1, take_special_action/2, unmask/3
% Reads:   acts_freely/1, aiming/2, charged_mana/3, doubted/3, doubted_rule/2, gathering/1,
%          in_force/3, in_sight/1, mana_ability/2, nominee/2, occasion/2, pending/2, untargetable/3,
%          using_card

something_is_done :- using_card.
something_is_done :- task(play_on).
something_is_done :- task(script_effect(_); script_advance(_, _); script_attack; script_block).
something_is_done :- pending(_, _).
something_is_done :- task(script_resolve(_)), zone(_, stack).

% Procedures. Casting is in permissions.lp, and combat in declarations.lp.
has_own_guard(casting; permission; land_play; activating; targeting; payment; production).
has_own_guard(combat; requirements; steps; triggering; state_based).
undecided(Why) :- something_is_done, doubted_rule(Aspect, Why), not has_own_guard(Aspect).

following(state_based) :- task(check_objects).
following(land_play) :- task(play_land).
following(activating) :- task(activate(_, _); take_special_action(_, _); unmask(_, _, _)).
following(activating; payment; production) :- charged_mana(_, _, _).
following(production) :- task(add_mana(_, _); add_marked_mana(_, _, _)).
following(targeting) :- aiming(_, _).
following(steps) :- task(script_advance(_, _); script_attack; script_block).
following(steps) :- task(advance), acts_freely(_).
following(triggering) :- task(notice), occasion(_, _).
undecided(Why) :- following(Aspect), doubted_rule(Aspect, Why).

% Events.
concerned(Env, Name, Line, Watched) :-
    task(happen; notice), in_force(_, Env, unread_effect(Name, Line, concerns(Watched))).
watch(Env, Watched) :- concerned(Env, _, _, Watched).
undecided(unread_event(Name, Line, Watched)) :-
    concerned(Env, Name, Line, Watched), sees(Env, Watched, _).
undecided(unread_event(Name, Line, any_event)) :- concerned(_, Name, Line, any_event), in_sight(_).

% Objects. In a hand or a graveyard, a card's characteristics count only when they are asked for.
doubted_in_play(X, Aspect, Why) :- doubted(X, Aspect, Why), zone(X, (battlefield; stack)).
doubted_in_play(X, Aspect, Why) :- doubted(X, Aspect, Why), playing(X).

undecided(Why) :- something_is_done, doubted_in_play(_, (abilities; triggered_abilities), Why).
undecided(unread_casting(Name, Line)) :-
    something_is_done, in_force(of(Spell, _, _), _, unread_effect(Name, Line, own_casting)),
    zone(Spell, stack).
undecided(Why) :- selected(here, _, X), doubted_in_play(X, _, Why), zone(X, _).
undecided(Why) :- task(activate(X, _)), doubted(X, _, Why).
undecided(Why) :- nominee(_, X), doubted_in_play(X, _, Why).
undecided(Why) :- aiming(_, Source), doubted_in_play(Source, _, Why).
undecided(Why) :- aiming(_, _), selected(here, _, Player), playing(Player), doubted(Player, _, Why).
undecided(Why) :- untargetable(X, _, _), doubted(X, keywords, Why).

involves(Kind, X) :- task(happen), in_sight(event(Kind, X, _, _, _); event(Kind, _, X, _, _)).
undecided(Why) :-
    involves(Kind, X), doubted_in_play(X, _, Why), Kind != becomes_tapped, Kind != becomes_untapped.
undecided(Why) :-
    pending(enter(_, New, _), _),
    doubted(New, (control; types; subtypes; abilities; triggered_abilities), Why).

% 702.12b, 704.5m, 704.5n
undecided(Why) :- task(check_objects), is(X, damage(_)), doubted(X, (keywords; abilities), Why).
undecided(Why) :-
    task(check_objects), is(Object, attached_to(Host)), X = (Object; Host),
    doubted_in_play(X, (keywords; abilities; color; subtypes), Why).

% 601.2g: whatever might be a source of mana, or convoke a spell.
payer_controls(X) :- charged_mana(_, _, _), bound(you, Player), has(X, controller(Player)).
undecided(Why) :- payer_controls(X), doubted_in_play(X, (mana_abilities; color), Why).
undecided(Why) :- payer_controls(X), doubted_in_play(X, _, Why), mana_ability(X, _).

% A refusal may rest on something that is doubted. A payment's dead ends do not.
doubtful_refusal(Why) :- illegal(_, _), not gathering(_), doubted_in_play(_, _, Why).
doubtful_refusal(Why) :- illegal(_, _), not gathering(_), bound(self, Card), doubted(Card, _, Why).
doubtful_refusal(Why) :- illegal(_, _), using_card, doubted(_, activated_abilities, Why).
doubtful_refusal(Why) :-
    illegal(_, _), doubted_rule((permission; activating; payment; land_play; targeting), Why).
undecided(Why) :- doubtful_refusal(Why).
unsure :- doubtful_refusal(_).
