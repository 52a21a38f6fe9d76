add_library(boomoo_system STATIC
    build_java.cpp
    build_native.cpp
    build_python.cpp
    builder.cpp builder.h
    disk.cpp disk.h
    file_error.cpp file_error.h
    interrupt.cpp interrupt.h
    judgement.cpp judgement.h
    load.cpp load.h
    open_file.h
    process.h
    program.cpp program.h
    replace_file.cpp replace_file.h
    scenario_files.cpp scenario_files.h
    temporary_folder.cpp temporary_folder.h
    test_files.cpp test_files.h
    traces.cpp traces.h
)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    target_sources(boomoo_system PRIVATE linux/descendants.cpp posix/child.cpp posix/descendants.h posix/supervisor.cpp posix/supervisor.h)
else()
    target_sources(boomoo_system PRIVATE other/process.cpp)
endif()
target_include_directories(boomoo_system PUBLIC ..)
target_link_libraries(boomoo_system PUBLIC BooMoo::solver)
target_compile_definitions(boomoo_system PUBLIC BOOMOO_VERSION="${PROJECT_VERSION}")
