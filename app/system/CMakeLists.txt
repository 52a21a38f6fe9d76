# What both programs need of the system, without Qt.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(boomoo_system STATIC ${sources})
set_target_properties(boomoo_system PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(boomoo_system PUBLIC ..)
target_link_libraries(boomoo_system PUBLIC BooMoo::solver)
target_compile_definitions(boomoo_system PUBLIC BOOMOO_VERSION="${PROJECT_VERSION}")
