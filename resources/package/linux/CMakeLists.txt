# This file installs what a desktop needs beside the programs, and describes the Debian package.
set(data ${CMAKE_INSTALL_DATADIR})
set(here ${CMAKE_CURRENT_BINARY_DIR})

function(install_compressed file folder)
    get_filename_component(name ${file} NAME)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    execute_process(COMMAND gzip -9n INPUT_FILE ${file} OUTPUT_FILE ${here}/${name}.gz COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${here}/${name}.gz DESTINATION ${folder})
endfunction()

install(FILES boomoo.desktop DESTINATION ${data}/applications)
install(FILES boomoo.project.BooMoo.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES boomoo.xml DESTINATION ${data}/mime/packages)
install(FILES ../../boomoo.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install_compressed(${CMAKE_CURRENT_SOURCE_DIR}/boomoo.1 ${CMAKE_INSTALL_MANDIR}/man1)
install_compressed(${CMAKE_CURRENT_SOURCE_DIR}/boomoo-cli.1 ${CMAKE_INSTALL_MANDIR}/man1)

# These three are compiled in, and their licences ask that their notices go along. The rest are shared libraries.
file(READ copyright notices)
foreach(library libcadical-dev libcli11-dev nlohmann-json3-dev)
    if(NOT EXISTS /usr/share/doc/${library}/copyright)
        message(STATUS "No Debian package can be made here: the notice of ${library} is missing")
        return()
    endif()
    file(READ /usr/share/doc/${library}/copyright notice)
    string(APPEND notices "\n==== ${library} ====\n\n${notice}")
endforeach()
file(WRITE ${here}/copyright "${notices}")
install(FILES ${here}/copyright DESTINATION ${doc_folder})

set(CPACK_PACKAGE_NAME boomoo)
set(CPACK_PACKAGE_CONTACT "The BooMoo project" CACHE STRING "The package's maintainer, as Name <address>")
set(CPACK_PACKAGE_DESCRIPTION
    "Shows the shortest plan of a maze of ghosts, or the winning boards of a cow's
maze, as an animation. With an editor, a command line and a C++ library.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Plugins are loaded at run time, so no tool finds them. Debian 13 has those for SVG in a package of their own.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-svg-plugins | libqt6svg6 (<< 6.7)")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-inter, fonts-noto-cjk, qt6-gtk-platformtheme, qt6-translations-l10n, \
qt6-wayland, qt6-xdgdesktopportal-platformtheme")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "default-jdk-headless, g++, libcadical-dev, libicu-dev, python3")

# Debian asks for a changelog. The project's history is in git, so this one only names the version.
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${here}/changelog "boomoo (${PROJECT_VERSION}) unstable; urgency=low

  * Version ${PROJECT_VERSION}.

 -- ${CPACK_PACKAGE_CONTACT}  ${now}
")
execute_process(COMMAND gzip -9nf ${here}/changelog COMMAND_ERROR_IS_FATAL ANY)
install(FILES ${here}/changelog.gz DESTINATION ${doc_folder})
include(CPack)
