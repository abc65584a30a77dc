#include "core/base/error.h"
#include "core/commands/command.h"
#include "core/commands/lookup.h"
#include "core/commands/reports.h"
#include "core/groom/evaluate.h"
#include "core/io/strand_files.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace coif {

namespace {

enum class ExportPose { Rest, Current };
const QStringList poseNames{"rest", "current"};

/// Each groom becomes a group. One that came from a file with groups keeps them, renumbered to follow on.
Strands joinAsGroups(std::vector<Strands> parts) {
    if (parts.size() == 1)
        return std::move(parts.front());
    std::size_t points = 0;
    for (const Strands& part : parts)
        points += part.points.size();
    if (points > std::numeric_limits<uint32_t>::max())
        throw Error(Text::tr("These grooms have too many points for one file. Export them one at a time."));

    Strands all;
    all.points.reserve(points);
    all.widthsMm.reserve(points);
    uint32_t firstGroup = 0;
    for (Strands& part : parts) {
        part.groups.resize(part.count());
        for (std::size_t i = 0; i < part.count(); ++i) {
            all.offsets.push_back(uint32_t(all.points.size()) + part.offsets[i + 1]);
            all.groups.push_back(firstGroup + part.groups[i]);
        }
        all.points.insert(all.points.end(), part.points.begin(), part.points.end());
        all.widthsMm.insert(all.widthsMm.end(), part.widthsMm.begin(), part.widthsMm.end());
        firstGroup += 1 + (part.groups.empty() ? 0 : std::ranges::max(part.groups));
        part = {};
    }
    return all;
}

Json exportGrooms(Call& call) {
    const QString path = call.folder.resolve(call.arguments["path"].toText());
    checkStrandExtension(path);
    const Document document = call.session.document();
    const std::vector<GroomOnEntity> selected = selectGrooms(document, call.arguments);
    if (selected.empty())
        throw Error(Text::tr("\"%1\" has no groom.").arg(call.arguments["entity"].toText()));

    std::optional<ScenePose> pose;
    if (ExportPose(call.arguments["pose"].toChoice(poseNames)) == ExportPose::Current)
        pose = call.session.pose();

    std::vector<Strands> parts;
    for (const auto& [entity, groom] : selected) {
        const GrownGroom grown = call.session.grower().groom(document, entity, groom, call.progress);
        call.warnings += grown.warnings;
        parts.push_back(pose ? evaluateInPose(grown, *pose, call.progress)
                             : evaluateAtRest(grown, call.progress));
    }
    const Strands strands = joinAsGroups(std::move(parts));
    if (strands.count() == 0)
        throw Error(Text::tr("There are no strands to export. %1").arg(call.warnings.join(' ')));

    call.warnings += writeStrands(path, strands, call.progress);
    return writtenCounts(path, strands);
}

QString extensionList() {
    QStringList extensions;
    for (const StrandFormat& format : strandFormats())
        extensions.append('.' + format.extension);
    return extensions.join(", ");
}

} // namespace

std::vector<Command> exportCommands() {
    return {{.name = "groom_export",
             .help = Text::tr("Writes strands to a file, in metres with Y up."),
             .arguments = {entityArgument(),
                           {.name = "groom",
                            .help = Text::tr(
                                "Left out: all the entity's grooms, as groups where the format has them.")},
                           {.name = "path",
                            .type = ArgumentType::Path,
                            .help = Text::tr("Its extension picks the format: %1.").arg(extensionList()),
                            .presence = Presence::Required},
                           {.name = "pose",
                            .type = ArgumentType::Choice,
                            .help = Text::tr(
                                "rest is the groomed shape, in the entity's space with its scale applied; "
                                "current is the simulated shape, in world space."),
                            .options = poseNames,
                            .fallback = int(ExportPose::Rest)}},
             .replies = {"path", "strands", "points", "bytes"},
             .body = exportGrooms}};
}

} // namespace coif
