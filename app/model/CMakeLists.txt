add_library(boomoo_model STATIC
    answers.cpp answers.h
    changes.h
    class_judging.cpp class_judging.h
    disk_watch.cpp disk_watch.h
    document.cpp document.h
    file_watch.cpp file_watch.h
    game.cpp game.h
    job.cpp job.h
    joined_files.cpp joined_files.h
    judging.cpp judging.h
    language.cpp language.h
    lesson.h
    listing.cpp listing.h
    maze_files.cpp maze_files.h
    origin.cpp origin.h
    paths.cpp paths.h
    playback.cpp playback.h
    recovery.cpp recovery.h
    recovery_file.cpp recovery_file.h
    reversible_step.h
    rules.h
    settings.cpp settings.h
    shapes.cpp shapes.h
    sketch.cpp sketch.h
    tone.h
    variants.cpp variants.h
    view.h
    view_model.cpp view_model.h
    words.cpp words.h
    wrong_answers.cpp wrong_answers.h
)
target_link_libraries(boomoo_model PUBLIC boomoo_system Qt6::Gui)
target_precompile_headers(boomoo_model PRIVATE <QGuiApplication> <QPainter> <boomoo/formats.h>)

# Every layer above reads these, so the lowest one carries them.
set(root ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${root}/*.svg ${root}/*.txt ${root}/*.qss
    ${root}/programs/*.cpp ${root}/programs/*.py)
list(FILTER resources EXCLUDE REGEX CMakeLists)
qt_add_resources(boomoo_model resources PREFIX / BASE ${root} FILES ${resources})

qt_add_lrelease(boomoo_model QM_FILES_OUTPUT_VARIABLE translations
    TS_FILES ${root}/translations/boomoo_en.ts ${root}/translations/boomoo_zh_CN.ts)
qt_add_resources(boomoo_model translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${translations})
