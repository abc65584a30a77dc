# cmake -DQSB=... -DBAKED=... -P RequireDxil.cmake
# Fails unless the baked shader holds compiled DXIL. When DXC is missing or refuses a shader, qsb keeps the HLSL
# and succeeds, and the program would then need a compiler's DLLs that no package has.
cmake_minimum_required(VERSION 3.28)

execute_process(COMMAND "${QSB}" --dump "${BAKED}" OUTPUT_VARIABLE contents COMMAND_ERROR_IS_FATAL ANY)
if(NOT contents MATCHES "Shader [0-9]+: DXIL ")
    file(REMOVE "${BAKED}")
    message(FATAL_ERROR "DXC did not compile ${BAKED}. Its own message, if any, is above. "
        "dxc.exe comes with the Windows SDK, and is on the PATH in a Developer Command Prompt.")
endif()
