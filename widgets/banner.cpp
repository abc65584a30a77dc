#include "widgets/banner.h"

#include "widgets/controls/basics.h"

#include <QBoxLayout>
#include <QToolButton>

namespace coif {

Banner::Banner() : m_icon(new QLabel), m_text(wrappedLabel({}, theme::text)) {
    setObjectName("banner");
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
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
    layout->addWidget(dismiss);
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

void Banner::retireComplaint() {
    if (m_severity != Severity::Note)
        hide();
}

QString Banner::message() const {
    return isHidden() ? QString() : m_text->text();
}

} // namespace coif
