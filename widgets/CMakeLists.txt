coif_add_layer(coif_widgets)
# Parsing Qt's headers is most of the work in each of these small files, so they compile in batches.
set_target_properties(coif_widgets PROPERTIES AUTOMOC ON
    UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 12 UNITY_BUILD_RELOCATABLE ON)
target_link_libraries(coif_widgets PUBLIC coif_render Qt6::Widgets Qt6::Svg)

# AUTOMOC does not run again merely because the glob has found a new header.
get_target_property(layerFiles coif_widgets SOURCES)
file(CONFIGURE OUTPUT files.txt CONTENT "${layerFiles}")
set_target_properties(coif_widgets PROPERTIES AUTOGEN_TARGET_DEPENDS "${CMAKE_CURRENT_BINARY_DIR}/files.txt")

file(GLOB icons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/icons/*.svg")
file(GLOB scenes CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/scenes/*")
qt_add_resources(coif_widgets look BASE "${PROJECT_SOURCE_DIR}/resources" PREFIX /
    FILES ${icons} ${scenes} "${PROJECT_SOURCE_DIR}/resources/editor.qss")

# Not built by default. It gives each file a compile command of its own, for clang-tidy and for editors, and
# building it shows that none leans on its batch for an include.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(coif_widgets_apart OBJECT EXCLUDE_FROM_ALL ${sources})
coif_configure(coif_widgets_apart)
target_link_libraries(coif_widgets_apart PRIVATE coif_render Qt6::Widgets Qt6::Svg)
