find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

add_executable(boomoo-cli
    check_command.cpp check_command.h
    console.cpp console.h
    convert_command.cpp convert_command.h
    decimal.h
    generate_command.cpp generate_command.h
    in_order.h
    input.cpp input.h
    json.cpp json.h
    judge_command.cpp judge_command.h
    main.cpp
    solve_command.cpp solve_command.h
    testset_command.cpp testset_command.h
    verify_command.cpp verify_command.h
)
target_link_libraries(boomoo-cli PRIVATE boomoo_system CLI11::CLI11 nlohmann_json::nlohmann_json)
install(TARGETS boomoo-cli)
