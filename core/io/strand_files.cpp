#include "core/io/strand_files.h"

#include "core/base/error.h"
#include "core/io/files.h"
#include "core/io/strands/format.h"

#include <QFile>
#include <QFileInfo>

#include <algorithm>
#include <array>

namespace coif {
namespace {

using formats::Format;

constexpr std::array allFormats{&formats::hair, &formats::groomJson, &formats::skygroom, &formats::tressFx};

const Format* formatNamedBy(const QString& path) {
    for (const Format* format : allFormats) {
        if (path.endsWith(u'.' + QString(format->extension), Qt::CaseInsensitive))
            return format;
    }
    return nullptr;
}

const Format* formatOf(QFile& file) {
    const QByteArray firstBytes = file.peek(4096);
    for (const Format* format : allFormats) {
        if (format->recognises(firstBytes))
            return format;
    }
    return formatNamedBy(file.fileName());
}

QString listExtensions(const std::vector<StrandFormat>& formats) {
    QStringList names;
    for (const StrandFormat& format : formats)
        names << u'.' + format.extension;
    return names.join(", ");
}

/// The strands at `indices`, in that order.
Strands gather(const Strands& strands, std::span<const uint32_t> indices) {
    Strands result;
    for (const uint32_t i : indices)
        result.offsets.push_back(result.offsets.back() + uint32_t(strands.strand(i).size()));
    result.points.reserve(result.offsets.back());
    result.widthsMm.reserve(strands.widthsMm.empty() ? 0 : result.offsets.back());
    for (const uint32_t i : indices) {
        const uint32_t first = strands.offsets[i], end = strands.offsets[i + 1];
        result.points.insert(result.points.end(), strands.points.begin() + first,
                             strands.points.begin() + end);
        if (!strands.widthsMm.empty())
            result.widthsMm.insert(result.widthsMm.end(), strands.widthsMm.begin() + first,
                                   strands.widthsMm.begin() + end);
        if (!strands.groups.empty())
            result.groups.push_back(strands.groups[i]);
    }
    return result;
}

void checkValues(const Strands& strands) {
    if (strands.count() == 0)
        throw Error(Text::tr("there are no strands."));
    const auto strandNumber = [&](std::size_t point) {
        return std::ranges::upper_bound(strands.offsets, point) - strands.offsets.begin();
    };
    for (std::size_t i = 0; i < strands.points.size(); ++i) {
        const vec3 point = strands.points[i];
        if (!std::isfinite(point.x) || !std::isfinite(point.y) || !std::isfinite(point.z))
            throw Error(Text::tr("strand %1 has a coordinate that is not finite.").arg(strandNumber(i)));
    }
    for (std::size_t i = 0; i < strands.widthsMm.size(); ++i) {
        if (!std::isfinite(strands.widthsMm[i]) || strands.widthsMm[i] < 0)
            throw Error(
                Text::tr("strand %1 has a width that is negative or not finite.").arg(strandNumber(i)));
    }
}

void dropPlaceholders(ImportedStrands& imported) {
    Strands& strands = imported.strands;
    std::vector<uint32_t> kept;
    for (uint32_t i = 0; i < strands.count(); ++i) {
        if (strands.strand(i).size() >= 2)
            kept.push_back(i);
    }
    if (kept.empty())
        throw Error(Text::tr("no strand has two points."));
    if (const int dropped = int(strands.count() - kept.size()); dropped > 0) {
        imported.warnings << Text::tr("Left out %n strand(s) of a single point.", nullptr, dropped);
        strands = gather(strands, kept);
    }
    if (!strands.widthsMm.empty() && std::ranges::max(strands.widthsMm) == 0) {
        imported.warnings << Text::tr("The file's widths are all zero, and are not used.");
        strands.widthsMm = {};
    }
}

ImportedStrands readFrom(QFile& file, const Progress& progress) {
    if (QFileInfo(file).isDir())
        throw Error(Text::tr("it is a folder."));
    if (!file.open(QIODevice::ReadOnly))
        throw Error(file.errorString() + u'.');
    const Format* format = formatOf(file);
    if (!format)
        throw Error(Text::tr("it is in none of the known formats (%1).")
                        .arg(listExtensions(readableStrandFormats())));
    formats::Input input(file, progress);
    ImportedStrands imported = format->read(input);
    checkValues(imported.strands);
    dropPlaceholders(imported);
    return imported;
}

} // namespace

ImportedStrands readStrands(const QString& path, const Progress& progress) {
    progress.report(Text::tr("Reading strands"), 0);
    QFile file(path);
    try {
        return readFrom(file, progress);
    } catch (const Error& cause) {
        throw Error(Text::tr("Cannot read strands from %1: %2").arg(path, cause.message()));
    }
}

QStringList writeStrands(const QString& path, const Strands& strands, const Progress& progress) {
    checkStrandExtension(path);
    progress.report(Text::tr("Writing strands"), 0);
    QStringList warnings;
    writeFileAtomically(path, [&](QIODevice& file) {
        try {
            formats::checkCounts(strands.count(), strands.points.size());
            checkValues(strands);
            formats::Output output(file, progress);
            warnings = formatNamedBy(path)->write(output, strands);
        } catch (const Error& cause) {
            throw Error(Text::tr("Cannot write strands to %1: %2").arg(path, cause.message()));
        }
    });
    if (std::ranges::adjacent_find(strands.groups, std::not_equal_to()) != strands.groups.end())
        warnings << Text::tr("This format has no groups, so the strands were written as one.");
    return warnings;
}

void checkStrandExtension(const QString& path) {
    if (const Format* format = formatNamedBy(path); !format || !format->write)
        throw Error(Text::tr("Cannot write strands to %1: the name must end in one of %2.")
                        .arg(path, listExtensions(strandFormats())));
}

bool isStrandFile(const QString& path) {
    QFile file(path);
    const bool readable = QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly);
    return (readable ? formatOf(file) : formatNamedBy(path)) != nullptr;
}

std::vector<StrandFormat> strandFormats() {
    std::vector<StrandFormat> result = readableStrandFormats();
    std::erase_if(result,
                  [](const StrandFormat& format) { return !formatNamedBy(u'.' + format.extension)->write; });
    return result;
}

std::vector<StrandFormat> readableStrandFormats() {
    std::vector<StrandFormat> result;
    result.reserve(allFormats.size());
    for (const Format* format : allFormats)
        result.push_back({format->extension, Text::tr(format->description)});
    return result;
}

void convertUnits(Strands& strands, float scale, bool zUp) {
    for (vec3& point : strands.points)
        point = scale * (zUp ? vec3(point.x, point.z, -point.y) : point);
    for (float& width : strands.widthsMm)
        width *= std::abs(scale);
}

Strands evenSubset(const Strands& strands, std::size_t count) {
    std::vector<uint32_t> indices(std::min(count, strands.count()));
    for (std::size_t i = 0; i < indices.size(); ++i)
        indices[i] = uint32_t(uint64_t(i) * strands.count() / indices.size());
    return gather(strands, indices);
}

} // namespace coif
