// For portability.py: read first, with MinGW's headers, this makes our sources take the branches that MSVC
// takes.

#include <cmake/windows_prelude.h>

#include <cmake/precompiled.h>

// Not sooner, because MinGW's own headers need it.
#undef __GNUC__

#include "shared.h"
