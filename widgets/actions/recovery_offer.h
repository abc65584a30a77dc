#pragma once

#include "widgets/model/files/autosave.h"

#include <functional>

class QWidget;

namespace coif {

/// Asks about each copy in turn until one is recovered. If none is, calls `otherwise`.
void offerRecovery(QWidget& window, Autosave& autosave, QList<std::shared_ptr<RecoveryCopy>> copies,
                   const std::function<void()>& otherwise);

} // namespace coif
