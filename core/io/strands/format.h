#pragma once

#include "core/base/error.h"
#include "core/io/strands/export.h"
#include "core/io/strands/imported_strands.h"
#include "core/io/strands/streams.h"

namespace coif::formats {

/// What a format has a place for.
struct Holds {
    bool widths = false;
    bool uvs = false;
    bool colors = false;
    bool ids = false;
    bool groups = false;
    bool guides = false;
    bool frames = false;
    bool primvars = false; ///< Attributes of any name.
};
inline constexpr Holds everything{true, true, true, true, true, true, true, true};

/// The typical bytes that one of each takes, for estimates and for progress.
struct Sizes {
    uint64_t strand = 0;
    uint64_t position = 12;
    uint64_t width = 0;
    uint64_t color = 12;
    uint64_t uv = 8;
    uint64_t blend = 24;
};

/// What a writer is given: valid, in the file's axes and units, with widths in thousandths of their unit, and
/// by rising group if the format has groups.
struct Contents {
    const StrandSet& set;
    const ExportPlan& plan;
    const StrandAnimation& animation;
};

/// One strand file format. Its Errors give the cause alone; the caller adds the file's name.
struct Format {
    const char* extension;
    const char* description; ///< Untranslated, in the context of Text.
    /// Null if the format can only be recognised by the file's name.
    bool (*recognises)(const QByteArray& firstBytes);

    /// May return strands of under two points, and values that are not finite: readChecked deals with both.
    ImportedStrands (*read)(Input& input, FileColors colors);

    /// Returns warnings. Null if the format is only read.
    QStringList (*write)(Output& output, const Contents& contents);
    Holds holds;
    Sizes sizes;
};

extern const Format hair;
extern const Format groomJson;
extern const Format skygroom;
extern const Format alembicCurves;
extern const Format usdCrate;
extern const Format usdText;
extern const Format usdPackage;
extern const Format usdEither;
extern const Format tressFx;
extern const Format hairSalon;
extern const Format objLines;

std::span<const Format* const> all();
/// Null if the name ends in no known extension.
const Format* namedBy(const QString& path);

/// Every value is finite, and every strand has two points.
ImportedStrands readChecked(const Format& format, Input& input, FileColors colors);

/// Throws an Error that names the limit if either count is past it.
void checkCounts(uint64_t strands, uint64_t points);
/// Throws an Error that names the strand of a value that is not finite, or of a negative width.
void checkValues(const Curves& curves);
/// Leaves out strands of under two points, with a warning.
void dropPlaceholders(Curves& curves, QStringList& warnings);

Error cannotWrite(const QString& path, const Error& cause);

std::vector<uint32_t> evenOffsets(uint32_t strands, uint32_t pointsPerStrand);
uint32_t mostPointsPerStrand(const Strands& strands);
bool isEven(const Strands& strands);

/// For formats with one width a strand. Adds a warning if that loses a taper.
std::vector<float> rootWidthsMm(const Strands& strands, QStringList& warnings);
void setWidthPerStrand(Strands& strands, std::span<const float> widthsMm);

/// Appends the shortest text that reads back as the same float, in any locale.
void appendNumber(std::string& text, float value);

/// The fewest points that TressFX allows and that lose none of these, or else the most that it allows.
uint32_t tressFxPointsFor(uint32_t points);

/// Whether OBJ text is strands and not a mesh.
bool hasLinesAndNoFaces(QIODevice& obj);

} // namespace coif::formats
