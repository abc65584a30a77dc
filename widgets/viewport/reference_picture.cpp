#include "widgets/viewport/reference_picture.h"

#include "core/model/fields/field_table.h"
#include "core/storage/maps/map_image.h"
#include "widgets/model/edits/lighting_edits.h"
#include "widgets/model/files/capture_file.h"
#include "widgets/model/session/workspace.h"

#include <QFileInfo>

#include <algorithm>
#include <utility>

namespace coif {

ReferencePicture::ReferencePicture(Workspace& workspace) : m_workspace(workspace) {
    // Reloading changed files grows the scene too.
    connect(&workspace, &Workspace::sceneGrown, this, &ReferencePicture::readIfChanged);
    workspace.onShown(this, [this] { place(); });
}

void ReferencePicture::readIfChanged() {
    constexpr int longestSide = 4096;
    const QString path = m_workspace.document().environment.reference;
    const FileStamp stamp = path.isEmpty() ? FileStamp() : FileStamp::of(path);
    if (path == m_path && stamp == m_stamp)
        return;
    m_path = path;
    m_stamp = stamp;
    if (m_reading)
        m_reading->cancel();
    m_picture = {};
    place();
    if (path.isEmpty())
        return;
    m_reading = m_workspace.start(tr("Reading the reference picture"), this, [this, path](const Progress&) {
        return [this, path,
                picture =
                    readCapture(path, longestSide).convertToFormat(QImage::Format_RGBA8888_Premultiplied)] {
            if (path != m_path)
                return;
            m_picture = picture;
            place();
        };
    });
}

void ReferencePicture::place() {
    const Environment& environment = m_workspace.shown().environment;
    std::optional<ReferenceQuad> quad;
    if (!m_picture.isNull() && environment.reference == m_path)
        quad = {m_picture, environment.referencePosition, environment.referenceHeight,
                environment.referenceOpacity};
    if (std::exchange(m_quad, quad) != quad)
        Q_EMIT changed();
}

bool isReferenceFile(const QString& path) {
    return !isSkyFile(path) && readableImageExtensions().contains(QFileInfo(path).suffix().toLower());
}

void placeReference(Workspace& workspace, const QString& path, const Camera& camera) {
    const Range heights = std::ranges::find(environmentFields(), "referenceHeight", &FieldInfo::name)->range;
    const double height = glm::distance(camera.eye, camera.target) * camera.slope();
    workspace.editEnvironment([=](Environment& e) {
        e.reference = path;
        e.referencePosition = roundedToThousandths(camera.target);
        e.referenceHeight = float(std::clamp(height, heights.min, heights.max));
    });
}

} // namespace coif
