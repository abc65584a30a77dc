#include "widgets/budget/budget_requests.h"

#include "core/storage/project/field_json.h"
#include "render/timing/report.h"

#include <nlohmann/json.hpp>

namespace coif {
namespace {

Json measuringArguments(const MeasureOptions& options) {
    Json arguments = requests::pictureArguments(options.picture);
    arguments["frames"] = options.frames;
    for (const Shot shot : options.shots)
        arguments["shots"].push_back(shotNames[std::size_t(shot)]);
    return arguments;
}

} // namespace

FitReply::FitReply(const Reply& reply) {
    const JsonValue json(*reply.json);
    beforeMs = json["beforeMs"].toFloat();
    afterMs = json["afterMs"].toFloat();
    psnr = json["psnr"].isNull() ? 0 : json["psnr"].toFloat();
    for (const JsonValue& item : json["changes"].items()) {
        GroomChanges& groom =
            grooms.emplace_back(GroomChanges{{item["entity"].toText(), item["groom"].toText()}});
        GroomFields before;
        GroomFields after;
        readFields(item["before"], before, {});
        readFields(item["fields"], after, {});
        for (const Field<GroomFields>& field : groomFields()) {
            if (item["fields"].find(field.name))
                groom.changes.push_back({&field, field.get(before), field.get(after)});
        }
    }
}

BenchmarkRun runOf(const Reply& reply) {
    return runFromJson(JsonValue(*reply.json));
}

namespace requests {

Request benchmark(const MeasureOptions& options, const QString& name) {
    Json arguments = measuringArguments(options);
    arguments["name"] = toJson(name);
    arguments["perModifier"] = options.perModifier;
    if (options.cardTriangles)
        arguments["cardTriangles"] = *options.cardTriangles;
    return {"fx_benchmark", std::make_shared<const Json>(std::move(arguments))};
}

Request fitToBudget(const MeasureOptions& options, const Budget& budget) {
    Json arguments = measuringArguments(options);
    arguments["budgetMs"] = budget.milliseconds;
    arguments["budgetFor"] = budgetScopeNames[std::size_t(budget.scope)];
    return {"fx_fit_budget", std::make_shared<const Json>(std::move(arguments))};
}

} // namespace requests
} // namespace coif
