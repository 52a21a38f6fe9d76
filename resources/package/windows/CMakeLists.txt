# This file gives the programs their icon, version and manifest, and makes the zip and the installer.
enable_language(RC)
configure_file(boomoo.rc.in boomoo.rc @ONLY)
add_library(boomoo_resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/boomoo.rc)
target_link_libraries(boomoo-cli PRIVATE boomoo_resources)
if(NOT BOOMOO_WINDOW)
    return()
endif()
target_link_libraries(boomoo PRIVATE boomoo_resources)

add_executable(boomoo_console ${PROJECT_SOURCE_DIR}/app/system/windows/console_launcher.cpp)
set_target_properties(boomoo_console PROPERTIES OUTPUT_NAME boomoo SUFFIX .com)
install(TARGETS boomoo_console DESTINATION .)

if(BOOMOO_TESTS)
    target_link_libraries(solver_tests PRIVATE boomoo_resources)
    target_link_libraries(window_tests PRIVATE boomoo_resources)
endif()

# CMake looks for a DLL by its name in small letters, so on Linux it would not find Qt's by itself.
install(IMPORTED_RUNTIME_ARTIFACTS Qt6::Core Qt6::Gui Qt6::Widgets Qt6::Svg Qt6::PrintSupport RUNTIME DESTINATION .)
install(IMPORTED_RUNTIME_ARTIFACTS Qt6::QWindowsIntegrationPlugin DESTINATION platforms)
install(IMPORTED_RUNTIME_ARTIFACTS Qt6::QSvgIconPlugin DESTINATION iconengines)
install(IMPORTED_RUNTIME_ARTIFACTS Qt6::QSvgPlugin DESTINATION imageformats)
install(FILES ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}/qtbase_zh_CN.qm DESTINATION translations)
install(FILES qt.conf DESTINATION .)
install(DIRECTORY ${QT6_INSTALL_PREFIX}/share/licenses DESTINATION ${doc_folder})

get_filename_component(compiler_folder ${CMAKE_CXX_COMPILER} DIRECTORY)
set(dll_folders ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} ${compiler_folder} ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES})
configure_file(install_dlls.cmake.in install_dlls.cmake @ONLY)
install(SCRIPT ${CMAKE_CURRENT_BINARY_DIR}/install_dlls.cmake)

set(name BooMoo-${PROJECT_VERSION}-windows)
add_custom_target(packages
    COMMAND ${CMAKE_COMMAND} -E rm -rf BooMoo
    COMMAND ${CMAKE_COMMAND} --install . --prefix BooMoo --component programs --strip
    COMMAND ${CMAKE_COMMAND} -E tar cf ${name}.zip --format=zip BooMoo
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_BINARY_DIR}/BooMoo -P ${CMAKE_CURRENT_SOURCE_DIR}/list_removals.cmake
    COMMAND makensis -V2 -WX -NOCD -INPUTCHARSET UTF8 -DVERSION=${PROJECT_VERSION} -DOUTPUT=${name}-setup.exe
        -DICON=${CMAKE_CURRENT_SOURCE_DIR}/boomoo.ico ${CMAKE_CURRENT_SOURCE_DIR}/installer.nsi
    DEPENDS boomoo boomoo-cli boomoo_console
    WORKING_DIRECTORY ${PROJECT_BINARY_DIR}
    VERBATIM)
