#include "core/commands/session.h"

#include "core/base/error.h"
#include "core/base/spelling.h"
#include "core/commands/command.h"
#include "core/commands/edit_growth.h"
#include "core/commands/history.h"
#include "core/commands/script_log.h"
#include "core/model/scene/rules.h"
#include "core/storage/project/project_file.h"

#include <QFileInfo>
#include <nlohmann/json.hpp>

#include <mutex>

namespace coif {

/// The mutex guards the members below it, and is never held across a file, growth or a callback.
struct Session::State {
    struct GpuCost {
        GroomFields fields;
        double milliseconds = 0;
    };

    Grower grower;
    std::mutex saving; ///< Orders saves, so that the file ends as the latest one left it.

    mutable std::mutex mutex;
    std::vector<std::shared_ptr<const Command>> commands;
    History history;
    Snapshot saved = history.present(); ///< Null for recovered work, which no undo makes unmodified.
    QString path;
    uint64_t project = 0; ///< Counts the projects opened, so that slow work cannot land in the next one.
    std::map<GroomId, GpuCost> gpuCosts;
    std::function<ScenePose()> poseSource;

    template <class Function>
    auto locked(const Function& function) const {
        const std::scoped_lock lock(mutex);
        return function();
    }

    void start(Document document, const QString& file, bool isSaved = true) {
        locked([&] {
            history = History(std::move(document));
            if (!isSaved)
                history.note(scriptComment(Text::tr("Starts from recovered work.")));
            else if (!file.isEmpty())
                history.note(scriptComment(Text::tr("Starts from %1, as it was opened.").arg(file)));
            saved = isSaved ? history.present() : nullptr;
            path = file;
            ++project;
            gpuCosts.clear();
        });
    }

    Json runEdit(const Edit& edit, Call& call, RunOptions options, const QByteArray& line);
    Json runAction(const Action& action, Call& call, RunOptions options, const QByteArray& line);
};

Json Session::State::runEdit(const Edit& edit, Call& call, RunOptions options, const QByteArray& line) {
    const uint64_t startingProject = locked([&] { return project; });
    std::optional<Json> counts;
    // Another thread may edit while this one grows. The edit is then made again, on top of that one's.
    for (;;) {
        const Snapshot base = locked([&] { return history.present(); });
        Draft draft{.document = *base};
        Json reply = edit(draft, call);
        checkRules(draft.document);
        if (!counts)
            counts = options.grow ? growChanges(*base, draft, call) : Json::object();
        call.progress.throwIfCancelled();

        const std::scoped_lock lock(mutex);
        if (project != startingProject)
            throw Cancelled();
        if (history.present() != base)
            continue;
        history.record(std::move(draft.document), draft.label, options.gesture, line);
        reply.update(*counts);
        return reply;
    }
}

Json Session::State::runAction(const Action& action, Call& call, RunOptions options, const QByteArray& line) {
    const uint64_t startingProject = locked([&] { return project; });
    Json reply = action(call);
    locked([&] {
        if (options.isScripted && project == startingProject)
            history.note(line);
    });
    return reply;
}

Session::Session() : m_state(std::make_unique<State>()) {
    for (const auto group : {entityCommands, environmentCommands, groomCommands, paintCommands,
                             sculptCommands, layerCommands, mapFileCommands, timelineCommands, infoCommands,
                             exportCommands, rigCommands, presetCommands, historyCommands})
        for (Command& each : group())
            addCommand(std::move(each));
}

Session::~Session() = default;

void Session::addCommand(Command command) {
    auto shared = std::make_shared<const Command>(std::move(command));
    m_state->locked([&] {
        // A layer above may put a command that can do more in the place of one.
        auto& commands = m_state->commands;
        const auto same = std::ranges::find(commands, shared->name, &Command::name);
        (same == commands.end() ? commands.emplace_back() : *same) = std::move(shared);
    });
}

std::vector<std::shared_ptr<const Command>> Session::commands() const {
    return m_state->locked([&] { return m_state->commands; });
}

std::shared_ptr<const Command> Session::command(const QString& name) const {
    QStringList names;
    for (const auto& each : commands()) {
        if (each->name == name)
            return each;
        names.append(each->name);
    }
    throw Error(Text::tr("There is no command \"%1\". %2").arg(name, spellingHint(name, names)));
}

Json Session::run(const QString& name, const Json& arguments, const Progress& progress, RunOptions options) {
    const std::shared_ptr<const Command> found = command(name);
    const Json given = arguments.is_null() ? Json::object() : arguments;
    checkArguments(found->arguments, JsonValue(given));
    const Json complete = withFallbacks(found->arguments, given);

    Call call{*this, JsonValue(complete), progress, BaseFolder::ofFile(projectPath()), {}};
    const auto* edit = std::get_if<Edit>(&found->body);
    const QByteArray line = scriptLine(name, given);
    // These two move through the script, and are no part of it.
    options.isScripted = options.isScripted && name != "undo" && name != "redo";
    const Json body = edit ? m_state->runEdit(*edit, call, options, line)
                           : m_state->runAction(std::get<Action>(found->body), call, options, line);
    return successReply(body, call.warnings);
}

Document Session::document() const {
    return *m_state->locked([&] { return m_state->history.present(); });
}

Grower& Session::grower() {
    return m_state->grower;
}

QString Session::undoLabel() const {
    return m_state->locked([&] { return m_state->history.undoLabel(); });
}

QString Session::redoLabel() const {
    return m_state->locked([&] { return m_state->history.redoLabel(); });
}

QString Session::undo() {
    return m_state->locked([&] {
        if (!m_state->history.undo())
            throw Error(
                Text::tr("There is nothing to undo. History is not saved in the project: it lasts for one "
                         "script, or while the editor is open, and not from one \"coif call\" to the next."));
        return m_state->history.redoLabel();
    });
}

QString Session::redo() {
    return m_state->locked([&] {
        if (!m_state->history.redo())
            throw Error(
                Text::tr("There is nothing to redo. Only an undo earlier in the same script or editor, "
                         "with no edit since, can be redone."));
        return m_state->history.undoLabel();
    });
}

QByteArrayList Session::script() const {
    return m_state->locked([&] { return m_state->history.script(); });
}

QString Session::projectPath() const {
    return m_state->locked([&] { return m_state->path; });
}

bool Session::isModified() const {
    const auto [present, saved] =
        m_state->locked([&] { return std::pair(m_state->history.present(), m_state->saved); });
    return !saved || (present != saved && *present != *saved);
}

void Session::clear() {
    m_state->start({}, {});
}

void Session::forgetHistory() {
    m_state->locked([&] {
        m_state->history.forgetSteps();
        m_state->saved = m_state->history.present();
    });
}

QStringList Session::open(const QString& path) {
    const QString file = projectFileAt(path);
    Document opened = readProject(file);
    QStringList warnings = missingFileWarnings(opened);
    m_state->start(std::move(opened), file);
    return warnings;
}

QStringList Session::openOrStart(const QString& path) {
    const QString file = projectFileAt(path);
    if (QFileInfo::exists(file))
        return open(file);
    m_state->start({}, file);
    return {};
}

void Session::recover(Document document, const QString& projectFile) {
    m_state->start(std::move(document), projectFile, false);
}

void Session::save(const QString& path) {
    const QString file = projectFileAt(path);
    const std::scoped_lock saving(m_state->saving);
    const auto present =
        m_state->locked([&] { return std::pair(m_state->history.present(), m_state->project); });
    const auto& snapshot = present.first;
    const auto& project = present.second;
    writeProject(file, *snapshot, m_state->grower.readRecord());
    m_state->locked([&] {
        if (m_state->project != project)
            return;
        m_state->saved = snapshot;
        m_state->path = file;
    });
}

void Session::setPoseSource(std::function<ScenePose()> source) {
    m_state->locked([&] { m_state->poseSource = std::move(source); });
}

ScenePose Session::pose() const {
    const auto source = m_state->locked([&] { return m_state->poseSource; });
    return source ? source() : ScenePose{.playhead = document().timeline.seconds};
}

void Session::setGpuMs(const Document& measured, const std::map<GroomId, double>& milliseconds) {
    const std::scoped_lock lock(m_state->mutex);
    for (const Entity& entity : measured.entities)
        for (const Groom& groom : entity.grooms)
            if (const auto cost = milliseconds.find(groom.id); cost != milliseconds.end())
                m_state->gpuCosts[groom.id] = {groom.fields, cost->second};
}

std::optional<double> Session::gpuMs(const Groom& groom) const {
    const std::scoped_lock lock(m_state->mutex);
    const auto cost = m_state->gpuCosts.find(groom.id);
    if (cost == m_state->gpuCosts.end() || cost->second.fields != groom.fields)
        return std::nullopt;
    return cost->second.milliseconds;
}

Json successReply(const Json& body, QStringList warnings) {
    Json reply{{"ok", true}};
    reply.update(body);
    warnings.removeDuplicates();
    reply["warnings"] = toJson(warnings);
    return reply;
}

} // namespace coif
