# This script names each file and folder in FOLDER for the uninstaller, which removes nothing else.
file(GLOB_RECURSE paths LIST_DIRECTORIES true RELATIVE ${FOLDER} ${FOLDER}/*)
list(SORT paths ORDER DESCENDING) # A folder then comes after its files.
file(WRITE removals.nsh "")
foreach(path IN LISTS paths)
    string(REPLACE / \\ native ${path})
    if(IS_DIRECTORY ${FOLDER}/${path})
        file(APPEND removals.nsh "RMDir \"$INSTDIR\\${native}\"\n")
    else()
        file(APPEND removals.nsh "Delete \"$INSTDIR\\${native}\"\n")
    endif()
endforeach()
