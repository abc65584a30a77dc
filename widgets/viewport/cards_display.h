#pragma once

#include "core/export/cards/preview.h"

#include <QObject>
#include <QPointer>

#include <memory>
#include <optional>

namespace coif {

class Job;
class Workspace;

/// Provides the scene that the viewport draws: the grown scene and, on request, the cards that an export
/// would write. Cards are made in the background, and hidden while a brush is active.
class CardsDisplay : public QObject {
    Q_OBJECT
public:
    explicit CardsDisplay(Workspace& workspace);

    /// Never null.
    std::shared_ptr<const GrownScene> scene() const { return m_scene; }

    /// Nothing while cards are switched off.
    std::optional<CardsPlace> place() const {
        return m_isOn ? std::optional(m_settings.place) : std::nullopt;
    }
    void setPlace(std::optional<CardsPlace> place);
    int level() const { return m_settings.level; }
    void setLevel(int level);
    int triangles() const { return m_settings.triangles; }
    void setTriangles(int triangles);
    void setWireframe(bool on);

Q_SIGNALS:
    void sceneChanged();
    void choiceChanged();
    /// Cards have appeared beside the scene.
    void framingWanted();

private:
    bool isWanted() const;
    void show(std::shared_ptr<const GrownScene> scene);
    void takeScene();
    void takeChoice();
    void make();

    Workspace& m_workspace;
    std::shared_ptr<CardsPreview> m_preview = std::make_shared<CardsPreview>();
    std::shared_ptr<const GrownScene> m_scene;
    CardsPreviewSettings m_settings;
    bool m_isOn = false;
    bool m_isStale = false;
    bool m_wantsFraming = false;
    QPointer<Job> m_job;
};

} // namespace coif
