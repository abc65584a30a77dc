#include "widgets/controls/path_field.h"

#include "widgets/controls/basics.h"

#include <QBoxLayout>
#include <QDir>
#include <QLineEdit>
#include <QToolButton>

namespace coif {

PathField::PathField(const FilePrompt& prompt) : m_text(new QLineEdit) {
    m_text->setPlaceholderText(tr("None"));
    m_text->setAccessibleName(prompt.title);
    connect(m_text, &QLineEdit::editingFinished, this, [this] {
        if (!m_text->isModified())
            return;
        m_text->setModified(false);
        Q_EMIT edited(path());
    });

    QToolButton* browse = iconButton("folder", tr("Browse…"));
    connect(browse, &QToolButton::clicked, this, [this, prompt] {
        askForFile(this, prompt, path(), [this](const QString& chosen) {
            setPath(chosen);
            Q_EMIT edited(chosen);
        });
    });

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addWidget(m_text);
    layout->addWidget(browse);
    setFocusProxy(m_text);
}

QString PathField::path() const {
    const QString typed = QDir::fromNativeSeparators(m_text->text().trimmed());
    return typed.startsWith("~/") ? QDir::homePath() + typed.mid(1) : typed;
}

void PathField::setPath(const QString& path) {
    m_text->setText(QDir::toNativeSeparators(path));
    m_text->setToolTip(plainToolTip(m_text->text()));
}

void linkFormatToPath(QComboBox& format, PathField& path) {
    const auto formatOfPath = [&] { return format.findData(QFileInfo(path.path()).suffix().toLower()); };
    QObject::connect(&format, &QComboBox::activated, &path, [&format, &path, formatOfPath] {
        if (formatOfPath() >= 0)
            path.setPath(path.path().section('.', 0, -2) + '.' + format.currentData().toString());
    });
    QObject::connect(&path, &PathField::edited, &format, [&format, formatOfPath] {
        if (formatOfPath() >= 0)
            format.setCurrentIndex(formatOfPath());
    });
}

} // namespace coif
