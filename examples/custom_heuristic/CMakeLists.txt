cmake_minimum_required(VERSION 3.21)
project(custom_heuristic LANGUAGES CXX)

find_package(mastermind REQUIRED)

add_executable(custom_heuristic main.cpp)
target_link_libraries(custom_heuristic PRIVATE mastermind::mastermind)
