# `cmake --install` has two components: Runtime is the editor, and Development is the core as a library.
# Both lean on the dependencies where they are; packaging/package.py gathers those into an archive.
include(CMakePackageConfigHelpers)

install(TARGETS coif RUNTIME DESTINATION bin COMPONENT Runtime)
if(APPLE)
    set(origin "@loader_path")
else()
    set(origin "$ORIGIN")
endif()
set_target_properties(coif PROPERTIES INSTALL_RPATH "${origin}/../lib;${CMAKE_BUILD_RPATH}")
if(TARGET coif_usd)
    install(TARGETS coif_usd LIBRARY DESTINATION lib/coif COMPONENT Runtime)
    set_target_properties(coif_usd PROPERTIES INSTALL_RPATH "${origin}/..;${CMAKE_BUILD_RPATH}")
endif()

# The program holds the presets itself. These are to read, and to start one's own from.
install(DIRECTORY presets resources/scripts DESTINATION share/coif COMPONENT Runtime)
install(DIRECTORY docs DESTINATION share/doc/coif COMPONENT Runtime)
install(FILES README.md CHANGELOG.md DESTINATION share/doc/coif COMPONENT Runtime)
if(LINUX)
    install(FILES packaging/linux/coif.desktop DESTINATION share/applications COMPONENT Runtime)
    install(FILES packaging/linux/coif.xml DESTINATION share/mime/packages COMPONENT Runtime)
    install(FILES resources/icons/coif.svg DESTINATION share/icons/hicolor/scalable/apps COMPONENT Runtime)
endif()

set_target_properties(coif_core PROPERTIES EXPORT_NAME core)
get_target_property(coreResources coif_core COIF_RESOURCE_TARGETS)
install(TARGETS coif_core ${coreResources} EXPORT CoifTargets
    ARCHIVE DESTINATION lib COMPONENT Development
    OBJECTS DESTINATION lib/coif COMPONENT Development
    INCLUDES DESTINATION include/coif)
install(DIRECTORY core DESTINATION include/coif COMPONENT Development
    FILES_MATCHING PATTERN "*.h" PATTERN "*.glsl")
install(EXPORT CoifTargets NAMESPACE Coif:: DESTINATION lib/cmake/Coif COMPONENT Development)
write_basic_package_version_file(CoifConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/CoifConfig.cmake "${PROJECT_BINARY_DIR}/CoifConfigVersion.cmake"
    DESTINATION lib/cmake/Coif COMPONENT Development)
