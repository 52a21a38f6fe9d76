add_library(boomoo_core OBJECT
    ascii.h
    block_vector.h
    bridges.cpp bridges.h
    budget.h
    carving.cpp carving.h
    cells.cpp
    contest.h
    corridor_order.cpp
    english.cpp
    floor_graph.cpp floor_graph.h
    hill_climb.h
    memory_meter.cpp memory_meter.h
    messages.cpp
    new_problem.h
    race.cpp race.h
    random.h
    reasons.cpp
    regions.cpp regions.h
    set_reason.h
    watchdog.cpp watchdog.h
    wording.cpp
    work_meter.cpp work_meter.h
)
target_link_libraries(boomoo_core PUBLIC Threads::Threads)
target_include_directories(boomoo_core PUBLIC .. ../include)
