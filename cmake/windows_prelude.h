// Comes before every source on Windows. Qt and TBB may bring in windows.h, whose macros `near` and `far`
// would erase names of ours. Once it has been read here, its guard keeps them from coming back.
#pragma once

#define NOMINMAX
#define WIN32_LEAN_AND_MEAN
#define NOGDI
#include <windows.h>

#undef near
#undef far
#undef NEAR
#undef FAR
#define NEAR
#define FAR
