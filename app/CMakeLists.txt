coif_add_layer(coif_app)
target_link_libraries(coif_app PUBLIC coif_widgets)

add_executable(coif main.cpp)
coif_configure(coif)
target_link_libraries(coif PRIVATE coif_app coif_translations)
if(TARGET coif_usd)
    add_dependencies(coif coif_usd)
endif()
