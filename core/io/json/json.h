#pragma once

#include "core/base/color.h"
#include "core/model/fields/ramp.h"

#include <QStringList>
#include <nlohmann/json_fwd.hpp>

namespace coif {

class InputFiles;

using Json = nlohmann::ordered_json;

/// A text file's bytes as UTF-8 with no byte order mark, also if a Windows shell wrote it as UTF-16.
QByteArray toPlainUtf8(const QByteArray& bytes);

/// Throws an Error that says where and why, also for a repeated key or nesting past the limit.
/// `firstLine` is the number that it gives the text's first line.
Json parseJson(QByteArrayView utf8, int firstLine = 1);

/// Throws an Error that names the file.
Json readJsonFile(const QString& path);
void writeJsonFile(const QString& path, const InputFiles& inputs, const Json& json);

enum class JsonLayout { OneLine, Indented };

/// Numbers take the fewest digits that read back the same, in any locale.
QByteArray printJson(const Json& json, JsonLayout layout = JsonLayout::OneLine);

/// The shortest decimal that reads back as the same float: 0.35, not 0.3499999940.
Json toJson(float value);
Json toJson(vec3 value);
Json toJson(const std::vector<vec3>& points);
Json toJson(const Ramp& ramp);
Json toJson(const ColorRamp& ramp);
/// "#rrggbb" where that is exact, else linear [r, g, b].
Json toJson(const Color& color);
/// {min, max}, or null if empty.
Json toJson(const Bounds& bounds);
Json toJson(const QString& text);
Json toJson(const QStringList& texts);
/// A measurement, without the digits that are only noise.
Json measuredJson(double value);

/// The colour that "#rrggbb" spells with these bytes.
Color colorFromSrgb8(ivec3 bytes);

} // namespace coif
