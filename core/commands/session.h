#pragma once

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

    /// Puts it in the script also if it is no edit, as an export or a capture is.
    bool isScripted = false;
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

    Document document() const;
    Grower& grower();

    /// What undo and redo would do, in the user's words; empty if nothing.
    QString undoLabel() const;
    QString redoLabel() const;
    /// The work of the commands of these names. They return the step's label, or throw an Error.
    QString undo();
    QString redo();

    /// The lines of a script that makes the present document from the one that was opened, or from nothing.
    /// What was undone is not in it.
    QByteArrayList script() const;

    /// Empty until the project is opened or saved.
    QString projectPath() const;
    bool isModified() const;

    /// Starts over with an empty, unsaved scene.
    void clear();
    /// Makes the present document the unmodified beginning of history.
    void forgetHistory();
    /// `path` is a .coif file or a folder that holds scene.coif. Returns warnings.
    QStringList open(const QString& path);
    /// As open, but where there is no project yet, starts an empty one that belongs there.
    QStringList openOrStart(const QString& path);
    /// Starts on work that was never saved to `projectFile`, which may be empty. It is modified until saved.
    void recover(Document document, const QString& projectFile);
    void save(const QString& path);

    /// Where commands get the simulation's present state. Without one, all is at rest.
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
