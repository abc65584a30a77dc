#pragma once

#include <QString>

#include <vector>

namespace coif {

/// A language that the program has a catalogue for.
struct Language {
    QString code;
    QString name;         ///< In that language. It says so if the translation is machine-made.
    bool hasFont = false; ///< Whether this machine can show it.
};

/// English first. Needs a QGuiApplication.
std::vector<Language> availableLanguages();

/// The code of the editor's language from its next start on. Empty follows the system.
QString chosenLanguage();
void chooseLanguage(const QString& code);

/// Translates Coif and Qt into the system's language, or leaves them in English if there is no catalogue.
void useSystemLanguage();

/// Like useSystemLanguage(), but prefers chosenLanguage(). If no installed font can show that language, the
/// interface stays English and the returned message says why. Needs a QGuiApplication.
[[nodiscard]] QString useEditorLanguage();

} // namespace coif
