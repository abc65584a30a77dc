#include "widgets/model/files/file_watcher.h"

#include "core/storage/project/document_inputs.h"
#include "widgets/model/session/workspace.h"

#include <QFileInfo>

#include <set>
#include <utility>

namespace coif {
namespace {

/// A file is read once it has stayed the same for this long, so not while another program is writing it.
constexpr int quietMs = 300;

std::map<QString, FileStamp> filesReadFor(const Document& document, const ReadRecord& record) {
    std::map<QString, FileStamp> stamps;
    for (const InputFile& input : namedInputs(document))
        stamps.merge(record.filesOf(input.path).stamps);
    return stamps;
}

} // namespace

FileWatcher::FileWatcher(Workspace& workspace, QObject* parent) : QObject(parent), m_workspace(workspace) {
    m_wait.setSingleShot(true);
    m_wait.setInterval(quietMs);
    m_wait.callOnTimeout(this, &FileWatcher::look);
    // Do not restart a running timer, or another file that keeps changing in the folder could delay the
    // reload for ever.
    const auto lookSoon = [this] {
        if (!m_wait.isActive())
            m_wait.start();
    };
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, lookSoon);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, lookSoon);
    // Only reading a mesh tells which files it refers to.
    connect(&workspace, &Workspace::sceneGrown, this, &FileWatcher::takeFilesRead);
}

void FileWatcher::takeFilesRead() {
    const std::map<QString, FileStamp> read =
        filesReadFor(m_workspace.scene()->document, m_workspace.session().grower().readRecord());
    bool hasChanged =
        std::erase_if(m_files, [&](const auto& file) { return !read.contains(file.first); }) > 0;
    for (const auto& [path, stamp] : read)
        hasChanged |= m_files.try_emplace(path, Watched{stamp, stamp}).second;
    if (!hasChanged)
        return;
    watch();
    // A file may have changed between its reading and the start of the watch.
    m_wait.start();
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
        const FileStamp now = FileStamp::of(path);
        if (std::exchange(watched.seen, now) != now)
            m_wait.start();
        else if (std::exchange(watched.loaded, now) != now && now != FileStamp())
            names.append(QFileInfo(path).fileName());
    }
    names.removeDuplicates();
    if (names.isEmpty())
        return;
    m_workspace.reloadFiles();
    m_workspace.announce(Severity::Done, tr("Changed on disk: %1").arg(names.join(", ")));
}

} // namespace coif
