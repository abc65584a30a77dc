#pragma once

#include "core/base/progress.h"
#include "core/groom/grown/grown_groom.h"

#include <span>

namespace coif {

/// Measures the documents that a fit tries.
class Gauge {
public:
    virtual ~Gauge() = default;

    /// In the budget's milliseconds.
    virtual double cost(const Document& document) = 0;
    /// How like the first document's pictures its own are, as a PSNR in decibels.
    virtual double likeness(const Document& document) = 0;
};

struct FitSettings {
    double budgetMs = 0;
    bool changesStrands = true;
    bool changesSegments = true;
    bool changesDetail = true;
    float picturePixels = 1080; ///< The height of the pictures that are measured.
};

struct Fit {
    Document document;
    double beforeMs = 0;
    double afterMs = 0;
    std::optional<double> psnr; ///< Unset if the document met the budget as it was.
    int measurements = 0;
};

/// Lowers the strands, the segments or the level of detail of `grooms`, which are the document's as grown,
/// until it meets the budget. Each way down is searched for its finest setting that does, and the one whose
/// pictures changed least wins. Throws an Error, with the least cost that it found, if none meets it.
Fit fitToBudget(const Document& document, std::span<const GrownGroom> grooms, const FitSettings& settings,
                Gauge& gauge, const Progress& progress);

} // namespace coif
