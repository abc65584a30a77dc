coif_add_layer(coif_core)
coif_precompile_headers(coif_core)
target_link_libraries(coif_core
    PUBLIC Qt6::Core Qt6::Gui glm::glm nlohmann_json::nlohmann_json TBB::tbb
    PRIVATE assimp::assimp embree meshoptimizer::meshoptimizer nanoflann::nanoflann OpenEXR::OpenEXR OpenSubdiv::osdCPU ZLIB::ZLIB)
# Every target that shares the precompiled header must have OpenSubdiv's definitions, as the header does.
target_compile_definitions(coif_core PUBLIC COIF_VERSION="${PROJECT_VERSION}"
    $<TARGET_PROPERTY:OpenSubdiv::osdCPU,INTERFACE_COMPILE_DEFINITIONS>)
target_compile_features(coif_core INTERFACE cxx_std_20)

add_subdirectory(io/strands/usd)

file(GLOB_RECURSE presets CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/presets/*.json")
qt_add_resources(coif_core presets BASE "${PROJECT_SOURCE_DIR}" PREFIX / FILES ${presets}
    OUTPUT_TARGETS resourceTargets)
set_target_properties(coif_core PROPERTIES COIF_RESOURCE_TARGETS "${resourceTargets}")

# These set the instructions that they may use, which must not reach other code.
file(GLOB lanes groom/evaluate/lanes/*.cpp)
set_source_files_properties(${lanes} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)

# The distance grid is on the path of every first growth, and its loops want unrolling and vectorising.
if(NOT MSVC)
    file(GLOB distanceSources model/mesh/distance/*.cpp)
    list(FILTER distanceSources EXCLUDE REGEX "/distance_grid\\.cpp$")
    set_source_files_properties(${distanceSources} PROPERTIES
        COMPILE_OPTIONS $<$<CONFIG:Release>:-O3> SKIP_PRECOMPILE_HEADERS ON)
endif()
