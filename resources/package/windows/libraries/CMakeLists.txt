# This project builds the small libraries for Windows, from Debian's source packages in the folder SOURCES.
# Their own build scripts cannot cross-compile, or need a build for the host first.
cmake_minimum_required(VERSION 3.22)
project(Libraries LANGUAGES C CXX)
set(CMAKE_CXX_STANDARD 17)

file(GLOB sources ${SOURCES}/cadical/src/*.cpp)
list(FILTER sources EXCLUDE REGEX "/(cadical|mobical)\\.cpp$") # These two are programs.
add_library(cadical STATIC ${sources})
target_compile_definitions(cadical PRIVATE NBUILD NUNLOCKED QUIET)

set(sources dgif_lib.c egif_lib.c gif_err.c gif_font.c gif_hash.c gifalloc.c openbsd-reallocarray.c)
list(TRANSFORM sources PREPEND ${SOURCES}/giflib/)
add_library(gif STATIC ${sources})

# ICU converts between the forms of Unicode without its 30 MB of data, so a stub stands in for that.
file(GLOB sources ${SOURCES}/icu/source/common/*.cpp)
add_library(icuuc STATIC ${sources} ${SOURCES}/icu/source/stubdata/stubdata.cpp)
target_include_directories(icuuc PRIVATE ${SOURCES}/icu/source/common)
target_compile_definitions(icuuc PRIVATE U_COMMON_IMPLEMENTATION U_STATIC_IMPLEMENTATION
    UCONFIG_NO_BREAK_ITERATION UCONFIG_NO_IDNA UCONFIG_NO_NORMALIZATION UCONFIG_NO_SERVICE UCONFIG_NO_LEGACY_CONVERSION)

install(TARGETS cadical gif icuuc)
install(FILES ${SOURCES}/cadical/src/cadical.hpp ${SOURCES}/giflib/gif_lib.h TYPE INCLUDE)
install(DIRECTORY ${SOURCES}/icu/source/common/unicode TYPE INCLUDE)
