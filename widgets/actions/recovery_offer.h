#pragma once

#include "widgets/model/files/autosave.h"

#include <functional>

class QWidget;

namespace coif {

/// Offers each recovery copy in turn until the user recovers one. If none is recovered, calls `otherwise`.
void offerRecovery(QWidget& window, Autosave& autosave, QList<std::shared_ptr<RecoveryCopy>> copies,
                   const std::function<void()>& otherwise);

} // namespace coif
