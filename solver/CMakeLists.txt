file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(boomoo_solver STATIC ${sources})
add_library(BooMoo::solver ALIAS boomoo_solver)
set_target_properties(boomoo_solver PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_features(boomoo_solver PUBLIC cxx_std_20)
target_include_directories(boomoo_solver PUBLIC include PRIVATE .)

list(APPEND CMAKE_MODULE_PATH ${CMAKE_CURRENT_SOURCE_DIR}/cmake)
find_package(CaDiCaL REQUIRED)
target_link_libraries(boomoo_solver PRIVATE CaDiCaL::cadical)

# The project's own programs also use headers that are no promise to anyone else.
add_library(boomoo_solver_internal INTERFACE)
target_link_libraries(boomoo_solver_internal INTERFACE boomoo_solver)
target_include_directories(boomoo_solver_internal INTERFACE .)
target_compile_definitions(boomoo_solver_internal INTERFACE BOOMOO_VERSION="${PROJECT_VERSION}")
