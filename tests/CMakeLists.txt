find_package(Qt6 REQUIRED COMPONENTS Test)

# One library of helpers for each program of tests.
add_library(test_support STATIC support/brute_force.cpp support/mazes.cpp support/mistaken.cpp support/suites.cpp)
target_include_directories(test_support PUBLIC . ../solver) # Tests may look inside the solver.
target_link_libraries(test_support PUBLIC boomoo_system Qt6::Test)
target_compile_definitions(test_support PUBLIC BOOMOO_SOURCE="${PROJECT_SOURCE_DIR}")

add_library(window_support STATIC support/clipping.cpp support/driver.cpp fuzz/targets.cpp)
target_link_libraries(window_support PUBLIC test_support boomoo_window)

# One program for all the files, and one CTest entry for each *_test.cpp.
function(add_test_program program support)
    file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${ARGN})
    add_executable(${program} ${sources})
    set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_compile_options(${program} PRIVATE ${lightly_optimised})
    target_include_directories(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${program} PRIVATE ${support})
    list(FILTER sources INCLUDE REGEX _test.cpp)
    list(TRANSFORM sources REPLACE "\\.cpp" "")
    foreach(test IN LISTS sources)
        get_filename_component(name ${test} NAME)
        qt_generate_moc(${test}.cpp ${name}.moc)
        target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${name}.moc)
        add_test(NAME ${test} COMMAND ${program} ${name})
        set_tests_properties(${test} PROPERTIES TIMEOUT 1500
            ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QTEST_FUNCTION_TIMEOUT=1400000;LANGUAGE=en;BOOMOO_CLI=$<TARGET_FILE:boomoo-cli>;BOOMOO=$<TARGET_FILE:boomoo>")
    endforeach()
endfunction()

add_test_program(solver_tests test_support solver/*.cpp cli/*.cpp)
add_test_program(window_tests window_support app/*.cpp fuzz/corpus_test.cpp)

set_tests_properties(app/clipping_test app/monkey_test PROPERTIES COST 1000) # The longest start first.

# The judge builds these itself. As a target they get the compile commands that lint needs.
add_library(judged_programs OBJECT EXCLUDE_FROM_ALL programs/cow.cpp programs/ghosts.cpp)
set_target_properties(judged_programs PROPERTIES UNITY_BUILD OFF)

add_test(NAME install COMMAND ${CMAKE_COMMAND}
    -DSOURCE=${PROJECT_SOURCE_DIR} -DBUILD=${PROJECT_BINARY_DIR} -DWORK=${CMAKE_CURRENT_BINARY_DIR}/installed
    -DGENERATOR=${CMAKE_GENERATOR} -DCOMPILER=${CMAKE_CXX_COMPILER} -DFLAGS=${CMAKE_CXX_FLAGS}
    -P ${CMAKE_CURRENT_SOURCE_DIR}/install/install_test.cmake)

if(BOOMOO_BENCH)
    find_package(benchmark REQUIRED)
    file(GLOB sources CONFIGURE_DEPENDS bench/*.cpp)
    add_executable(boomoo-bench ${sources})
    target_link_libraries(boomoo-bench PRIVATE window_support benchmark::benchmark)
endif()

if(BOOMOO_FUZZER)
    # The one reader of the window's that it needs is compiled in, which spares building all the widgets.
    add_executable(boomoo-fuzzer fuzz/fuzzer.cpp fuzz/targets.cpp ../app/model/recovery_file.cpp)
    target_include_directories(boomoo-fuzzer PRIVATE . ../app)
    target_link_libraries(boomoo-fuzzer PRIVATE boomoo_system Qt6::Gui)
    target_link_options(boomoo-fuzzer PRIVATE -fsanitize=fuzzer)
endif()
