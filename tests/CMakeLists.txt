find_package(Qt6 REQUIRED COMPONENTS Test)

# lavapipe runs dispatches one after another, so only the layer can tell that a barrier is missing.
set(gpuEnvironment COIF_VALIDATE=1 VK_LAYER_VALIDATE_SYNC=1 VK_LAYER_SYNCVAL_SHADER_ACCESSES_HEURISTIC=1)
if(COIF_LAVAPIPE_MANIFEST)
    list(APPEND gpuEnvironment "VK_DRIVER_FILES=${COIF_LAVAPIPE_MANIFEST}")
endif()
if(COIF_VALIDATION_LAYER_DIR)
    list(APPEND gpuEnvironment "VK_LAYER_PATH=${COIF_VALIDATION_LAYER_DIR}")
endif()

if(LINUX)
    find_program(XVFB_RUN xvfb-run)
endif()

add_executable(orbit_benchmark benchmarks/orbit.cpp)
coif_configure(orbit_benchmark)
target_link_libraries(orbit_benchmark PRIVATE coif_render)

# Each tests/<layer>/**/<name>_test.cpp is one program, linked with that layer.
foreach(layer core render widgets app)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*_test.cpp)
    foreach(source ${sources})
        cmake_path(GET source STEM name)
        add_executable(${name} ${source})
        coif_configure(${name})
        set_target_properties(${name} PROPERTIES AUTOMOC ON
            RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
        target_link_libraries(${name} PRIVATE coif_${layer} Qt6::Test)

        set(launcher "")
        if(layer STREQUAL "widgets")
            # The window runs commands that app registers.
            target_link_libraries(${name} PRIVATE coif_app)
            if(XVFB_RUN)
                set(launcher "${XVFB_RUN}" --auto-servernum "--server-args=-screen 0 1600x1000x24")
            endif()
        elseif(layer STREQUAL "app")
            add_dependencies(${name} coif)
        endif()
        add_test(NAME ${name} COMMAND ${launcher} $<TARGET_FILE:${name}>)
        # Paths reach tests through the environment, so that objects cache across checkouts.
        set_tests_properties(${name} PROPERTIES LABELS ${layer} TIMEOUT 900 ENVIRONMENT
            "${gpuEnvironment};COIF_SOURCE_DIR=${PROJECT_SOURCE_DIR};COIF_PROGRAM=$<TARGET_FILE:coif>")
        if(TARGET coif_usd)
            add_dependencies(${name} coif_usd)
            set_property(TEST ${name} APPEND PROPERTY ENVIRONMENT "COIF_USD_MODULE=$<TARGET_FILE:coif_usd>")
        endif()
    endforeach()
endforeach()

if(LINUX)
    add_library(faulty_gpu MODULE support/faulty_gpu.cpp)
    coif_configure(faulty_gpu)
    target_link_libraries(faulty_gpu PRIVATE Qt6::Gui)
    set_target_properties(faulty_gpu PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    add_dependencies(gpu_fault_test faulty_gpu)
endif()

add_executable(dab_benchmark benchmarks/dabs.cpp)
coif_configure(dab_benchmark)
target_link_libraries(dab_benchmark PRIVATE coif_core)

add_executable(strand_benchmark benchmarks/strand_files.cpp)
coif_configure(strand_benchmark)
target_link_libraries(strand_benchmark PRIVATE coif_core)

add_subdirectory(fuzz)
add_subdirectory(tree)
