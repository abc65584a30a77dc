#pragma once

#include <QString>

#include <atomic>
#include <exception>
#include <functional>
#include <utility>

namespace coif {

/// Thrown to unwind work whose Progress was cancelled.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "cancelled"; }
};

/// The link between long work and whoever waits for it. Any thread may call any member.
class Progress {
public:
    using Listener = std::function<void(const QString& activity, float fraction)>;

    Progress() = default;
    explicit Progress(Listener listener) : m_listener(std::move(listener)) {}

    void cancel() { m_cancelled = true; }
    bool isCancelled() const { return m_cancelled; }

    void throwIfCancelled() const {
        if (m_cancelled)
            throw Cancelled();
    }

    /// Also throws Cancelled if the work has been cancelled.
    void report(const QString& activity, float fraction) const {
        throwIfCancelled();
        if (m_listener)
            m_listener(activity, fraction);
    }

private:
    Listener m_listener;
    std::atomic<bool> m_cancelled = false;
};

} // namespace coif
