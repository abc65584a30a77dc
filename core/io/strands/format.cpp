#include "core/io/strands/format.h"

#include "core/base/error.h"
#include "core/base/limits.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace coif::formats {
namespace {

template <class Vector>
std::optional<std::size_t> firstNotFinite(const Vector& values) {
    for (std::size_t i = 0; i < values.size(); ++i) {
        // Zero times an infinity is a NaN too.
        const auto zeros = values[i] * 0.0f;
        if (std::isnan(glm::dot(zeros, zeros)))
            return i;
    }
    return std::nullopt;
}

} // namespace

std::span<const Format* const> all() {
    static constexpr std::array formats{&hair,     &groomJson, &skygroom,   &alembicCurves,
                                        &usdCrate, &usdText,   &usdPackage, &usdEither,
                                        &tressFx,  &hairSalon, &objLines};
    return formats;
}

const Format* namedBy(const QString& path) {
    for (const Format* format : all()) {
        if (path.endsWith(u'.' + QString(format->extension), Qt::CaseInsensitive))
            return format;
    }
    return nullptr;
}

ImportedStrands readChecked(const Format& format, Input& input, FileColors colors) {
    ImportedStrands imported = format.read(input, colors);
    if (imported.strands.count() == 0)
        throw Error(Text::tr("there are no strands."));
    checkValues(imported);
    checkValues(imported.guides);
    dropPlaceholders(imported, imported.warnings);
    if (imported.strands.count() == 0)
        throw Error(Text::tr("no strand has two points."));
    if (BulkVector<float>& widths = imported.strands.widthsMm;
        !widths.empty() && std::ranges::all_of(widths, [](float width) { return width == 0; })) {
        imported.warnings << Text::tr("The file's widths are all zero, and are not used.");
        widths = {};
    }
    return imported;
}

void checkValues(const Curves& curves) {
    const Strands& strands = curves.strands;
    const auto strandNumber = [&](std::size_t point) {
        return std::ranges::upper_bound(strands.offsets, point) - strands.offsets.begin();
    };
    if (const auto point = firstNotFinite(strands.points))
        throw Error(Text::tr("strand %1 has a coordinate that is not finite.").arg(strandNumber(*point)));
    for (std::size_t i = 0; i < strands.widthsMm.size(); ++i) {
        if (!std::isfinite(strands.widthsMm[i]) || strands.widthsMm[i] < 0)
            throw Error(
                Text::tr("strand %1 has a width that is negative or not finite.").arg(strandNumber(i)));
    }
    if (const auto point = firstNotFinite(curves.colors))
        throw Error(Text::tr("strand %1 has a colour that is not finite.").arg(strandNumber(*point)));
    if (const auto strand = firstNotFinite(curves.rootUvs))
        throw Error(Text::tr("strand %1 has a root UV that is not finite.").arg(*strand + 1));
    if (const auto strand = firstNotFinite(curves.guideWeights))
        throw Error(Text::tr("strand %1 has a guide weight that is not finite.").arg(*strand + 1));
}

void dropPlaceholders(Curves& curves, QStringList& warnings) {
    std::vector<uint32_t> kept;
    for (uint32_t i = 0; i < curves.strands.count(); ++i) {
        if (curves.strands.strand(i).size() >= 2)
            kept.push_back(i);
    }
    if (const int dropped = int(curves.strands.count() - kept.size()); dropped > 0) {
        warnings << Text::tr("Left out %n strand(s) of a single point.", nullptr, dropped);
        curves = gathered(curves, kept);
    }
}

Error cannotWrite(const QString& path, const Error& cause) {
    return Error(Text::tr("Cannot write strands to %1: %2").arg(path, cause.message()));
}

void appendNumber(std::string& text, float value) {
    std::array<char, 32> digits{};
    text.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr);
}

void checkCounts(uint64_t strands, uint64_t points) {
    if (strands > uint64_t(limits::strands))
        throw Error(Text::tr("there are more strands than the limit of %1.").arg(limits::strands));
    if (points > uint64_t(limits::groomPoints))
        throw Error(Text::tr("there are more points than the limit of %1.").arg(limits::groomPoints));
}

std::vector<uint32_t> evenOffsets(uint32_t strands, uint32_t pointsPerStrand) {
    std::vector<uint32_t> offsets(strands + 1);
    for (uint32_t i = 0; i <= strands; ++i)
        offsets[i] = i * pointsPerStrand;
    return offsets;
}

uint32_t mostPointsPerStrand(const Strands& strands) {
    uint32_t most = 0;
    for (std::size_t i = 0; i < strands.count(); ++i)
        most = std::max(most, strands.offsets[i + 1] - strands.offsets[i]);
    return most;
}

bool isEven(const Strands& strands) {
    return mostPointsPerStrand(strands) * strands.count() == strands.points.size();
}

std::vector<float> rootWidthsMm(const Strands& strands, QStringList& warnings) {
    if (strands.widthsMm.empty())
        return {};
    std::vector<float> roots(strands.count());
    bool tapers = false;
    for (std::size_t i = 0; i < roots.size(); ++i) {
        const auto widths = std::span(strands.widthsMm).subspan(strands.offsets[i], strands.strand(i).size());
        roots[i] = widths.front();
        tapers = tapers || std::ranges::any_of(widths, [&](float width) { return width != roots[i]; });
    }
    if (tapers)
        warnings << Text::tr("This format holds one width a strand, so the width at the root was written.");
    return roots;
}

void setWidthPerStrand(Strands& strands, std::span<const float> widthsMm) {
    strands.widthsMm.resize(strands.points.size());
    for (std::size_t i = 0; i < strands.count(); ++i)
        std::fill_n(strands.widthsMm.begin() + strands.offsets[i], strands.strand(i).size(), widthsMm[i]);
}

} // namespace coif::formats
