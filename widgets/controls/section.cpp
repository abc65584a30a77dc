#include "widgets/controls/section.h"

#include "widgets/common/theme.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QSettings>

namespace coif {

Section::Section(const QString& title, const QString& key, QWidget* body, bool startsOpen)
    : m_header(new QPushButton(title)), m_body(body),
      m_isOpen(QSettings().value("sections/" + key, startsOpen).toBool()) {
    m_header->setProperty("header", true);
    m_header->setFocusPolicy(Qt::TabFocus);
    connect(m_header, &QPushButton::clicked, this, [this, key] {
        m_isOpen = !(m_isOpen || m_isHeldOpen);
        m_isHeldOpen = false;
        QSettings().setValue("sections/" + key, m_isOpen);
        showState();
    });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_header);
    layout->addWidget(body);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    showState();
}

void Section::setHeldOpen(bool held) {
    m_isHeldOpen = held;
    showState();
}

void Section::showState() {
    const bool isShown = m_isOpen || m_isHeldOpen;
    m_header->setIcon(theme::icon(isShown ? "chevron-down" : "chevron-right"));
    m_body->setVisible(isShown);
}

} // namespace coif
