coif_add_layer(coif_widgets)
coif_precompile_headers(coif_widgets)
coif_run_moc(coif_widgets)
coif_optimise_little(coif_widgets 1)
target_link_libraries(coif_widgets PUBLIC coif_render Qt6::Widgets Qt6::Svg)

# The program finds an icon by its name alone, whichever folder holds it.
file(GLOB_RECURSE icons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/icons/*.svg")
foreach(icon ${icons})
    cmake_path(GET icon FILENAME name)
    set_source_files_properties("${icon}" PROPERTIES QT_RESOURCE_ALIAS "icons/${name}")
endforeach()
file(GLOB scenes CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/scenes/*")
qt_add_resources(coif_widgets look BASE "${PROJECT_SOURCE_DIR}/resources" PREFIX /
    FILES ${icons} ${scenes} "${PROJECT_SOURCE_DIR}/resources/editor.qss")
