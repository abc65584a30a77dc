#pragma once

namespace coif {

/// The whole program. Returns 0, 1 for a failure, or 2 for bad usage.
int runCommandLine(int argc, char** argv);

} // namespace coif
