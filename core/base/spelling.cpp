#include "core/base/spelling.h"

#include "core/base/error.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace coif {

namespace {

/// The number of insertions, deletions, substitutions and swaps of neighbouring letters between two names,
/// ignoring case.
int editDistance(const QString& first, const QString& second) {
    constexpr int longestCompared = 64;
    const QString a = first.left(longestCompared).toCaseFolded();
    const QString b = second.left(longestCompared).toCaseFolded();
    std::vector<int> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<int> above = row;
    std::vector<int> twoAbove = row;
    for (int i = 1; i <= a.size(); ++i) {
        twoAbove.swap(above);
        above.swap(row);
        row[0] = i;
        for (int j = 1; j <= b.size(); ++j) {
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] != b[j - 1])});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], twoAbove[j - 2] + 1);
        }
    }
    return row.back();
}

QString nearest(const QString& name, const QStringList& valid) {
    const auto best = std::ranges::min_element(
        valid, {}, [&](const QString& candidate) { return editDistance(name, candidate); });
    return best == valid.end() ? QString() : *best;
}

} // namespace

QString nearMiss(const QString& name, const QStringList& valid) {
    QString best = nearest(name, valid);
    if (editDistance(name, best) <= (name.size() + 1) / 3)
        return best;
    return name.size() < 3 ? QString() : nearest(name, valid.filter(name, Qt::CaseInsensitive));
}

QString spellingHint(const QString& name, const QStringList& valid) {
    constexpr int mostListed = 24;
    if (valid.isEmpty())
        return Text::tr("There are none.");
    if (const QString meant = nearMiss(name, valid); !meant.isEmpty())
        return Text::tr("Did you mean \"%1\"?").arg(meant);
    if (valid.size() <= mostListed)
        return Text::tr("The choices are: %1.").arg(valid.join(", "));
    return Text::tr("The nearest is \"%1\".").arg(nearest(name, valid));
}

} // namespace coif
