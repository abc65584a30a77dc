#include "widgets/model/files/file_watcher.h"

#include "widgets/model/session/workspace.h"

#include <QFileInfo>

#include <set>
#include <utility>

namespace coif {
namespace {

/// A file is read once it has stayed the same for this long, so not while another program is writing it.
constexpr int quietMs = 300;

std::set<QString> filesOf(const Document& document) {
    std::set<QString> paths{document.environment.hdri};
    for (const Entity& entity : document.entities) {
        if (const auto* file = entity.mesh ? std::get_if<MeshFile>(&entity.mesh->source) : nullptr)
            paths.insert(file->path);
        for (const Groom& groom : entity.grooms)
            paths.insert(groom.fields.source);
    }
    paths.erase(QString());
    return paths;
}

} // namespace

FileWatcher::Stamp FileWatcher::Stamp::of(const QString& path) {
    const QFileInfo file(path);
    return file.isFile() ? Stamp{file.size(), file.lastModified()} : Stamp();
}

FileWatcher::FileWatcher(Workspace& workspace, QObject* parent) : QObject(parent), m_workspace(workspace) {
    m_wait.setSingleShot(true);
    m_wait.setInterval(quietMs);
    m_wait.callOnTimeout(this, &FileWatcher::look);
    // Not started anew, or a busy neighbour in the folder could put it off for ever.
    const auto lookSoon = [this] {
        if (!m_wait.isActive())
            m_wait.start();
    };
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, lookSoon);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, lookSoon);
    connect(&workspace, &Workspace::changed, this, &FileWatcher::takeDocument);
}

void FileWatcher::takeDocument() {
    const std::set<QString> paths = filesOf(m_workspace.document());
    bool hasChanged =
        std::erase_if(m_files, [&](const auto& file) { return !paths.contains(file.first); }) > 0;
    for (const QString& path : paths) {
        if (!m_files.contains(path)) {
            const Stamp stamp = Stamp::of(path);
            m_files[path] = {stamp, stamp};
            hasChanged = true;
        }
    }
    if (hasChanged)
        watch();
}

void FileWatcher::watch() {
    // The folder too: most programs save by replacing the file, which ends the watch on it.
    std::set<QString> wanted;
    for (const auto& [path, watched] : m_files)
        wanted.insert({path, QFileInfo(path).path()});
    for (const QString& path : m_watcher.files() + m_watcher.directories()) {
        if (wanted.erase(path) == 0)
            m_watcher.removePath(path);
    }
    for (const QString& path : wanted) {
        if (QFileInfo::exists(path))
            m_watcher.addPath(path);
    }
}

void FileWatcher::look() {
    watch();
    QStringList names;
    for (auto& [path, watched] : m_files) {
        const Stamp now = Stamp::of(path);
        if (std::exchange(watched.seen, now) != now)
            m_wait.start();
        else if (std::exchange(watched.loaded, now) != now && now != Stamp())
            names.append(QFileInfo(path).fileName());
    }
    if (names.isEmpty())
        return;
    m_workspace.reloadFiles();
    m_workspace.announce(Severity::Done, tr("Changed on disk: %1").arg(names.join(", ")));
}

} // namespace coif
