#pragma once

#include <mutex>

namespace coif {

/// Held while a window that is drawn to changes size, and while its swap chain is made. Vulkan requires a
/// swap chain to have the size that the window has at that very moment, and the two happen on different
/// threads.
inline std::recursive_mutex& resizeLock() {
    static std::recursive_mutex mutex;
    return mutex;
}

} // namespace coif
