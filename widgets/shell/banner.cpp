#include "widgets/shell/banner.h"

#include "widgets/controls/basics.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QToolButton>

namespace coif {

Banner::Banner() : m_icon(new QLabel), m_text(wrappedLabel({}, theme::text)), m_remedy(new QPushButton) {
    setObjectName("banner");
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    setStyleFlag(*m_remedy, "primary", true);
    connect(m_remedy, &QPushButton::clicked, this, &Banner::remedyChosen);
    QToolButton* dismiss = iconButton("close", tr("Dismiss"));
    connect(dismiss, &QToolButton::clicked, this, [this] {
        hide();
        Q_EMIT dismissed();
    });

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(theme::margin, 4, 4, 4);
    layout->setSpacing(8);
    layout->addWidget(m_icon);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_remedy);
    layout->addWidget(dismiss);
    m_remedy->hide();
    hide();
}

void Banner::present(Severity severity, const QString& message) {
    constexpr qsizetype shownLines = 4;
    QStringList lines = message.split('\n');
    if (const qsizetype extra = lines.size() - shownLines; extra > 1) {
        lines.resize(shownLines);
        lines.append(tr("…and %n more.", nullptr, int(extra)));
    }
    const char* icon = severity == Severity::Error     ? "error"
                       : severity == Severity::Warning ? "warning"
                                                       : "info";
    m_icon->setPixmap(theme::icon(icon).pixmap(QSize(16, 16), devicePixelRatio()));
    m_text->setText(lines.join('\n'));
    m_text->setToolTip(plainToolTip(message));
    m_severity = severity;
    setVisible(!message.isEmpty());
}

void Banner::offerRemedy(const QString& verb) {
    m_remedy->setText(verb);
    m_remedy->setVisible(!verb.isEmpty());
}

void Banner::hideWarningOrError() {
    if (m_severity != Severity::Note)
        hide();
}

QString Banner::message() const {
    return isHidden() ? QString() : m_text->text();
}

} // namespace coif
