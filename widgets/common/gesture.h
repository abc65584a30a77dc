#pragma once

namespace coif {

/// The course of a continuous edit, such as a drag. All that it changes is one undo step.
enum class Gesture { Began, Finished, Abandoned };

} // namespace coif
