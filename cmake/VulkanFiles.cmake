# Where the dependencies keep lavapipe (the last-resort driver, and the tests' one) and the validation
# layer. Both are optional.
find_file(COIF_LAVAPIPE_MANIFEST
    NAMES "lvp_icd.${CMAKE_SYSTEM_PROCESSOR}.json" lvp_icd.json
    PATH_SUFFIXES share/vulkan/icd.d)
find_path(COIF_VALIDATION_LAYER_DIR VkLayer_khronos_validation.json
    PATH_SUFFIXES share/vulkan/explicit_layer.d)
