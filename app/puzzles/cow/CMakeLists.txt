add_library(boomoo_cow_puzzle STATIC
    board_art.cpp board_art.h
    board_views.cpp board_views.h
    cow_answer.cpp cow_answer.h
    cow_art.cpp cow_art.h
    cow_exports.cpp
    cow_handout.cpp
    cow_lesson.cpp
    cow_puzzle.cpp cow_puzzle.h
    cow_stage.cpp cow_stage.h
    free_range.cpp free_range.h
    gallery.cpp gallery.h
    live_board_art.cpp live_board_art.h
    paper_art.cpp paper_art.h
    paper_picker.cpp paper_picker.h
    walk_line.cpp walk_line.h
    walk_track.cpp walk_track.h
    boards/board_diagram.cpp boards/board_diagram.h
    boards/board_layout.cpp boards/board_layout.h
    boards/graph_control.cpp boards/graph_control.h
    judge/cow_evidence.cpp judge/cow_evidence.h
    play/cow_play.cpp play/cow_play.h
    search/cow_search.cpp search/cow_search.h
    search/depth_first_clock.cpp search/depth_first_clock.h
    search/depth_first_track.cpp search/depth_first_track.h
    search/packed_state.cpp search/packed_state.h
    watch/board_question.cpp watch/board_question.h
    watch/board_strip.cpp watch/board_strip.h
    watch/cow_watch.cpp watch/cow_watch.h
    watch/why_boards.cpp watch/why_boards.h
    watch/win_list.cpp watch/win_list.h
)
target_link_libraries(boomoo_cow_puzzle PUBLIC boomoo_modes)
precompile_widgets(boomoo_cow_puzzle)
