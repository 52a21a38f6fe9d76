# Defines BooMoo::solver. It is a static library, so its users link CaDiCaL and ICU too.
include(CMakeFindDependencyMacro)
list(PREPEND CMAKE_MODULE_PATH ${CMAKE_CURRENT_LIST_DIR})
find_dependency(CaDiCaL)
find_dependency(ICU COMPONENTS uc)
find_dependency(Threads)
list(POP_FRONT CMAKE_MODULE_PATH)
include(${CMAKE_CURRENT_LIST_DIR}/BooMooTargets.cmake)
