# This file makes the window an application bundle, and the bundle a disk image. It has never been run.
set_target_properties(boomoo PROPERTIES
    OUTPUT_NAME BooMoo
    MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_SOURCE_DIR}/Info.plist.in
    MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
install(FILES boomoo.icns DESTINATION ${data_folder})
find_file(QT_CHINESE qtbase_zh_CN.qm REQUIRED PATHS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS})
install(FILES ${QT_CHINESE} DESTINATION BooMoo.app/Contents/translations)

add_custom_target(packages
    COMMAND ${CMAKE_COMMAND} -E rm -rf image
    COMMAND ${CMAKE_COMMAND} --install . --prefix image --component programs --strip
    COMMAND Qt6::macdeployqt image/BooMoo.app -executable=image/${program_folder}/boomoo-cli
    COMMAND codesign --force --deep --sign - image/BooMoo.app
    COMMAND ${CMAKE_COMMAND} -E create_symlink /Applications image/Applications
    COMMAND hdiutil create -ov -volname BooMoo -srcfolder image BooMoo-${PROJECT_VERSION}-macos.dmg
    DEPENDS boomoo boomoo-cli
    WORKING_DIRECTORY ${PROJECT_BINARY_DIR}
    VERBATIM)
