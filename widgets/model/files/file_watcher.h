#pragma once

#include "core/io/disk/read_record.h"

#include <QFileSystemWatcher>
#include <QTimer>

#include <map>

namespace coif {

class Workspace;

/// Reloads the document's strand files, meshes and sky when they or their side files change on disk. It waits
/// for the system's notices and does not poll.
class FileWatcher : public QObject {
    Q_OBJECT
public:
    FileWatcher(Workspace& workspace, QObject* parent);

private:
    struct Watched {
        FileStamp loaded;
        FileStamp seen;
    };

    void takeFilesRead();
    void watch();
    void look();

    Workspace& m_workspace;
    std::map<QString, Watched> m_files;
    QFileSystemWatcher m_watcher;
    QTimer m_wait;
};

} // namespace coif
