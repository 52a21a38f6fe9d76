find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(boomoo-cli ${sources})
target_include_directories(boomoo-cli PRIVATE ..)
target_link_libraries(boomoo-cli PRIVATE boomoo_solver_internal CLI11::CLI11 nlohmann_json::nlohmann_json)
install(TARGETS boomoo-cli)
