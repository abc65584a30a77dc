#pragma once

#include <QList>
#include <QString>

namespace coif {

class Progress;
class Session;

/// A script under resources/scenes, with a picture of what it makes.
struct ReadyScene {
    QString name;
    QString label;
    QString description;

    QString scriptPath() const { return ":/scenes/" + name + ".txt"; }
    QString picturePath() const { return ":/scenes/" + name + ".png"; }
};

QList<ReadyScene> readyScenes();

/// Runs the scene's script in an empty session, then marks the session unmodified and clears its history.
void buildReadyScene(Session& session, const ReadyScene& scene, const Progress& progress);

} // namespace coif
