#include "widgets/dialogs/form_dialog.h"

#include "widgets/controls/basics.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>

namespace coif {

FormDialog::FormDialog(QWidget* parent, const QString& title, const QString& heading, const QString& verb)
    : QDialog(parent), m_form(formLayout()), m_mainButton(new QPushButton(verb)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);

    auto* label = new ElidedLabel(heading, theme::text);
    QFont large = font();
    large.setPointSizeF(1.25 * large.pointSizeF());
    large.setWeight(QFont::DemiBold);
    label->setFont(large);
    label->setFixedWidth(lineWidth());

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(m_mainButton, QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    m_form->setContentsMargins({});
    m_form->setVerticalSpacing(6);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 16, 18, 16);
    layout->setSpacing(14);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(label);
    layout->addLayout(m_form);
    layout->addWidget(buttons);
    m_mainButton->setDefault(true);
    m_mainButton->setFocus();
}

} // namespace coif
