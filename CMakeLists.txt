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
if(NOT DEFINED CMAKE_UNITY_BUILD)
    set(CMAKE_UNITY_BUILD ON)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${BOOMOO_WERROR})
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# -O3 takes a third longer to compile, for little gain. Code that mostly calls Qt or the system gets even less.
string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
set(lightly_optimised $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O1>)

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

# Gives a target all the files in some folders, to be compiled as one unit. Reading headers is most of a compiler's
# work here, and a unit reads each once. In return, a file's private names must be unique within its unit.
function(add_unit target)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE source_patterns)
    list(TRANSFORM ARGN APPEND /*.h OUTPUT_VARIABLE header_patterns)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${source_patterns})
    file(GLOB_RECURSE headers CONFIGURE_DEPENDS ${header_patterns})
    string(MAKE_C_IDENTIFIER ${ARGV1} unit)
    target_sources(${target} PRIVATE ${sources} ${headers})
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${unit})
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
endfunction()

include(GNUInstallDirs)
add_subdirectory(solver)
if(BOOMOO_CLI OR BOOMOO_WINDOW)
    add_subdirectory(app/system)
endif()
if(BOOMOO_CLI)
    add_subdirectory(app/cli)
endif()
if(BOOMOO_WINDOW)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg PrintSupport LinguistTools)
    # The moc of Qt 6.4 trips over libstdc++'s <concepts> unless a Qt header comes first.
    set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS -D_COMPARE)
    set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF) # So that moc does not wait for the solver to be built.
    add_subdirectory(app)
endif()
if(BOOMOO_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

if(UNIX AND BOOMOO_CLI AND BOOMOO_WINDOW)
    add_subdirectory(resources/package)
endif()
