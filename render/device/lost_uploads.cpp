#include "render/device/lost_uploads.h"

#include <QString>

#include <utility>

namespace coif {
namespace {

thread_local bool hasLostUpload = false;

} // namespace

void watchForLostUploads() {
    static const QtMessageHandler next =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            if (type == QtWarningMsg && message.startsWith("Failed to") && message.contains("staging"))
                hasLostUpload = true;
            next(type, context, message);
        });
    hasLostUpload = false;
}

bool takeLostUpload() {
    return std::exchange(hasLostUpload, false);
}

} // namespace coif
