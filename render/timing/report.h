#pragma once

#include "core/io/disk/input_files.h"
#include "core/io/json/json_value.h"
#include "render/timing/run.h"

/// A run as JSON, for a reply or a file.
namespace coif {

/// The figures of the costliest shot, and then those of each shot under "shots".
Json toJson(const BenchmarkRun& run);
/// The reverse. Throws an Error that says what is wrong, and where.
BenchmarkRun runFromJson(const JsonValue& json);

/// A header, and a row for each shot.
QByteArray toCsv(const BenchmarkRun& run);

bool isReportFile(const QString& path);
/// As JSON or as CSV, by the path's extension. Both throw an Error that names the file.
void writeReport(const QString& path, const InputFiles& inputs, const BenchmarkRun& run);
BenchmarkRun readReport(const QString& path);

} // namespace coif
