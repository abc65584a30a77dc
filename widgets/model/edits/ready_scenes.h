#pragma once

#include <QList>
#include <QString>

namespace coif {

class Workspace;

/// A script under resources/scenes, with a picture of what it makes.
struct ReadyScene {
    QString name;
    QString label;
    QString description;

    QString scriptPath() const { return ":/scenes/" + name + ".txt"; }
    QString picturePath() const { return ":/scenes/" + name + ".png"; }
};

QList<ReadyScene> readyScenes();

/// Starts over with it in the background, unmodified and with no history.
void loadReadyScene(Workspace& workspace, const ReadyScene& scene);

} // namespace coif
