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

# A layer is a static library of every source under the current folder but main.cpp and the USD module's.
function(coif_add_layer target)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$|/strands/usd/[^/]*$")
    add_library(${target} STATIC ${sources})
    set_target_properties(${target} PROPERTIES LINKER_LANGUAGE CXX)
    coif_configure(${target})
endfunction()
