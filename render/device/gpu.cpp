#include "render/device/gpu.h"

#include "core/base/error.h"
#include "render/device/api.h"
#include "render/device/autorelease_pool.h"
#include "render/device/d3d12.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QLoggingCategory>
#include <QWindow>

#include <atomic>

namespace coif {
namespace {

std::atomic<int> validationMessages = 0;

bool wantsValidation() {
    return qEnvironmentVariableIntValue("COIF_VALIDATE") != 0;
}

#if COIF_HAS_VULKAN
/// Adds the lavapipe from the package, or from the build's dependencies, to the Vulkan drivers. It is added
/// to the system's drivers rather than replacing them.
void offerLavapipe() {
    QString manifest = QCoreApplication::applicationDirPath() + "/../share/coif/lavapipe.json";
#ifdef COIF_LAVAPIPE_MANIFEST
    if (!QFileInfo::exists(manifest))
        manifest = QString::fromUtf8(COIF_LAVAPIPE_MANIFEST);
#endif
    if (qEnvironmentVariableIsEmpty("VK_ADD_DRIVER_FILES") && QFileInfo::exists(manifest))
        qputenv("VK_ADD_DRIVER_FILES", QFile::encodeName(manifest));
}

void createInstance(QVulkanInstance& instance) {
    offerLavapipe();
    instance.setApiVersion(QVersionNumber(1, 1));
    instance.setExtensions(QRhiVulkanInitParams::preferredInstanceExtensions());
    if (wantsValidation()) {
        if (!instance.supportedLayers().contains("VK_LAYER_KHRONOS_validation"))
            throw Error(Text::tr("COIF_VALIDATE is set, but Vulkan's validation layer is not installed."));
        instance.setLayers({"VK_LAYER_KHRONOS_validation"});
        instance.installDebugOutputFilter([](QVulkanInstance::DebugMessageSeverityFlags severity,
                                             QVulkanInstance::DebugMessageTypeFlags type, const void*) {
            if (severity.testAnyFlags(QVulkanInstance::WarningSeverity | QVulkanInstance::ErrorSeverity) &&
                type.testAnyFlags(QVulkanInstance::ValidationMessage | QVulkanInstance::PerformanceMessage))
                ++validationMessages;
            return false;
        });
    } else {
        instance.setFlags(QVulkanInstance::NoDebugOutputRedirect);
    }
    if (!instance.create())
        throw Error(Text::tr("Vulkan cannot start (error %1). Install your GPU's driver, or Mesa's lavapipe.")
                        .arg(instance.errorCode()));
}
#endif

/// Among devices of equal merit, the first one listed is taken.
int merit(const QRhiDriverInfo& info) {
    switch (info.deviceType) {
    case QRhiDriverInfo::DiscreteDevice:
    case QRhiDriverInfo::ExternalDevice:
        return 3;
    case QRhiDriverInfo::IntegratedDevice:
        return 2;
    case QRhiDriverInfo::CpuDevice:
        return 0;
    default:
        return 1;
    }
}

} // namespace

Backend platformBackend() {
#if defined(Q_OS_MACOS)
    return Backend::Metal;
#elif defined(Q_OS_WIN)
    return Backend::D3D12;
#else
    return Backend::Vulkan;
#endif
}

QString backendName(Backend backend) {
    switch (backend) {
    case Backend::Vulkan:
        return "vulkan";
    case Backend::Metal:
        return "metal";
    case Backend::D3D12:
        return "d3d12";
    case Backend::Null:
        break;
    }
    return "null";
}

void prepareHeadlessPlatform() {
#ifdef Q_OS_LINUX
    // The one plugin that makes a Vulkan instance with no display. It is meant for kiosks, so it must be told
    // to leave the terminal, the signals and the input devices alone.
    qputenv("QT_QPA_PLATFORM", "vkkhrdisplay");
    qputenv("QT_QPA_PLATFORMTHEME", "generic");
    for (const char* name : {"QT_QPA_DISABLE_INPUT", "QT_QPA_NO_SIGNAL_HANDLER",
                             "QT_QPA_ENABLE_TERMINAL_KEYBOARD", "QT_QPA_PRESERVE_CONSOLE_STATE"})
        qputenv(name, "1");

    // The plugin also logs its search for displays. No display is needed, so those messages are dropped.
    static const QtMessageHandler next =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            const bool isChatter = (type == QtDebugMsg && !message.startsWith("vkDebug")) ||
                                   message.contains("display", Qt::CaseInsensitive);
            if (!isChatter || type == QtFatalMsg)
                next(type, context, message);
        });
#elif defined(Q_OS_MACOS)
    // Qt would otherwise put every script in the Dock, as it does a program with windows.
    qputenv("QT_MAC_DISABLE_FOREGROUND_APPLICATION_TRANSFORM", "1");
#endif
}

Gpu::Api::Api(Backend backend) {
#if COIF_HAS_VULKAN
    if (backend == Backend::Vulkan) {
        implementation = QRhi::Vulkan;
        createInstance(instance);
    }
#endif
#if QT_CONFIG(metal)
    if (backend == Backend::Metal)
        implementation = QRhi::Metal;
#endif
#ifdef Q_OS_WIN
    if (backend == Backend::D3D12)
        implementation = QRhi::D3D12;
#endif
    if (implementation == QRhi::Null && backend != Backend::Null)
        throw Error(Text::tr("The %1 back end is not available on this system; use %2.")
                        .arg(backendName(backend), backendName(platformBackend())));
}

template <class Use>
auto Gpu::Api::withParameters([[maybe_unused]] QWindow* window, const Use& use) {
#if COIF_HAS_VULKAN
    if (implementation == QRhi::Vulkan) {
        QRhiVulkanInitParams parameters;
        parameters.inst = &instance;
        parameters.window = window;
        return use(parameters);
    }
#endif
#if QT_CONFIG(metal)
    if (implementation == QRhi::Metal) {
        const AutoreleasePool pool;
        QRhiMetalInitParams parameters;
        return use(parameters);
    }
#endif
#ifdef Q_OS_WIN
    if (implementation == QRhi::D3D12) {
        QRhiD3D12InitParams parameters;
        parameters.enableDebugLayer = wantsValidation();
        return use(parameters);
    }
#endif
    QRhiNullInitParams parameters;
    return use(parameters);
}

std::vector<std::unique_ptr<QRhiAdapter>> Gpu::Api::adapters() {
    const QRhi::AdapterList found = withParameters(nullptr, [this](QRhiInitParams& parameters) {
#ifdef Q_OS_WIN
        if (implementation == QRhi::D3D12)
            return d3d12::adaptersBySpeed(parameters);
#endif
        return QRhi::enumerateAdapters(implementation, &parameters);
    });
    return {found.begin(), found.end()};
}

std::vector<QRhiDriverInfo> Gpu::Api::devices() {
    std::vector<QRhiDriverInfo> found;
    for (const auto& adapter : adapters())
        found.push_back(adapter->info());
    if (found.empty()) {
        if (const std::unique_ptr<QRhi> rhi = open(nullptr))
            found.push_back(rhi->driverInfo());
    }
    return found;
}

std::unique_ptr<QRhi> Gpu::Api::open(QWindow* window) {
    const auto all = adapters();
    if (!all.empty() && adapterIndex >= all.size())
        return nullptr;
    QRhiAdapter* adapter = all.empty() ? nullptr : all[adapterIndex].get();
    return std::unique_ptr<QRhi>(withParameters(window, [&](QRhiInitParams& parameters) {
        return QRhi::create(implementation, &parameters, QRhi::EnableTimestamps, nullptr, adapter);
    }));
}

Gpu::Gpu(const GpuChoice& choice) : m_api(std::make_unique<Api>(choice.backend)), m_backend(choice.backend) {
    QStringList names;
    int best = -1;
    for (const QRhiDriverInfo& info : m_api->devices()) {
        names << QString::fromUtf8(info.deviceName);
        // Mesa's driver is called lavapipe, but its device llvmpipe.
        const QString wanted = QString(choice.device).replace("lavapipe", "llvmpipe", Qt::CaseInsensitive);
        if (names.last().contains(wanted, Qt::CaseInsensitive) && merit(info) > best) {
            best = merit(info);
            m_api->adapterIndex = names.size() - 1;
            m_deviceName = names.last();
            m_isSoftware = info.deviceType == QRhiDriverInfo::CpuDevice;
        }
    }
    if (names.isEmpty())
        throw Error(
            Text::tr("There is no %1 device. Install your GPU's driver.").arg(backendName(m_backend)));
    if (best < 0)
        throw Error(
            Text::tr("No device's name contains “%1”. There are: %2.").arg(choice.device, names.join(", ")));
    if (m_isSoftware && choice.device.isEmpty()) {
        m_fallbackNotice =
            Text::tr("No GPU was found, so Coif draws on the processor, which is much slower: %1.")
                .arg(m_deviceName.startsWith("llvmpipe") ? "lavapipe, " + m_deviceName : m_deviceName);
    }
}

Gpu::~Gpu() = default;

void Gpu::prepareWindow(QWindow& window) const {
    window.setSurfaceType(
        m_backend == Backend::Vulkan
            ? QSurface::VulkanSurface
            : (m_backend == Backend::Metal ? QSurface::MetalSurface : QSurface::Direct3DSurface));
#if COIF_HAS_VULKAN
    if (m_backend == Backend::Vulkan)
        window.setVulkanInstance(&m_api->instance);
#endif
}

int Gpu::validationMessageCount() {
    return validationMessages;
}

} // namespace coif
