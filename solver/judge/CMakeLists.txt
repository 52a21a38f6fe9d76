add_library(boomoo_judge OBJECT
    cow_entry.cpp
    cow_rules.cpp cow_rules.h
    cow_suite.cpp
    diagnosis.h
    exam.cpp
    fit_rule.cpp
    ghost_entry.cpp
    ghost_rules.cpp ghost_rules.h
    ghost_suite.cpp
    hunt.cpp
    input_causes.cpp
    joint_space.cpp joint_space.h
    least_faulty.cpp
    measures.cpp measures.h
    patterns.cpp
    puzzle_entry.h
    puzzles.cpp
    reshape.cpp reshape.h
    shrink.cpp shrink.h
    simplify.cpp simplify.h
    suite.cpp suite.h
    test_runner.cpp test_runner.h
    test_set.cpp
    timing.cpp
    wrong_rules.cpp
)
target_link_libraries(boomoo_judge PUBLIC boomoo_formats)
