#pragma once

#include "core/io/strands/curve_object.h"

#include <stdexcept>

/// The module that links OpenUSD, which is too large to load on every start. Paths are UTF-8.
namespace coif::formats::usd {

/// What OpenUSD said went wrong. An exception from a callback passes through the module as it is.
struct Failure : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct StageFacts {
    bool isAnimated = false;
    std::vector<std::string> problems; ///< Such as a reference that was not found.
    std::vector<std::string> layers;   ///< The files of the layers that the stage is made of.
};

struct Module {
    /// Gives the stage's units, and then each prim of curves at the stage's first time.
    StageFacts (*read)(const std::string& path, bool readsColors, const std::function<void(FileSpace)>& begin,
                       const std::function<void(CurveObject)>& add);

    /// Writes a new .usdc file, a frame at a time.
    void (*write)(const std::string& path, CurveScene& scene);

    /// Makes a .usda of a .usdc.
    void (*toText)(const std::string& from, const std::string& to);
};

inline constexpr const char* entryName = "coifUsdModule";
using Entry = const Module* (*)();

} // namespace coif::formats::usd
