find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(boomoo-cli ${sources})
target_link_libraries(boomoo-cli PRIVATE boomoo_system CLI11::CLI11 nlohmann_json::nlohmann_json)
install(TARGETS boomoo-cli)
