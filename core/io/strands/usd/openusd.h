#pragma once

#include "core/io/strands/usd_module.h"

// Included first, because OpenUSD's other headers test this header's macros without including it.
#include <tbb/version.h>

#include <pxr/base/tf/diagnosticMgr.h>
#include <pxr/base/tf/errorMark.h>

namespace coif::formats::usd {

StageFacts readStage(const std::string& path, bool readsColors, const std::function<void(FileSpace)>& begin,
                     const std::function<void(CurveObject)>& add);

/// Keeps OpenUSD's errors on this thread from being printed.
class Errors {
public:
    Errors() = default;
    Errors(const Errors&) = delete;
    Errors& operator=(const Errors&) = delete;
    ~Errors() { m_mark.Clear(); }

    /// Throws a Failure with the first error, if there has been one or the step did not succeed.
    void check(bool succeeded = true) const {
        if (!m_mark.IsClean())
            throw Failure(m_mark.begin()->GetCommentary());
        if (!succeeded)
            throw Failure("");
    }

private:
    pxr::TfErrorMark m_mark;
};

} // namespace coif::formats::usd
