find_package(Qt6 REQUIRED COMPONENTS Test)

if(WIN32)
    set(system_support support/windows_processes.cpp)
    set(system_suites cli/windows_test)
else()
    set(system_support support/posix_processes.cpp)
    set(system_suites cli/disk_test cli/posix_judge_test)
    set(system_window_suites app/posix_files_test)
endif()

# Wine shows the paths of this computer on a drive of its own.
if(WIN32 AND CMAKE_CROSSCOMPILING)
    set(drive Z:)
endif()

# The tests of the runner measure this program, so it is built without any sanitizer.
add_executable(misbehave programs/misbehave.cpp)
set_target_properties(misbehave PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_compile_options(misbehave PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-fno-sanitize=all>)
target_link_options(misbehave PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-fno-sanitize=all> $<$<BOOL:${MINGW}>:-static>)

# Each of the two large test programs has a library of helpers.
add_library(test_support STATIC
    support/brute_force.cpp support/mazes.cpp support/mistaken.cpp support/reach_all.cpp support/suites.cpp
    ${system_support})
target_include_directories(test_support PUBLIC . ../solver) # Tests may look inside the solver.
target_link_libraries(test_support PUBLIC boomoo_system Qt6::Test)
target_compile_definitions(test_support PUBLIC BOOMOO_SOURCE="${drive}${PROJECT_SOURCE_DIR}")

add_library(window_support STATIC support/clipping.cpp support/driver.cpp fuzz/targets.cpp)
target_link_libraries(window_support PUBLIC test_support boomoo_puzzles boomoo_window Qt6::Svg)

# This builds the suites into one program, and gives each suite its own CTest entry, whose name begins with `prefix`.
function(add_test_program program main support)
    list(TRANSFORM ARGN APPEND .cpp OUTPUT_VARIABLE sources)
    add_executable(${program} ${main} ${sources})
    set_target_properties(${program} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_precompile_headers(${program} PRIVATE <QTest> <boomoo/formats.h>)
    # The suites spend their time in the code that they test, so optimising them would only slow the build.
    target_compile_options(${program} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
    target_link_libraries(${program} PRIVATE ${support})
    foreach(suite IN LISTS ARGN)
        get_filename_component(name ${suite} NAME)
        add_test(NAME ${prefix}${suite} COMMAND ${program} ${name})
        set_tests_properties(${prefix}${suite} PROPERTIES TIMEOUT 1500
            ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QTEST_FUNCTION_TIMEOUT=1400000;LANGUAGE=en;BOOMOO_CLI=${drive}$<TARGET_FILE:boomoo-cli>;BOOMOO=${drive}$<TARGET_FILE:boomoo>;BOOMOO_MISBEHAVE=${drive}$<TARGET_FILE:misbehave>")
    endforeach()
endfunction()

add_test_program(solver_tests solver/main.cpp test_support
    cli/cli_test
    cli/process_test
    cli/runner_test
    ${system_suites}
    solver/board_graph_test
    solver/control_test
    solver/cow_test
    solver/crowd_test
    solver/examples_test
    solver/explain_test
    solver/fleet_test
    solver/formats_test
    solver/generate_test
    solver/ghosts_test
    solver/hunt_test
    solver/joint_search_test
    solver/least_faulty_test
    solver/mapf_formats_test
    solver/plain_search_test
    solver/portfolio_test
    solver/race_test
    solver/search_record_test
    solver/stuck_test
    solver/what_if_test
    solver/wrong_rules_test
)
add_test_program(window_tests app/main.cpp window_support
    app/animation_test
    app/background_test
    app/boards_test
    app/calm_test
    app/clipping_test
    app/contrast_test
    app/cow_watch_test
    app/design_test
    app/draw_test
    app/exchange_test
    app/files_test
    app/judge_test
    app/language_test
    app/lesson_test
    app/listing_test
    app/maze_list_test
    app/model_test
    app/monkey_test
    app/moving_ai_test
    app/play_test
    app/recovery_test
    app/released_test
    app/search_test
    app/selection_test
    app/table_test
    app/track_test
    app/typed_text_test
    app/view_test
    app/watch_test
    fuzz/corpus_test
    ${system_window_suites}
)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    set(prefix plain-posix/)
    add_test_program(posix_tests solver/main.cpp test_support cli/process_test)
    target_sources(posix_tests PRIVATE ../app/system/posix/descendants.cpp)
endif()

set_tests_properties(app/clipping_test app/monkey_test PROPERTIES COST 1000) # The longest start first.

if(drive)
    # Wine's server has crashed while a suite judged programs on a busy computer.
    set_tests_properties(app/clipping_test app/judge_test app/listing_test cli/process_test cli/runner_test cli/windows_test
        PROPERTIES RUN_SERIAL ON)
endif()

# The judge builds these itself. As a target they get the compile commands that lint needs.
add_library(judged_programs OBJECT EXCLUDE_FROM_ALL programs/cow.cpp programs/ghosts.cpp)
set_target_properties(judged_programs PROPERTIES UNITY_BUILD OFF)

# This test knows only the layout of an install on Linux.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_test(NAME install COMMAND ${CMAKE_COMMAND}
        -DSOURCE=${PROJECT_SOURCE_DIR} -DBUILD=${PROJECT_BINARY_DIR} -DWORK=${CMAKE_CURRENT_BINARY_DIR}/installed
        -DGENERATOR=${CMAKE_GENERATOR} -DCOMPILER=${CMAKE_CXX_COMPILER} -DFLAGS=${CMAKE_CXX_FLAGS}
        -P ${CMAKE_CURRENT_SOURCE_DIR}/install/install_test.cmake)
endif()

if(BOOMOO_BENCH)
    find_package(benchmark REQUIRED)
    add_executable(boomoo-bench bench/bench_mazes.cpp bench/judge_bench.cpp bench/solver_bench.cpp bench/window_bench.cpp)
    target_link_libraries(boomoo-bench PRIVATE window_support benchmark::benchmark)
endif()

if(BOOMOO_FUZZER)
    add_executable(boomoo-fuzzer fuzz/fuzzer.cpp fuzz/targets.cpp)
    target_include_directories(boomoo-fuzzer PRIVATE .)
    target_link_libraries(boomoo-fuzzer PRIVATE boomoo_model)
    target_link_options(boomoo-fuzzer PRIVATE -fsanitize=fuzzer)
endif()
