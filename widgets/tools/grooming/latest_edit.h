#pragma once

#include "widgets/model/session/edit_queue.h"

#include <utility>

namespace coif {

/// The part of a drag that only needs to catch up with the pointer: of the requests that are sent while one
/// is waiting, only the last is made.
class LatestEdit {
public:
    void send(EditQueue& queue, Request request, StrokePart part) const {
        if (!std::exchange(*m_waiting, std::move(request)))
            queue.addToStroke([waiting = m_waiting] { return *std::exchange(*waiting, std::nullopt); }, part);
    }

private:
    /// Shared with the queue, which may outlast this.
    std::shared_ptr<std::optional<Request>> m_waiting = std::make_shared<std::optional<Request>>();
};

} // namespace coif
