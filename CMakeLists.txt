cmake_minimum_required(VERSION 3.22)
project(BooMoo VERSION 1.0.0 DESCRIPTION "Draw, solve and watch two maze puzzles" LANGUAGES CXX)

option(BOOMOO_WINDOW "Build the window, boomoo (needs Qt 6.4)" ON)
option(BOOMOO_CLI "Build boomoo-cli (needs CLI11 and nlohmann-json)" ON)
option(BOOMOO_TESTS "Build the tests (needs both programs and Qt Test)" ${BOOMOO_WINDOW})
option(BOOMOO_BENCH "With the tests, build boomoo-bench (needs Google Benchmark)" OFF)
option(BOOMOO_FUZZER "With the tests, build boomoo-fuzzer (needs Clang)" OFF)
option(BOOMOO_WERROR "Treat warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
# Each library or program is compiled as one unit, which reads each header and instantiates each template once.
option(CMAKE_UNITY_BUILD "Compile a target's files together: faster from scratch, slower after an edit" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${BOOMOO_WERROR})
set(CMAKE_OPTIMIZE_DEPENDENCIES ON) # So that moc and the window do not wait for the solver to be built.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# -O3 takes a third longer to compile, for little gain. Code that mostly calls Qt or the system gets only the quickest
# optimisations, with which GCC cannot tell whether a variable has been set.
string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
set(lightly_optimised
    $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-Og> $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)

if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # In a unity build, GCC takes each source file for a header.
    add_compile_options(-Wno-subobject-linkage)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 sees an overlap in `"text" + std::string` that is not there (GCC bug 105329).
    add_compile_options(-Wno-restrict)
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    # Clang 19 blames its caller for a deprecated function inside libstdc++ 12's std::stable_sort.
    add_compile_options(-Wno-deprecated-declarations)
endif()

# Gives a target all the files in some folders.
function(add_folders target)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        target_sources(${target} PRIVATE ${files})
    endforeach()
endfunction()

include(GNUInstallDirs)
# Ninja starts on the units in this order, so the two longest come first.
add_subdirectory(solver)
if(BOOMOO_WINDOW)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg PrintSupport LinguistTools)
    add_subdirectory(app)
endif()
if(BOOMOO_CLI OR BOOMOO_WINDOW)
    add_subdirectory(app/system)
endif()
if(BOOMOO_CLI)
    add_subdirectory(app/cli)
endif()
if(BOOMOO_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

install(FILES resources/third-party-notices.txt DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/boomoo)
if(UNIX AND BOOMOO_CLI AND BOOMOO_WINDOW)
    add_subdirectory(resources/package)
endif()
