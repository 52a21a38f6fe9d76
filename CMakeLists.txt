cmake_minimum_required(VERSION 3.22)
project(BooMoo VERSION 1.0.0 DESCRIPTION "Draw, solve and watch two maze puzzles" LANGUAGES CXX)

option(BOOMOO_WINDOW "Build the window, boomoo (needs Qt 6.4)" ON)
option(BOOMOO_CLI "Build boomoo-cli (needs CLI11 and nlohmann-json)" ON)
option(BOOMOO_TESTS "Build the tests (needs both programs and Qt Test)" ${BOOMOO_WINDOW})
option(BOOMOO_BENCH "With the tests, build boomoo-bench (needs Google Benchmark)" OFF)
option(BOOMOO_FUZZER "With the tests, build boomoo-fuzzer (needs Clang)" OFF)
option(BOOMOO_WINDOW_O0 "Leave the window unoptimised, which shortens a build with sanitizers" OFF)
option(BOOMOO_WERROR "Treat warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${BOOMOO_WERROR})
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
# These two let each layer compile without waiting for those below it.
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
# Qt 6.4's moc cannot parse libstdc++'s C++20 headers unless it has read one of Qt's first.
set(CMAKE_AUTOMOC_MOC_OPTIONS --include QtCore/qglobal.h)

if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 sees an overlap in `"text" + std::string` that is not there (GCC bug 105329).
    add_compile_options(-Wno-restrict)
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    # Clang 19 blames its caller for a deprecated function inside libstdc++ 12's std::stable_sort.
    add_compile_options(-Wno-deprecated-declarations)
endif()

function(precompile_widgets target)
    target_precompile_headers(${target} PRIVATE <QAction> <QBoxLayout> <QLabel> <QPainter> <boomoo/formats.h>)
endfunction()

include(GNUInstallDirs)
if(BOOMOO_WINDOW)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg PrintSupport LinguistTools)
endif()

add_subdirectory(solver)
if(BOOMOO_CLI OR BOOMOO_WINDOW)
    add_subdirectory(app)
endif()
if(BOOMOO_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

install(FILES resources/third-party-notices.txt DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/boomoo)
if(UNIX AND BOOMOO_CLI AND BOOMOO_WINDOW)
    add_subdirectory(resources/package/linux)
endif()
