#include "core/budget/fit.h"

#include "core/base/error.h"
#include "core/budget/ladder.h"

#include <algorithm>
#include <cmath>

namespace coif {
namespace {

/// A search stops when the cost lies between these shares of the budget. The upper one leaves room for timing
/// noise in the next run.
constexpr double highestAim = 0.96;
constexpr double lowestAim = 0.88;
constexpr int mostSteps = 6;
/// Lowering the level of detail leaves close-ups and exports unchanged, which the compared pictures may not
/// show. So such a candidate gets this many decibels added to its PSNR.
constexpr double detailBonus = 1;

struct Rung {
    double depth = 0;
    double costMs = 0;
};

struct Candidate {
    Ladder ladder;
    Rung rung;
    double psnr = 0;

    double merit() const { return psnr + (ladder.lowers == Ladder::Lowers::Detail ? detailBonus : 0); }
};

/// The depth at which the cost would be `aimMs`, if cost were linear in the share of the work. It is kept
/// away from both ends, so that the bracket still shrinks when the cost is not linear.
double depthBetween(const Rung& over, const Rung& under, double aimMs) {
    const double along = std::clamp((over.costMs - aimMs) / (over.costMs - under.costMs), 0.0, 1.0);
    const double share =
        std::lerp(std::pow(Ladder::leastShare, over.depth), std::pow(Ladder::leastShare, under.depth), along);
    const double margin = 0.1 * (under.depth - over.depth);
    return std::clamp(std::log(share) / std::log(Ladder::leastShare), over.depth + margin,
                      under.depth - margin);
}

class Fitter {
public:
    Fitter(const Document& document, std::span<const GrownGroom> grooms, const FitSettings& settings,
           Gauge& gauge, const Progress& progress)
        : m_document(document), m_grooms(grooms), m_settings(settings), m_gauge(gauge), m_progress(progress),
          m_ladders(laddersFor(grooms, settings)) {}

    Fit run() {
        m_beforeMs = m_leastMs = measure(m_document);
        if (m_beforeMs <= m_settings.budgetMs)
            return {m_document, m_beforeMs, m_beforeMs, std::nullopt, m_measurements};

        std::vector<Candidate> candidates;
        for (; m_searched < m_ladders.size(); ++m_searched) {
            const Ladder& ladder = m_ladders[m_searched];
            if (const std::optional<Rung> rung = search(ladder))
                candidates.push_back({ladder, *rung, m_gauge.likeness(at(ladder, rung->depth))});
            m_measuredBefore = m_measurements;
        }
        std::ranges::stable_sort(candidates, std::greater(), &Candidate::merit);
        for (const Candidate& candidate : candidates) {
            if (const std::optional<Rung> rung = confirmed(candidate)) {
                Document fitted = at(candidate.ladder, rung->depth);
                const bool hasMoved = rung->depth > candidate.rung.depth;
                const double psnr = hasMoved ? m_gauge.likeness(fitted) : candidate.psnr;
                return {std::move(fitted), m_beforeMs, rung->costMs, psnr, m_measurements};
            }
        }
        throw Error(Text::tr("No setting meets a budget of %L1 ms: the cheapest that was measured costs %L2 "
                             "ms. Nothing was changed.")
                        .arg(m_settings.budgetMs)
                        .arg(m_leastMs, 0, 'g', 4));
    }

private:
    Document at(const Ladder& ladder, double depth) const {
        return lowered(m_document, m_grooms, ladder, depth, m_settings);
    }

    double measure(const Document& document) {
        const float within = float(std::min(m_measurements - m_measuredBefore, mostSteps)) / mostSteps;
        m_progress.report(Text::tr("Fitting to the budget"),
                          (float(m_searched) + within) / float(m_ladders.size() + 1));
        ++m_measurements;
        const double milliseconds = m_gauge.cost(document);
        m_leastMs = std::min(m_leastMs, milliseconds);
        return milliseconds;
    }

    Rung measureAt(const Ladder& ladder, double depth) {
        const Document document = at(ladder, depth);
        return {depth, document == m_document ? m_beforeMs : measure(document)};
    }

    /// The rung of the highest quality that is within the budget, if there is one.
    std::optional<Rung> search(const Ladder& ladder) {
        const double highestMs = highestAim * m_settings.budgetMs;
        const double lowestMs = lowestAim * m_settings.budgetMs;
        Rung under = measureAt(ladder, 1);
        if (under.costMs > highestMs)
            return under.costMs <= m_settings.budgetMs ? std::optional(under) : std::nullopt;
        Rung over = measureAt(ladder, 0);
        if (over.costMs <= highestMs)
            return over;
        // At least one step is taken even if the bottom rung costs about the budget: the cost may be flat
        // there, so a higher rung may cost no more.
        for (int step = 0; step < mostSteps && (step == 0 || under.costMs < lowestMs); ++step) {
            const Rung rung = measureAt(ladder, depthBetween(over, under, 0.5 * (lowestMs + highestMs)));
            (rung.costMs > highestMs ? over : under) = rung;
        }
        return under;
    }

    /// A search favours measurements that came out low by chance. So its result is measured again, and
    /// lowered until it meets the budget.
    std::optional<Rung> confirmed(const Candidate& candidate) {
        Rung rung = measureAt(candidate.ladder, candidate.rung.depth);
        double stride = 0.02;
        while (rung.costMs > m_settings.budgetMs && rung.depth < 1) {
            rung = measureAt(candidate.ladder, std::min(rung.depth + stride, 1.0));
            stride *= 2;
        }
        return rung.costMs <= m_settings.budgetMs ? std::optional(rung) : std::nullopt;
    }

    const Document& m_document;
    std::span<const GrownGroom> m_grooms;
    const FitSettings& m_settings;
    Gauge& m_gauge;
    const Progress& m_progress;
    std::vector<Ladder> m_ladders;
    std::size_t m_searched = 0;
    int m_measurements = 0;
    int m_measuredBefore = 0; ///< The number of measurements made before the current ladder's search.
    double m_beforeMs = 0;
    double m_leastMs = 0;
};

} // namespace

Fit fitToBudget(const Document& document, std::span<const GrownGroom> grooms, const FitSettings& settings,
                Gauge& gauge, const Progress& progress) {
    return Fitter(document, grooms, settings, gauge, progress).run();
}

} // namespace coif
