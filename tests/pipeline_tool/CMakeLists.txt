# A project of its own, as a studio would write one against the installed core.
cmake_minimum_required(VERSION 3.28)
project(FurBall LANGUAGES CXX)
find_package(Coif REQUIRED)

add_executable(fur_ball main.cpp)
target_link_libraries(fur_ball PRIVATE Coif::core)
if(Coif_USD_MODULE)
    add_custom_command(TARGET fur_ball POST_BUILD
        COMMAND "${CMAKE_COMMAND}" -E copy "${Coif_USD_MODULE}" "$<TARGET_FILE_DIR:fur_ball>" VERBATIM)
endif()
