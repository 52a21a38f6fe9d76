add_library(boomoo_cow OBJECT
    aim.cpp aim.h
    any_paper.h
    board.cpp
    board_bits.h
    board_graph.cpp
    check_walk.cpp
    cow_graph.cpp cow_graph.h
    depth_first_search.cpp
    generate.cpp
    hop_search.cpp hop_search.h
    next_papers.cpp next_papers.h
    problems.cpp
    range.cpp
    solve.cpp
    walk_search.cpp walk_search.h
    walk_targets.cpp walk_targets.h
    what_if.cpp
    why_not.cpp
    wins.cpp wins.h
)
target_link_libraries(boomoo_cow PUBLIC boomoo_core)
