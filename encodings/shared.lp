% The predicates that more than one file derives, by the folder that gives them their meaning.
% `pychecker rules lint` reports any other name that two files derive, as a likely accident.

% 1-concepts
shared(
    aimed_part; aimer; aiming; cost; counter_route; counters_moved; damage_result; damageable;
    generic_change; limiting_cost; same_bounds; stands_in_for_mana; target_picker; try_counter;
    untargetable
).

% 1-concepts/mana
shared(
    bagged; consults; doubt; formula; mana_change; mana_event; measured; palette; passes; producer;
    quantity; raw_mana; tagging
).

% 2-objects
shared(
    examine_face; shown_as; token_trait; unwrap
).

% 4-zones
shared(
    acts_on; arriving; departing; enters_as; entrant; going; initial_counters; leaves_place; moving;
    out_of_sight; push; shuffles; successor; takes_place; zone_of
).

% 5-turn
shared(
    bars; breaks; contender; costly; declarer; entangled; gone_past; leaves_combat;
    misses_this_untap; needs_company; possible_share; proposed_pair; prospect; requirement;
    skips_once
).

% 6-spells-abilities-effects
shared(
    abilities_wanted; allows_morph; announced_part; becomes_target; built_in; calls_off;
    castable_face; describes; draws_on_shield; examined; exempt; follows; futile; in_vain; item_env;
    kept_binding; looks_back; occurs; permission; permission_spent; precedes; propose;
    replacement_amount; rewrite; role; same_bounds; seen_otherwise; source_matters; spends;
    turns_into; unfolds; unfolds_into; watcher; weighing_permission
).

% 6-spells-abilities-effects/continuous
shared(
    alters; begins_effect; cancelled; classify_change; confers; cumulative; effect_duration;
    evaluate_change; face_ability; face_trait; find_scope; needs_timestamp; packed;
    reading_abilities_of; receives_ability; runs_out; shows; spell_out; wiped; wipes; worth_more;
    would
).

% 6-spells-abilities-effects/paying-mana
shared(
    any_type_pays; as_any_color; bounding; can_pay; judge_activation; mana_activation; mana_at_hand;
    mana_exchange; needs_no_mana; offered_cost; paid_with; sourcing; special_source; spending;
    undivided; unspendable
).

% 7-additional-rules
shared(
    state_based; step_watched; to_transform; try_attachment; unmarked; unplayed_merger; would_lose
).

% 7-additional-rules/copying
shared(
    copy_of; stack_copying; takes_face
).

% language
shared(
    acts; ask; aspect; at_least; at_most; bind; bounds_of; concealed; consider; context; counts;
    designate; designated; evaluate; evaluate_part; falls_short; identified; in_sight; look_up;
    make; make_many; matches; may_change; may_remove; measure; on_hand; on_record; option; pack;
    pack_frame; pick_between; printed_stat; rebind; recalls_choice; recalls_last_turn;
    recorded_before; refers; reincarnate; relies_on; removes_no_other; retains; satisfied; select;
    selected; stat; subtest; take_apart; test; tests_face; tolerates_doubt; value; watch; weigh;
    weighing; will_read
).

% script
shared(
    designated; retained; spell_to_read; unfinished_set_up;
    passed_over; possible_use; priority_in
).
