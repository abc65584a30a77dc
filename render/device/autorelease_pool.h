#pragma once

#include <QtGlobal>

#ifdef Q_OS_MACOS
// What Clang compiles @autoreleasepool into. No public header declares them.
extern "C" void* objc_autoreleasePoolPush();
extern "C" void objc_autoreleasePoolPop(void* pool);
#endif

namespace coif {

/// Keep one on the stack around each frame. Metal's command buffers and encoders are freed only when a pool
/// closes, and neither a thread of ours nor a script, which runs no event loop, has one that ever does.
class [[maybe_unused]] AutoreleasePool {
#ifdef Q_OS_MACOS
public:
    AutoreleasePool() = default;
    ~AutoreleasePool() { objc_autoreleasePoolPop(m_pool); }
    Q_DISABLE_COPY_MOVE(AutoreleasePool)

private:
    void* m_pool = objc_autoreleasePoolPush();
#endif
};

} // namespace coif
