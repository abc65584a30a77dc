#include "widgets/common/languages.h"

#include "core/base/error.h"

#include <QDir>
#include <QFontDatabase>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

namespace coif {
namespace {

constexpr const char* languageKey = "language";

bool loadCatalogue(QTranslator& translator, const QLocale& locale) {
    return translator.load(locale, "coif", "_", ":/translations");
}

/// Returns the language that is now in use. Each catalogue holds Qt's own words too.
QLocale::Language installCatalogues(const QLocale& wanted) {
    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    QLocale::Language used = QLocale::English;
    // English holds only plurals, which any language falls back on. The later catalogue takes precedence.
    for (const QLocale& locale : {QLocale(QLocale::English), wanted}) {
        auto* translator = new QTranslator(qApp);
        if (loadCatalogue(*translator, locale) && QCoreApplication::installTranslator(translator))
            used = QLocale(translator->language()).language();
    }
    return used;
}

bool hasFontFor(QLocale::Language language) {
    return language != QLocale::Japanese || !QFontDatabase::families(QFontDatabase::Japanese).isEmpty();
}

/// Selects a Japanese font: a system in another language may draw kanji in their Chinese forms.
void preferJapaneseGlyphs() {
    for (const char* family : {"Yu Gothic UI", "Hiragino Sans", "Noto Sans CJK JP", "Noto Sans JP",
                               "Source Han Sans JP", "IPAexGothic", "IPAPGothic", "VL PGothic"}) {
        if (!QFontDatabase::hasFamily(family))
            continue;
        for (const auto script : {QChar::Script_Han, QChar::Script_Hiragana, QChar::Script_Katakana})
            QFontDatabase::addApplicationFallbackFontFamily(script, family);
        return;
    }
}

} // namespace

std::vector<Language> availableLanguages() {
    static constexpr struct {
        const char* text;
        const char* comment;
    } ownName = QT_TRANSLATE_NOOP3("coif::Text", "English",
                                   "This catalogue's language in itself, saying if it is machine-made");
    std::vector<Language> languages{{.code = "en", .name = ownName.text, .hasFont = true}};
    for (const QFileInfo& file : QDir(":/translations").entryInfoList({"coif_*.qm"}, QDir::Files)) {
        const QString code = file.baseName().section('_', 1);
        const QLocale locale(code);
        QTranslator translator;
        if (locale.language() == QLocale::English || !loadCatalogue(translator, locale))
            continue;
        const bool hasFont = hasFontFor(locale.language());
        const QString name = translator.translate("coif::Text", ownName.text, ownName.comment);
        languages.push_back(
            {.code = code,
             .name = hasFont && !name.isEmpty() ? name : QLocale::languageToString(locale.language()),
             .hasFont = hasFont});
    }
    return languages;
}

QString chosenLanguage() {
    return QSettings().value(languageKey).toString();
}

void chooseLanguage(const QString& code) {
    QSettings().setValue(languageKey, code);
}

void useSystemLanguage() {
    installCatalogues(QLocale());
}

QString useEditorLanguage() {
    const QString chosen = chosenLanguage();
    const QLocale::Language language = installCatalogues(chosen.isEmpty() ? QLocale() : QLocale(chosen));
    if (!hasFontFor(language)) {
        installCatalogues(QLocale(QLocale::English));
        return Text::tr(
            "Coif is in English because no installed font can show Japanese. Install one, such as "
            "Noto Sans CJK JP, and start Coif again.");
    }
    if (language == QLocale::Japanese)
        preferJapaneseGlyphs();
    return {};
}

} // namespace coif
