#pragma once

#include <QStringList>

namespace coif {

/// The latest first.
QStringList recentProjects();
void rememberProject(const QString& path);
void forgetRecentProjects();

} // namespace coif
