#include "core/io/pictures/video.h"

#include "core/base/error.h"
#include "core/io/disk/file_set.h"
#include "core/io/disk/files.h"
#include "core/io/disk/scratch_folder.h"

#include <QDir>
#include <QFile>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

#include <optional>

namespace coif {
namespace {

constexpr int pollMs = 100;
constexpr qint64 copiedBlockBytes = 4 << 20;

QString ffmpegProgram() {
    return QStandardPaths::findExecutable("ffmpeg");
}

/// FFmpeg's encoder arguments for a container. Where they name no codec FFmpeg chooses one, as not every
/// build has x264.
QStringList encoding(const QString& suffix, bool keepsAlpha) {
    if (suffix == "mov")
        return {"-c:v",       "prores_ks",
                "-profile:v", keepsAlpha ? "4" : "3",
                "-pix_fmt",   keepsAlpha ? "yuva444p10le" : "yuv422p10le"};
    if (suffix == "webm")
        return {"-crf", "20", "-b:v", "0", "-pix_fmt", keepsAlpha ? "yuva420p" : "yuv420p"};
    return {"-crf", "15", "-q:v", "2", "-pix_fmt", "yuv420p"};
}

} // namespace

bool hasFfmpeg() {
    return !ffmpegProgram().isEmpty();
}

const QStringList& videoExtensions() {
    static const QStringList extensions{"mp4", "mov", "webm", "mkv"};
    return extensions;
}

bool isVideoFile(const QString& path) {
    return videoExtensions().contains(QFileInfo(path).suffix().toLower());
}

QString framePath(const QString& path, int frame) {
    static const QRegularExpression hashes(R"(#+(?=\.[^./\\]*$))");
    const QRegularExpressionMatch match = hashes.match(path);
    const QString number =
        QString::number(frame).rightJustified(match.hasMatch() ? match.capturedLength() : 4, '0');
    return match.hasMatch() ? QString(path).replace(match.capturedStart(), match.capturedLength(), number)
                            : QString(path).insert(path.lastIndexOf('.'), '_' + number);
}

struct VideoWriter::State {
    [[noreturn]] void fail(const QString& cause) const { throw cannotWrite(path, cause); }

    [[noreturn]] void failAsFfmpegSays() {
        ffmpeg.waitForFinished(10 * pollMs);
        const QString said = QString::fromUtf8(ffmpeg.readAllStandardError()).simplified().right(400);
        fail(Text::tr("FFmpeg failed: %1").arg(said.isEmpty() ? ffmpeg.errorString() : said));
    }

    QString draft() const { return folder->filePath("video." + QFileInfo(path).suffix().toLower()); }

    QString path;
    std::optional<ScratchFolder> folder;
    QProcess ffmpeg;
};

VideoWriter::VideoWriter(const QString& path, QSize size, double fps, bool keepsAlpha)
    : m_state(std::make_unique<State>()) {
    m_state->path = path;
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (!hasFfmpeg())
        m_state->fail(Text::tr("a video needs FFmpeg on the PATH. Install it, or record to a .png sequence"));
    if (keepsAlpha && suffix != "mov" && suffix != "webm")
        m_state->fail(Text::tr("only .mov, .webm and sequences of pictures keep a transparent background"));
    makeFolderOf(path);
    try {
        m_state->folder.emplace(QFileInfo(realPath(path)).path());
    } catch (const Error& cause) {
        throw Error(Text::tr("Cannot write %1: %2").arg(path, cause.message()));
    }

    // Codecs that halve the colour's resolution need even sides.
    const QStringList picture{"-vf",
                              "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709",
                              "-colorspace",
                              "bt709",
                              "-color_primaries",
                              "bt709",
                              "-color_trc",
                              "iec61966-2-1"};
    m_state->ffmpeg.start(ffmpegProgram(),
                          QStringList{"-v", "error", "-f", "rawvideo", "-pix_fmt", "rgba", "-video_size",
                                      QString("%1x%2").arg(size.width()).arg(size.height()), "-framerate",
                                      QString::number(fps), "-i", "pipe:0"} +
                              picture + encoding(suffix, keepsAlpha) +
                              QStringList{"file:" + m_state->draft()});
    if (!m_state->ffmpeg.waitForStarted())
        m_state->failAsFfmpegSays();
}

VideoWriter::~VideoWriter() {
    m_state->ffmpeg.kill();
    m_state->ffmpeg.waitForFinished();
}

void VideoWriter::add(const QImage& frame, const Progress& progress) {
    QProcess& ffmpeg = m_state->ffmpeg;
    const QImage bytes = frame.convertToFormat(QImage::Format_RGBA8888);
    ffmpeg.write(reinterpret_cast<const char*>(bytes.constBits()), bytes.sizeInBytes());
    while (ffmpeg.state() == QProcess::Running && ffmpeg.bytesToWrite() > 0) {
        progress.throwIfCancelled();
        ffmpeg.waitForBytesWritten(pollMs);
    }
    if (ffmpeg.state() != QProcess::Running)
        m_state->failAsFfmpegSays();
}

void VideoWriter::finish(FileSet& files, const Progress& progress) {
    QProcess& ffmpeg = m_state->ffmpeg;
    ffmpeg.closeWriteChannel();
    while (ffmpeg.state() == QProcess::Running) {
        progress.throwIfCancelled();
        ffmpeg.waitForFinished(pollMs);
    }
    if (ffmpeg.exitStatus() != QProcess::NormalExit || ffmpeg.exitCode() != 0)
        m_state->failAsFfmpegSays();
    QFile video(m_state->draft());
    if (!video.open(QIODevice::ReadOnly))
        m_state->fail(video.errorString());
    files.add(m_state->path, [&](QIODevice& file) {
        while (!video.atEnd()) {
            progress.throwIfCancelled();
            const QByteArray block = video.read(copiedBlockBytes);
            if (block.isEmpty())
                m_state->fail(video.errorString());
            if (file.write(block) != block.size())
                m_state->fail(file.errorString());
        }
    });
}

} // namespace coif
