#pragma once

#include "core/base/error.h"
#include "core/io/json/json.h"

#include <memory>

namespace coif {

/// A command did its work, and found that the scene does not pass. Its reply is printed with the failure.
class FailedCheck : public Error {
public:
    FailedCheck(const QString& message, std::shared_ptr<const Json> reply)
        : Error(message), m_reply(std::move(reply)) {}

    const std::shared_ptr<const Json>& reply() const { return m_reply; }

private:
    std::shared_ptr<const Json> m_reply;
};

} // namespace coif
