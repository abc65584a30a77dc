#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

#include <map>

namespace coif {

class Workspace;

/// Reloads the document's strand files, meshes and sky when they change on disk. It waits for the system's
/// notices and does not poll.
class FileWatcher : public QObject {
    Q_OBJECT
public:
    FileWatcher(Workspace& workspace, QObject* parent);

private:
    struct Stamp {
        qint64 bytes = -1; ///< Of a file that is missing.
        QDateTime modified;

        static Stamp of(const QString& path);
        bool operator==(const Stamp&) const = default;
    };
    struct Watched {
        Stamp loaded;
        Stamp seen;
    };

    void takeDocument();
    void watch();
    void look();

    Workspace& m_workspace;
    std::map<QString, Watched> m_files;
    QFileSystemWatcher m_watcher;
    QTimer m_wait;
};

} // namespace coif
