add_subdirectory(cow)
add_subdirectory(ghosts)

add_library(boomoo_puzzles STATIC
    all_puzzles.cpp all_puzzles.h
)
target_link_libraries(boomoo_puzzles PUBLIC boomoo_cow_puzzle boomoo_ghost_puzzle)
