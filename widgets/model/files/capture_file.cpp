#include "widgets/model/files/capture_file.h"

#include "core/base/color.h"
#include "core/base/error.h"
#include "core/io/disk/files.h"
#include "core/io/pictures/exr.h"
#include "core/io/pictures/video.h"

#include <QDir>
#include <QImageReader>
#include <QRegularExpression>

#include <algorithm>

namespace coif {
namespace {

QSize withinSide(QSize size, int side) {
    return size.scaled(size.boundedTo({side, side}), Qt::KeepAspectRatio).expandedTo({1, 1});
}

QImage shownAsSrgb(const QImage& linear) {
    QImage shown(linear.size(), QImage::Format_ARGB32);
    const auto byte = [](float share) { return share > 0 ? qRound(255 * std::min(share, 1.0f)) : 0; };
    for (int y = 0; y < linear.height(); ++y) {
        auto* out = reinterpret_cast<QRgb*>(shown.scanLine(y));
        for (const vec4 pixel : floatRow(linear, y)) {
            const vec3 straight = vec3(pixel) / std::max(pixel.a, 1e-6f);
            *out++ = qRgba(byte(linearToSrgb(straight.r)), byte(linearToSrgb(straight.g)),
                           byte(linearToSrgb(straight.b)), byte(pixel.a));
        }
    }
    return shown;
}

QImage decodedCapture(const QString& path, int longestSide) {
    if (path.endsWith(".exr", Qt::CaseInsensitive)) {
        const QImage linear = decodeExr(readFile(path));
        return shownAsSrgb(averagedDown(linear, withinSide(linear.size(), longestSide)));
    }
    QImageReader reader(path);
    reader.setAutoTransform(true);
    if (const QSize size = reader.size(); std::max(size.width(), size.height()) > longestSide)
        reader.setScaledSize(withinSide(size, longestSide));
    QImage picture = reader.read();
    if (picture.isNull())
        throw Error(reader.errorString() + '.');
    return picture;
}

QString firstFreeNumber(const QString& path, bool (*isTaken)(const QString&)) {
    static const QRegularExpression number(R"(-\d+$)");
    const QFileInfo file(path);
    const QString stem = file.dir().filePath(file.completeBaseName().remove(number));
    for (int i = 1;; ++i) {
        QString candidate = stem + '-' + QString::number(i).rightJustified(2, '0') + '.' + file.suffix();
        if (!isTaken(candidate))
            return candidate;
    }
}

} // namespace

QImage readCapture(const QString& path, int longestSide) {
    try {
        return decodedCapture(path, longestSide);
    } catch (const Error& error) {
        throw Error(Text::tr("Cannot show %1. %2").arg(QDir::toNativeSeparators(path), error.message()));
    }
}

QString unusedCapturePath(const QString& path) {
    return firstFreeNumber(path, [](const QString& each) { return QFileInfo::exists(each); });
}

QString unusedRecordingPath(const QString& path) {
    return firstFreeNumber(path,
                           [](const QString& each) { return QFileInfo::exists(firstFileOfRecording(each)); });
}

QString firstFileOfRecording(const QString& path) {
    return isVideoFile(path) ? path : framePath(path, 1);
}

} // namespace coif
