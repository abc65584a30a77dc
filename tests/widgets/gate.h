#pragma once

#include "core/base/progress.h"

#include <QSemaphore>

#include <atomic>
#include <chrono>

namespace coif::test {

/// Makes work on another thread as slow as a test needs: it lasts until the test lets it go.
class Gate {
public:
    /// Throws Cancelled, as real work would.
    void pass(const Progress& progress) {
        ++m_arrivals;
        while (!m_open.tryAcquire(1, std::chrono::milliseconds(2)))
            progress.throwIfCancelled();
    }

    void letOnePass() { m_open.release(); }
    int arrivals() const { return m_arrivals; }

private:
    QSemaphore m_open;
    std::atomic<int> m_arrivals = 0;
};

} // namespace coif::test
