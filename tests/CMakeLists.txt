find_package(Qt6 REQUIRED COMPONENTS Test)
set(CMAKE_AUTOMOC ON)

# One library of helpers for each kind of test, whose precompiled header its tests share.
add_library(test_support STATIC support/brute_force.cpp support/mazes.cpp support/mistaken.cpp)
target_include_directories(test_support PUBLIC . ../solver) # Tests may look inside the solver.
target_link_libraries(test_support PUBLIC boomoo_system Qt6::Test)
target_compile_definitions(test_support PUBLIC BOOMOO_SOURCE="${PROJECT_SOURCE_DIR}")
target_precompile_headers(test_support PRIVATE <QTest> <map> <random> <set> <thread>)

add_library(window_support STATIC support/clipping.cpp support/driver.cpp fuzz/targets.cpp)
target_link_libraries(window_support PUBLIC test_support boomoo_window)
target_precompile_headers(window_support PRIVATE <QTest> <QLabel> <QMainWindow> <QPainter> <QUndoStack> <random>)

# Each *_test.cpp in a folder is one program and one CTest entry.
function(add_tests_in folder support)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    foreach(source IN LISTS sources)
        get_filename_component(name ${source} NAME_WE)
        add_executable(${name} ${source})
        set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
        target_link_libraries(${name} PRIVATE ${support})
        target_precompile_headers(${name} REUSE_FROM ${support})
        add_test(NAME ${folder}/${name} COMMAND ${name})
        set_tests_properties(${folder}/${name} PROPERTIES TIMEOUT 900
            ENVIRONMENT "QT_QPA_PLATFORM=offscreen;BOOMOO_CLI=$<TARGET_FILE:boomoo-cli>;BOOMOO=$<TARGET_FILE:boomoo>")
    endforeach()
endfunction()

# The judge builds these itself. As a target they get the compile commands that lint needs.
add_library(judged_programs OBJECT EXCLUDE_FROM_ALL programs/cow.cpp programs/ghosts.cpp)

add_tests_in(solver test_support)
add_tests_in(cli test_support)
add_tests_in(app window_support)
add_tests_in(fuzz window_support)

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
    set_target_properties(boomoo-fuzzer PROPERTIES AUTOMOC OFF)
    target_include_directories(boomoo-fuzzer PRIVATE . ../app)
    target_link_libraries(boomoo-fuzzer PRIVATE boomoo_system Qt6::Gui)
    target_link_options(boomoo-fuzzer PRIVATE -fsanitize=fuzzer)
endif()
