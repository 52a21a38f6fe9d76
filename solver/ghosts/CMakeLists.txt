add_library(boomoo_ghosts OBJECT
    about_ghosts.h
    check_plan.cpp
    corridor_bound.cpp corridor_bound.h
    culprits.cpp culprits.h
    explain.cpp
    independence_detection.cpp independence_detection.h
    joint_a_star.cpp joint_a_star.h
    joint_moves.h
    joint_search.cpp joint_search.h
    lower_bound.h
    packed_search.cpp packed_search.h
    pair_distances.cpp pair_distances.h
    plain_bound.cpp
    planner.cpp planner.h
    portfolio.cpp portfolio.h
    problems.cpp
    prover.cpp prover.h
    reduce_detours.cpp reduce_detours.h
    refuter.cpp refuter.h
    safe_intervals.cpp safe_intervals.h
    sipp.cpp sipp.h
    solve.cpp
    state_table.cpp state_table.h
    story.cpp story.h
    stuck.cpp stuck.h
    team.cpp team.h
    tidy.cpp tidy.h
    triples.cpp triples.h
    what_if.cpp
    crowd/crowd.cpp crowd/crowd.h
    crowd/descent.cpp crowd/descent.h
    crowd/lacam.cpp crowd/lacam.h
    crowd/move_order.cpp crowd/move_order.h
    crowd/negotiated_congestion.cpp crowd/negotiated_congestion.h
    crowd/pibt.cpp crowd/pibt.h
    crowd/raster.cpp crowd/raster.h
    crowd/sat.cpp crowd/sat.h
    crowd/sat_encoding.cpp crowd/sat_encoding.h
    crowd/shortcut.cpp crowd/shortcut.h
    crowd/swap_sort.cpp crowd/swap_sort.h
    crowd/swaps.cpp crowd/swaps.h
    generator/candidates.cpp generator/candidates.h
    generator/generate.cpp
    generator/long_corridor.cpp generator/long_corridor.h
    plain/pair_table.cpp
    plain/plain_search.cpp
    plain/recorder.cpp plain/recorder.h
    plain/replay.cpp
    plain/search_lines.cpp
    trio/bitboard.h
    trio/bitboard_search.cpp trio/bitboard_search.h
    trio/layout.cpp trio/layout.h
    trio/quartet_search.cpp trio/quartet_search.h
)
target_link_libraries(boomoo_ghosts PUBLIC boomoo_core PRIVATE CaDiCaL::cadical)
