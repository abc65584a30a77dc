#pragma once

#include "render/timing/run.h"
#include "widgets/model/requests/requests.h"

/// The requests of the benchmark panel.
namespace coif {

struct MeasureOptions {
    PictureSettings picture;
    int frames = 1;
    std::vector<Shot> shots;
    std::optional<int> cardTriangles; ///< Set to measure hair cards too.
    bool perModifier = false;
};

struct FitReply {
    explicit FitReply(const Reply& reply);

    struct Change {
        const FieldInfo* field = nullptr;
        FieldValue before;
        FieldValue after;
    };
    struct GroomChanges {
        GroomName name;
        std::vector<Change> changes;
    };

    double beforeMs = 0;
    double afterMs = 0;
    double psnr = 0;
    std::vector<GroomChanges> grooms; ///< Empty if the scene met the budget as it was.
};

BenchmarkRun runOf(const Reply& reply);

namespace requests {

Request benchmark(const MeasureOptions& options, const QString& name);
Request fitToBudget(const MeasureOptions& options, const Budget& budget);

} // namespace requests
} // namespace coif
