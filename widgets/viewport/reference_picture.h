#pragma once

#include "core/io/disk/read_record.h"
#include "render/common/camera.h"
#include "render/overlay/framing_aids.h"

#include <QObject>
#include <QPointer>

namespace coif {

class Job;
class Workspace;

/// The environment's reference picture, which is read in the background.
class ReferencePicture : public QObject {
    Q_OBJECT

public:
    explicit ReferencePicture(Workspace& workspace);

    /// Nothing while there is no picture, or it has not been read.
    const std::optional<ReferenceQuad>& quad() const { return m_quad; }

Q_SIGNALS:
    void changed();

private:
    void readIfChanged();
    void place();

    Workspace& m_workspace;
    QString m_path;
    FileStamp m_stamp;
    QPointer<Job> m_reading;
    QImage m_picture;
    std::optional<ReferenceQuad> m_quad;
};

/// Whether the file's extension is that of a picture that can be a reference.
bool isReferenceFile(const QString& path);
/// Makes the file the reference picture, in the middle of the camera's view and as tall as that.
void placeReference(Workspace& workspace, const QString& path, const Camera& camera);

} // namespace coif
