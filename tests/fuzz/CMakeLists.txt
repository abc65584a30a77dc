if(NOT COIF_FUZZ)
    add_executable(fuzz_seeds seeds.cpp targets.cpp)
    coif_configure(fuzz_seeds)
    target_link_libraries(fuzz_seeds PRIVATE coif_core)
    add_test(NAME fuzz_seeds COMMAND fuzz_seeds "${CMAKE_CURRENT_BINARY_DIR}/corpus")

    # So that the compiler and the linter see it in every build.
    add_library(fuzz_entry OBJECT fuzzer.cpp)
    coif_configure(fuzz_entry)
    target_link_libraries(fuzz_entry PRIVATE Qt6::Core)
    return()
endif()

# Only the parsers and what they call are instrumented, which is a third of the core.
set(patterns
    base/spelling commands/script model/fields/* model/paint/paint_map model/scene/*
    groom/animation/keyed_fields groom/curves/strand_set
    io/disk/* io/json/* io/meshes/assimp/fbx_records io/meshes/assimp/obj_text
    io/meshes/alembic/* io/meshes/polygons/* model/mesh/cage model/mesh/mesh_cache model/mesh/rig io/meshes/textures/*
    model/mesh/udim
    io/meshes/rig_description io/pictures/float_picture io/pictures/rgbe io/strand_files io/strands/*
    io/strands/alembic/* storage/project/*)
list(TRANSFORM patterns REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/core/\\1.cpp")
file(GLOB sources CONFIGURE_DEPENDS ${patterns})

add_executable(coif_fuzz fuzzer.cpp targets.cpp ${sources})
coif_configure(coif_fuzz)
target_compile_definitions(coif_fuzz PRIVATE COIF_VERSION="${PROJECT_VERSION}")
target_compile_options(coif_fuzz PRIVATE -fsanitize=fuzzer)
target_link_options(coif_fuzz PRIVATE -fsanitize=fuzzer)
target_precompile_headers(coif_fuzz PRIVATE <algorithm> <functional> <map> <memory> <span> <variant>
    <glm/glm.hpp> <nlohmann/json.hpp> <QCoreApplication> <QDir> <QImage>)
target_link_libraries(coif_fuzz PRIVATE Qt6::Core Qt6::Gui glm::glm nlohmann_json::nlohmann_json TBB::tbb ZLIB::ZLIB)
