#include "render/timing/report.h"

#include "core/base/error.h"
#include "core/io/disk/files.h"

#include <nlohmann/json.hpp>

#include <limits>

namespace coif {
namespace {

/// Indexed by Timestamps.
constexpr std::array<const char*, 3> timestampsNames{"none", "frames", "passes"};

template <class Enum, std::size_t Count>
Enum choiceOf(const JsonValue& value, const std::array<const char*, Count>& names) {
    return Enum(value.toChoice(QStringList(names.begin(), names.end())));
}

double amountOf(const JsonValue& value) {
    // Rounded through its decimal digits, so that rewriting a report gives the same digits.
    return toJson(value.toFloat({0, 1e15})).get<double>();
}

std::size_t countOf(const JsonValue& value) {
    return std::size_t(value.toInt({0, std::numeric_limits<int>::max()}));
}

Json groomsJson(const BenchmarkResult& result) {
    Json grooms = Json::array();
    for (const GroomCost& groom : result.grooms) {
        grooms.push_back({{"entity", toJson(groom.entity)},
                          {"name", toJson(groom.name)},
                          {"gpuMs", groom.gpuMs ? measuredJson(*groom.gpuMs) : Json()},
                          {"strandsDrawn", groom.drawn.strands},
                          {"pointsDrawn", groom.drawn.points}});
        for (const ModifierCost& modifier : groom.modifiers)
            grooms.back()["modifiers"].push_back(
                {{"name", toJson(modifier.name)}, {"gpuMs", measuredJson(modifier.gpuMs)}});
    }
    return grooms;
}

Json shotJson(const MeasuredShot& shot, const std::optional<Budget>& budget) {
    const BenchmarkResult& result = shot.result;
    Json passes = Json::object();
    for (std::size_t i = 0; i < passCount; ++i)
        passes[passName(Pass(i))] = measuredJson(result.passMs[i]);
    Json json{{"shot", shotNames[std::size_t(shot.shot)]},
              {"frameMs",
               {{"median", measuredJson(result.frameMs.median)},
                {"p95", measuredJson(result.frameMs.p95)},
                {"max", measuredJson(result.frameMs.max)}}},
              {"stageMs", measuredJson(result.stageMs)},
              {"hairMs", measuredJson(result.hairMs)},
              {"passes", passes},
              {"strandsDrawn", result.drawn.strands},
              {"pointsDrawn", result.drawn.points},
              {"hairCoverage", measuredJson(result.hairCoverage)},
              {"overdraw", {{"mean", measuredJson(result.meanOverdraw)}, {"max", result.maxOverdraw}}},
              {"gpuMemoryBytes", result.gpuMemoryBytes},
              {"grooms", groomsJson(result)},
              {"eye", toJson(shot.camera.eye)},
              {"target", toJson(shot.camera.target)},
              {"fov", toJson(shot.camera.fovDegrees)}};
    if (result.cardsMs)
        json["cardsMs"] = measuredJson(*result.cardsMs);
    if (budget)
        json["withinBudget"] = budget->isMetBy(result);
    return json;
}

MeasuredShot shotFromJson(const JsonValue& json, const JsonValue& run) {
    const JsonValue frame = json["frameMs"];
    BenchmarkResult result{
        .raster = choiceOf<Raster>(run["raster"], rasterNames),
        .timestamps = choiceOf<Timestamps>(run["timestamps"], timestampsNames),
        .frameMs = {amountOf(frame["median"]), amountOf(frame["p95"]), amountOf(frame["max"])},
        .stageMs = amountOf(json["stageMs"]),
        .hairMs = amountOf(json["hairMs"]),
        .drawn = {countOf(json["strandsDrawn"]), countOf(json["pointsDrawn"])},
        .hairCoverage = amountOf(json["hairCoverage"]),
        .meanOverdraw = amountOf(json["overdraw"]["mean"]),
        .maxOverdraw = countOf(json["overdraw"]["max"]),
        .gpuMemoryBytes = std::size_t(json["gpuMemoryBytes"].toFloat({0, 1e15}))};
    if (const auto cards = json.find("cardsMs"))
        result.cardsMs = amountOf(*cards);
    for (std::size_t i = 0; i < passCount; ++i) {
        if (const auto pass = json["passes"].find(passName(Pass(i))))
            result.passMs[i] = amountOf(*pass);
    }
    for (const JsonValue& groom : json["grooms"].items()) {
        result.grooms.push_back(
            {.entity = groom["entity"].toText(),
             .name = groom["name"].toText(),
             .gpuMs = groom["gpuMs"].isNull() ? std::nullopt : std::optional(amountOf(groom["gpuMs"])),
             .drawn = {countOf(groom["strandsDrawn"]), countOf(groom["pointsDrawn"])}});
        if (const auto modifiers = groom.find("modifiers")) {
            for (const JsonValue& modifier : modifiers->items())
                result.grooms.back().modifiers.push_back(
                    {modifier["name"].toText(), toJson(modifier["gpuMs"].toFloat()).get<double>()});
        }
    }
    return {choiceOf<Shot>(json["shot"], shotNames),
            {json["eye"].toVector(), json["target"].toVector(), json["fov"].toFloat()},
            std::move(result)};
}

Json settingsJson(const BenchmarkRun& run) {
    const BenchmarkResult& first = run.shots.front().result;
    Json json{{"name", toJson(run.name)},
              {"date", toJson(run.date.toUTC().toString(Qt::ISODate))},
              {"device", toJson(run.device)},
              {"backend", toJson(run.backend)},
              {"software", run.isSoftware},
              {"timestamps", timestampsNames[std::size_t(first.timestamps)]},
              {"raster", rasterNames[std::size_t(first.raster)]},
              {"width", run.size.width()},
              {"height", run.size.height()},
              {"frames", run.frames}};
    if (run.budget) {
        json["budgetMs"] = measuredJson(run.budget->milliseconds);
        json["budgetFor"] = budgetScopeNames[std::size_t(run.budget->scope)];
    }
    return json;
}

/// Quoted as RFC 4180 asks. Text that a spreadsheet would run as a formula gains an apostrophe.
QByteArray csvCell(const Json& value) {
    if (!value.is_string())
        return value.is_null() ? QByteArray() : printJson(value);
    QByteArray text = QByteArray::fromStdString(value.get<std::string>());
    const QByteArray bare = text.trimmed();
    if (text.startsWith('\t') || text.startsWith('\r') ||
        (!bare.isEmpty() && QByteArrayView("=+-@").contains(bare.front())))
        text.prepend('\'');
    const bool isPlain =
        std::ranges::none_of(text, [](char c) { return QByteArrayView(",;\"\r\n\t").contains(c); });
    return isPlain ? text : '"' + text.replace("\"", "\"\"") + '"';
}

/// The names and the cells of a row. Members of an object become "object.member".
std::vector<std::pair<Json, Json>> csvColumns(const BenchmarkRun& run, const MeasuredShot& shot) {
    Json row = settingsJson(run);
    row.update(shotJson(shot, run.budget));
    std::vector<std::pair<Json, Json>> csvColumns;
    for (const auto& [key, value] : row.items()) {
        if (value.is_primitive())
            csvColumns.emplace_back(key, value);
        for (const auto& [member, cell] : value.items()) {
            if (value.is_object())
                csvColumns.emplace_back(std::string(key).append(".").append(member), cell);
        }
    }
    for (const GroomCost& groom : shot.result.grooms) {
        csvColumns.emplace_back(toJson("gpuMs." + groom.entity + '/' + groom.name),
                                groom.gpuMs ? measuredJson(*groom.gpuMs) : Json());
        for (const ModifierCost& modifier : groom.modifiers)
            csvColumns.emplace_back(toJson("gpuMs." + groom.entity + '/' + groom.name + '/' + modifier.name),
                                    measuredJson(modifier.gpuMs));
    }
    return csvColumns;
}

bool isCsvFile(const QString& path) {
    return path.endsWith(".csv", Qt::CaseInsensitive);
}

} // namespace

Json toJson(const BenchmarkRun& run) {
    Json json = settingsJson(run);
    json.update(shotJson(run.costliest(), run.budget));
    for (const MeasuredShot& shot : run.shots)
        json["shots"].push_back(shotJson(shot, run.budget));
    return json;
}

BenchmarkRun runFromJson(const JsonValue& json) {
    BenchmarkRun run{.name = json["name"].toText(),
                     .date = QDateTime::fromString(json["date"].toText(), Qt::ISODate),
                     .device = json["device"].toText(),
                     .backend = json["backend"].toText(),
                     .isSoftware = json["software"].toBool(),
                     .size = {json["width"].toInt(), json["height"].toInt()},
                     .frames = json["frames"].toInt()};
    if (!run.date.isValid())
        json["date"].refuse(Text::tr("a date and a time as ISO 8601 spells them"));
    if (const auto budget = json.find("budgetMs"))
        run.budget = {amountOf(*budget), choiceOf<BudgetScope>(json["budgetFor"], budgetScopeNames)};
    for (const JsonValue& shot : json["shots"].items())
        run.shots.push_back(shotFromJson(shot, json));
    if (run.shots.empty())
        json["shots"].refuse(Text::tr("a list of at least one shot"));
    return run;
}

QByteArray toCsv(const BenchmarkRun& run) {
    QByteArrayList lines;
    for (const MeasuredShot& shot : run.shots) {
        QByteArrayList names;
        QByteArrayList cells;
        for (const auto& [name, cell] : csvColumns(run, shot)) {
            names << csvCell(name);
            cells << csvCell(cell);
        }
        if (lines.isEmpty())
            lines << names.join(',');
        lines << cells.join(',');
    }
    return lines.join("\r\n") + "\r\n";
}

bool isReportFile(const QString& path) {
    return isCsvFile(path) || path.endsWith(".json", Qt::CaseInsensitive);
}

void writeReport(const QString& path, const InputFiles& inputs, const BenchmarkRun& run) {
    if (!isReportFile(path))
        throw Error(Text::tr("Cannot write %1: a report's name ends in .json or .csv.").arg(path));
    if (isCsvFile(path))
        writeFileAtomically(path, inputs, toCsv(run));
    else
        writeJsonFile(path, inputs, toJson(run));
}

BenchmarkRun readReport(const QString& path) {
    const Json json = readJsonFile(path);
    try {
        return runFromJson(JsonValue(json));
    } catch (const Error& error) {
        throw Error(Text::tr("%1 is not a benchmark's report. %2").arg(path, error.message()));
    }
}

} // namespace coif
