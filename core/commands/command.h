#pragma once

#include "core/commands/argument.h"
#include "core/commands/session.h"
#include "core/io/disk/base_folder.h"

namespace coif {

/// One run of a command. The arguments have been checked against their declarations, and fallbacks filled in.
struct Call {
    Session& session;
    JsonValue arguments;
    const Progress& progress;
    BaseFolder folder; ///< Where relative paths start.
    QStringList warnings;
};

/// A copy of the document for an edit to change.
struct Draft {
    Document document;
    QString label; ///< What undo calls the edit.
    /// The mesh and the groom whose counts are added to the reply, once they are loaded and grown.
    std::optional<EntityId> meshToReport;
    std::optional<GroomId> groomToReport;
};

/// Changes the draft and returns the reply. It must have no other effect, because the session runs it again
/// if the document changed while the result was being grown. It is quick and opens no file, unless it needs
/// the groom's mesh, as a BrushedGroom does.
using Edit = std::function<Json(Draft&, Call&)>;

/// An edit that takes long to work out, such as a simulation. It runs once, on a snapshot, and returns the
/// Edit that puts its result into the document, which other edits may have changed by then.
using SlowEdit = std::function<Edit(const Document& snapshot, Call&)>;

/// A command that is not an edit of a draft, such as a query or an export. It returns the reply.
using Action = std::function<Json(Call&)>;

struct Command {
    QString name;
    QString help;
    std::vector<Argument> arguments;
    QStringList replies; ///< The reply's keys, besides `ok` and `warnings`.
    std::variant<Action, Edit, SlowEdit> body;
};

std::vector<Command> entityCommands();
std::vector<Command> environmentCommands();
std::vector<Command> groomCommands();
std::vector<Command> paintCommands();
std::vector<Command> mapFileCommands();
std::vector<Command> sculptCommands();
std::vector<Command> guideCommands();
std::vector<Command> tieCommands();
std::vector<Command> areaCommands();
std::vector<Command> mirrorCommands();
std::vector<Command> coatCommands();
std::vector<Command> flowCommands();
std::vector<Command> layerCommands();
std::vector<Command> modifierCommands();
std::vector<Command> timelineCommands();
std::vector<Command> infoCommands();
std::vector<Command> exportCommands();
std::vector<Command> rigCommands();
std::vector<Command> presetCommands();
std::vector<Command> historyCommands();

/// {"ok": true, the members of `body`, "warnings": [...]}
Json successReply(const Json& body, QStringList warnings);

} // namespace coif
