coif_add_layer(coif_render)
coif_precompile_headers(coif_render coif_core)
target_link_libraries(coif_render PUBLIC coif_core Qt6::GuiPrivate PRIVATE meshoptimizer::meshoptimizer)
if(COIF_LAVAPIPE_MANIFEST)
    set_source_files_properties(device/gpu.cpp PROPERTIES
        SKIP_PRECOMPILE_HEADERS ON
        COMPILE_DEFINITIONS COIF_LAVAPIPE_MANIFEST="${COIF_LAVAPIPE_MANIFEST}")
endif()
if(APPLE)
    target_sources(coif_render PRIVATE device/metal.mm)
    target_link_libraries(coif_render PRIVATE "-framework Metal" objc)
elseif(WIN32)
    target_link_libraries(coif_render PRIVATE dxgi)
endif()
# metal.mm is Objective-C++, and d3d12.cpp's Windows headers define macros that must not leak into a unity batch.
set_source_files_properties(device/metal.mm device/d3d12.cpp PROPERTIES
    SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)

# Each shader is baked for SPIR-V, HLSL and MSL.
file(GLOB_RECURSE shaders CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.comp *.vert *.frag)
set(bakedDir "${CMAKE_CURRENT_BINARY_DIR}/shaders")
set(baked "")
# Shader model 5 goes to FXC, which refuses a barrier in a loop whose bound is read from memory, as in tile.glsl.
set(dialects --hlsl 60 --msl 21)
if(WIN32)
    # Runs the Windows SDK's DXC now, so that the program needs no compiler beside it.
    list(APPEND dialects --fxc)
endif()
foreach(shader ${shaders})
    cmake_path(GET shader PARENT_PATH folder)
    file(MAKE_DIRECTORY "${bakedDir}/${folder}")
    set(check "")
    if(WIN32)
        set(check COMMAND "${CMAKE_COMMAND}" "-DQSB=$<TARGET_FILE:Qt6::qsb>" "-DBAKED=${bakedDir}/${shader}.qsb"
            -P "${PROJECT_SOURCE_DIR}/cmake/RequireDxil.cmake")
    endif()
    add_custom_command(OUTPUT "${bakedDir}/${shader}.qsb"
        COMMAND Qt6::qsb ${dialects} -o "${bakedDir}/${shader}.qsb" "${CMAKE_CURRENT_SOURCE_DIR}/${shader}"
        ${check}
        COMMAND "${CMAKE_COMMAND}" "-DSHADER=${CMAKE_CURRENT_SOURCE_DIR}/${shader}" "-DBAKED=${bakedDir}/${shader}.qsb"
            "-DDEPFILE=${bakedDir}/${shader}.d" -P "${PROJECT_SOURCE_DIR}/cmake/ShaderDepfile.cmake"
        DEPENDS ${shader} DEPFILE "${bakedDir}/${shader}.d"
        COMMENT "Baking ${shader}" VERBATIM)
    list(APPEND baked "${bakedDir}/${shader}.qsb")
endforeach()
qt_add_resources(coif_render shaders PREFIX /shaders BASE "${bakedDir}" FILES ${baked})
