# find_package(Coif) gives the static library Coif::core, and Coif_USD_MODULE if it was built. To read or write
# USD, a program needs that file beside it or in ../lib/coif, or its path in the variable COIF_USD_MODULE.
include(CMakeFindDependencyMacro)
find_dependency(Qt6 6.10 COMPONENTS Core Gui)
find_dependency(assimp)
find_dependency(embree 4)
find_dependency(glm)
find_dependency(meshoptimizer)
find_dependency(nanoflann)
find_dependency(nlohmann_json)
find_dependency(OpenEXR 3)
find_dependency(OpenSubdiv)
find_dependency(TBB)
find_dependency(ZLIB)

include("${CMAKE_CURRENT_LIST_DIR}/CoifTargets.cmake")
file(GLOB Coif_USD_MODULE "${CMAKE_CURRENT_LIST_DIR}/../../coif/coif_usd.*")
