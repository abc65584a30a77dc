#include "widgets/panels/presets/preset_browser.h"

#include "core/base/error.h"
#include "core/commands/lookup.h"
#include "core/model/fields/color_fields.h"
#include "widgets/controls/basics.h"
#include "widgets/controls/prompts.h"
#include "widgets/model/edits/groom_edits.h"
#include "widgets/panels/presets/preset_grid.h"
#include "widgets/panels/presets/thumbnails.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFile>
#include <QMenu>
#include <QToolButton>

#include <algorithm>

namespace coif {

PresetBrowser::PresetBrowser(Workspace& workspace, const Gpu& gpu)
    : m_workspace(workspace), m_grid(new PresetGrid), m_thumbnails(new Thumbnails(gpu, this)),
      m_save(new QAction(theme::icon("bookmark"), tr("Save as &Preset…"), this)),
      m_saveAll(new QAction(tr("Save &All Grooms as Preset…"), this)),
      m_keepWork(new QCheckBox(tr("Keep painting and combing"))) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(sectionChips());
    layout->addWidget(m_grid);
    // The checkbox is below the tiles, so that showing or hiding it does not move them.
    layout->addWidget(m_keepWork);
    m_keepWork->setObjectName("keepWork");
    m_keepWork->setToolTip(
        tr("A preset then changes only the settings, and leaves the groom's maps, layers and partings."));
    m_save->setObjectName("savePreset");
    m_saveAll->setObjectName("saveAllGrooms");

    m_save->setIconVisibleInMenu(false);
    m_grid->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_save, &QAction::triggered, this, [this] { askForName(m_workspace.selectedName()); });
    connect(m_saveAll, &QAction::triggered, this,
            [this] { askForName({m_workspace.selectedName().entity}); });
    connect(m_grid, &QWidget::customContextMenuRequested, this, &PresetBrowser::showContextMenu);
    connect(m_grid, &PresetGrid::chosen, this, &PresetBrowser::wear);
    connect(m_thumbnails, &Thumbnails::ready, m_grid, &PresetGrid::setPicture);
    connect(m_thumbnails, &Thumbnails::failed, this, [this](const QString& message) {
        m_workspace.announce(Severity::Warning, tr("The presets' pictures cannot be drawn: %1").arg(message));
    });
    connect(&workspace, &Workspace::changed, this, &PresetBrowser::showSelection);
    // Queued until the window is up, so that errors in preset files can be shown.
    QMetaObject::invokeMethod(this, &PresetBrowser::reload, Qt::QueuedConnection);
}

QLayout* PresetBrowser::sectionChips() {
    const std::pair<QString, std::optional<PresetSection>> sections[] = {
        {tr("All"), std::nullopt},
        {tr("Styles"), PresetSection::Styles},
        {tr("Colours"), PresetSection::Colors},
        {tr("Face"), PresetSection::Face},
        {tr("Fur"), PresetSection::Fur},
        {tr("Mine"), PresetSection::User}};
    auto* chips = new QHBoxLayout;
    chips->setContentsMargins(theme::margin, 0, theme::margin, 0);
    chips->setSpacing(2);
    for (const auto& [label, section] : sections) {
        auto* chip = new QToolButton;
        chip->setText(label);
        chip->setProperty("chip", true);
        chip->setCheckable(true);
        chip->setAutoExclusive(true);
        chip->setChecked(!section);
        connect(chip, &QToolButton::clicked, this, [this, shown = section] {
            m_grid->showSection(shown);
            // Render the thumbnails of the visible tiles first.
            std::vector<Preset> order = m_presets;
            std::ranges::stable_partition(order,
                                          [&](const Preset& preset) { return preset.section == shown; });
            m_thumbnails->request(std::move(order));
        });
        chips->addWidget(chip);
    }
    chips->addStretch();
    return chips;
}

void PresetBrowser::reload() {
    PresetList list = loadPresets();
    std::ranges::stable_sort(list.presets, {}, &Preset::section);
    m_userPresets.clear();
    for (const Preset& preset : list.presets) {
        if (preset.category == PresetCategory::User)
            m_userPresets.append(preset.name);
    }
    m_presets = list.presets;
    m_grid->setPresets(list.presets);
    m_thumbnails->request(std::move(list.presets));
    m_workspace.announce(Severity::Warning, list.warnings.join('\n'));
    showSelection();
}

void PresetBrowser::showSelection() {
    const Groom* groom = m_workspace.selectedGroom();
    QStringList current;
    for (const Preset& preset : m_presets) {
        if (groom && (preset.section == PresetSection::Colors ? hasColorOf(groom->fields, preset.fields)
                                                              : preset.name == groom->preset))
            current.append(preset.name);
    }
    m_grid->markCurrentPresets(current);
    m_save->setEnabled(groom != nullptr);
    m_saveAll->setEnabled(groom && m_workspace.selectedEntity()->grooms.size() > 1);
    m_keepWork->setVisible(groom && !groom->paintAndSculpt.isEmpty());
}

void PresetBrowser::wear(const QString& name) {
    if (const auto preset = std::ranges::find(m_presets, name, &Preset::name); preset != m_presets.end())
        wearPreset(m_workspace, *preset, !m_keepWork->isHidden() && m_keepWork->isChecked());
}

void PresetBrowser::showContextMenu(QPoint position) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (const QListWidgetItem* tile = m_grid->itemAt(position)) {
        const QString name = PresetGrid::presetOf(*tile);
        menu->addAction(tr("&Apply"), this, [this, name] { wear(name); });
        menu->addAction(tr("Add as Another &Groom"), this, [this, name] { addGroom(m_workspace, name); });
        if (m_userPresets.contains(name)) {
            menu->addAction(tr("&Delete…"), this, [this, name] {
                confirm(this, tr("Delete the preset “%1”? Grooms that wear it stay as they are.").arg(name),
                        tr("Delete"), [this, name] { remove(name); });
            });
        }
        menu->addSeparator();
    }
    menu->addActions({m_save, m_saveAll});
    menu->popup(m_grid->viewport()->mapToGlobal(position));
}

void PresetBrowser::askForName(const GroomName& groom) {
    askForText(this, tr("Save as Preset"), tr("Name"), freeName(tr("My style"), m_userPresets), tr("Save"),
               [this, groom](const QString& name) {
                   if (!m_userPresets.contains(name, Qt::CaseInsensitive))
                       save(groom, name, false);
                   else
                       confirm(this, tr("You already have a preset named “%1”.").arg(name), tr("Replace"),
                               [this, groom, name] { save(groom, name, true); });
               });
}

void PresetBrowser::save(const GroomName& groom, const QString& name, bool overwrite) {
    m_workspace.queue().start(tr("Saving the preset"), this, requests::savePreset(groom, name, overwrite),
                              [this, name](const Reply&) {
                                  m_workspace.announce(Severity::Done,
                                                       tr("Saved the preset “%1”.").arg(name));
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
