#pragma once

#include "tests/support/commands.h"

#include <QProcess>
#include <QTemporaryDir>

namespace coif::test {

struct Outcome {
    int exitCode = -1; ///< -1 if it crashed or hung.
    QString output;
    QString errors;

    /// One for each line of the output.
    std::vector<Json> replies() const {
        std::vector<Json> result;
        for (const QString& line : output.split('\n', Qt::SkipEmptyParts))
            result.push_back(parseJson(line.toUtf8()));
        return result;
    }
};

/// The real program, run in English in a scratch folder with no display.
class Program {
public:
    Program() {
        for (const char* name :
             {"DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "QT_QPA_PLATFORM", "LANGUAGE"})
            environment.remove(name);
        environment.insert("LC_ALL", "C.UTF-8");
        environment.insert("COIF_PRESET_DIR", path("presets"));
    }

    QString path(const QString& name) const {
        return QDir(QDir(m_folder.path()).canonicalPath()).filePath(name);
    }

    Outcome run(const QStringList& arguments, const QByteArray& input = {}) const {
        constexpr int patienceMs = 600'000;
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder.path());
        process.start(qEnvironmentVariable("COIF_PROGRAM"), arguments);
        process.write(input);
        process.closeWriteChannel();
        const bool ended =
            process.waitForFinished(patienceMs) && process.exitStatus() == QProcess::NormalExit;
        return {ended ? process.exitCode() : -1,
                QString::fromUtf8(process.readAllStandardOutput()).remove('\r'),
                QString::fromUtf8(process.readAllStandardError())};
    }

    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();

private:
    QTemporaryDir m_folder;
};

} // namespace coif::test

/// Checks the exit code, and that standard error holds `words`.
#define COIF_EXITS(outcome, code, words)                                                                     \
    do {                                                                                                     \
        const coif::test::Outcome& ended = (outcome);                                                        \
        QVERIFY2(ended.exitCode == (code) && ended.errors.contains(words),                                   \
                 qPrintable(QString::number(ended.exitCode) + ": " + ended.errors));                         \
    } while (false)
