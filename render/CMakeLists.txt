coif_add_layer(coif_render)
target_link_libraries(coif_render PUBLIC coif_core Qt6::GuiPrivate PRIVATE meshoptimizer::meshoptimizer)
if(COIF_LAVAPIPE_MANIFEST)
    set_source_files_properties(device/gpu.cpp PROPERTIES
        COMPILE_DEFINITIONS COIF_LAVAPIPE_MANIFEST="${COIF_LAVAPIPE_MANIFEST}")
endif()

# Each shader is baked for SPIR-V, HLSL and MSL. qt_add_shaders would not notice a change in an include.
file(GLOB_RECURSE shaders CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.comp *.vert *.frag)
file(GLOB_RECURSE includes CONFIGURE_DEPENDS *.glsl "${PROJECT_SOURCE_DIR}/core/*.glsl")
set(bakedDir "${CMAKE_CURRENT_BINARY_DIR}/shaders")
set(baked "")
# Shader model 5 goes to FXC, which refuses a barrier in a loop whose end is read from memory, as the tiles' is.
set(dialects --hlsl 60 --msl 21)
if(WIN32)
    # Runs the Windows SDK's DXC now, so that the program needs no compiler beside it.
    list(APPEND dialects --fxc)
endif()
foreach(shader ${shaders})
    cmake_path(GET shader PARENT_PATH folder)
    file(MAKE_DIRECTORY "${bakedDir}/${folder}")
    add_custom_command(OUTPUT "${bakedDir}/${shader}.qsb"
        COMMAND Qt6::qsb ${dialects} -o "${bakedDir}/${shader}.qsb" "${CMAKE_CURRENT_SOURCE_DIR}/${shader}"
        DEPENDS ${shader} ${includes}
        COMMENT "Baking ${shader}" VERBATIM)
    list(APPEND baked "${bakedDir}/${shader}.qsb")
endforeach()
qt_add_resources(coif_render shaders PREFIX /shaders BASE "${bakedDir}" FILES ${baked})
