#pragma once

#include "core/groom/roots/strand_fit.h"

#include <QObject>

#include <memory>

namespace coif {

struct GuideStyle;
class Workspace;

/// The import scale and up axis with which growth seats the selected groom's strand file, while neither is
/// set by hand.
class AutomaticFit : public QObject {
    Q_OBJECT

public:
    AutomaticFit(Workspace& workspace, QObject* parent);

    /// Whether the selected groom has a strand file that is fitted to a mesh automatically.
    bool applies() const;
    /// What the two fields must be to leave the strands where they are. Nothing until that has been measured.
    std::optional<StrandPlacement> placement() const;

Q_SIGNALS:
    void measured();

private:
    /// The result of growth that changes whenever the file or the mesh does. Null unless applies().
    std::shared_ptr<const GuideStyle> fittedStyle() const;
    void measure();

    Workspace& m_workspace;
    bool m_isMeasuring = false;
    std::weak_ptr<const GuideStyle> m_measuredStyle;
    std::optional<StrandPlacement> m_placement;
};

} // namespace coif
