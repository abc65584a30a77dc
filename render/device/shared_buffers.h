#pragma once

#include <rhi/qrhi.h>

#include <memory>
#include <vector>

namespace coif {

/// Finds the buffer that already holds a copy of some immutable data. It keeps neither of them alive.
class SharedBuffers {
public:
    /// Calls `make` unless a buffer holds `source`. That may return a buffer that held other data before. A
    /// null `source` is never shared.
    template <class Make>
    std::shared_ptr<QRhiBuffer> of(const std::shared_ptr<const void>& source, const Make& make) {
        for (const Copy& copy : m_copies) {
            if (source && copy.source.lock() == source && !copy.buffer.expired())
                return copy.buffer.lock();
        }
        std::shared_ptr<QRhiBuffer> made = make();
        std::erase_if(m_copies, [&](const Copy& copy) {
            return copy.source.expired() || copy.buffer.expired() || copy.buffer.lock() == made;
        });
        m_copies.push_back({source, made});
        return made;
    }

private:
    struct Copy {
        std::weak_ptr<const void> source;
        std::weak_ptr<QRhiBuffer> buffer;
    };

    std::vector<Copy> m_copies;
};

} // namespace coif
