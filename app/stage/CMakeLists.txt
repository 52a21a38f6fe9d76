add_library(boomoo_stage STATIC
    actions.h
    evidence.h
    puzzle.cpp puzzle.h
    puzzle_commands.h
    stage.cpp stage.h
    workbench.h
)
target_link_libraries(boomoo_stage PUBLIC boomoo_kit)
precompile_widgets(boomoo_stage)
