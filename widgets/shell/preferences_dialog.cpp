#include "widgets/shell/preferences_dialog.h"

#include "widgets/common/languages.h"
#include "widgets/controls/basics.h"
#include "widgets/model/session/tool_memory.h"
#include "widgets/model/session/toolbox.h"
#include "widgets/shell/start_screen.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QStandardItemModel>

#include <algorithm>

namespace coif {
namespace {

QString navigationHelp(NavigationStyle style) {
    if (style == NavigationStyle::Blender)
        return PreferencesDialog::tr(
            "The middle button, or Alt + left, orbits; add Shift to pan or Ctrl to zoom. "
            "The number pad turns the view.");
    if (style == NavigationStyle::Maya)
        return PreferencesDialog::tr(
            "With Alt, the left button orbits, the middle one pans and the right one zooms.");
    return PreferencesDialog::tr("The left button orbits wherever no tool takes it, and the right one pans. "
                                 "Blender's and Maya's buttons work too.");
}

} // namespace

PreferencesDialog::PreferencesDialog(QWidget* parent, Toolbox& toolbox)
    : FormDialog(parent, tr("Preferences"), tr("Preferences"), tr("Apply")) {
    addLanguage();
    addNavigation(toolbox);

    auto* start = new QCheckBox(tr("Show the start screen when Coif opens"));
    start->setObjectName("showsStartScreen");
    start->setChecked(StartScreen::isWanted());
    form().addRow(QString(), start);
    connect(this, &QDialog::accepted, this, [start] { StartScreen::setWanted(start->isChecked()); });
}

QLabel* PreferencesDialog::note(const QString& text) const {
    QLabel* label = wrappedLabel(text);
    label->setFixedWidth(lineWidth());
    label->setContentsMargins(0, 0, 0, theme::margin);
    return label;
}

void PreferencesDialog::addLanguage() {
    auto* box = new ChoiceBox;
    box->setObjectName("language");
    box->addItem(tr("System"), QString());
    for (const Language& language : availableLanguages()) {
        // With no font, its own name would be a row of boxes.
        box->addItem(language.hasFont
                         ? language.name
                         : tr("%1 (no font is installed)")
                               .arg(QLocale::languageToString(QLocale(language.code).language())),
                     language.code);
        static_cast<QStandardItemModel*>(box->model())->item(box->count() - 1)->setEnabled(language.hasFont);
    }
    box->setCurrentIndex(std::max(box->findData(chosenLanguage()), 0));
    addFormRow(form(), tr("Language"), box);
    form().addRow(QString(), note(tr("It changes when Coif next starts.")));
    connect(this, &QDialog::accepted, this, [box] { chooseLanguage(box->currentData().toString()); });
}

void PreferencesDialog::addNavigation(Toolbox& toolbox) {
    auto* box = new ChoiceBox;
    box->setObjectName("navigation");
    box->addItems({"Coif", "Blender", "Maya"});
    box->setCurrentIndex(int(toolbox.settings().navigation));
    QLabel* help = note(navigationHelp(toolbox.settings().navigation));
    addFormRow(form(), tr("Navigation"), box);
    form().addRow(QString(), help);
    connect(box, &QComboBox::currentIndexChanged, help,
            [help](int index) { help->setText(navigationHelp(NavigationStyle(index))); });
    connect(this, &QDialog::accepted, this, [box, &toolbox] {
        toolbox.change(
            [box](ToolSettings& settings) { settings.navigation = NavigationStyle(box->currentIndex()); });
        storeTools(toolbox.settings());
    });
}

} // namespace coif
