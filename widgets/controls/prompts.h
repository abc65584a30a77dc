#pragma once

#include <QString>

#include <functional>

class QWidget;

/// Small dialogs. Each function returns at once, and calls back only if the user accepts.
namespace coif {

enum class FileUse {
    Read,
    Write,
    WriteLater, ///< The caller asks about overwriting when it writes the file.
};

struct FilePrompt {
    QString title;
    QString filter;
    FileUse use = FileUse::Read;
    QString defaultSuffix;
};

/// With no folder in `start`, it begins in the folder that was used last.
void askForFile(QWidget* parent, const FilePrompt& prompt, const QString& start,
                std::function<void(const QString&)> then);
void askForText(QWidget* parent, const QString& title, const QString& label, const QString& text,
                const QString& verb, std::function<void(const QString&)> then);
void confirm(QWidget* parent, const QString& question, const QString& verb, std::function<void()> then);
void inform(QWidget* parent, const QString& title, const QString& text);
/// Asks only if the file exists.
void confirmOverwrite(QWidget* parent, const QString& path, std::function<void()> then);

QString projectFilter();
QString meshFilter();
QString skyFilter();
QString referenceFilter();
/// What a groom's `source` can be: strand files and meshes.
QString sourceFilter();
/// A file dialog filter: all strand formats together, then each format alone.
QString strandFilter();
QString exportFilter();
/// Pictures, and meshes with vertex colours.
QString mapFilter(FileUse use);
/// Projects, meshes and strand files together, and then each alone.
QString openableFilter();

/// The folder of the file that was chosen last, or else the user's documents.
QString lastFolder();
void rememberFolderOf(const QString& path);

/// Resolves a typed path: a relative path starts at the project's folder, and `suffix` is added if the path
/// has no extension.
QString outputPath(const QString& typed, const QString& suffix, const QString& projectPath);

} // namespace coif
