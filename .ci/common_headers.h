// Other people's headers that most of our files include. The linter parses them once for all.

#include <QCoreApplication>
#include <QDir>
#include <QImage>
#include <QRegularExpression>
#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>
#include <nlohmann/json.hpp>
#include <tbb/parallel_for.h>

#include <algorithm>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <variant>
#include <vector>

#ifdef QT_WIDGETS_LIB
#include <QApplication>
#include <QBoxLayout>
#include <QDialog>
#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QToolButton>
#include <QWindow>
#endif

#ifdef QT_TESTLIB_LIB
#include <QTest>
#endif
