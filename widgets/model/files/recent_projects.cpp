#include "widgets/model/files/recent_projects.h"

#include <QSettings>

namespace coif {
namespace {

constexpr QLatin1StringView recentKey{"recentProjects"};
constexpr qsizetype recentCount = 10;

} // namespace

QStringList recentProjects() {
    return QSettings().value(recentKey).toStringList();
}

void rememberProject(const QString& path) {
    QStringList recent = recentProjects();
    recent.removeAll(path);
    recent.prepend(path);
    QSettings().setValue(recentKey, recent.mid(0, recentCount));
}

void forgetRecentProjects() {
    QSettings().remove(recentKey);
}

} // namespace coif
