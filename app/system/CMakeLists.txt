add_library(boomoo_system STATIC
    build_java.cpp
    build_native.cpp
    build_python.cpp
    builder.cpp builder.h
    child.h
    disk.cpp disk.h
    file_calls.h
    file_error.cpp file_error.h
    interrupt.cpp interrupt.h
    judgement.cpp judgement.h
    load.cpp load.h
    platform.h
    process.cpp process.h
    program.cpp program.h
    replace_file.cpp replace_file.h
    scenario_files.cpp scenario_files.h
    temporary_folder.cpp temporary_folder.h
    test_files.cpp test_files.h
    tools.cpp tools.h
    traces.cpp traces.h
)
if(WIN32)
    target_sources(boomoo_system PRIVATE
        windows/child.cpp
        windows/command_line.cpp windows/command_line.h
        windows/file_calls.cpp
        windows/handle.h
        windows/platform.cpp
        windows/tools.cpp
    )
    target_compile_definitions(boomoo_system PUBLIC NOMINMAX WIN32_LEAN_AND_MEAN)
else()
    target_sources(boomoo_system PRIVATE
        posix/child.cpp
        posix/descendants.h
        posix/file_calls.cpp
        posix/platform.cpp
        posix/supervisor.cpp posix/supervisor.h
        posix/tools.cpp
        $<IF:$<PLATFORM_ID:Linux>,linux/descendants.cpp,posix/descendants.cpp>
    )
    # This file stays an object of its own, so that a test on Linux can link the other one in its place.
    set_source_files_properties(linux/descendants.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
target_include_directories(boomoo_system PUBLIC ..)
target_link_libraries(boomoo_system PUBLIC BooMoo::solver)
target_compile_definitions(boomoo_system PUBLIC BOOMOO_VERSION="${PROJECT_VERSION}")
