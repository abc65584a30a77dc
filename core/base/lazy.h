#pragma once

#include <tbb/task_arena.h>

#include <atomic>
#include <memory>
#include <mutex>

namespace coif {

/// A value that is computed on first use, by whichever thread asks first.
template <class T>
class Lazy {
public:
    template <class Make>
    const T& get(const Make& make) const {
        if (!m_isMade.load(std::memory_order_acquire)) {
            const std::scoped_lock lock(m_mutex);
            // Isolated: while make() waits in a parallel loop, TBB must not hand this thread another task
            // that needs the mutex, which would deadlock.
            if (!m_value)
                tbb::this_task_arena::isolate(
                    [&] { m_value.reset(new T(make())); }); // NOLINT: T may not move.
            m_isMade.store(true, std::memory_order_release);
        }
        return *m_value;
    }

private:
    mutable std::mutex m_mutex;
    mutable std::atomic<bool> m_isMade = false;
    mutable std::unique_ptr<const T> m_value;
};

} // namespace coif
