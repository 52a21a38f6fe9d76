cmake_minimum_required(VERSION 3.22)
project(Consumer CXX)

find_package(BooMoo 1 REQUIRED)
add_executable(example ${EXAMPLE_SOURCE})
target_link_libraries(example PRIVATE BooMoo::solver)

add_executable(released-client ../../released/client.cpp)
target_link_libraries(released-client PRIVATE BooMoo::solver)

add_executable(released-client-2 ../../released/client-2.cpp)
target_link_libraries(released-client-2 PRIVATE BooMoo::solver)
