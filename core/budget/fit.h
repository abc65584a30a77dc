#pragma once

#include "core/base/progress.h"
#include "core/groom/grown/grown_groom.h"

#include <span>

namespace coif {

/// Measures the cost and the picture quality of the documents that fitToBudget() tries.
class Gauge {
public:
    virtual ~Gauge() = default;

    /// In milliseconds, measured as the budget is.
    virtual double cost(const Document& document) = 0;
    /// The PSNR, in decibels, of this document's pictures against those of the original document.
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

/// Lowers the strand count, the segments or the level of detail of `grooms`, which are the document's grown
/// grooms, until the document meets the budget. Each Ladder is searched for its best setting within the
/// budget, and the one whose pictures changed least wins. Throws an Error, which gives the least cost found,
/// if no setting meets the budget.
Fit fitToBudget(const Document& document, std::span<const GrownGroom> grooms, const FitSettings& settings,
                Gauge& gauge, const Progress& progress);

} // namespace coif
