#pragma once

#include <QString>

#include <vector>

namespace coif {

/// A strand file format, as menus and messages list it.
struct StrandFormat {
    QString extension; ///< Lower case, without the leading dot.
    QString description;
    bool animates = false;
    bool holdsGuides = false; ///< Beside the strands.
};

/// The formats that can be written.
std::vector<StrandFormat> strandFormats();

/// The formats that can be read, which include all that can be written.
std::vector<StrandFormat> readableStrandFormats();

/// ".abc, .hair"
QString listExtensions(const std::vector<StrandFormat>& formats);

} // namespace coif
