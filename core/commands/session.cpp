#include "core/commands/session.h"

#include "core/base/error.h"
#include "core/base/spelling.h"
#include "core/commands/command.h"
#include "core/commands/edit_growth.h"
#include "core/commands/history.h"
#include "core/commands/script_log.h"
#include "core/io/disk/files.h"
#include "core/model/scene/rules.h"
#include "core/storage/project/project_file.h"

#include <QCryptographicHash>
#include <QFile>
#include <QFileInfo>
#include <QLockFile>
#include <nlohmann/json.hpp>

#include <chrono>
#include <mutex>
#include <utility>

namespace coif {

/// The state of a session that is replaced when another project is opened or started.
struct SessionProject {
    struct GpuCost {
        GroomFields fields;
        double milliseconds = 0;
    };

    History history = History();
    Snapshot saved = history.present(); ///< Null for recovered work, which is modified until saved.
    QString path;
    QByteArray fileDigest;
    std::map<GroomId, GpuCost> gpuCosts;
};

namespace {

/// Empty if there is no such file.
QByteArray digestOfProjectFile(const QString& path) {
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    const bool isRead = QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && hash.addData(&file);
    return isRead ? hash.result().toHex() : QByteArray();
}

SessionProject projectFromFile(Document document, const QString& file, const QByteArray& digest) {
    SessionProject project{.history = History(std::move(document)), .path = file, .fileDigest = digest};
    project.history.note(scriptComment(Text::tr("Starts from %1, as it was opened.").arg(file)));
    return project;
}

} // namespace

/// The mutex guards the members below it. It is never held during file access, growth or a callback.
struct Session::State {
    class Run;

    Grower grower;
    std::mutex saving; ///< Orders saves, so that the file ends as the latest one left it.

    mutable std::mutex mutex;
    std::vector<std::shared_ptr<const Command>> commands;
    SessionProject project;
    /// Counts the projects opened, so that a slow command's result cannot be applied to a later project.
    uint64_t projectCount = 0;
    std::function<ScenePose()> poseSource;

    template <class Function>
    auto locked(const Function& function) const {
        const std::scoped_lock lock(mutex);
        return function();
    }

    /// Returns the project that it replaces.
    SessionProject start(SessionProject next) {
        const std::scoped_lock lock(mutex);
        ++projectCount;
        return std::exchange(project, std::move(next));
    }
};

/// One run of a command whose arguments have been checked.
class Session::State::Run {
public:
    Run(Session& session, const Command& command, const Json& given, const Progress& progress,
        RunOptions options)
        : m_state(*session.m_state), m_projectCount(m_state.locked([&] { return m_state.projectCount; })),
          m_name(command.name), m_given(given), m_complete(withFallbacks(command.arguments, given)),
          m_call{session, JsonValue(m_complete), progress, BaseFolder::ofFile(session.projectPath()), {}},
          m_options(options) {}

    Json act(const Action& action) {
        const Json body = action(m_call);
        const QByteArray line = scriptLine(m_name, m_given);
        const std::scoped_lock lock(m_state.mutex);
        if (m_options.isScripted && m_state.projectCount == m_projectCount)
            m_state.project.history.note(line);
        return successReply(body, m_call.warnings);
    }

    void prepare(const Edit& edit) {
        m_edit = edit;
        makeDraft();
        if (m_options.grow)
            m_counts = growChanges(*m_base, m_draft, m_call);
    }

    void prepare(const SlowEdit& edit) {
        m_isSlow = true;
        prepare(edit(*presentDocument(), m_call));
    }

    /// Commits the draft. If another edit was committed since the draft was made, the draft is first made
    /// again on top of the new document.
    Json land() {
        for (;; makeDraft()) {
            m_call.progress.throwIfCancelled();
            const QByteArray line = scriptLine(m_name, m_given);
            const std::scoped_lock lock(m_state.mutex);
            History& history = m_state.project.history;
            if (history.present() == m_base) {
                history.record(std::move(m_draft.document), m_draft.label, m_options.gesture, line);
                break;
            }
        }
        m_reply.update(m_counts);
        return successReply(m_reply, m_call.warnings);
    }

private:
    /// Throws Cancelled if the session has gone on to another project.
    Snapshot presentDocument() const {
        const std::scoped_lock lock(m_state.mutex);
        if (m_state.projectCount != m_projectCount)
            throw Cancelled();
        return m_state.project.history.present();
    }

    void makeDraft() {
        m_base = presentDocument();
        m_draft = {};
        // Room for one more, so that adding an entity does not move all the others.
        m_draft.document.entities.reserve(m_base->entities.size() + 1);
        m_draft.document = *m_base;
        m_reply = m_edit(m_draft, m_call);
        checkRules(m_draft.document);
        // A slow edit still finds its entity and groom if they were renamed meanwhile, so its script line
        // must use the new names.
        for (const char* key : {"entity", "groom"}) {
            if (m_isSlow && m_given.contains(key) && m_reply.contains(key))
                m_given[key] = m_reply[key];
        }
    }

    State& m_state;
    uint64_t m_projectCount;
    QString m_name;
    Json m_given;
    Json m_complete; ///< With the fallbacks.
    Call m_call;
    RunOptions m_options;

    Edit m_edit;
    bool m_isSlow = false;
    Snapshot m_base;
    Draft m_draft;
    Json m_reply;
    Json m_counts = Json::object();
};

Session::Session() : m_state(std::make_unique<State>()) {
    for (const auto group :
         {entityCommands, environmentCommands, groomCommands,    paintCommands,   areaCommands,
          sculptCommands, guideCommands,       tieCommands,      mirrorCommands,  flowCommands,
          coatCommands,   layerCommands,       modifierCommands, mapFileCommands, timelineCommands,
          infoCommands,   exportCommands,      rigCommands,      presetCommands,  historyCommands})
        for (Command& each : group())
            addCommand(std::move(each));
}

Session::~Session() = default;

void Session::addCommand(Command command) {
    auto shared = std::make_shared<const Command>(std::move(command));
    m_state->locked([&] {
        // A higher layer of the program may replace a command with a more capable one of the same name.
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
    return prepare(name, arguments, progress, options).finish();
}

PreparedCommand Session::prepare(const QString& name, const Json& arguments, const Progress& progress,
                                 RunOptions options) {
    const std::shared_ptr<const Command> found = command(name);
    const Json given = arguments.is_null() ? Json::object() : arguments;
    checkArguments(found->arguments, JsonValue(given));

    // Undo and redo remove and restore script lines, and are not recorded themselves.
    const bool movesThroughHistory = name == "undo" || name == "redo";
    options.isScripted = options.isScripted && !movesThroughHistory;
    const auto started = std::make_shared<State::Run>(*this, *found, given, progress, options);
    if (movesThroughHistory)
        return {true, [started, found] { return started->act(std::get<Action>(found->body)); }};
    if (const auto* action = std::get_if<Action>(&found->body))
        return {false, [reply = started->act(*action)] { return reply; }};

    if (const auto* edit = std::get_if<Edit>(&found->body))
        started->prepare(*edit);
    else
        started->prepare(std::get<SlowEdit>(found->body));
    return {true, [started] { return started->land(); }};
}

Document Session::document() const {
    return *m_state->locked([&] { return m_state->project.history.present(); });
}

Grower& Session::grower() {
    return m_state->grower;
}

QString Session::undoLabel() const {
    return m_state->locked([&] { return m_state->project.history.undoLabel(); });
}

QString Session::redoLabel() const {
    return m_state->locked([&] { return m_state->project.history.redoLabel(); });
}

QString Session::undo() {
    return m_state->locked([&] {
        if (!m_state->project.history.undo())
            throw Error(
                Text::tr("There is nothing to undo. History is not saved in the project: it lasts for one "
                         "script, or while the editor is open, and not from one \"coif call\" to the next."));
        return m_state->project.history.redoLabel();
    });
}

QString Session::redo() {
    return m_state->locked([&] {
        if (!m_state->project.history.redo())
            throw Error(
                Text::tr("There is nothing to redo. Only an undo earlier in the same script or editor, "
                         "with no edit since, can be redone."));
        return m_state->project.history.undoLabel();
    });
}

void Session::takeBack(uint64_t gesture) {
    m_state->locked([&] { m_state->project.history.takeBack(gesture); });
}

QByteArrayList Session::script() const {
    return m_state->locked([&] { return m_state->project.history.script(); });
}

QString Session::projectPath() const {
    return m_state->locked([&] { return m_state->project.path; });
}

QByteArray Session::fileDigest() const {
    return m_state->locked([&] { return m_state->project.fileDigest; });
}

bool Session::isModified() const {
    const auto [present, saved] = m_state->locked(
        [&] { return std::pair(m_state->project.history.present(), m_state->project.saved); });
    return !saved || (present != saved && *present != *saved);
}

void Session::clear() {
    m_state->start({});
}

void Session::forgetHistory() {
    m_state->locked([&] {
        m_state->project.history.forgetSteps();
        m_state->project.saved = m_state->project.history.present();
    });
}

QStringList Session::open(const QString& path) {
    const QString file = projectFileAt(path);
    // Read the digest before the project. If another program saves between the two reads, the next save then
    // reports a conflict instead of overwriting that work.
    const QByteArray digest = digestOfProjectFile(file);
    Document opened = readProject(file);
    QStringList warnings = missingFileWarnings(opened);
    m_state->start(projectFromFile(std::move(opened), file, digest));
    return warnings;
}

QStringList Session::openOrStart(const QString& path) {
    const QString file = projectFileAt(path);
    if (QFileInfo::exists(file))
        return open(file);
    m_state->start(projectFromFile({}, file, {}));
    return {};
}

void Session::recover(Document document, const QString& projectFile, const QByteArray& digest) {
    SessionProject project{
        .history = History(std::move(document)), .saved = nullptr, .path = projectFile, .fileDigest = digest};
    project.history.note(scriptComment(Text::tr("Starts from recovered work.")));
    m_state->start(std::move(project));
}

void Session::takeProjectOf(Session& other) {
    m_state->start(other.m_state->start({}));
}

void Session::save(const QString& path, OnConflict onConflict) {
    const QString file = projectFileAt(path);
    const std::scoped_lock saving(m_state->saving);
    std::unique_lock reading(m_state->mutex);
    const Snapshot snapshot = m_state->project.history.present();
    const QString ownFile = m_state->project.path;
    const QByteArray ownDigest = m_state->project.fileDigest;
    const uint64_t projectCount = m_state->projectCount;
    reading.unlock();

    // The lock file keeps other Coif processes from saving between the check and the write. If it cannot be
    // created, the write fails too, and with a clearer message.
    makeFolderOf(file);
    const QFileInfo target(file);
    QLockFile lock((target.exists() ? target.canonicalFilePath() : file) + ".lock");
    // Longer than QLockFile takes to call a lock stale, and remove it.
    if (!lock.tryLock(std::chrono::seconds(35)) && lock.error() == QLockFile::LockFailedError)
        throw Error(Text::tr("Cannot save %1: another program holds %2.").arg(file, lock.fileName()));
    if (onConflict == OnConflict::Refuse && QFileInfo(file) == QFileInfo(ownFile)) {
        if (const QByteArray found = digestOfProjectFile(file); !found.isEmpty() && found != ownDigest)
            throw SaveConflict(
                Text::tr("Another program changed %1 meanwhile, so these edits were not saved.").arg(file));
    }
    writeProject(file, *snapshot, m_state->grower.readRecord());
    const QByteArray digest = digestOfProjectFile(file);
    m_state->locked([&] {
        if (m_state->projectCount != projectCount)
            return;
        m_state->project.saved = snapshot;
        m_state->project.path = file;
        m_state->project.fileDigest = digest;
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
                m_state->project.gpuCosts[groom.id] = {groom.fields, cost->second};
}

std::optional<double> Session::gpuMs(const Groom& groom) const {
    const std::scoped_lock lock(m_state->mutex);
    const auto cost = m_state->project.gpuCosts.find(groom.id);
    if (cost == m_state->project.gpuCosts.end() || cost->second.fields != groom.fields)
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
