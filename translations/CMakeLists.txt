# Every coif_<language>.ts here is compiled into the program, with Qt's own words in that language. The target
# `update_translations` brings them up to date with the sources; English, the sources' own language, holds only
# the plural forms.

# The built-in presets are JSON, which lupdate cannot read, so their words go into a source for it.
file(GLOB_RECURSE presets CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/presets/*.json")
list(FILTER presets EXCLUDE REGEX "/version3/[^/]*$") # Those are only bases for old files, and are never shown.
set(presetTexts "${CMAKE_CURRENT_BINARY_DIR}/preset_texts.cpp")
add_custom_command(OUTPUT "${presetTexts}"
    COMMAND "${CMAKE_COMMAND}" "-DPRESETS=${presets}" "-DOUTPUT=${presetTexts}"
        -P "${CMAKE_CURRENT_SOURCE_DIR}/PresetTexts.cmake"
    DEPENDS ${presets} PresetTexts.cmake
    VERBATIM)
add_custom_target(coif_preset_texts ALL DEPENDS "${presetTexts}")

# The types of modifier describe their fields in the files that hold their shader code.
file(GLOB sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/core/model/fields/modifiers/*.glsl")
list(APPEND sources "${presetTexts}")
foreach(layer core render widgets app)
    file(GLOB_RECURSE layerSources CONFIGURE_DEPENDS
        "${PROJECT_SOURCE_DIR}/${layer}/*.cpp" "${PROJECT_SOURCE_DIR}/${layer}/*.h")
    list(APPEND sources ${layerSources})
endforeach()

file(GLOB catalogues CONFIGURE_DEPENDS coif_*.ts)
set(english "${CMAKE_CURRENT_SOURCE_DIR}/coif_en.ts")
set(others ${catalogues})
list(REMOVE_ITEM others "${english}")

qt_add_lupdate(LUPDATE_TARGET coif_lupdate
    TS_FILES ${others} PLURALS_TS_FILE "${english}"
    SOURCES ${sources} INCLUDE_DIRECTORIES "${PROJECT_SOURCE_DIR}"
    OPTIONS -locations none -no-obsolete)
add_dependencies(coif_lupdate coif_preset_texts)

qt_add_lrelease(LRELEASE_TARGET coif_lrelease
    TS_FILES ${catalogues} QM_FILES_OUTPUT_VARIABLE compiled
    MERGE_QT_TRANSLATIONS QT_TRANSLATION_CATALOGS qtbase OPTIONS -silent)
add_library(coif_translations OBJECT)
target_link_libraries(coif_translations PRIVATE Qt6::Core)
add_dependencies(coif_translations coif_lrelease)
qt_add_resources(coif_translations translations
    PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${compiled})
