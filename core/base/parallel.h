#pragma once

#include <tbb/blocked_range.h>
#include <tbb/parallel_for.h>
#include <tbb/task_group.h>

#include <cstddef>

namespace coif {

/// Calls body(i) for every i below count, on all cores. An exception reaches the caller.
template <class Body>
void parallelFor(std::size_t count, const Body& body) {
    // Within a loop that an exception has ended, TBB would skip the rest of this one and return as if it were
    // done.
    tbb::task_group_context own(tbb::task_group_context::isolated);
    tbb::parallel_for(
        tbb::blocked_range<std::size_t>(0, count),
        [&](const auto& range) {
            for (std::size_t i = range.begin(); i != range.end(); ++i)
                body(i);
        },
        own);
}

} // namespace coif
