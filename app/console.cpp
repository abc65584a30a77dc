#include "app/console.h"

#include "core/base/error.h"

#include <QElapsedTimer>
#include <nlohmann/json.hpp>

#include <cstdio>
#include <memory>
#include <mutex>

namespace coif::console {

namespace {

void write(std::FILE* stream, const QByteArray& bytes) {
    std::fwrite(bytes.constData(), 1, std::size_t(bytes.size()), stream);
    std::fflush(stream);
}

} // namespace

void print(const QString& text) {
    write(stdout, text.toUtf8());
}

void note(const QString& text) {
    write(stderr, text.toUtf8() + '\n');
}

void printReply(const Json& reply) {
    for (const Json& warning : reply.at("warnings"))
        note(Text::tr("coif: warning: %1").arg(QString::fromStdString(warning.get<std::string>())));
    write(stdout, printJson(reply) + '\n');
}

void printFailure(const QString& cause) {
    note("coif: " + cause);
    write(stdout, printJson({{"ok", false}, {"error", toJson(cause)}}) + '\n');
}

void printFailure(const QString& cause, const Json& reply) {
    Json failure{{"ok", false}, {"error", toJson(cause)}};
    failure.update(reply);
    failure["ok"] = false;
    printReply(failure);
    note("coif: " + cause);
}

Progress::Listener progressNotes() {
    struct Quiet {
        std::mutex mutex;
        QElapsedTimer since;
    };
    const auto quiet = std::make_shared<Quiet>();
    quiet->since.start();
    return [quiet](const QString& activity, float fraction) {
        constexpr qint64 intervalMs = 2000;
        const std::scoped_lock lock(quiet->mutex);
        if (!quiet->since.hasExpired(intervalMs))
            return;
        quiet->since.restart();
        note(QString("coif: %1 %2%").arg(activity, QString::number(int(100 * fraction))));
    };
}

} // namespace coif::console
