add_library(boomoo_ghost_puzzle STATIC
    ghost_answer.cpp ghost_answer.h
    ghost_art.cpp ghost_art.h
    ghost_commands.cpp ghost_commands.h
    ghost_exports.cpp
    ghost_handout.cpp
    ghost_lesson.cpp
    ghost_list.cpp ghost_list.h
    ghost_poses.cpp ghost_poses.h
    ghost_puzzle.cpp ghost_puzzle.h
    plan_opener.cpp plan_opener.h
    plan_track.cpp plan_track.h
    judge/ghost_evidence.cpp judge/ghost_evidence.h
    play/ghost_play.cpp play/ghost_play.h
    search/depth_chart.cpp search/depth_chart.h
    search/ghost_search.cpp search/ghost_search.h
    search/heat_map.cpp search/heat_map.h
    search/neighbour_picture.cpp search/neighbour_picture.h
    search/neighbour_stage.cpp search/neighbour_stage.h
    search/queues.cpp search/queues.h
    search/race_track.cpp search/race_track.h
    search/recordings.cpp search/recordings.h
    search/search_clock.cpp search/search_clock.h
    search/search_table.cpp search/search_table.h
    search/search_text.cpp search/search_text.h
    search/search_track.cpp search/search_track.h
    search/successor_list.cpp search/successor_list.h
    search/textbook_search.cpp search/textbook_search.h
    states/cell_numbers.cpp states/cell_numbers.h
    states/plan_table.cpp states/plan_table.h
    states/plan_table_control.cpp states/plan_table_control.h
    states/state_text.cpp states/state_text.h
    states/table_control.cpp states/table_control.h
    states/table_diagram.cpp states/table_diagram.h
    states/wave_art.cpp states/wave_art.h
    watch/fleet_track.cpp watch/fleet_track.h
    watch/fleet_watch.cpp watch/fleet_watch.h
    watch/ghost_watch.cpp watch/ghost_watch.h
    watch/plan_review.cpp watch/plan_review.h
    watch/story_list.cpp watch/story_list.h
    watch/story_text.cpp watch/story_text.h
    watch/why_text.cpp watch/why_text.h
)
target_link_libraries(boomoo_ghost_puzzle PUBLIC boomoo_modes)
precompile_widgets(boomoo_ghost_puzzle)
