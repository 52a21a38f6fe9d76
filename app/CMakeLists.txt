find_package(Threads REQUIRED)
find_package(GIF 5.1 REQUIRED)

# Everything but main.cpp, so that the tests can drive the very same window.
add_library(boomoo_window STATIC)
add_folders(boomoo_window model render kit stage export modes puzzles window)

# Unlike AUTOMOC, this spares moc reading all of Qt's headers for each of ours, and its output joins the same unit.
get_target_property(headers boomoo_window SOURCES)
list(FILTER headers INCLUDE REGEX "\\.h$")
qt_wrap_cpp(meta_objects ${headers} OPTIONS --no-notes)
target_sources(boomoo_window PRIVATE ${meta_objects})

target_compile_options(boomoo_window PRIVATE ${lightly_optimised})
target_include_directories(boomoo_window PUBLIC .)
target_link_libraries(boomoo_window PUBLIC boomoo_system Qt6::Widgets Qt6::Svg Qt6::PrintSupport Threads::Threads)
target_link_libraries(boomoo_window PRIVATE GIF::GIF)

set(resource_root ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${resource_root}/*.svg ${resource_root}/*.txt ${resource_root}/*.qss)
qt_add_resources(boomoo_window resources PREFIX / BASE ${resource_root} FILES ${resources})

qt_add_lrelease(boomoo_window QM_FILES_OUTPUT_VARIABLE translations
    TS_FILES ${resource_root}/translations/boomoo_en.ts ${resource_root}/translations/boomoo_zh_CN.ts)
qt_add_resources(boomoo_window translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${translations})

add_executable(boomoo WIN32 main.cpp)
target_compile_options(boomoo PRIVATE ${lightly_optimised})
target_link_libraries(boomoo PRIVATE boomoo_window)

install(TARGETS boomoo)
install(DIRECTORY ${resource_root}/examples DESTINATION ${CMAKE_INSTALL_DATADIR}/boomoo)
