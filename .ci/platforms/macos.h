// For portability.py: read first, this makes Linux's headers look to our sources as a Mac's do.

// There the 64-bit integers are long long but size_t is long, so std::min() cannot take one of each.
#define _BITS_STDINT_INTN_H
#define _BITS_STDINT_UINTN_H
#include <bits/types.h>
typedef signed char int8_t;
typedef short int16_t;
typedef int int32_t;
typedef long long int64_t;
typedef unsigned char uint8_t;
typedef unsigned short uint16_t;
typedef unsigned uint32_t;
typedef unsigned long long uint64_t;

#include <QtGui/qtguiglobal.h>

#undef Q_OS_LINUX
#define Q_OS_MACOS
#undef QT_FEATURE_metal
#define QT_FEATURE_metal 1
#undef QT_FEATURE_vulkan
#define QT_FEATURE_vulkan -1

#include <cmake/precompiled.h>

#include "shared.h"
