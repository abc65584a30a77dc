coif_add_layer(coif_widgets)
# Parsing Qt's headers is most of the work in each of these small files, so they compile in batches.
set_target_properties(coif_widgets PROPERTIES AUTOMOC ON
    UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 12 UNITY_BUILD_RELOCATABLE ON)
target_link_libraries(coif_widgets PUBLIC coif_render Qt6::Widgets Qt6::Svg)

file(GLOB icons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/icons/*.svg")
qt_add_resources(coif_widgets look BASE "${PROJECT_SOURCE_DIR}/resources" PREFIX /
    FILES ${icons} "${PROJECT_SOURCE_DIR}/resources/editor.qss")
