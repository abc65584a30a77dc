#include "core/commands/script_log.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace coif {

namespace {

QByteArray commandOf(const QByteArray& line) {
    return line.left(line.indexOf(' '));
}

Json argumentsOf(const QByteArray& line) {
    return parseJson(QByteArrayView(line).sliced(line.indexOf(' ')));
}

bool setsTheSameMembers(const Json& a, const Json& b) {
    if (!a.is_object() || !b.is_object())
        return a.is_object() == b.is_object();
    for (const auto& [key, value] : a.items()) {
        if (!b.contains(key) || !setsTheSameMembers(value, b[key]))
            return false;
    }
    return a.size() == b.size();
}

bool agreeOn(const Json& a, const Json& b, std::initializer_list<const char*> keys) {
    return std::ranges::all_of(keys,
                               [&](const char* key) { return a.value(key, Json()) == b.value(key, Json()); });
}

bool overwrites(const QByteArray& command, const Json& earlier, const Json& later) {
    if (command == "key_set")
        return agreeOn(earlier, later, {"entity", "groom", "field", "time"});
    return command.endsWith("_update") && setsTheSameMembers(earlier, later) &&
           agreeOn(earlier, later, {"entity", "groom", "layer", "name", "parent", "preset", "rig", "index"});
}

/// Whether `later` continues the paint stroke of `earlier`. Each part of a stroke repeats the points so far,
/// and says in `done` how many were already applied.
bool continuesPaintStroke(const Json& earlier, const Json& later) {
    const Json& start = earlier["points"];
    return later.value("done", std::size_t(0)) >= start.size() &&
           std::equal(start.begin(), start.end(), later["points"].begin()) &&
           agreeOn(earlier, later,
                   {"entity", "groom", "map", "value", "mode", "radius", "strength", "falloff", "mirror"});
}

} // namespace

QByteArray scriptLine(const QString& command, const Json& arguments) {
    return command.toUtf8() + ' ' + printJson(arguments);
}

QByteArray scriptComment(const QString& text) {
    return "# " + QString(text).replace('\n', ' ').replace('\r', ' ').toUtf8();
}

void extendStep(QByteArrayList& lines, const QByteArray& line) {
    const QByteArray command = commandOf(line);
    if (lines.isEmpty() || commandOf(lines.last()) != command) {
        lines.append(line);
        return;
    }
    const Json earlier = argumentsOf(lines.last());
    Json later = argumentsOf(line);
    if (overwrites(command, earlier, later)) {
        lines.last() = line;
    } else if (command == "map_paint" && continuesPaintStroke(earlier, later)) {
        later["done"] = earlier.value("done", 0);
        lines.last() = scriptLine(QString::fromUtf8(command), later);
    } else {
        lines.append(line);
    }
}

} // namespace coif
