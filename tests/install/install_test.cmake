# This script installs the build, then uses only what was installed: both programs, and the library through the example in
# docs/library.md and through the programs written against earlier releases.
# It needs SOURCE, BUILD, WORK, GENERATOR, COMPILER and FLAGS.
function(run)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${WORK} OUTPUT_VARIABLE output COMMAND_ERROR_IS_FATAL ANY)
    set(output "${output}" PARENT_SCOPE)
endfunction()

function(expect wanted)
    if(NOT output STREQUAL wanted)
        message(FATAL_ERROR "Expected '${wanted}', but got '${output}'")
    endif()
endfunction()

file(REMOVE_RECURSE ${WORK})
file(MAKE_DIRECTORY ${WORK})
run(${CMAKE_COMMAND} --install ${BUILD} --prefix ${WORK}/prefix)

file(READ ${WORK}/prefix/share/doc/boomoo/third-party-notices.txt notices)
foreach(wanted "\nQt\n" "GNU LESSER GENERAL PUBLIC LICENSE" "linked dynamically" "\nCaDiCaL\n" "\nCLI11\n"
        "\nnlohmann-json\n" "\nICU\n" "\ngiflib\n")
    if(NOT notices MATCHES "${wanted}")
        message(FATAL_ERROR "The third-party notices lack '${wanted}'")
    endif()
endforeach()

set(maze ${WORK}/prefix/share/boomoo/examples/ghosts-lay-by.txt)
run(${WORK}/prefix/bin/boomoo-cli solve ${maze})
expect("10\n")
run(${WORK}/prefix/bin/boomoo --export picture.png ${maze})
file(READ ${WORK}/picture.png output OFFSET 1 LIMIT 3 HEX)
expect("504e47")

file(READ ${SOURCE}/docs/library.md manual)
string(REGEX MATCH "```cpp\n([^`]*)```" example "${manual}")
file(WRITE ${WORK}/example.cpp "${CMAKE_MATCH_1}")
run(${CMAKE_COMMAND} -S ${SOURCE}/tests/install/consumer -B consumer -G ${GENERATOR}
    -DCMAKE_CXX_COMPILER=${COMPILER} "-DCMAKE_CXX_FLAGS=${FLAGS}" -DCMAKE_PREFIX_PATH=${WORK}/prefix
    -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON -DEXAMPLE_SOURCE=${WORK}/example.cpp --no-warn-unused-cli)
run(${CMAKE_COMMAND} --build consumer)
run(${WORK}/consumer/example)
expect("7 steps\n")
run(${WORK}/consumer/released-client)
run(${WORK}/consumer/released-client-2)
