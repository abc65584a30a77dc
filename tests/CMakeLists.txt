find_package(Qt6 REQUIRED COMPONENTS Test)

# lavapipe runs dispatches one after another, so only the layer can tell that a barrier is missing.
set(gpuEnvironment COIF_VALIDATE=1 VK_LAYER_VALIDATE_SYNC=1 VK_LAYER_SYNCVAL_SHADER_ACCESSES_HEURISTIC=1)
if(COIF_LAVAPIPE_MANIFEST)
    list(APPEND gpuEnvironment "VK_DRIVER_FILES=${COIF_LAVAPIPE_MANIFEST}")
endif()
if(COIF_VALIDATION_LAYER_DIR)
    list(APPEND gpuEnvironment "VK_LAYER_PATH=${COIF_VALIDATION_LAYER_DIR}")
endif()

find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)
if(LINUX)
    find_program(XVFB Xvfb)
    set(withDisplay Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/support/with_display.py" "${XVFB}")
endif()

# Each layer has one test program, and each tests/<layer>/**/<name>_test.cpp in it is one test of CTest's.
foreach(layer core render widgets app)
    set(program ${layer}_tests)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*_test.cpp)
    add_executable(${program} support/main.cpp ${sources})
    coif_configure(${program})
    coif_compile_in_batches(${program} ${sources})
    coif_run_moc(${program})
    set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    # The app's tests run the program itself.
    string(REPLACE "app" "core" library coif_${layer})
    target_link_libraries(${program} PRIVATE ${library} Qt6::Test)

    # Paths reach tests through the environment, so that objects cache across checkouts.
    set(environment ${gpuEnvironment} "COIF_SOURCE_DIR=${PROJECT_SOURCE_DIR}" "COIF_PROGRAM=$<TARGET_FILE:coif>")
    if(TARGET coif_usd)
        add_dependencies(${program} coif_usd)
        list(APPEND environment "COIF_USD_MODULE=$<TARGET_FILE:coif_usd>")
    endif()
    set(launcher "")
    if(layer STREQUAL "widgets")
        set(launcher ${withDisplay})
    endif()
    foreach(source ${sources})
        cmake_path(GET source STEM name)
        add_test(NAME ${name} COMMAND ${launcher} $<TARGET_FILE:${program}> ${name})
        set_tests_properties(${name} PROPERTIES
            LABELS ${layer} TIMEOUT 900 SKIP_RETURN_CODE 77 ENVIRONMENT "${environment}")
    endforeach()
endforeach()
coif_precompile_headers(core_tests)
coif_precompile_headers(render_tests core_tests)
coif_precompile_headers(widgets_tests)
coif_precompile_headers(app_tests core_tests)
coif_optimise_little(core_tests 1)
coif_optimise_little(render_tests 1)
coif_optimise_little(widgets_tests 0)
coif_optimise_little(app_tests 1)
add_dependencies(app_tests coif)
target_link_libraries(widgets_tests PRIVATE coif_translations)

# For the sanitizers, under which the other test files would take minutes to compile.
add_executable(random_edits_test EXCLUDE_FROM_ALL support/main.cpp core/commands/random_edits_test.cpp)
coif_configure(random_edits_test)
coif_run_moc(random_edits_test)
set_target_properties(random_edits_test PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(random_edits_test PRIVATE coif_core Qt6::Test)

# The slowest start first, so that no core waits for one of them at the end.
set_tests_properties(editor_test simulation_contact_test renderer_test interchange_test timeline_test look_test
    live_hair_test shell_test simulation_test recovery_test PROPERTIES COST 30)

if(LINUX)
    add_library(faulty_gpu MODULE support/faulty_gpu.cpp)
    coif_configure(faulty_gpu)
    target_link_libraries(faulty_gpu PRIVATE Qt6::Gui)
    set_target_properties(faulty_gpu PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    add_dependencies(widgets_tests faulty_gpu)
endif()

function(coif_add_benchmark name source layer)
    add_executable(${name} benchmarks/${source})
    coif_configure(${name})
    coif_precompile_headers(${name} coif_core)
    target_link_libraries(${name} PRIVATE ${layer} meshoptimizer::meshoptimizer) # For the header's definitions.
endfunction()
coif_add_benchmark(cache_benchmark mesh_cache.cpp coif_core)
coif_add_benchmark(dab_benchmark dabs.cpp coif_core)
coif_add_benchmark(orbit_benchmark orbit.cpp coif_render)
coif_add_benchmark(strand_benchmark strand_files.cpp coif_core)

add_subdirectory(fuzz)
add_subdirectory(tree)
