cmake_minimum_required(VERSION 3.28)
project(Coif VERSION 0.1.0 LANGUAGES CXX)

option(COIF_WARNINGS_AS_ERRORS "Treat compiler warnings as errors" ON)
option(BUILD_TESTING "Build the tests" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/bin")

set(QT_NO_PRIVATE_MODULE_WARNING ON)
find_package(Qt6 6.10 REQUIRED COMPONENTS Core Gui GuiPrivate Widgets Svg ShaderTools LinguistTools)
find_package(assimp REQUIRED)
find_package(glm REQUIRED)
find_package(nanoflann REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(TBB REQUIRED)

include(cmake/Layer.cmake)
include(cmake/VulkanFiles.cmake)

add_subdirectory(core)
add_subdirectory(render)
add_subdirectory(widgets)
add_subdirectory(translations)
add_subdirectory(app)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
