#include "core/io/json/file_format.h"

#include "core/base/error.h"

#include <nlohmann/json.hpp>

namespace coif {

Json FileFormat::header() const {
    return {{"format", name}, {"version", version()}};
}

void FileFormat::open(Json json, const std::function<void(const JsonValue&)>& use) const {
    const JsonValue file(json);
    if (file.textOrEmpty("format") != QLatin1StringView(name))
        throw Error(Text::tr("Its \"format\" is not \"%1\".").arg(name));
    const int found = file["version"].toInt({1, std::numeric_limits<int>::max()});
    if (found > version())
        throw Error(
            Text::tr("A newer Coif saved it, as version %1 of the format; this one reads up to version %2.")
                .arg(found)
                .arg(version()));
    for (const Migration migrate : std::span(migrations).subspan(std::size_t(found - 1)))
        migrate(json);
    use(file);
}

void FileFormat::read(const QString& path, const std::function<void(const JsonValue&)>& use) const {
    Json json = readJsonFile(path);
    try {
        open(std::move(json), use);
    } catch (const Error& error) {
        throw Error(Text::tr("Cannot read %1. %2").arg(path, error.message()));
    }
}

} // namespace coif
