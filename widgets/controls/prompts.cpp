#include "widgets/controls/prompts.h"

#include "core/base/error.h"
#include "core/commands/export/mesh_export.h"
#include "core/io/meshes/mesh_import.h"
#include "core/io/strand_files.h"
#include "core/storage/maps/colored_mesh_file.h"
#include "core/storage/maps/map_image.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QStandardPaths>

namespace coif {
namespace {

/// In both letter cases, since some platforms' dialogs tell them apart.
QString entryOf(const QString& description, const QStringList& extensions) {
    const QString patterns = "*." + extensions.join(" *.");
    return description + " (" + patterns + ' ' + patterns.toUpper() + ')';
}

QString filterOf(const QStringList& entries) {
    return entries.join(";;") + ";;" + Text::tr("All files (*)");
}

QStringList strandExtensions(FileUse use) {
    QStringList extensions;
    for (const StrandFormat& format : use == FileUse::Read ? readableStrandFormats() : strandFormats())
        extensions.append(format.extension);
    return extensions;
}

QString projectEntry() {
    return entryOf(Text::tr("Coif projects"), {"coif"});
}

QString meshEntry() {
    return entryOf(Text::tr("Meshes"), meshExtensions());
}

QString strandEntry(FileUse use) {
    return entryOf(Text::tr("Strand files"), strandExtensions(use));
}

} // namespace

void askForFile(QWidget* parent, const FilePrompt& prompt, const QString& start,
                std::function<void(const QString&)> then) {
    auto* dialog =
        new QFileDialog(parent->window(), prompt.title, QDir(lastFolder()).filePath(start), prompt.filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    // Qt's Japanese catalogue lacks these two.
    dialog->setLabelText(QFileDialog::LookIn, Text::tr("&Look in:"));
    dialog->setLabelText(QFileDialog::FileType, Text::tr("Files of &type:"));
    dialog->setOption(QFileDialog::HideNameFilterDetails);
    dialog->setOption(QFileDialog::DontConfirmOverwrite, prompt.use == FileUse::WriteLater);
    dialog->setAcceptMode(prompt.use == FileUse::Read ? QFileDialog::AcceptOpen : QFileDialog::AcceptSave);
    dialog->setFileMode(prompt.use == FileUse::Read ? QFileDialog::ExistingFile : QFileDialog::AnyFile);
    dialog->setDefaultSuffix(prompt.defaultSuffix);
    dialog->resize(780, 500);
    QObject::connect(dialog, &QDialog::accepted, parent, [dialog, proceed = std::move(then)] {
        const QString path = dialog->selectedFiles().value(0);
        rememberFolderOf(path);
        proceed(path);
    });
    dialog->open();
}

void askForText(QWidget* parent, const QString& title, const QString& label, const QString& text,
                const QString& verb, std::function<void(const QString&)> then) {
    auto* dialog = new QInputDialog(parent->window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setLabelText(label);
    dialog->setTextValue(text);
    dialog->setOkButtonText(verb);
    dialog->resize(340, dialog->height());
    QObject::connect(dialog, &QDialog::accepted, parent,
                     [dialog, proceed = std::move(then)] { proceed(dialog->textValue().trimmed()); });
    dialog->open();
}

void confirm(QWidget* parent, const QString& question, const QString& verb, std::function<void()> then) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, verb, question, QMessageBox::Cancel, parent->window());
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    QPushButton* proceed = box->addButton(verb, QMessageBox::AcceptRole);
    box->setDefaultButton(proceed);
    QObject::connect(box, &QDialog::finished, parent, [box, proceed, action = std::move(then)] {
        if (box->clickedButton() == proceed)
            action();
    });
    box->open();
}

void inform(QWidget* parent, const QString& title, const QString& text) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, title, text, QMessageBox::Close, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->open();
}

void confirmOverwrite(QWidget* parent, const QString& path, std::function<void()> then) {
    if (QFileInfo::exists(path))
        confirm(parent, Text::tr("“%1” already exists.").arg(QFileInfo(path).fileName()), Text::tr("Replace"),
                std::move(then));
    else
        then();
}

QString projectFilter() {
    return filterOf({projectEntry()});
}

QString meshFilter() {
    return filterOf({meshEntry()});
}

QString skyFilter() {
    return filterOf({entryOf(Text::tr("Sky pictures"), {"hdr", "exr"})});
}

QString referenceFilter() {
    return filterOf({entryOf(Text::tr("Pictures"), readableImageExtensions())});
}

QString sourceFilter() {
    QStringList all = strandExtensions(FileUse::Read) + meshExtensions();
    all.removeDuplicates();
    return filterOf(
        {entryOf(Text::tr("Strand files and meshes"), all), strandEntry(FileUse::Read), meshEntry()});
}

QString strandFilter() {
    QStringList entries{strandEntry(FileUse::Read)};
    for (const StrandFormat& format : readableStrandFormats())
        entries.append(entryOf(format.description + " ." + format.extension, {format.extension}));
    return filterOf(entries);
}

QString exportFilter() {
    return filterOf({entryOf(Text::tr("Strand files and meshes"),
                             strandExtensions(FileUse::Write) + meshExtensionsFor(MeshForm::Cards))});
}

QString mapFilter(FileUse use) {
    const bool reads = use == FileUse::Read;
    const QStringList pictures = reads ? readableImageExtensions() : writableImageExtensions();
    const QStringList meshes = reads ? meshExtensions() : coloredMeshExtensions();
    return filterOf({entryOf(Text::tr("Pictures and meshes"), pictures + meshes),
                     entryOf(Text::tr("Pictures"), pictures), entryOf(Text::tr("Meshes"), meshes)});
}

QString openableFilter() {
    const QStringList all = QStringList{"coif"} + meshExtensions() + strandExtensions(FileUse::Read);
    return filterOf({entryOf(Text::tr("Projects, meshes and strands"), all), projectEntry(), meshEntry(),
                     strandEntry(FileUse::Read)});
}

QString lastFolder() {
    for (const QString& folder : {QSettings().value("lastFolder").toString(),
                                  QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)}) {
        if (QFileInfo(folder).isDir())
            return folder;
    }
    return QDir::homePath();
}

void rememberFolderOf(const QString& path) {
    QSettings().setValue("lastFolder", QFileInfo(path).absolutePath());
}

QString outputPath(const QString& typed, const QString& suffix, const QString& projectPath) {
    const QDir folder = projectPath.isEmpty() ? QDir(lastFolder()) : QFileInfo(projectPath).dir();
    return folder.absoluteFilePath(QFileInfo(typed).suffix().isEmpty() ? typed + '.' + suffix : typed);
}

} // namespace coif
