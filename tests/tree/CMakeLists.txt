# Checks of the sources and of what is built from them, which run none of the program.
find_program(GLSLANG NAMES glslang glslangValidator)

add_test(NAME layers_test COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/layers.py")
add_test(NAME writers_test COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/writers.py")
add_test(NAME manual_test COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/manual.py")
add_test(NAME translations_test COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/translations.py"
    $<TARGET_FILE:Qt6::lupdate> "${PROJECT_BINARY_DIR}/translations/preset_texts.cpp")

# On Windows the build itself compiles the HLSL, and keeps no source.
if(NOT WIN32)
    set(shaders Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/shaders.py" $<TARGET_FILE:Qt6::qsb>
        "${PROJECT_BINARY_DIR}/render/shaders")
    add_test(NAME shader_limits_test COMMAND ${shaders})
    add_test(NAME hlsl_test COMMAND ${shaders} "${GLSLANG}")
    if(NOT GLSLANG)
        set_tests_properties(hlsl_test PROPERTIES DISABLED ON)
    endif()
endif()

if(NOT COIF_SANITIZE)
    set(prefix "${CMAKE_CURRENT_BINARY_DIR}/installed here")
    add_test(NAME install_test COMMAND "${CMAKE_COMMAND}" --install "${PROJECT_BINARY_DIR}" --prefix "${prefix}")
    add_test(NAME installed_program_test COMMAND "${prefix}/bin/coif" --version)
    string(REPLACE ";" "$<SEMICOLON>" prefixes "${prefix};${CMAKE_PREFIX_PATH}")
    add_test(NAME pipeline_tool_test COMMAND "${CMAKE_CTEST_COMMAND}"
        --build-and-test "${PROJECT_SOURCE_DIR}/tests/pipeline_tool" "${CMAKE_CURRENT_BINARY_DIR}/pipeline_tool"
        --build-generator "${CMAKE_GENERATOR}" --build-makeprogram "${CMAKE_MAKE_PROGRAM}"
        --build-options --fresh "-DCMAKE_PREFIX_PATH=${prefixes}" "-DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}"
            "-DCMAKE_BUILD_TYPE=${CMAKE_BUILD_TYPE}" "-DCMAKE_BUILD_RPATH=${CMAKE_BUILD_RPATH}"
        --test-command fur_ball fur.abc fur.$<IF:$<TARGET_EXISTS:coif_usd>,usdc,hair>)
    set_tests_properties(install_test PROPERTIES FIXTURES_SETUP installed)
    set_tests_properties(installed_program_test pipeline_tool_test PROPERTIES FIXTURES_REQUIRED installed)
endif()

# So that the linter sees it.
add_library(pipeline_tool_source OBJECT EXCLUDE_FROM_ALL ../pipeline_tool/main.cpp)
coif_configure(pipeline_tool_source)
target_link_libraries(pipeline_tool_source PRIVATE coif_core)
