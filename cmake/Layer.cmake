# The settings that every target of ours shares.
function(coif_configure target)
    target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>")
    target_compile_definitions(${target} PRIVATE QT_NO_KEYWORDS)
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${COIF_WARNINGS_AS_ERRORS})
    if(MSVC)
        target_compile_options(${target} PRIVATE /W3 /utf-8 /permissive- /bigobj /Zc:preprocessor
            "$<$<COMPILE_LANGUAGE:CXX>:/FI${PROJECT_SOURCE_DIR}/cmake/windows_prelude.h>")
    else()
        # No contraction: a groom must give the same bytes with and without fused multiply-add.
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -Wno-missing-field-initializers
            -ffp-contract=off -fno-math-errno -fno-trapping-math)
    endif()
    if(COIF_SANITIZE AND MSVC)
        target_compile_options(${target} PRIVATE /fsanitize=address)
    elseif(COIF_SANITIZE)
        set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
        target_compile_options(${target} PRIVATE ${sanitizers} -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS)
        target_link_options(${target} PRIVATE ${sanitizers})
    endif()
endfunction()

# coif_precompile_headers(TARGET [OTHER]). Parsing Qt, glm and the JSON library would be most of the work in every
# file. Precompiling them takes 20 s, so a target reuses the header of an OTHER that has the same flags.
function(coif_precompile_headers target)
    if(ARGN)
        target_precompile_headers(${target} REUSE_FROM ${ARGN})
    else()
        target_precompile_headers(${target} PRIVATE <cmake/precompiled.h>)
    endif()
    # ccache needs these to cache a file that uses a precompiled header.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess>
        "$<$<CXX_COMPILER_ID:Clang,AppleClang>:SHELL:-Xclang -fno-pch-timestamp>")
endfunction()

# For code that takes longer to optimise than it would ever save: widgets and tests.
function(coif_optimise_little target level)
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O${level}>)
    endif()
endfunction()

# Splits the sources evenly into batches that are small enough to rebuild in seconds.
function(coif_name_batches name)
    set(mostInBatch 8)
    list(LENGTH ARGN count)
    math(EXPR batches "(${count} + ${mostInBatch} - 1) / ${mostInBatch}")
    set(index 0)
    foreach(source ${ARGN})
        math(EXPR batch "${index} * ${batches} / ${count}")
        set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${name}_${batch})
        math(EXPR index "${index} + 1")
    endforeach()
endfunction()

# Compiles a few sources at a time, so that they share the templates that they use. A batch keeps to one folder,
# so that a new file rebuilds only its neighbours; but folders of one or two sources are pooled.
function(coif_compile_in_batches target)
    set(folders ${ARGN})
    list(TRANSFORM folders REPLACE "/[^/]*$" "")
    list(REMOVE_DUPLICATES folders)
    set(pooled "")
    foreach(folder ${folders})
        file(GLOB sources "${folder}/*.cpp")
        list(LENGTH sources count)
        if(count LESS_EQUAL 2)
            list(APPEND pooled ${sources})
        else()
            file(RELATIVE_PATH name "${PROJECT_SOURCE_DIR}" "${folder}")
            string(MAKE_C_IDENTIFIER "${name}" name)
            coif_name_batches(${name} ${sources})
        endif()
    endforeach()
    coif_name_batches(pooled ${pooled})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP UNITY_BUILD_RELOCATABLE ON)
    # GCC takes a source in a batch for a header, and so warns of its file-local types.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)

    # Not built by default. It gives each file a compile command of its own, for clang-tidy and for editors, and
    # building it shows that no file relies on its batch or on the precompiled header for an include.
    add_library(${target}_apart OBJECT EXCLUDE_FROM_ALL ${ARGN})
    coif_configure(${target}_apart)
    foreach(property INCLUDE_DIRECTORIES COMPILE_DEFINITIONS LINK_LIBRARIES)
        set_property(TARGET ${target}_apart APPEND PROPERTY ${property} "$<TARGET_PROPERTY:${target},${property}>")
    endforeach()
endfunction()

# A layer is a static library of every source under the current folder but main.cpp and the USD module's.
function(coif_add_layer target)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$|/io/[a-z]+/usd/[^/]*$")
    add_library(${target} STATIC ${sources})
    coif_configure(${target})
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    coif_compile_in_batches(${target} ${sources})
endfunction()

# AUTOMOC does not run again merely because a glob has found a new file, so it depends on their list.
function(coif_run_moc target)
    get_target_property(sources ${target} SOURCES)
    set(list "${CMAKE_CURRENT_BINARY_DIR}/${target}_files.txt")
    file(CONFIGURE OUTPUT "${list}" CONTENT "${sources}")
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOGEN_TARGET_DEPENDS "${list}"
        AUTOGEN_ORIGIN_DEPENDS OFF)
    # moc would spend nearly all of its time reading headers, of which it needs none. So it does not see Qt's
    # macros: declare no slot or signal inside an #ifdef.
    set_target_properties(${target} PROPERTIES AUTOMOC_INCLUDE_DIRECTORIES "${CMAKE_CURRENT_BINARY_DIR}")
endfunction()
