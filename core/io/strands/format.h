#pragma once

#include "core/io/strand_files.h"
#include "core/io/strands/streams.h"

namespace coif::formats {

/// One strand file format. Its Errors give the cause alone; the caller adds the file's name.
struct Format {
    const char* extension;
    const char* description; ///< Untranslated, in the context of Text.
    bool (*recognises)(const QByteArray& firstBytes);

    /// May return strands of under two points, and values that are not finite: the caller deals with both.
    ImportedStrands (*read)(Input& input);

    /// Returns warnings. Null if the format is only read.
    QStringList (*write)(Output& output, const Strands& strands);
};

extern const Format hair;
extern const Format groomJson;
extern const Format skygroom;
extern const Format tressFx;

/// Throws an Error that names the limit if either count is past it.
void checkCounts(uint64_t strands, uint64_t points);

std::vector<uint32_t> evenOffsets(uint32_t strands, uint32_t pointsPerStrand);
uint32_t mostPointsPerStrand(const Strands& strands);
bool isEven(const Strands& strands);

/// For formats with one width a strand. Adds a warning if that loses a taper.
std::vector<float> rootWidthsMm(const Strands& strands, QStringList& warnings);
void setWidthPerStrand(Strands& strands, std::span<const float> widthsMm);

} // namespace coif::formats
