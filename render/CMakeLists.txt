coif_add_layer(coif_render)
target_link_libraries(coif_render PUBLIC coif_core Qt6::GuiPrivate)
