add_library(boomoo_modes STATIC
    draw/catch_list.cpp draw/catch_list.h
    draw/draw_stage.cpp draw/draw_stage.h
    draw/drawer.cpp draw/drawer.h
    draw/pen.cpp draw/pen.h
    draw/problem_list.cpp draw/problem_list.h
    draw/program_answer.cpp draw/program_answer.h
    draw/selection.cpp draw/selection.h
    draw/selector.cpp draw/selector.h
    draw/text_pane.cpp draw/text_pane.h
    draw/what_if.cpp draw/what_if.h
    judge/claim_pane.cpp judge/claim_pane.h
    judge/class_pane.cpp judge/class_pane.h
    judge/class_table.cpp judge/class_table.h
    judge/comparison.cpp judge/comparison.h
    judge/compiler_field.cpp judge/compiler_field.h
    judge/disputed_track.h
    judge/failure_text.cpp judge/failure_text.h
    judge/judge_stage.cpp judge/judge_stage.h
    judge/options_line.cpp judge/options_line.h
    judge/program_pane.cpp judge/program_pane.h
    play/play_controls.cpp play/play_controls.h
    search/code_pane.cpp search/code_pane.h
    search/code_view.cpp search/code_view.h
    search/listing_view.cpp search/listing_view.h
    search/queue_view.cpp search/queue_view.h
    search/search_limits.cpp search/search_limits.h
    search/stride.cpp search/stride.h
    watch/answer_headline.cpp watch/answer_headline.h
)
target_link_libraries(boomoo_modes PUBLIC boomoo_stage)
precompile_widgets(boomoo_modes)
