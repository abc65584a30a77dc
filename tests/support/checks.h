#pragma once

#include "core/base/error.h"
#include "tests/support/files.h"

#include <QDir>
#include <QTest>

#include <cmath>

namespace coif::test {

/// A file among other people's test data, or an empty string when COIF_TEST_DATA does not hold it.
inline QString dataFile(const QString& relativePath) {
    const QString folder = qEnvironmentVariable("COIF_TEST_DATA");
    const QString path = QDir(folder).absoluteFilePath(relativePath);
    return !folder.isEmpty() && QFileInfo::exists(path) ? path : QString();
}

/// A file of this repository.
inline QString sourceFile(const QString& relativePath) {
    return QDir(qEnvironmentVariable("COIF_SOURCE_DIR")).absoluteFilePath(relativePath);
}

/// The message that `action` is refused with, or an empty string if it is not.
template <class Action>
QString refusal(const Action& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.message();
    }
    return {};
}

} // namespace coif::test

#define COIF_REQUIRE_DATA(path)                                                                              \
    if ((path).isEmpty())                                                                                    \
    QSKIP("It needs a third-party file. Set COIF_TEST_DATA to a folder that holds it.")

#define COIF_NEAR(actual, expected, tolerance)                                                               \
    do {                                                                                                     \
        const double actualValue = (actual);                                                                 \
        const double expectedValue = (expected);                                                             \
        QVERIFY2(std::abs(actualValue - expectedValue) <= (tolerance),                                       \
                 qPrintable(QString("got %1, expected %2").arg(actualValue).arg(expectedValue)));            \
    } while (false)

#define COIF_REFUSED(statement, words)                                                                       \
    do {                                                                                                     \
        const QString refusalMessage = coif::test::refusal([&] { statement; });                              \
        QVERIFY2(refusalMessage.contains(words), qPrintable("message: " + refusalMessage));                  \
    } while (false)
