list(APPEND CMAKE_MODULE_PATH ${CMAKE_CURRENT_SOURCE_DIR}/cmake)
find_package(CaDiCaL REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(Threads REQUIRED)

# The layers are built apart, and installed as one library.
add_library(boomoo_solver STATIC)
add_library(BooMoo::solver ALIAS boomoo_solver)
foreach(layer core ghosts cow formats judge)
    add_subdirectory(${layer})
    target_sources(boomoo_solver PRIVATE $<TARGET_OBJECTS:boomoo_${layer}>)
    target_precompile_headers(boomoo_${layer} PRIVATE <algorithm> <map> <set> <boomoo/formats.h>)
    # Position-independent code would otherwise keep GCC from inlining any function that another file can call.
    target_compile_options(boomoo_${layer} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
endforeach()
set_target_properties(boomoo_solver PROPERTIES EXPORT_NAME solver)
target_compile_features(boomoo_solver PUBLIC cxx_std_20)
if(HAS_LIBCXX)
    target_compile_options(boomoo_solver INTERFACE -fexperimental-library)
    target_link_options(boomoo_solver INTERFACE -fexperimental-library)
endif()
target_include_directories(boomoo_solver
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(boomoo_solver PRIVATE CaDiCaL::cadical ICU::uc Threads::Threads)

include(CMakePackageConfigHelpers)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/BooMoo)
write_basic_package_version_file(BooMooConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS boomoo_solver EXPORT BooMooTargets)
install(DIRECTORY include/boomoo TYPE INCLUDE)
install(EXPORT BooMooTargets NAMESPACE BooMoo:: DESTINATION ${package_folder})
install(FILES cmake/BooMooConfig.cmake cmake/FindCaDiCaL.cmake ${CMAKE_CURRENT_BINARY_DIR}/BooMooConfigVersion.cmake
    DESTINATION ${package_folder})
