find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

add_executable(boomoo-cli
    check_command.cpp
    commands.h
    console.cpp console.h
    convert_command.cpp
    decimal.h
    generate_command.cpp
    in_order.h
    input.cpp input.h
    json.cpp json.h
    judge_command.cpp
    main.cpp
    report_text.cpp report_text.h
    solve_command.cpp
    testset_command.cpp
    verify_command.cpp
)
target_link_libraries(boomoo-cli PRIVATE boomoo_system CLI11::CLI11 nlohmann_json::nlohmann_json)
install(TARGETS boomoo-cli DESTINATION ${program_folder})
