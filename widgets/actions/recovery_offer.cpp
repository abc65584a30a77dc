#include "widgets/actions/recovery_offer.h"

#include "core/base/error.h"
#include "widgets/actions/file_actions.h"

#include <QDir>
#include <QMessageBox>
#include <QPushButton>

namespace coif {
namespace {

QString recoveryQuestion(const RecoveryCopy& copy) {
    const QString project = copy.projectFile();
    QStringList paragraphs{
        Text::tr("Coif closed without saving “%1”. Recover it as it was on %2?")
            .arg(projectTitle(project), QLocale().toString(copy.time(), QLocale::ShortFormat))};
    if (!project.isEmpty())
        paragraphs.append(QDir::toNativeSeparators(project));
    if (const QFileInfo file(project); file.exists() && file.lastModified() > copy.time())
        paragraphs.append(Text::tr("The project has been saved since then."));
    return paragraphs.join("\n\n");
}

} // namespace

void offerRecovery(QWidget& window, Autosave& autosave, QList<std::shared_ptr<RecoveryCopy>> copies,
                   const std::function<void()>& otherwise) {
    if (copies.isEmpty()) {
        otherwise();
        return;
    }
    auto* box = new QMessageBox(QMessageBox::NoIcon, Text::tr("Recover Unsaved Work"),
                                recoveryQuestion(*copies.front()), QMessageBox::NoButton, &window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setDefaultButton(box->addButton(Text::tr("Recover"), QMessageBox::AcceptRole));
    box->addButton(Text::tr("Discard"), QMessageBox::DestructiveRole);
    box->setEscapeButton(box->addButton(Text::tr("Not Now"), QMessageBox::RejectRole));
    QObject::connect(box, &QDialog::finished, &autosave,
                     [&window, &autosave, box, waiting = std::move(copies), otherwise] {
                         const QMessageBox::ButtonRole answer = box->buttonRole(box->clickedButton());
                         if (answer == QMessageBox::AcceptRole && autosave.recover(waiting.front()))
                             return;
                         if (answer == QMessageBox::DestructiveRole)
                             waiting.front()->remove();
                         offerRecovery(window, autosave, waiting.sliced(1), otherwise);
                     });
    box->open();
}

} // namespace coif
