#pragma once

#include <QString>

#include <memory>

class QVulkanInstance;
class QWindow;

namespace coif {

/// Null is QRhi's back end for tests: it accepts every command and runs no shader.
enum class Backend { Vulkan, Metal, D3D12, Null };

/// Metal on macOS, D3D12 on Windows, Vulkan elsewhere.
Backend platformBackend();
/// The back end's name on the command line.
QString backendName(Backend backend);

struct GpuChoice {
    Backend backend = platformBackend();
    QString device; ///< Part of a device's name; empty picks the best one.
};

/// Makes the QGuiApplication that is created next work with no display.
void prepareHeadlessPlatform();

/// A graphics API and one of its devices. Make it on the GUI thread, after the QGuiApplication; renderers
/// on any thread then share it. COIF_VALIDATE=1 turns on the API's validation.
class Gpu {
public:
    /// Throws an Error that says what is available instead.
    explicit Gpu(const GpuChoice& choice);
    ~Gpu();

    Backend backend() const { return m_backend; }
    QString deviceName() const { return m_deviceName; }
    /// Whether the device is a CPU, such as lavapipe.
    bool isSoftware() const { return m_isSoftware; }
    /// What to tell the user when no real GPU was found; otherwise empty.
    QString fallbackNotice() const { return m_fallbackNotice; }

    /// Sets the window's surface type. Call it before the window is created.
    void prepareWindow(QWindow& window) const;

    /// Validation warnings and errors so far, in the whole process.
    static int validationMessageCount();

private:
    friend class Device;
    struct Api;

    std::unique_ptr<Api> m_api;
    Backend m_backend;
    QString m_deviceName;
    QString m_fallbackNotice;
    bool m_isSoftware = false;
};

} // namespace coif
