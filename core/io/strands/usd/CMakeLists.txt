# OpenUSD's libraries call Python without linking it.
find_package(Python3 QUIET COMPONENTS Development)
if(Python3_FOUND)
    find_package(pxr QUIET)
endif()
if(NOT pxr_FOUND)
    message(WARNING "OpenUSD was not found, so Coif will not read or write USD.")
    return()
endif()

add_library(coif_usd MODULE read_stage.cpp write_layer.cpp ../../meshes/usd/read_polygons.cpp
    ../../meshes/usd/materials.cpp ../../meshes/usd/skeletons.cpp)
coif_configure(coif_usd)
target_link_libraries(coif_usd PRIVATE usdGeom usdShade usdSkel Python3::Python glm::glm)
set_target_properties(coif_usd PROPERTIES UNITY_BUILD ON UNITY_BUILD_RELOCATABLE ON
    PREFIX "" LIBRARY_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
if(NOT MSVC)
    # Its headers include <ext/hash_set>, which warns.
    target_compile_options(coif_usd PRIVATE -Wno-deprecated)
endif()
