#pragma once

#include "render/benchmark.h"
#include "render/timing/shots.h"

#include <QDateTime>

#include <algorithm>

namespace coif {

enum class BudgetScope { Hair, Frame };

/// As commands spell them, indexed by BudgetScope.
inline constexpr std::array<const char*, 2> budgetScopeNames{"hair", "frame"};

struct Budget {
    double milliseconds = 0;
    BudgetScope scope = BudgetScope::Hair;

    /// The time that is compared with the budget.
    double costOf(const BenchmarkResult& result) const {
        return scope == BudgetScope::Hair ? result.hairMs : result.frameMs.median;
    }
    bool isMetBy(const BenchmarkResult& result) const { return costOf(result) <= milliseconds; }
};

struct MeasuredShot {
    Shot shot = Shot::View;
    Camera camera;
    BenchmarkResult result;
};

/// A scene measured on one device, at one size.
struct BenchmarkRun {
    QString name;
    QDateTime date;
    QString device;
    QString backend;
    bool isSoftware = false;
    QSize size;
    int frames = 0;
    std::optional<Budget> budget;
    std::vector<MeasuredShot> shots; ///< Never empty.

    /// By the budget's figure, or else by the hair's cost.
    const MeasuredShot& costliest() const {
        return *std::ranges::max_element(shots, {}, [this](const MeasuredShot& each) {
            return budget.value_or(Budget()).costOf(each.result);
        });
    }
};

} // namespace coif
