find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

add_executable(boomoo-cli)
add_folders(boomoo-cli .)
target_compile_options(boomoo-cli PRIVATE ${lightly_optimised})
target_link_libraries(boomoo-cli PRIVATE boomoo_system CLI11::CLI11 nlohmann_json::nlohmann_json)
install(TARGETS boomoo-cli)
