#pragma once

#include <QFile>

namespace coif::test {

/// The whole process's, since it started. 0 where the system does not say.
inline double peakMegabytes() {
    QFile status("/proc/self/status");
    const QByteArray text = status.open(QIODevice::ReadOnly) ? status.readAll().simplified() : QByteArray();
    const QList<QByteArray> words = text.split(' ');
    return words.contains("VmHWM:") ? words.value(words.indexOf("VmHWM:") + 1).toDouble() * 1024e-6 : 0;
}

} // namespace coif::test
