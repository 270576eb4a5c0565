% The ranks of `next` that several files must agree on. Lower ranks are done first.
%
% A small number is only a place among the tasks that one step queues: first, second and so on.

% In any step.
#const at_once = 0.
#const before_events = 40.
% The actions that the step proposes happen, and triggers see what it says has occurred.
#const with_events = 50.
#const after_events = 55.
% What the step was leading up to, such as a turn-based action or a payment.
#const main_action = 60.
#const after_action = 70.
% Players who have lost leave the game (800.4a).
#const departures = 90.
#const last_of_all = 99.

% The task `refresh` (613.1), and what happens at once after it.
#const refresh_copies = 1.
#const refresh_faces = 2.
#const refresh_timestamps = 3.
#const refresh_layers = 4.
#const refresh_rules = 5.
#const refresh_control = 6.
#const refresh_durations = 7.
#const refresh_daytime = 8.
#const refresh_designations = 9.

% Casting a spell, once its costs and X are chosen (601.2b-i).
#const cast_announce = 4.
#const cast_surcharges = 5.
#const cast_pay = 6.
#const cast_finish = 7.

% A permanent arrives.
#const arrival_effects = 6.
#const arrival_refresh = 8.
#const arrival_combat = 9.
#const arrival_refused = 10.

% A step ends (500.5).
#const ending_combat = 10.
#const ending_mana = 20.
#const ending_done = 30.
