// Other people's headers that most of our files include. The compiler and the linter parse them once for many
// files. None of ours belongs here: a change to it would rebuild everything.

#include <QCoreApplication>
#include <QDir>
#include <QImage>
#include <QRegularExpression>
#include <glm/glm.hpp>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>
#include <nlohmann/json.hpp>
#include <tbb/parallel_for.h>
#include <tbb/task_group.h>

#include <algorithm>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <numbers>
#include <numeric>
#include <optional>
#include <set>
#include <span>
#include <variant>
#include <vector>

#ifdef QT_WIDGETS_LIB
#include <QApplication>
#include <QBoxLayout>
#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>
#include <QSettings>
#include <QTimer>
#include <QToolButton>
#include <QWindow>
#include <rhi/qrhi.h>
#endif

#ifdef QT_TESTLIB_LIB
#include <QTemporaryDir>
#include <QTest>
#endif
