#pragma once

#include "core/base/error.h"
#include "core/base/progress.h"
#include "core/groom/grown/pose.h"
#include "core/growth/grower.h"
#include "core/io/json/json.h"
#include "core/model/scene/document.h"

#include <QByteArrayList>

#include <functional>
#include <map>
#include <memory>

namespace coif {

struct Command;

struct RunOptions {
    /// Consecutive edits with the same non-zero gesture are one undo step, as in a drag.
    uint64_t gesture = 0;

    /// An edit normally loads and grows what it changed, so that it can refuse a bad file and reply with
    /// counts. Without this it only checks its arguments and returns at once; the caller grows later.
    bool grow = true;

    /// Records the command in the script even if it is not an edit, as for an export or a capture.
    bool isScripted = false;
};

/// A command whose long work is done, and which has not changed the document yet.
struct PreparedCommand {
    bool changesDocument = false;
    /// To be called once. It makes the change, on top of any that came meanwhile, and returns the reply.
    std::function<Json()> finish;
};

/// Saving would replace what another program has saved to the project's file.
class SaveConflict : public Error {
public:
    using Error::Error;
};

enum class OnConflict { Refuse, Replace };

/// The simulation's state was lost together with the GPU device that held it.
class LostPose : public Error {
public:
    LostPose(const QString& message, double playhead) : Error(message), m_playhead(playhead) {}
    double playhead() const { return m_playhead; }

private:
    double m_playhead;
};

/// An open project: its document, its history and the commands that change it. Any thread may call any
/// member; a slow command does not hold up the others.
class Session {
public:
    /// Empty, with the commands that need no GPU.
    Session();
    ~Session();

    void addCommand(Command command);
    /// In the order that they were added.
    std::vector<std::shared_ptr<const Command>> commands() const;
    /// Throws an Error that suggests the nearest name.
    std::shared_ptr<const Command> command(const QString& name) const;

    /// Returns the reply, which starts with `ok` and ends with `warnings`. On Error or Cancelled the document
    /// is as it was.
    Json run(const QString& name, const Json& arguments, const Progress& progress, RunOptions options = {});
    /// The first half of `run`, for a caller that decides the order of edits. `progress` must outlive the
    /// result.
    PreparedCommand prepare(const QString& name, const Json& arguments, const Progress& progress,
                            RunOptions options = {});

    Document document() const;
    Grower& grower();

    /// What undo and redo would do, in the user's words; empty if nothing.
    QString undoLabel() const;
    QString redoLabel() const;
    /// These implement the commands undo and redo. They return the step's label, or throw an Error.
    QString undo();
    QString redo();
    /// Removes the last undo step if it is that gesture's, and otherwise does nothing.
    void takeBack(uint64_t gesture);

    /// The lines of a script that makes the present document from the one that was opened, or from nothing.
    /// What was undone is not in it.
    QByteArrayList script() const;

    /// Empty until the project is opened or saved.
    QString projectPath() const;
    /// The digest of the project's file as this session last read or wrote it. Empty if there was no file.
    QByteArray fileDigest() const;
    bool isModified() const;

    /// Starts over with an empty, unsaved scene.
    void clear();
    /// Makes the present document the unmodified beginning of history.
    void forgetHistory();
    /// `path` is a .coif file or a folder that holds scene.coif. Returns warnings.
    QStringList open(const QString& path);
    /// As open(), but if there is no project at `path` yet, starts an empty one that will be saved there.
    QStringList openOrStart(const QString& path);
    /// Opens recovered work that was never saved to `projectFile`, which may be empty. The project counts as
    /// modified until it is saved. `digest` is the fileDigest() of the session that did the work.
    void recover(Document document, const QString& projectFile, const QByteArray& digest = {});
    /// Starts over with the project that `other` has opened or built, with its history. `other` is left
    /// empty.
    void takeProjectOf(Session& other);
    /// Throws a SaveConflict if `path` is the project's own file, and that file has changed since this
    /// session read or wrote it.
    void save(const QString& path, OnConflict onConflict = OnConflict::Refuse);

    /// Sets where commands get the simulation's present state. Without a source, all hair is at rest. The
    /// source may throw a LostPose.
    void setPoseSource(std::function<ScenePose()> source);
    ScenePose pose() const;

    /// Notes what the grooms of `measured` cost on the GPU. A figure holds until its groom is edited.
    void setGpuMs(const Document& measured, const std::map<GroomId, double>& milliseconds);
    std::optional<double> gpuMs(const Groom& groom) const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace coif
