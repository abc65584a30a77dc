coif_add_layer(coif_widgets)
set_target_properties(coif_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(coif_widgets PUBLIC coif_render Qt6::Widgets Qt6::Svg)
