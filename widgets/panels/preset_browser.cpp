#include "widgets/panels/preset_browser.h"

#include "core/base/error.h"
#include "core/commands/lookup.h"
#include "widgets/controls/basics.h"
#include "widgets/dialogs/prompts.h"
#include "widgets/model/scene_edits.h"
#include "widgets/panels/preset_grid.h"
#include "widgets/panels/thumbnails.h"

#include <QBoxLayout>
#include <QFile>
#include <QMenu>
#include <QToolButton>

namespace coif {

PresetBrowser::PresetBrowser(Workspace& workspace, const Gpu& gpu)
    : m_workspace(workspace), m_grid(new PresetGrid), m_thumbnails(new Thumbnails(gpu, this)),
      m_save(new QAction(theme::icon("bookmark"), tr("Save as &Preset…"), this)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(categoryChips());
    layout->addWidget(m_grid);

    m_save->setIconVisibleInMenu(false);
    m_grid->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_save, &QAction::triggered, this, &PresetBrowser::askForName);
    connect(m_grid, &QWidget::customContextMenuRequested, this, &PresetBrowser::showContextMenu);
    connect(m_grid, &PresetGrid::chosen, this,
            [this](const QString& name) { applyPreset(m_workspace, name); });
    connect(m_thumbnails, &Thumbnails::ready, m_grid, &PresetGrid::setPicture);
    connect(m_thumbnails, &Thumbnails::failed, this, [this](const QString& message) {
        m_workspace.announce(Severity::Warning, tr("The presets' pictures cannot be drawn: %1").arg(message));
    });
    connect(&workspace, &Workspace::changed, this, &PresetBrowser::showSelection);
    // Once the window is up, so that it can show what is wrong with a preset file.
    QMetaObject::invokeMethod(this, &PresetBrowser::reload, Qt::QueuedConnection);
}

QLayout* PresetBrowser::categoryChips() {
    const std::pair<QString, std::optional<PresetCategory>> categories[] = {
        {tr("All"), std::nullopt},
        {tr("Hair"), PresetCategory::Hair},
        {tr("Looks"), PresetCategory::Look},
        {tr("Fur"), PresetCategory::Fur},
        {tr("Mine"), PresetCategory::User}};
    auto* chips = new QHBoxLayout;
    chips->setContentsMargins(theme::margin, 0, theme::margin, 0);
    chips->setSpacing(2);
    for (const auto& [label, category] : categories) {
        auto* chip = new QToolButton;
        chip->setText(label);
        chip->setProperty("chip", true);
        chip->setCheckable(true);
        chip->setAutoExclusive(true);
        chip->setChecked(!category);
        connect(chip, &QToolButton::clicked, this, [this, shown = category] { m_grid->showCategory(shown); });
        chips->addWidget(chip);
    }
    chips->addStretch();
    return chips;
}

void PresetBrowser::reload() {
    PresetList list = loadPresets();
    m_userPresets.clear();
    for (const Preset& preset : list.presets) {
        if (preset.category == PresetCategory::User)
            m_userPresets.append(preset.name);
    }
    m_grid->setPresets(list.presets);
    m_thumbnails->request(std::move(list.presets));
    m_workspace.announce(Severity::Warning, list.warnings.join('\n'));
    showSelection();
}

void PresetBrowser::showSelection() {
    const Groom* groom = m_workspace.selectedGroom();
    m_grid->setWorn(groom ? groom->preset : QString());
    m_save->setEnabled(groom != nullptr);
}

void PresetBrowser::showContextMenu(QPoint position) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (const QListWidgetItem* tile = m_grid->itemAt(position)) {
        const QString name = PresetGrid::presetOf(*tile);
        menu->addAction(tr("&Apply"), this, [this, name] { applyPreset(m_workspace, name); });
        menu->addAction(tr("Add as Another &Groom"), this, [this, name] { addGroom(m_workspace, name); });
        if (m_userPresets.contains(name)) {
            menu->addAction(tr("&Delete…"), this, [this, name] {
                confirm(this, tr("Delete the preset “%1”? Grooms that wear it stay as they are.").arg(name),
                        tr("Delete"), [this, name] { remove(name); });
            });
        }
        menu->addSeparator();
    }
    menu->addAction(m_save);
    menu->popup(m_grid->viewport()->mapToGlobal(position));
}

void PresetBrowser::askForName() {
    askForText(this, tr("Save as Preset"), tr("Name"), freeName(tr("My style"), m_userPresets), tr("Save"),
               [this](const QString& name) {
                   if (!m_userPresets.contains(name, Qt::CaseInsensitive))
                       save(name, false);
                   else
                       confirm(this, tr("You already have a preset named “%1”.").arg(name), tr("Replace"),
                               [this, name] { save(name, true); });
               });
}

void PresetBrowser::save(const QString& name, bool overwrite) {
    m_workspace.start(tr("Saving the preset"), this,
                      requests::savePreset(m_workspace.selectedName(), name, overwrite),
                      [this, name](const Reply&) {
                          m_workspace.announce(Severity::Done, tr("Saved the preset “%1”.").arg(name));
                          m_workspace.refresh();
                          reload();
                          m_grid->scrollToItem(m_grid->tileOf(name));
                      });
}

void PresetBrowser::remove(const QString& name) {
    m_workspace.start(tr("Deleting the preset"), this, [this, name](const Progress&) {
        if (QFile file(userPresetFile(name)); !file.remove())
            throw Error(tr("Cannot delete %1: %2").arg(file.fileName(), file.errorString()));
        return [this, name] {
            m_workspace.announce(Severity::Done, tr("Deleted the preset “%1”.").arg(name));
            reload();
        };
    });
}

} // namespace coif
