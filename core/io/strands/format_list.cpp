#include "core/io/strands/format_list.h"

#include "core/io/strands/format.h"

namespace coif {

std::vector<StrandFormat> strandFormats() {
    std::vector<StrandFormat> result = readableStrandFormats();
    std::erase_if(
        result, [](const StrandFormat& format) { return !formats::namedBy(u'.' + format.extension)->write; });
    return result;
}

std::vector<StrandFormat> readableStrandFormats() {
    std::vector<StrandFormat> result;
    for (const formats::Format* format : formats::all())
        result.push_back(
            {format->extension, Text::tr(format->description), format->holds.frames, format->holds.guides});
    return result;
}

QString listExtensions(const std::vector<StrandFormat>& formats) {
    QStringList names;
    for (const StrandFormat& format : formats)
        names << u'.' + format.extension;
    return names.join(", ");
}

} // namespace coif
