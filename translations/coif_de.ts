<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>coif::AnimationActions</name>
    <message>
        <source>&amp;Key Position and Rotation</source>
        <translation>&amp;Keyframe für Position und Rotation</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Key</translation>
    </message>
    <message>
        <source>Keys the selected entity at the playhead. From then on, moving it sets keys.</source>
        <translation>Setzt am Abspielkopf einen Keyframe für das ausgewählte Objekt. Von da an setzt jedes Bewegen Keyframes.</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>&amp;Abspielen oder anhalten</translation>
    </message>
    <message>
        <source>Runs the timeline, the wind and the hair.</source>
        <translation>Lässt Zeitleiste, Wind und Haar laufen.</translation>
    </message>
    <message>
        <source>Go to the &amp;Start</source>
        <translation>Zum An&amp;fang</translation>
    </message>
    <message>
        <source>With the hair at rest.</source>
        <translation>Mit dem Haar in Ruhelage.</translation>
    </message>
    <message>
        <source>Goes to a key of the selection or of the environment.</source>
        <translation>Springt zu einem Keyframe der Auswahl oder der Umgebung.</translation>
    </message>
    <message>
        <source>Pre&amp;vious Key</source>
        <translation>&amp;Vorheriger Keyframe</translation>
    </message>
    <message>
        <source>&amp;Next Key</source>
        <translation>&amp;Nächster Keyframe</translation>
    </message>
    <message>
        <source>&amp;Loop</source>
        <translation>&amp;Schleife</translation>
    </message>
    <message>
        <source>Starts over at the end of the timeline.</source>
        <translation>Beginnt am Ende der Zeitleiste von vorn.</translation>
    </message>
    <message>
        <source>&amp;Reset Simulation</source>
        <translation>Simulation &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>Puts the hair back at rest.</source>
        <translation>Bringt das Haar zurück in die Ruhelage.</translation>
    </message>
    <message>
        <source>S&amp;ettle</source>
        <translation>Fallen &amp;lassen</translation>
    </message>
    <message>
        <source>Lets the selected groom fall under its own weight, and keeps that as a new layer.</source>
        <translation>Lässt den ausgewählten Groom unter seinem Gewicht fallen und behält das Ergebnis als neue Ebene.</translation>
    </message>
    <message>
        <source>Keep P&amp;ose</source>
        <translation>&amp;Pose behalten</translation>
    </message>
    <message>
        <source>Keeps the selected groom as it is blown or swung now, as a new layer.</source>
        <translation>Behält den ausgewählten Groom so, wie er gerade weht oder schwingt, als neue Ebene.</translation>
    </message>
    <message>
        <source>The shape is in a new layer, whose weight fades it.</source>
        <translation>Die Form liegt in einer neuen Ebene und lässt sich über deren Gewicht abschwächen.</translation>
    </message>
</context>
<context>
    <name>coif::Autosave</name>
    <message>
        <source>Recovered. Save to keep it.</source>
        <translation>Wiederhergestellt. Speichern Sie, um den Stand zu behalten.</translation>
    </message>
    <message>
        <source>No recovery copy can be kept, so save often. %1</source>
        <translation>Es lässt sich keine Wiederherstellungskopie anlegen; speichern Sie daher oft. %1</translation>
    </message>
</context>
<context>
    <name>coif::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message numerus="yes">
        <source>…and %n more.</source>
        <translation>
            <numerusform>… und %n weitere Zeile.</numerusform>
            <numerusform>… und %n weitere Zeilen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>coif::BenchmarkPanel</name>
    <message>
        <source>Live</source>
        <translation>Live</translation>
    </message>
    <message>
        <source>Measure and Fit</source>
        <translation>Messen und anpassen</translation>
    </message>
    <message>
        <source>Budget, ms</source>
        <translation>Budget, ms</translation>
    </message>
    <message>
        <source>What the budget is for</source>
        <translation>Wofür das Budget gilt</translation>
    </message>
    <message>
        <source>for the hair</source>
        <translation>für das Haar</translation>
    </message>
    <message>
        <source>for the frame</source>
        <translation>für den Frame</translation>
    </message>
    <message>
        <source>This device is the processor, so these are not a GPU&apos;s times.</source>
        <translation>Dieses Gerät ist der Prozessor, daher sind dies keine GPU-Zeiten.</translation>
    </message>
</context>
<context>
    <name>coif::CameraField</name>
    <message>
        <source>Remove the saved camera</source>
        <translation>Gespeicherte Kamera entfernen</translation>
    </message>
    <message>
        <source>Save this view with the project…</source>
        <translation>Diese Ansicht im Projekt speichern…</translation>
    </message>
    <message>
        <source>Saved cameras</source>
        <translation>Gespeicherte Kameras</translation>
    </message>
    <message>
        <source>Viewport</source>
        <translation>Viewport</translation>
    </message>
    <message>
        <source>Camera %L1</source>
        <translation>Kamera %L1</translation>
    </message>
    <message>
        <source>Save Camera</source>
        <translation>Kamera speichern</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>A saved camera needs a name.</source>
        <translation>Eine gespeicherte Kamera braucht einen Namen.</translation>
    </message>
    <message>
        <source>There is a camera called “%1”.</source>
        <translation>Es gibt bereits eine Kamera namens „%1“.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
</context>
<context>
    <name>coif::CaptureGallery</name>
    <message>
        <source>Compare with another capture. Ctrl-click one to make it B.</source>
        <translation>Mit einer anderen Aufnahme vergleichen. Strg+Klick macht eine zu B.</translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation>Bild kopieren</translation>
    </message>
    <message>
        <source>Show it large</source>
        <translation>Groß anzeigen</translation>
    </message>
    <message>
        <source>Open its folder</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>Copied %1</source>
        <translation>%1 kopiert</translation>
    </message>
    <message>
        <source>Earlier captures</source>
        <translation>Frühere Aufnahmen</translation>
    </message>
    <message>
        <source>Reading the picture</source>
        <translation>Bild wird gelesen</translation>
    </message>
    <message>
        <source>Show as &amp;A</source>
        <translation>Als &amp;A anzeigen</translation>
    </message>
    <message>
        <source>Compare as &amp;B</source>
        <translation>Als &amp;B vergleichen</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>Ö&amp;ffnen</translation>
    </message>
    <message>
        <source>&amp;Remove from the Gallery</source>
        <translation>Aus der Galerie &amp;entfernen</translation>
    </message>
</context>
<context>
    <name>coif::CapturePanel</name>
    <message>
        <source>Transparent</source>
        <translation>Transparent</translation>
    </message>
    <message>
        <source>Capture To</source>
        <translation>Aufnahme speichern unter</translation>
    </message>
    <message>
        <source>Pictures (*.png *.exr)</source>
        <translation>Bilder (*.png *.exr)</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Aufnehmen</translation>
    </message>
    <message>
        <source>Always Show the &amp;Capture&apos;s Frame</source>
        <translation>Aufnahmerahmen &amp;immer zeigen</translation>
    </message>
    <message>
        <source>More samples give smoother strands and take longer.</source>
        <translation>Mehr Samples ergeben glattere Strähnen und dauern länger.</translation>
    </message>
    <message>
        <source>Hides the sky and the backdrop. The sky still lights the scene.</source>
        <translation>Blendet Himmel und Studiowand aus. Der Himmel beleuchtet die Szene weiterhin.</translation>
    </message>
    <message>
        <source>Draws every strand as the viewport sees it, in its present pose.</source>
        <translation>Zeichnet jede Strähne aus der Sicht des Viewports, in ihrer aktuellen Pose.</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Samples</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Passes</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Choose a file for the capture.</source>
        <translation>Wählen Sie eine Datei für die Aufnahme.</translation>
    </message>
    <message>
        <source>Each is written beside the picture: a.exr gets a.albedo.exr, and so on.</source>
        <translation>Jeder Pass wird neben das Bild geschrieben: Zu a.exr kommt a.albedo.exr und so weiter.</translation>
    </message>
    <message>
        <source>PNG</source>
        <translation>PNG</translation>
    </message>
    <message>
        <source>Linear EXR</source>
        <translation>Lineares EXR</translation>
    </message>
    <message>
        <source>PNG is what the viewport shows. EXR holds the scene&apos;s radiance, with no exposure or tone mapping.</source>
        <translation>PNG entspricht dem, was der Viewport zeigt. EXR enthält die Strahldichte der Szene, ohne Belichtung und Tone Mapping.</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>Aufnahme läuft</translation>
    </message>
    <message>
        <source>Captured %1</source>
        <translation>%1 aufgenommen</translation>
    </message>
</context>
<context>
    <name>coif::CardsDisplay</name>
    <message>
        <source>Making cards</source>
        <translation>Cards werden erzeugt</translation>
    </message>
</context>
<context>
    <name>coif::CharacterRows</name>
    <message>
        <source>Transforms and tiles</source>
        <translation>Transformationen und Kacheln</translation>
    </message>
    <message>
        <source>Use the File&apos;s Weights</source>
        <translation>Gewichte der Datei verwenden</translation>
    </message>
    <message>
        <source>Bind pose</source>
        <translation>Bind-Pose</translation>
    </message>
    <message>
        <source>As the file was saved</source>
        <translation>Wie die Datei gespeichert wurde</translation>
    </message>
    <message>
        <source>The pose in which hair grows. Engines bind hair to the bind pose.</source>
        <translation>Die Pose, in der Haar wächst. Engines binden Haar an die Bind-Pose.</translation>
    </message>
    <message>
        <source>Applies the file&apos;s texture transforms and UDIM tiles.</source>
        <translation>Wendet die Texturtransformationen und UDIM-Kacheln der Datei an.</translation>
    </message>
    <message>
        <source>Rest pose</source>
        <translation>Ruhepose</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>Texturen</translation>
    </message>
    <message>
        <source>Blend shapes</source>
        <translation>Blendshapes</translation>
    </message>
    <message>
        <source>As the file says</source>
        <translation>Wie in der Datei</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Smooths a coarse mesh, so that hair grows on the surface that will be rendered.</source>
        <translation>Glättet ein grobes Mesh, damit das Haar auf der Fläche wächst, die gerendert wird.</translation>
    </message>
    <message>
        <source>The UVs that maps and exported roots use.</source>
        <translation>Die UVs, die Maps und exportierte Wurzeln verwenden.</translation>
    </message>
    <message>
        <source>Colours and normal maps</source>
        <translation>Farben und Normal Maps</translation>
    </message>
    <message>
        <source>Clips from Files</source>
        <translation>Clips aus Dateien</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>Add Clips</source>
        <translation>Clips hinzufügen</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Subdivide</source>
        <translation>Unterteilen</translation>
    </message>
    <message>
        <source>UV set</source>
        <translation>UV-Set</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>Materialien</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>That of the textures</source>
        <translation>Das der Texturen</translation>
    </message>
</context>
<context>
    <name>coif::ClipBox</name>
    <message>
        <source>Clip</source>
        <translation>Clip</translation>
    </message>
    <message>
        <source>What the selected mesh plays: a clip of its file, or a test move.</source>
        <translation>Was das ausgewählte Mesh abspielt: einen Clip aus seiner Datei oder eine Testbewegung.</translation>
    </message>
    <message>
        <source>Test: %1</source>
        <translation>Test: %1</translation>
    </message>
    <message>
        <source>No clip</source>
        <translation>Kein Clip</translation>
    </message>
</context>
<context>
    <name>coif::ColorPicker</name>
    <message>
        <source>Hex code</source>
        <translation>Hex-Code</translation>
    </message>
</context>
<context>
    <name>coif::ColorRampField</name>
    <message>
        <source>Click adds a key  ·  Drag moves it  ·  Double-click colours it  ·  Right-click removes it</source>
        <translation>Klicken fügt einen Stützpunkt hinzu  ·  Ziehen verschiebt ihn  ·  Doppelklick färbt ihn  ·  Rechtsklick entfernt ihn</translation>
    </message>
</context>
<context>
    <name>coif::CommandSearch</name>
    <message>
        <source>Search commands, settings and presets</source>
        <translation>Befehle, Einstellungen und Presets suchen</translation>
    </message>
    <message>
        <source>Command search</source>
        <translation>Befehlssuche</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Keine Treffer.</translation>
    </message>
</context>
<context>
    <name>coif::CompassDial</name>
    <message>
        <source>Drag around the dial to turn it</source>
        <translation>Zum Drehen um die Scheibe ziehen</translation>
    </message>
</context>
<context>
    <name>coif::ConsolePanel</name>
    <message>
        <source>Scripts (*.txt)</source>
        <translation>Skripte (*.txt)</translation>
    </message>
    <message>
        <source>The script so far</source>
        <translation>Das bisherige Skript</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Each edit appears here as the command that it ran.</source>
        <translation>Jede Änderung erscheint hier als der Befehl, den sie ausgeführt hat.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Type a command, such as %1</source>
        <translation>Geben Sie einen Befehl ein, etwa %1</translation>
    </message>
    <message>
        <source>Enter runs it  ·  Up and Down recall earlier commands</source>
        <translation>Eingabe führt ihn aus  ·  Auf und Ab holen frühere Befehle zurück</translation>
    </message>
    <message>
        <source>R&amp;un Script…</source>
        <translation>Skript &amp;ausführen…</translation>
    </message>
    <message>
        <source>Run Script</source>
        <translation>Skript ausführen</translation>
    </message>
    <message>
        <source>Copy as Script</source>
        <translation>Als Skript kopieren</translation>
    </message>
    <message>
        <source>Save as S&amp;cript…</source>
        <translation>Als S&amp;kript speichern…</translation>
    </message>
    <message>
        <source>Save as Script</source>
        <translation>Als Skript speichern</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Running commands</source>
        <translation>Befehle werden ausgeführt</translation>
    </message>
</context>
<context>
    <name>coif::Docks</name>
    <message>
        <source>&amp;Next Panel</source>
        <translation>&amp;Nächstes Panel</translation>
    </message>
    <message>
        <source>&amp;Previous Panel</source>
        <translation>&amp;Vorheriges Panel</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>Layout &amp;zurücksetzen</translation>
    </message>
</context>
<context>
    <name>coif::EditQueue</name>
    <message>
        <source>Grooming</source>
        <translation>Groom wird bearbeitet</translation>
    </message>
</context>
<context>
    <name>coif::EntityForm</name>
    <message>
        <source>Position along X, Y and Z</source>
        <translation>Position entlang X, Y und Z</translation>
    </message>
    <message>
        <source>Rotation about X, Y and Z, in that order</source>
        <translation>Rotation um X, Y und Z, in dieser Reihenfolge</translation>
    </message>
    <message>
        <source>Scales the mesh. Its hair keeps its length.</source>
        <translation>Skaliert das Mesh. Sein Haar behält seine Länge.</translation>
    </message>
    <message>
        <source>Use the mesh&apos;s own surface</source>
        <translation>Eigene Oberfläche des Meshes verwenden</translation>
    </message>
    <message>
        <source>Shadows</source>
        <translation>Schatten</translation>
    </message>
    <message>
        <source>Scale all three axes together</source>
        <translation>Alle drei Achsen gemeinsam skalieren</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Eltern</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>The mesh&apos;s colour. Automatic shows its texture, or clay.</source>
        <translation>Die Farbe des Meshes. „Automatisch“ zeigt seine Textur oder einen Clay-Look.</translation>
    </message>
    <message>
        <source>Lets the mesh shade hair and other meshes.</source>
        <translation>Lässt das Mesh Schatten auf Haar und andere Meshes werfen.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
</context>
<context>
    <name>coif::ExportActions</name>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Export A&amp;gain to %1</source>
        <translation>Erneut nach %1 e&amp;xportieren</translation>
    </message>
    <message>
        <source>Export A&amp;gain</source>
        <translation>Erneut e&amp;xportieren</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export läuft</translation>
    </message>
    <message>
        <source>Nothing was exported, since another project was opened meanwhile.</source>
        <translation>Es wurde nichts exportiert, da inzwischen ein anderes Projekt geöffnet wurde.</translation>
    </message>
    <message>
        <source>Exported %1: %2</source>
        <translation>%1 exportiert: %2</translation>
    </message>
</context>
<context>
    <name>coif::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Export To</source>
        <translation>Exportieren nach</translation>
    </message>
    <message numerus="yes">
        <source>All %n groom(s)</source>
        <translation>
            <numerusform>%n Groom</numerusform>
            <numerusform>Alle %n Grooms</numerusform>
        </translation>
    </message>
    <message>
        <source>At rest, in the entity&apos;s space</source>
        <translation>In Ruhelage, in Objektkoordinaten</translation>
    </message>
    <message>
        <source>As simulated now, in world space</source>
        <translation>Wie jetzt simuliert, in Weltkoordinaten</translation>
    </message>
    <message>
        <source>Groom</source>
        <translation>Groom</translation>
    </message>
    <message>
        <source>A groom asset: strands and guides, in centimetres.</source>
        <translation>Ein Groom-Asset: Strähnen und Guides, in Zentimetern.</translation>
    </message>
    <message>
        <source>Curves for Unity&apos;s hair package, in centimetres, with widths and root UVs.</source>
        <translation>Für Unitys Hair-Paket, in Zentimetern, mit Breiten und Wurzel-UVs.</translation>
    </message>
    <message>
        <source>Curves in metres.</source>
        <translation>Kurven in Metern.</translation>
    </message>
    <message>
        <source>Guides with their first two points pinned, and the bones that carry them.</source>
        <translation>Guides, deren erste zwei Punkte fixiert sind, und die Bones, die sie tragen.</translation>
    </message>
    <message>
        <source>Triangles, for an engine that draws no strands.</source>
        <translation>Dreiecke, für eine Engine, die keine Strähnen zeichnet.</translation>
    </message>
    <message>
        <source>Strands in any format, unit and up axis.</source>
        <translation>Strähnen; Format, Einheit und Hochachse nach Wahl.</translation>
    </message>
    <message>
        <source>The simulated hair in every frame, in world space.</source>
        <translation>Das simulierte Haar in jedem Frame, in Weltkoordinaten.</translation>
    </message>
    <message>
        <source>Enable the USD Importer plugin, which also enables Groom. The file states its own unit and up axis. It gives a Groom asset, which you place yourself.</source>
        <translation>Aktivieren Sie das Plugin USD Importer; es aktiviert auch Groom. Die Datei nennt ihre Einheit und Hochachse selbst. Sie ergibt ein Groom-Asset, das Sie selbst platzieren.</translation>
    </message>
    <message>
        <source>Import with Scale Factor 0.01 and Import Curves on. In the Hair Asset (hair package 0.17 or later), keep positions in meters and diameters in centimeters, and set Root UV to Resolve From Curves. Raise Resample Resolution from 16 for curls.</source>
        <translation>Importieren Sie mit Scale Factor 0.01 und aktiviertem Import Curves. Lassen Sie im Hair Asset (Haarpaket 0.17 oder neuer) die Positionen in Metern und die Durchmesser in Zentimetern, und setzen Sie Root UV auf Resolve From Curves. Erhöhen Sie für Locken die Resample Resolution von 16.</translation>
    </message>
    <message>
        <source>File › Import › Wavefront, with Forward Axis -Z and Up Axis Y. The strands arrive as a mesh of edges, with no widths: USD keeps them.</source>
        <translation>File › Import › Wavefront, mit Forward Axis -Z und Up Axis Y. Die Strähnen kommen als Mesh aus Kanten an, ohne Breiten: USD behält sie.</translation>
    </message>
    <message>
        <source>Enable the Groom and Alembic Groom Importer plugins. Under Conversion, set Rotation to 90, 0, 0 and Scale to 1, -1, 1.</source>
        <translation>Aktivieren Sie die Plugins Groom und Alembic Groom Importer. Setzen Sie unter Conversion die Rotation auf 90, 0, 0 und Scale auf 1, -1, 1.</translation>
    </message>
    <message>
        <source>File › Import › Universal Scene Description, with Scale 1. Widths arrive as the radius, and root UVs as an attribute.</source>
        <translation>File › Import › Universal Scene Description, mit Scale 1. Die Breiten kommen als Radius an, die Wurzel-UVs als Attribut.</translation>
    </message>
    <message>
        <source>File › Import › Alembic, with Scale 1. Blender reads no root UVs from Alembic: USD keeps them.</source>
        <translation>File › Import › Alembic, mit Scale 1. Blender liest aus Alembic keine Wurzel-UVs: USD behält sie.</translation>
    </message>
    <message>
        <source>Load the .tfxbone with the .tfx: bones are matched by name. TressFX simulates every strand in the file, so fill the hair out with follow hairs, and set its radius there.</source>
        <translation>Laden Sie die .tfxbone mit der .tfx: Bones werden über den Namen zugeordnet. TressFX simuliert jede Strähne der Datei; füllen Sie das Haar daher mit Follow Hairs auf und legen Sie dort den Radius fest.</translation>
    </message>
    <message>
        <source>Going to</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Unreal Engine</source>
        <translation>Unreal Engine</translation>
    </message>
    <message>
        <source>Unity</source>
        <translation>Unity</translation>
    </message>
    <message>
        <source>Blender</source>
        <translation>Blender</translation>
    </message>
    <message>
        <source>TressFX</source>
        <translation>TressFX</translation>
    </message>
    <message>
        <source>A game mesh: cards, ribbons or a rig</source>
        <translation>Game-Mesh: Cards, Ribbons oder Rig</translation>
    </message>
    <message>
        <source>A plain strand file</source>
        <translation>Einfache Strähnendatei</translation>
    </message>
    <message>
        <source>A simulation cache</source>
        <translation>Simulations-Cache</translation>
    </message>
    <message>
        <source>Several grooms become groups, where the format has them.</source>
        <translation>Mehrere Grooms werden zu Gruppen, sofern das Format welche kennt.</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>Pose</translation>
    </message>
    <message>
        <source>To be read by</source>
        <translation>Zielprogramm</translation>
    </message>
    <message>
        <source>Any program</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>For the mesh&apos;s file: %L1 cm tall</source>
        <translation>Für die Datei des Meshes: %L1 cm hoch</translation>
    </message>
    <message>
        <source>For the mesh as here: %L1 cm tall</source>
        <translation>Für das Mesh wie hier: %L1 cm hoch</translation>
    </message>
    <message>
        <source>The mesh has been scaled here. Hair that goes on the original must have the original&apos;s size.</source>
        <translation>Das Mesh wurde hier skaliert. Haar für das Original muss dessen Größe haben.</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Kurven</translation>
    </message>
    <message>
        <source>What the destination expects</source>
        <translation>Was das Ziel erwartet</translation>
    </message>
    <message>
        <source>Strands</source>
        <translation>Strähnen</translation>
    </message>
    <message>
        <source>Guides only</source>
        <translation>Nur Guides</translation>
    </message>
    <message>
        <source>Strands and guides</source>
        <translation>Strähnen und Guides</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>An even share of the groom&apos;s.</source>
        <translation>Eine gleichmäßig verteilte Auswahl aus dem Groom.</translation>
    </message>
    <message>
        <source>As they are</source>
        <translation>Unverändert</translation>
    </message>
    <message>
        <source>%L1 a strand</source>
        <translation>%L1 je Strähne</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Widths</source>
        <translation>Breiten</translation>
    </message>
    <message>
        <source>The fibres&apos; own</source>
        <translation>Die der Fasern</translation>
    </message>
    <message>
        <source>Shows the cards beside the strands. A button under the viewport puts them away.</source>
        <translation>Zeigt die Cards neben den Strähnen. Ein Knopf unter dem Viewport blendet sie aus.</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>Mesh</translation>
    </message>
    <message>
        <source>Cards, with a baked atlas</source>
        <translation>Cards mit gebackenem Atlas</translation>
    </message>
    <message>
        <source>Ribbons, one a strand</source>
        <translation>Ribbons, eines je Strähne</translation>
    </message>
    <message>
        <source>Ribbons</source>
        <translation>Ribbons</translation>
    </message>
    <message>
        <source>So many of the strands are kept, and widened to cover as much as all.</source>
        <translation>So viele Strähnen werden behalten und verbreitert, bis sie so viel bedecken wie alle zusammen.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>As drawn here</source>
        <translation>Wie hier gezeichnet</translation>
    </message>
    <message>
        <source>Coverage draws strands wider than the fibres are. At the fibres&apos; own widths, the hair looks thinner than it does here.</source>
        <translation>Die Deckung zeichnet Strähnen breiter, als die Fasern sind. Mit den Breiten der Fasern wirkt das Haar dünner als hier.</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Dreiecke</translation>
    </message>
    <message>
        <source>The budget of the finest level.</source>
        <translation>Das Budget der feinsten Stufe.</translation>
    </message>
    <message>
        <source>%1 × %1 pixels</source>
        <translation>%1 × %1 Pixel</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>Atlas</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Detail</translation>
    </message>
    <message>
        <source>One level</source>
        <translation>Eine Stufe</translation>
    </message>
    <message>
        <source>Two levels</source>
        <translation>Zwei Stufen</translation>
    </message>
    <message>
        <source>Three levels</source>
        <translation>Drei Stufen</translation>
    </message>
    <message>
        <source>Three levels and a helmet</source>
        <translation>Drei Stufen und ein Helm</translation>
    </message>
    <message>
        <source>Each level of detail is a file of its own.</source>
        <translation>Jede Detailstufe ist eine eigene Datei.</translation>
    </message>
    <message>
        <source>Packing</source>
        <translation>Kanalbelegung</translation>
    </message>
    <message>
        <source>A picture for each map</source>
        <translation>Ein Bild je Map</translation>
    </message>
    <message>
        <source>Also for Unreal</source>
        <translation>Zusätzlich für Unreal</translation>
    </message>
    <message>
        <source>Also for Unity</source>
        <translation>Zusätzlich für Unity</translation>
    </message>
    <message>
        <source>Also for Godot</source>
        <translation>Zusätzlich für Godot</translation>
    </message>
    <message>
        <source>Puts maps together in the channels that the engine&apos;s materials read.</source>
        <translation>Fasst Maps in den Kanälen zusammen, die die Materialien der Engine lesen.</translation>
    </message>
    <message>
        <source>Scalp cap</source>
        <translation>Kopfhautkappe</translation>
    </message>
    <message>
        <source>A mesh under the cards, with the roots, the parting and the hairline painted on it.</source>
        <translation>Ein Mesh unter den Cards, auf das Ansätze, Scheitel und Haarlinie gemalt sind.</translation>
    </message>
    <message>
        <source>Rig</source>
        <translation>Rig</translation>
    </message>
    <message>
        <source>Skin it to bone chains</source>
        <translation>An Bone-Ketten binden</translation>
    </message>
    <message>
        <source>The chains are made from the guides, and come after the character&apos;s own joints.</source>
        <translation>Die Ketten entstehen aus den Guides und folgen auf die eigenen Joints der Figur.</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Ketten</translation>
    </message>
    <message>
        <source>Joints each</source>
        <translation>Joints je Kette</translation>
    </message>
    <message>
        <source>Bake the simulation as a clip</source>
        <translation>Simulation als Clip backen</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Ab</translation>
    </message>
    <message>
        <source>The start of the timeline, at rest</source>
        <translation>Anfang der Zeitleiste, in Ruhelage</translation>
    </message>
    <message>
        <source>The playhead, as simulated now</source>
        <translation>Abspielkopf, wie jetzt simuliert</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Frames/Sekunde</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>Meter</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>Zentimeter</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>Millimeter</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>Zoll</translation>
    </message>
    <message>
        <source>Y up</source>
        <translation>Y oben</translation>
    </message>
    <message>
        <source>Z up</source>
        <translation>Z oben</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>To import it: %1</source>
        <translation>Zum Importieren: %1</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Wird gezählt…</translation>
    </message>
    <message>
        <source>This cannot be exported.</source>
        <translation>Das lässt sich nicht exportieren.</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Wird gezählt</translation>
    </message>
</context>
<context>
    <name>coif::FieldEditor</name>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Colour of the key</source>
        <translation>Farbe des Stützpunkts</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 festlegen</translation>
    </message>
    <message>
        <source>Its own entity</source>
        <translation>Eigenes Objekt</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>New map…</source>
        <translation>Neue Map…</translation>
    </message>
    <message>
        <source>Strand</source>
        <translation>Strähne</translation>
    </message>
    <message>
        <source>Clumps above</source>
        <translation>Büschel darüber</translation>
    </message>
    <message>
        <source>Base clumps</source>
        <translation>Basis-Büschel</translation>
    </message>
    <message>
        <source>Base sub-clumps</source>
        <translation>Basis-Teilbüschel</translation>
    </message>
    <message>
        <source>The scene has no other mesh</source>
        <translation>Die Szene hat kein anderes Mesh</translation>
    </message>
</context>
<context>
    <name>coif::FieldForm</name>
    <message>
        <source>No setting matches.</source>
        <translation>Keine passende Einstellung.</translation>
    </message>
    <message>
        <source>Search settings</source>
        <translation>Einstellungen suchen</translation>
    </message>
</context>
<context>
    <name>coif::FieldRow</name>
    <message>
        <source>%1, in metres</source>
        <translation>%1, in Metern</translation>
    </message>
    <message>
        <source>%1 to %2, default %3</source>
        <translation>%1 bis %2, Standard %3</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Click to add a key, drag to move it, right-click to remove it.</source>
        <translation>Ein Klick setzt einen Stützpunkt, Ziehen verschiebt ihn, ein Rechtsklick entfernt ihn.</translation>
    </message>
    <message>
        <source>Reset to default</source>
        <translation>Auf Standard zurücksetzen</translation>
    </message>
</context>
<context>
    <name>coif::FieldTable</name>
    <message>
        <source>Wind speed</source>
        <translation>Windtempo</translation>
    </message>
    <message>
        <source>2 is a light breeze, 6 lifts long hair, 20 is a gale.</source>
        <translation>2 ist eine leichte Brise, 6 hebt langes Haar an, 20 ist ein Sturm.</translation>
    </message>
    <message>
        <source>Wind direction</source>
        <translation>Windrichtung</translation>
    </message>
    <message>
        <source>The way that the wind blows.</source>
        <translation>Die Richtung, in die der Wind weht.</translation>
    </message>
    <message>
        <source>Gustiness</source>
        <translation>Böigkeit</translation>
    </message>
    <message>
        <source>0 is a steady draught; 1 comes in gusts and eddies.</source>
        <translation>0 ist ein gleichmäßiger Luftzug; 1 kommt in Böen und Wirbeln.</translation>
    </message>
    <message>
        <source>Sun direction</source>
        <translation>Sonnenrichtung</translation>
    </message>
    <message>
        <source>Points toward the sun.</source>
        <translation>Zeigt zur Sonne.</translation>
    </message>
    <message>
        <source>Sun intensity</source>
        <translation>Sonnenstärke</translation>
    </message>
    <message>
        <source>The sun&apos;s irradiance on a surface that faces it.</source>
        <translation>Die Bestrahlungsstärke der Sonne auf einer ihr zugewandten Fläche.</translation>
    </message>
    <message>
        <source>Sun colour</source>
        <translation>Sonnenfarbe</translation>
    </message>
    <message>
        <source>The colour of the direct light.</source>
        <translation>Die Farbe des direkten Lichts.</translation>
    </message>
    <message>
        <source>Sky colour</source>
        <translation>Himmelsfarbe</translation>
    </message>
    <message>
        <source>The colour of the light that comes from all around.</source>
        <translation>Die Farbe des Lichts, das von allen Seiten kommt.</translation>
    </message>
    <message>
        <source>Sky intensity</source>
        <translation>Himmelsstärke</translation>
    </message>
    <message>
        <source>The sky&apos;s radiance, which fills the shadows.</source>
        <translation>Die Strahldichte des Himmels, die die Schatten aufhellt.</translation>
    </message>
    <message>
        <source>Sky picture</source>
        <translation>Himmelsbild</translation>
    </message>
    <message>
        <source>A .hdr or .exr panorama, which the sky&apos;s colour and intensity multiply. Its bright spots cast shadows.</source>
        <translation>Ein .hdr- oder .exr-Panorama, das mit Farbe und Stärke des Himmels multipliziert wird. Seine hellen Stellen werfen Schatten.</translation>
    </message>
    <message>
        <source>Sky rotation</source>
        <translation>Himmelsdrehung</translation>
    </message>
    <message>
        <source>Turns the sky picture about the vertical.</source>
        <translation>Dreht das Himmelsbild um die Senkrechte.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Shows a ground plane at height 0.</source>
        <translation>Zeigt eine Bodenfläche auf Höhe 0.</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>Studiowand</translation>
    </message>
    <message>
        <source>Shows a dark studio wall in place of the sky, which still lights the scene.</source>
        <translation>Zeigt eine dunkle Studiowand anstelle des Himmels, der die Szene weiterhin beleuchtet.</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>Belichtung</translation>
    </message>
    <message>
        <source>Brightens or darkens the picture. Each stop doubles the light.</source>
        <translation>Macht das Bild heller oder dunkler. Jede Blendenstufe verdoppelt das Licht.</translation>
    </message>
    <message>
        <source>Reference picture</source>
        <translation>Referenzbild</translation>
    </message>
    <message>
        <source>A picture that the viewport lays over the scene, to trace. No capture shows it.</source>
        <translation>Ein Bild, das der Viewport zum Nachzeichnen über die Szene legt. Keine Aufnahme zeigt es.</translation>
    </message>
    <message>
        <source>Reference opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>0 hides the picture, and 1 hides the scene behind it.</source>
        <translation>0 verbirgt das Bild, 1 verbirgt die Szene dahinter.</translation>
    </message>
    <message>
        <source>Reference position</source>
        <translation>Bildposition</translation>
    </message>
    <message>
        <source>Where the middle of the picture is in the scene, so that it follows a pan or a zoom.</source>
        <translation>Wo die Bildmitte in der Szene liegt, damit das Bild dem Schwenken und Zoomen folgt.</translation>
    </message>
    <message>
        <source>Reference height</source>
        <translation>Bildhöhe</translation>
    </message>
    <message>
        <source>How tall the picture is in the scene.</source>
        <translation>Wie hoch das Bild in der Szene ist.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>A point shines all around; a spot shines in a cone.</source>
        <translation>Ein Punktlicht strahlt rundum, ein Spot in einem Kegel.</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>Spot</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>In the parent&apos;s space.</source>
        <translation>In den Koordinaten des Elternobjekts.</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>About X, then Y, then Z.</source>
        <translation>Um X, dann Y, dann Z.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>Scales the mesh but not its hair.</source>
        <translation>Skaliert das Mesh, aber nicht sein Haar.</translation>
    </message>
    <message>
        <source>Where the lamp is.</source>
        <translation>Wo sich die Lampe befindet.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Colours strands or clumps: highlights, lowlights, ombré and banded hairs.</source>
        <translation>Färbt Strähnen oder Büschel: Highlights, Lowlights, Ombré und gebänderte Haare.</translation>
    </message>
    <message>
        <source>The melanin of these hairs. Left unset, they keep their own.</source>
        <translation>Das Melanin dieser Haare. Ohne Angabe behalten sie ihr eigenes.</translation>
    </message>
    <message>
        <source>The redness of these hairs. Left unset, they keep their own.</source>
        <translation>Der Rotanteil dieser Haare. Ohne Angabe behalten sie ihren eigenen.</translation>
    </message>
    <message>
        <source>Multiplies their colour. White is no dye.</source>
        <translation>Multipliziert ihre Farbe. Weiß ist keine Färbung.</translation>
    </message>
    <message>
        <source>How much lighter or darker each may be.</source>
        <translation>Wie viel heller oder dunkler jedes sein kann.</translation>
    </message>
    <message>
        <source>Bands</source>
        <translation>Bänder</translation>
    </message>
    <message>
        <source>Colours from root to tip that replace the pigment, as in agouti fur. Each point of a strand has one colour, so narrow bands need more segments.</source>
        <translation>Farben von der Wurzel zur Spitze, die das Pigment ersetzen, wie bei Agouti-Fell. Jeder Punkt einer Strähne hat eine Farbe, daher brauchen schmale Bänder mehr Segmente.</translation>
    </message>
    <message>
        <source>The colour of its light.</source>
        <translation>Die Farbe ihres Lichts.</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>The irradiance at one metre, in the sun&apos;s unit. It falls with the square of the distance.</source>
        <translation>Die Bestrahlungsstärke in einem Meter Abstand, in der Einheit der Sonne. Sie nimmt mit dem Quadrat der Entfernung ab.</translation>
    </message>
    <message>
        <source>Curl</source>
        <translation>Locke</translation>
    </message>
    <message>
        <source>Winds strands into coils, or clumps into ringlets.</source>
        <translation>Windet Strähnen zu Spiralen oder Büschel zu Korkenzieherlocken.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>The radius of each curl.</source>
        <translation>Der Radius jeder Locke.</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frequenz</translation>
    </message>
    <message>
        <source>How much curls differ in radius and pitch, loosen toward the root, split and fray.</source>
        <translation>Wie stark sich Locken in Radius und Steigung unterscheiden, zur Wurzel hin lockern, teilen und ausfransen.</translation>
    </message>
    <message>
        <source>Switchbacks</source>
        <translation>Richtungswechsel</translation>
    </message>
    <message>
        <source>How often a coil reverses its direction, as in afro-textured hair. Its root turns spongy too.</source>
        <translation>Wie oft eine Spirale ihre Richtung umkehrt, wie bei Afrohaar. Ihr Ansatz wird zudem schwammig.</translation>
    </message>
    <message>
        <source>A larger lamp gives softer shadows and broader highlights.</source>
        <translation>Eine größere Lampe ergibt weichere Schatten und breitere Glanzlichter.</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>The way that a spot shines.</source>
        <translation>Die Richtung, in die ein Spot strahlt.</translation>
    </message>
    <message>
        <source>Cone angle</source>
        <translation>Kegelwinkel</translation>
    </message>
    <message>
        <source>The width of a spot&apos;s whole cone.</source>
        <translation>Der volle Öffnungswinkel eines Spots.</translation>
    </message>
    <message>
        <source>Cone softness</source>
        <translation>Kegelweichheit</translation>
    </message>
    <message>
        <source>The share of a spot&apos;s cone over which its light fades.</source>
        <translation>Der Anteil des Spotkegels, über den das Licht ausläuft.</translation>
    </message>
    <message>
        <source>Melanin</source>
        <translation>Melanin</translation>
    </message>
    <message>
        <source>The amount of pigment: 0 white, 0.1 platinum, 0.2 blond, 0.5 light brown, 0.7 brown, 0.95 black.</source>
        <translation>Die Pigmentmenge: 0 weiß, 0,1 platinblond, 0,2 blond, 0,5 hellbraun, 0,7 braun, 0,95 schwarz.</translation>
    </message>
    <message>
        <source>Redness</source>
        <translation>Rotanteil</translation>
    </message>
    <message>
        <source>The share of red pigment: 0 ash, 0.5 auburn, 0.9 ginger.</source>
        <translation>Der Anteil an rotem Pigment: 0 aschfarben, 0,5 rotbraun, 0,9 kupferrot.</translation>
    </message>
    <message>
        <source>Dye</source>
        <translation>Färbung</translation>
    </message>
    <message>
        <source>Tints the whole strand and leaves its highlight white. Bright dyes need little melanin.</source>
        <translation>Tönt die ganze Strähne und lässt ihr Glanzlicht weiß. Leuchtende Farben brauchen wenig Melanin.</translation>
    </message>
    <message>
        <source>Root tint</source>
        <translation>Wurzeltönung</translation>
    </message>
    <message>
        <source>Tints hair toward the roots. White changes nothing.</source>
        <translation>Tönt das Haar zu den Wurzeln hin. Weiß ändert nichts.</translation>
    </message>
    <message>
        <source>Tip tint</source>
        <translation>Spitzentönung</translation>
    </message>
    <message>
        <source>Tints hair toward the tips. White changes nothing.</source>
        <translation>Tönt das Haar zu den Spitzen hin. Weiß ändert nichts.</translation>
    </message>
    <message>
        <source>Tip bleach</source>
        <translation>Helle Spitzen</translation>
    </message>
    <message>
        <source>Removes pigment toward the tips, as the sun does.</source>
        <translation>Bleicht das Pigment zu den Spitzen hin aus, wie es die Sonne tut.</translation>
    </message>
    <message>
        <source>Colour variation</source>
        <translation>Farbvariation</translation>
    </message>
    <message>
        <source>How much the pigment differs from strand to strand.</source>
        <translation>Wie stark sich das Pigment von Strähne zu Strähne unterscheidet.</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grauanteil</translation>
    </message>
    <message>
        <source>The share of strands that have lost their pigment.</source>
        <translation>Der Anteil der Strähnen, die ihr Pigment verloren haben.</translation>
    </message>
    <message>
        <source>Colour from surface</source>
        <translation>Oberflächenfarbe</translation>
    </message>
    <message>
        <source>Gives each strand the colour of the mesh at its root, in place of melanin: that of the texture, the vertices or the mesh.</source>
        <translation>Gibt jeder Strähne statt Melanin die Farbe des Meshes an ihrer Wurzel: die der Textur, der Vertices oder des Meshes.</translation>
    </message>
    <message>
        <source>Colour from file</source>
        <translation>Dateifarbe</translation>
    </message>
    <message>
        <source>Shows the strand file&apos;s own colours, if it has any, in place of the other Colour settings. Changing one of those turns this off.</source>
        <translation>Zeigt die eigenen Farben der Strähnendatei, falls sie welche hat, statt der übrigen Farbeinstellungen. Wird eine davon geändert, schaltet sich dies aus.</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>Rauheit</translation>
    </message>
    <message>
        <source>Spreads the highlight along the hair. Low is glossy; high is dry.</source>
        <translation>Verteilt das Glanzlicht entlang des Haars. Niedrig wirkt glänzend, hoch wirkt trocken.</translation>
    </message>
    <message>
        <source>Radial roughness</source>
        <translation>Radiale Rauheit</translation>
    </message>
    <message>
        <source>Spreads light around each fibre. High looks soft, like fur.</source>
        <translation>Verteilt das Licht rund um jede Faser. Hoch wirkt weich, wie Fell.</translation>
    </message>
    <message>
        <source>Specular</source>
        <translation>Spiegelung</translation>
    </message>
    <message>
        <source>The strength of the white highlight. 1 is physical.</source>
        <translation>Die Stärke des weißen Glanzlichts. 1 ist physikalisch korrekt.</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>The strength of light that has passed through other strands. 1 is physical.</source>
        <translation>Die Stärke des Lichts, das andere Strähnen durchquert hat. 1 ist physikalisch korrekt.</translation>
    </message>
    <message>
        <source>Cuticle tilt</source>
        <translation>Schuppenwinkel</translation>
    </message>
    <message>
        <source>The tilt of the fibre&apos;s scales, which moves the white and the coloured highlights apart.</source>
        <translation>Die Neigung der Faserschuppen, die das weiße und das farbige Glanzlicht auseinanderrückt.</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Deckung</translation>
    </message>
    <message>
        <source>Multiplies how much of the picture each strand covers. 1 is its true width; more makes fewer strands look full. A strand file&apos;s own widths are multiplied only if you set this.</source>
        <translation>Multipliziert, wie viel vom Bild jede Strähne bedeckt. 1 ist ihre echte Breite; mit mehr wirken auch weniger Strähnen voll. Die eigenen Breiten einer Strähnendatei werden nur multipliziert, wenn Sie diesen Wert setzen.</translation>
    </message>
    <message>
        <source>Shading</source>
        <translation>Shading</translation>
    </message>
    <message>
        <source>Stylised is the simple look of a game: the root tint and the tip tint are the hair&apos;s colours, under two bands of light.</source>
        <translation>„Stilisiert“ ist der einfache Look eines Spiels: Wurzel- und Spitzentönung sind die Farben des Haars, darüber liegen zwei Lichtbänder.</translation>
    </message>
    <message>
        <source>Physical</source>
        <translation>Physikalisch</translation>
    </message>
    <message>
        <source>Stylised</source>
        <translation>Stilisiert</translation>
    </message>
    <message>
        <source>Gloss</source>
        <translation>Glanz</translation>
    </message>
    <message>
        <source>The strength and sharpness of the narrow white band of stylised shading.</source>
        <translation>Stärke und Schärfe des schmalen weißen Bandes beim stilisierten Shading.</translation>
    </message>
    <message>
        <source>Highlight</source>
        <translation>Glanzlicht</translation>
    </message>
    <message>
        <source>The strength of the broad tinted band of stylised shading.</source>
        <translation>Die Stärke des breiten getönten Bandes beim stilisierten Shading.</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>How far apart the two bands of stylised shading lie along the hair.</source>
        <translation>Wie weit die beiden Bänder des stilisierten Shadings entlang des Haars auseinanderliegen.</translation>
    </message>
    <message>
        <source>Strands</source>
        <translation>Strähnen</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cards</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>Simulieren</translation>
    </message>
    <message>
        <source>Lets the hair swing and blow. Unsimulated hair still follows its entity.</source>
        <translation>Lässt das Haar schwingen und wehen. Auch nicht simuliertes Haar folgt seinem Objekt.</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Steifheit</translation>
    </message>
    <message>
        <source>How firmly hair holds its groomed shape.</source>
        <translation>Wie fest das Haar seine frisierte Form hält.</translation>
    </message>
    <message>
        <source>Root stiffness</source>
        <translation>Wurzelsteifheit</translation>
    </message>
    <message>
        <source>How firmly hair holds its shape near the skin.</source>
        <translation>Wie fest das Haar seine Form nahe der Haut hält.</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Dämpfung</translation>
    </message>
    <message>
        <source>How quickly motion dies away.</source>
        <translation>Wie schnell Bewegung abklingt.</translation>
    </message>
    <message>
        <source>Wind response</source>
        <translation>Windeinfluss</translation>
    </message>
    <message>
        <source>Multiplies the scene&apos;s wind for this groom.</source>
        <translation>Multipliziert den Wind der Szene für diesen Groom.</translation>
    </message>
    <message>
        <source>Collide</source>
        <translation>Kollision</translation>
    </message>
    <message>
        <source>Keeps moving hair out of the mesh and the colliders.</source>
        <translation>Hält bewegtes Haar außerhalb des Meshes und der Collider.</translation>
    </message>
    <message>
        <source>Colliders</source>
        <translation>Collider</translation>
    </message>
    <message>
        <source>Other entities that the hair drapes over and collides with.</source>
        <translation>Andere Objekte, über die das Haar fällt und mit denen es kollidiert.</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Reibung</translation>
    </message>
    <message>
        <source>How much hair clings to what it lies on, and is carried along by it. At 1 it stays on a slope of 45 degrees.</source>
        <translation>Wie stark das Haar an seiner Unterlage haftet und von ihr mitgenommen wird. Bei 1 bleibt es auf einer Schräge von 45 Grad liegen.</translation>
    </message>
    <message>
        <source>Self-collision</source>
        <translation>Eigenkollision</translation>
    </message>
    <message>
        <source>How much hair keeps its volume against other hair, and drags its neighbours along. At 0 clumps pass through each other.</source>
        <translation>Wie stark das Haar sein Volumen gegen anderes Haar behauptet und seine Nachbarn mitzieht. Bei 0 durchdringen sich die Büschel.</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Halt</translation>
    </message>
    <message>
        <source>Hairspray or gel: the style moves as one piece and snaps back. At 1 it is set hard.</source>
        <translation>Haarspray oder Gel: Die Frisur bewegt sich als Ganzes und federt zurück. Bei 1 ist sie starr.</translation>
    </message>
    <message>
        <source>Wetness</source>
        <translation>Nässe</translation>
    </message>
    <message>
        <source>Makes hair heavier, darker, glossier and more clumped.</source>
        <translation>Macht das Haar schwerer, dunkler, glänzender und stärker gebündelt.</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>Sichtbar</translation>
    </message>
    <message>
        <source>Shows the groom in the viewport and in captures.</source>
        <translation>Zeigt den Groom im Viewport und in Aufnahmen.</translation>
    </message>
    <message>
        <source>Cast shadows</source>
        <translation>Schattenwurf</translation>
    </message>
    <message>
        <source>Lets the hair shade itself and the meshes.</source>
        <translation>Lässt das Haar Schatten auf sich selbst und die Meshes werfen.</translation>
    </message>
    <message>
        <source>Colour the skin</source>
        <translation>Haut färben</translation>
    </message>
    <message>
        <source>Skin that has no colour of its own takes that of the fur, if this covers most of the mesh.</source>
        <translation>Haut ohne eigene Farbe nimmt die des Fells an, wenn dieses den größten Teil des Meshs bedeckt.</translation>
    </message>
    <message>
        <source>Level of detail</source>
        <translation>Detailstufe</translation>
    </message>
    <message>
        <source>Auto follows the groom&apos;s size on screen, and draws every strand in a progressive render. The others hold one level.</source>
        <translation>„Auto“ richtet sich nach der Größe des Grooms auf dem Bildschirm und zeichnet im verfeinerten Bild jede Strähne. Die anderen halten eine Stufe fest.</translation>
    </message>
    <message>
        <source>Needs Auto scalp, and no vertex colour.</source>
        <translation>Benötigt Auto-Kopfhaut und keine Vertexfarbe.</translation>
    </message>
    <message>
        <source>Only for hair on the scalp.</source>
        <translation>Nur für Haar auf der Kopfhaut.</translation>
    </message>
    <message>
        <source>Needs Soft edges.</source>
        <translation>Benötigt Weiche Ränder.</translation>
    </message>
    <message>
        <source>Head region</source>
        <translation>Kopfbereich</translation>
    </message>
    <message>
        <source>The part of the head that Auto scalp grows hair on. On the face, hair takes the direction, the angle and the share of the length that it has by nature.</source>
        <translation>Der Teil des Kopfes, auf dem Auto-Kopfhaut Haar wachsen lässt. Im Gesicht erhält das Haar seine natürliche Richtung, seinen Winkel und seinen Anteil an der Länge.</translation>
    </message>
    <message>
        <source>Scalp</source>
        <translation>Kopfhaut</translation>
    </message>
    <message>
        <source>Eyebrows</source>
        <translation>Augenbrauen</translation>
    </message>
    <message>
        <source>Beard</source>
        <translation>Bart</translation>
    </message>
    <message>
        <source>Moustache</source>
        <translation>Schnurrbart</translation>
    </message>
    <message>
        <source>Peach fuzz</source>
        <translation>Flaum</translation>
    </message>
    <message>
        <source>Lashes</source>
        <translation>Wimpern</translation>
    </message>
    <message>
        <source>Hairline height</source>
        <translation>Höhe des Haaransatzes</translation>
    </message>
    <message>
        <source>Raises or lowers the hairline on the forehead, by up to about 2 cm.</source>
        <translation>Hebt oder senkt den Haaransatz an der Stirn um bis zu etwa 2 cm.</translation>
    </message>
    <message>
        <source>Recession</source>
        <translation>Geheimratsecken</translation>
    </message>
    <message>
        <source>Above 0, the hairline recedes at the temples. Below 0, it is rounded.</source>
        <translation>Über 0 weicht der Haaransatz an den Schläfen zurück. Unter 0 wird er gerundet.</translation>
    </message>
    <message>
        <source>Widow&apos;s peak</source>
        <translation>Witwenspitze</translation>
    </message>
    <message>
        <source>How far the hairline comes down to a point in the middle of the forehead.</source>
        <translation>Wie weit der Haaransatz in der Stirnmitte spitz nach unten läuft.</translation>
    </message>
    <message>
        <source>Sideburns</source>
        <translation>Koteletten</translation>
    </message>
    <message>
        <source>Where the sideburns end: -1 at the top of the ear, and 1 at its lobe.</source>
        <translation>Wo die Koteletten enden: -1 am oberen Ohrrand, 1 am Ohrläppchen.</translation>
    </message>
    <message>
        <source>Nape height</source>
        <translation>Nackenhöhe</translation>
    </message>
    <message>
        <source>Raises or lowers the hairline on the neck, by up to about 2 cm.</source>
        <translation>Hebt oder senkt den Haaransatz im Nacken um bis zu etwa 2 cm.</translation>
    </message>
    <message>
        <source>Thinning</source>
        <translation>Haarausfall</translation>
    </message>
    <message>
        <source>Male-pattern hair loss: sparser, finer and shorter hair at the crown and the front, and toward 1 all over the top.</source>
        <translation>Männlicher Haarausfall: lichteres, feineres und kürzeres Haar am Wirbel und vorn, gegen 1 auf dem ganzen Oberkopf.</translation>
    </message>
    <message>
        <source>Soft edges</source>
        <translation>Weiche Ränder</translation>
    </message>
    <message>
        <source>Makes every edge of the hair, painted or masked, wander and thin out into baby hairs. Auto does so for hair on the scalp.</source>
        <translation>Lässt jeden Rand des Haars, ob gemalt oder maskiert, unregelmäßig verlaufen und in Babyhaare auslaufen. Auto tut das für Haar auf der Kopfhaut.</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Ein</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Edge width</source>
        <translation>Randbreite</translation>
    </message>
    <message>
        <source>The distance from an edge over which the hair thickens, on a head of an adult&apos;s size.</source>
        <translation>Die Strecke vom Rand, über die das Haar dichter wird, bei einem Kopf in Erwachsenengröße.</translation>
    </message>
    <message>
        <source>Edge irregularity</source>
        <translation>Unregelmäßigkeit des Rands</translation>
    </message>
    <message>
        <source>How far an edge wanders from a smooth line. 1 is natural, and 0 is freshly shaved.</source>
        <translation>Wie weit ein Rand von einer glatten Linie abweicht. 1 ist natürlich, 0 frisch rasiert.</translation>
    </message>
    <message>
        <source>Baby hairs</source>
        <translation>Babyhaare</translation>
    </message>
    <message>
        <source>The share of the foremost hairs at an edge that are short and fine.</source>
        <translation>Der Anteil der vordersten Haare an einem Rand, die kurz und fein sind.</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Blickrichtung</translation>
    </message>
    <message>
        <source>The axis of its entity that the head looks along. Auto finds it at any angle. Presets, partings, ties, mirroring and test moves follow it.</source>
        <translation>Die Achse seines Objekts, entlang der der Kopf blickt. Auto findet sie bei jedem Winkel. Presets, Scheitel, Zöpfe, Spiegelung und Testbewegungen folgen ihr.</translation>
    </message>
    <message>
        <source>+Z</source>
        <translation>+Z</translation>
    </message>
    <message>
        <source>+X</source>
        <translation>+X</translation>
    </message>
    <message>
        <source>-Z</source>
        <translation>-Z</translation>
    </message>
    <message>
        <source>-X</source>
        <translation>-X</translation>
    </message>
    <message>
        <source>Facing offset</source>
        <translation>Versatz der Blickrichtung</translation>
    </message>
    <message>
        <source>Turns the facing further about the upright axis, from +Z toward +X.</source>
        <translation>Dreht die Blickrichtung weiter um die Hochachse, von +Z nach +X.</translation>
    </message>
    <message>
        <source>Ignore loose parts</source>
        <translation>Lose Teile ignorieren</translation>
    </message>
    <message>
        <source>Small parts that float apart from the mesh, such as a speck or a hair tie, do not count as part of the head.</source>
        <translation>Kleine Teile, die getrennt vom Mesh schweben, etwa ein Splitter oder ein Haargummi, zählen nicht zum Kopf.</translation>
    </message>
    <message>
        <source>Cards below</source>
        <translation>Cards unter</translation>
    </message>
    <message>
        <source>Auto draws cards when the groom is smaller than this on screen, and clusters up to two and a half times this.</source>
        <translation>„Auto“ zeichnet Cards, wenn der Groom auf dem Bildschirm kleiner ist als dieser Wert, und Cluster bis zum Zweieinhalbfachen.</translation>
    </message>
    <message>
        <source>Finest detail</source>
        <translation>Feinste Stufe</translation>
    </message>
    <message>
        <source>The finest level that Auto may pick.</source>
        <translation>Die feinste Stufe, die „Auto“ wählen darf.</translation>
    </message>
    <message>
        <source>Coarsest detail</source>
        <translation>Gröbste Stufe</translation>
    </message>
    <message>
        <source>The coarsest level that Auto may pick.</source>
        <translation>Die gröbste Stufe, die „Auto“ wählen darf.</translation>
    </message>
    <message>
        <source>How many hairs grow. A head has about 100,000. With a strand file, setting this keeps an even subset.</source>
        <translation>Wie viele Haare wachsen. Ein Kopf hat etwa 100.000. Bei einer Strähnendatei behält dieser Wert eine gleichmäßig verteilte Auswahl.</translation>
    </message>
    <message>
        <source>Guides</source>
        <translation>Guides</translation>
    </message>
    <message>
        <source>The strands that are draped and simulated; the rest follow them. 0 picks a number to suit the strand count.</source>
        <translation>Die Strähnen, die drapiert und simuliert werden; die übrigen folgen ihnen. 0 wählt eine zur Strähnenzahl passende Anzahl.</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>Segmente</translation>
    </message>
    <message>
        <source>Straight pieces along each strand. Fur needs 4; long or curly hair 16 to 31, tight coils more.</source>
        <translation>Gerade Teilstücke entlang jeder Strähne. Fell braucht 4, langes oder lockiges Haar 16 bis 31, enge Locken mehr.</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Multiplies the effect from root to tip.</source>
        <translation>Multipliziert die Wirkung von der Wurzel zur Spitze.</translation>
    </message>
    <message>
        <source>Vary by</source>
        <translation>Variieren je</translation>
    </message>
    <message>
        <source>strand, or a level of clumps, whose strands then vary as one: clump for the nearest level above, clumps or subClumps for those fields, or a clump modifier&apos;s name.</source>
        <translation>strand oder eine Büschelebene, deren Strähnen dann gemeinsam variieren: clump für die nächste Ebene darüber, clumps oder subClumps für diese Felder, oder der Name eines Büschel-Modifikators.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Keeps to this random part of the strands, or of the clumps.</source>
        <translation>Wirkt nur auf diesen zufälligen Teil der Strähnen oder Büschel.</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Maske</translation>
    </message>
    <message>
        <source>The name of a map, whose value at a root multiplies the effect.</source>
        <translation>Der Name einer Map, deren Wert an einer Wurzel die Wirkung multipliziert.</translation>
    </message>
    <message>
        <source>Mask noise</source>
        <translation>Maskenrauschen</translation>
    </message>
    <message>
        <source>Weakens the effect in random patches of the skin. At 1, half of the skin has none.</source>
        <translation>Schwächt die Wirkung auf zufälligen Flecken der Haut. Bei 1 bleibt die halbe Haut ohne sie.</translation>
    </message>
    <message>
        <source>Patch size</source>
        <translation>Fleckengröße</translation>
    </message>
    <message>
        <source>How far across the patches of Mask noise are.</source>
        <translation>Wie groß die Flecken des Maskenrauschens sind.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Another number gives another random result. Modifiers with the same seed, share and per act on the same hairs.</source>
        <translation>Eine andere Zahl ergibt ein anderes Zufallsergebnis. Modifikatoren mit gleichem seed, share und per wirken auf dieselben Haare.</translation>
    </message>
    <message>
        <source>Another number gives another random arrangement of the same style.</source>
        <translation>Eine andere Zahl ergibt eine andere zufällige Anordnung derselben Frisur.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Measured along the fibre, so curls take some of it up.</source>
        <translation>Entlang der Faser gemessen; Locken verbrauchen also einen Teil davon.</translation>
    </message>
    <message>
        <source>Length variation</source>
        <translation>Längenvariation</translation>
    </message>
    <message>
        <source>How much shorter a strand may be, as a fraction. Softens the ends.</source>
        <translation>Um welchen Anteil eine Strähne kürzer sein darf. Macht die Enden weicher.</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>Fade</translation>
    </message>
    <message>
        <source>On a head that Auto scalp finds, how much shorter loose hair is at the sides and the nape than on top.</source>
        <translation>Wie viel kürzer offenes Haar an den Seiten und im Nacken ist als oben, wenn „Auto-Kopfhaut“ einen Kopf erkennt.</translation>
    </message>
    <message>
        <source>Root width</source>
        <translation>Wurzelbreite</translation>
    </message>
    <message>
        <source>A strand&apos;s diameter at the skin. Human hair is 0.05 to 0.1 mm.</source>
        <translation>Der Durchmesser einer Strähne an der Haut. Menschliches Haar hat 0,05 bis 0,1 mm.</translation>
    </message>
    <message>
        <source>Tip width</source>
        <translation>Spitzenbreite</translation>
    </message>
    <message>
        <source>A strand&apos;s diameter at its end. Fur tapers to almost nothing; cut hair hardly tapers.</source>
        <translation>Der Durchmesser einer Strähne an ihrem Ende. Fell läuft fast spitz aus; geschnittenes Haar verjüngt sich kaum.</translation>
    </message>
    <message>
        <source>Width ramp</source>
        <translation>Breitenverlauf</translation>
    </message>
    <message>
        <source>Multiplies the width from root to tip.</source>
        <translation>Multipliziert die Breite von der Wurzel bis zur Spitze.</translation>
    </message>
    <message>
        <source>Length mode</source>
        <translation>Längenmodus</translation>
    </message>
    <message>
        <source>Relative makes the length a fraction of the mesh&apos;s longest side, and the widths thousandths of it.</source>
        <translation>Bei „Relativ“ ist die Länge ein Anteil der längsten Seite des Meshes, und die Breiten sind Tausendstel davon.</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>Meter</translation>
    </message>
    <message>
        <source>Relative</source>
        <translation>Relativ</translation>
    </message>
    <message>
        <source>Comb direction</source>
        <translation>Kämmrichtung</translation>
    </message>
    <message>
        <source>Comb</source>
        <translation>Kämmstärke</translation>
    </message>
    <message>
        <source>0 grows straight out of the skin; 1 lies flat along the comb direction.</source>
        <translation>Bei 0 wächst das Haar senkrecht aus der Haut; bei 1 liegt es flach in Kämmrichtung.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Schwerkraft</translation>
    </message>
    <message>
        <source>0 stands up; 1 hangs.</source>
        <translation>Bei 0 steht das Haar; bei 1 hängt es.</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>How far long hair stands off the skin as it piles up.</source>
        <translation>Wie weit langes Haar von der Haut absteht, wo es sich übereinanderlegt.</translation>
    </message>
    <message>
        <source>Parting</source>
        <translation>Scheitel</translation>
    </message>
    <message>
        <source>Ponytail</source>
        <translation>Pferdeschwanz</translation>
    </message>
    <message>
        <source>Gathers all the hair over the scalp to a tie, from which it hangs as a bundle.</source>
        <translation>Führt alles Haar über die Kopfhaut zu einem Haargummi, von dem es als Bündel herabhängt.</translation>
    </message>
    <message>
        <source>Tie position</source>
        <translation>Bindepunkt</translation>
    </message>
    <message>
        <source>Where the ponytail is tied, in the mesh&apos;s space. Left unset, just behind the cranium.</source>
        <translation>Wo der Pferdeschwanz gebunden ist, in den Koordinaten des Meshes. Ohne Angabe direkt hinter dem Schädel.</translation>
    </message>
    <message>
        <source>Braid</source>
        <translation>Zopf</translation>
    </message>
    <message>
        <source>Ties the hair as a ponytail, and plaits it from three strands. Needs about 100 segments.</source>
        <translation>Bindet das Haar zum Pferdeschwanz und flicht es aus drei Strängen. Braucht etwa 100 Segmente.</translation>
    </message>
    <message>
        <source>Curl radius</source>
        <translation>Lockenradius</translation>
    </message>
    <message>
        <source>The radius of each ringlet. Needs a curl frequency above 0.</source>
        <translation>Der Radius jeder Ringellocke. Braucht eine Lockenfrequenz über 0.</translation>
    </message>
    <message>
        <source>Curl frequency</source>
        <translation>Lockenfrequenz</translation>
    </message>
    <message>
        <source>Turns in a metre of hair. More turns need more segments.</source>
        <translation>Windungen pro Meter Haar. Mehr Windungen brauchen mehr Segmente.</translation>
    </message>
    <message>
        <source>Curl ramp</source>
        <translation>Lockenverlauf</translation>
    </message>
    <message>
        <source>Multiplies the curls and the waves from root to tip.</source>
        <translation>Multipliziert Locken und Wellen von der Wurzel bis zur Spitze.</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Wellen</translation>
    </message>
    <message>
        <source>How far hair swings from side to side.</source>
        <translation>Wie weit das Haar von Seite zu Seite ausschwingt.</translation>
    </message>
    <message>
        <source>Wave frequency</source>
        <translation>Wellenfrequenz</translation>
    </message>
    <message>
        <source>Waves in a metre of hair.</source>
        <translation>Wellen pro Meter Haar.</translation>
    </message>
    <message>
        <source>Clump</source>
        <translation>Büschel</translation>
    </message>
    <message>
        <source>Gathers strands into clumps, within the clumps above it.</source>
        <translation>Sammelt Strähnen zu Büscheln, innerhalb der Büschel darüber.</translation>
    </message>
    <message>
        <source>Clumps</source>
        <translation>Büschel</translation>
    </message>
    <message>
        <source>How many clumps there are in all. Only this field regrows the hair.</source>
        <translation>Wie viele Büschel es insgesamt gibt. Nur dieses Feld lässt das Haar neu wachsen.</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>Variation</translation>
    </message>
    <message>
        <source>How much the clumps differ in strength and size.</source>
        <translation>Wie stark sich die Büschel in Stärke und Größe unterscheiden.</translation>
    </message>
    <message>
        <source>Flatness</source>
        <translation>Flachheit</translation>
    </message>
    <message>
        <source>Presses each clump into a ribbon that lies flat on the hair beneath.</source>
        <translation>Drückt jedes Büschel zu einem Band, das flach auf dem Haar darunter liegt.</translation>
    </message>
    <message>
        <source>Twist</source>
        <translation>Drall</translation>
    </message>
    <message>
        <source>How far each clump turns about its centre, from root to tip.</source>
        <translation>Wie weit sich jedes Büschel von der Wurzel zur Spitze um seine Mitte dreht.</translation>
    </message>
    <message>
        <source>Crossover</source>
        <translation>Überkreuzung</translation>
    </message>
    <message>
        <source>The share of the strands that join the next clump instead of their own.</source>
        <translation>Der Anteil der Strähnen, die sich dem Nachbarbüschel statt dem eigenen anschließen.</translation>
    </message>
    <message>
        <source>How many clumps the hair gathers into. 0 turns clumping off.</source>
        <translation>Zu wie vielen Büscheln sich das Haar sammelt. 0 schaltet die Büschel aus.</translation>
    </message>
    <message>
        <source>Clump strength</source>
        <translation>Büschelstärke</translation>
    </message>
    <message>
        <source>How tightly strands are drawn to the centre of their clump.</source>
        <translation>Wie eng die Strähnen zur Mitte ihres Büschels gezogen werden.</translation>
    </message>
    <message>
        <source>Clump shape</source>
        <translation>Büschelform</translation>
    </message>
    <message>
        <source>Above 1, clumps gather only toward the tips; below 1, they gather near the roots.</source>
        <translation>Über 1 sammeln sich die Büschel erst zu den Spitzen hin, unter 1 schon nahe den Wurzeln.</translation>
    </message>
    <message>
        <source>Clump ramp</source>
        <translation>Büschelverlauf</translation>
    </message>
    <message>
        <source>Multiplies the clump strength from root to tip.</source>
        <translation>Multipliziert die Büschelstärke von der Wurzel bis zur Spitze.</translation>
    </message>
    <message>
        <source>Sub-clumps</source>
        <translation>Teilbüschel</translation>
    </message>
    <message>
        <source>How many sub-clumps there are in all, within the clumps. 0 turns them off.</source>
        <translation>Wie viele feinere Büschel es insgesamt innerhalb der Büschel gibt. 0 schaltet sie aus.</translation>
    </message>
    <message>
        <source>Sub-clump strength</source>
        <translation>Teilbüschelstärke</translation>
    </message>
    <message>
        <source>How tightly strands are drawn to the centre of their sub-clump.</source>
        <translation>Wie eng die Strähnen zur Mitte ihres Teilbüschels gezogen werden.</translation>
    </message>
    <message>
        <source>Frizz</source>
        <translation>Frizz</translation>
    </message>
    <message>
        <source>How far each strand wanders on its own.</source>
        <translation>Wie weit jede Strähne für sich abweicht.</translation>
    </message>
    <message>
        <source>Frizz scale</source>
        <translation>Frizz-Frequenz</translation>
    </message>
    <message>
        <source>Kinks in a metre of hair. Low is loose and flyaway; high is crinkled.</source>
        <translation>Knicke pro Meter Haar. Niedrig wirkt locker und fliegend, hoch wirkt gekräuselt.</translation>
    </message>
    <message>
        <source>Frizz ramp</source>
        <translation>Frizz-Verlauf</translation>
    </message>
    <message>
        <source>Multiplies the frizz from root to tip.</source>
        <translation>Multipliziert den Frizz von der Wurzel bis zur Spitze.</translation>
    </message>
    <message>
        <source>Strays</source>
        <translation>Ausreißer</translation>
    </message>
    <message>
        <source>The share of the strands that leave their clump and fly away.</source>
        <translation>Der Anteil der Strähnen, die ihr Büschel verlassen und abstehen.</translation>
    </message>
    <message>
        <source>Stray amount</source>
        <translation>Ausreißerweite</translation>
    </message>
    <message>
        <source>How far a stray&apos;s tip may leave its place, as a fraction of its length.</source>
        <translation>Wie weit sich die Spitze eines Ausreißers von ihrem Platz entfernen darf, als Anteil seiner Länge.</translation>
    </message>
    <message>
        <source>Grow on</source>
        <translation>Wächst auf</translation>
    </message>
    <message>
        <source>Another entity whose mesh the hair grows on. Empty uses this entity&apos;s own.</source>
        <translation>Ein anderes Objekt, auf dessen Mesh das Haar wächst. Leer verwendet das Mesh dieses Objekts.</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>The parts or materials of the mesh that hair grows on. With none chosen, Skin only decides.</source>
        <translation>Die Teile oder Materialien des Meshs, auf denen Haar wächst. Ohne Auswahl entscheidet „Nur Haut“.</translation>
    </message>
    <message>
        <source>Skin only</source>
        <translation>Nur Haut</translation>
    </message>
    <message>
        <source>Leaves eyes, teeth, tongues, noses, claws, horns and clothes bare. It goes by the names of parts and materials.</source>
        <translation>Lässt Augen, Zähne, Zungen, Nasen, Krallen, Hörner und Kleidung kahl. Maßgeblich sind die Namen der Teile und Materialien.</translation>
    </message>
    <message>
        <source>The chosen Parts decide.</source>
        <translation>Die gewählten Teile entscheiden.</translation>
    </message>
    <message>
        <source>Smooth hard edges</source>
        <translation>Harte Kanten glätten</translation>
    </message>
    <message>
        <source>Grows hair as if the mesh were shaded smooth, so that fur does not split at its edges.</source>
        <translation>Lässt Haar wachsen, als wäre das Mesh glatt schattiert, damit sich Fell an den Kanten nicht teilt.</translation>
    </message>
    <message>
        <source>Vertex colour</source>
        <translation>Vertexfarbe</translation>
    </message>
    <message>
        <source>Grows hair where this channel of the mesh&apos;s vertex colours is bright. Turns Auto scalp off.</source>
        <translation>Lässt Haar wachsen, wo dieser Kanal der Vertexfarben des Meshes hell ist. Schaltet „Auto-Kopfhaut“ aus.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>Cone direction</source>
        <translation>Kegelrichtung</translation>
    </message>
    <message>
        <source>How far the skin may face away from the cone direction. 180 covers everything.</source>
        <translation>Wie weit die Haut von der Kegelrichtung abgewandt sein darf. 180 deckt alles ab.</translation>
    </message>
    <message>
        <source>The width of the edge over which hair thins out.</source>
        <translation>Die Breite des Randes, über den das Haar ausdünnt.</translation>
    </message>
    <message>
        <source>Band bottom</source>
        <translation>Untergrenze</translation>
    </message>
    <message>
        <source>No hair grows below this fraction of the mesh&apos;s height.</source>
        <translation>Unterhalb dieses Anteils der Mesh-Höhe wächst kein Haar.</translation>
    </message>
    <message>
        <source>Band top</source>
        <translation>Obergrenze</translation>
    </message>
    <message>
        <source>No hair grows above this fraction of the mesh&apos;s height.</source>
        <translation>Oberhalb dieses Anteils der Mesh-Höhe wächst kein Haar.</translation>
    </message>
    <message>
        <source>Auto scalp</source>
        <translation>Auto-Kopfhaut</translation>
    </message>
    <message>
        <source>Finds the cranium of a head or bust, and keeps hair off the face, ears, neck and shoulders. It replaces the cone unless you set the cone yourself.</source>
        <translation>Erkennt den Schädel eines Kopfes oder einer Büste und hält Gesicht, Ohren, Hals und Schultern frei von Haar. Ersetzt den Kegel, sofern Sie ihn nicht selbst einstellen.</translation>
    </message>
    <message>
        <source>Strand file</source>
        <translation>Strähnendatei</translation>
    </message>
    <message>
        <source>Import scale</source>
        <translation>Importmaßstab</translation>
    </message>
    <message>
        <source>Metres in one unit of the file: 0.01 for centimetres. Unless you set this or the up axis, Coif takes the unit that puts the roots on the mesh.</source>
        <translation>Meter pro Einheit der Datei: 0,01 für Zentimeter. Solange Sie weder dies noch die Hochachse setzen, wählt Coif die Einheit, mit der die Wurzeln auf dem Mesh liegen.</translation>
    </message>
    <message>
        <source>Stands up a file that was made with Z as its up axis. Unless you set this or the scale, Coif takes the axis that puts the roots on the mesh.</source>
        <translation>Richtet eine Datei auf, die mit Z als Hochachse erstellt wurde. Solange Sie weder dies noch die Skalierung setzen, wählt Coif die Achse, mit der die Wurzeln auf dem Mesh liegen.</translation>
    </message>
    <message>
        <source>Z is up</source>
        <translation>Z ist oben</translation>
    </message>
    <message>
        <source>Smooth curves</source>
        <translation>Glatte Kurven</translation>
    </message>
    <message>
        <source>Follows the guides as smooth curves, puts more of the points where a strand bends, and lets a progressive render add points. Off, the points are evenly spaced on straight pieces of the guides.</source>
        <translation>Folgt den Guides als glatten Kurven, setzt mehr Punkte dorthin, wo sich eine Strähne biegt, und lässt progressives Rendern Punkte hinzufügen. Ausgeschaltet liegen die Punkte gleichmäßig auf geraden Stücken der Guides.</translation>
    </message>
    <message>
        <source>The way hair is combed along the skin, in the mesh&apos;s space. With Auto scalp or a tie, +Z is the way that the head faces. Zero leaves it uncombed.</source>
        <translation>Die Richtung, in die das Haar entlang der Haut gekämmt ist, in den Koordinaten des Meshes. Mit Auto-Kopfhaut oder einem Zopf ist +Z die Blickrichtung des Kopfes. Bei null bleibt es ungekämmt.</translation>
    </message>
    <message>
        <source>On a head that Auto scalp finds: how strongly hair is parted and swept to each side, off the face.</source>
        <translation>Wie stark das Haar gescheitelt und zu beiden Seiten aus dem Gesicht gestrichen wird, wenn „Auto-Kopfhaut“ einen Kopf erkennt.</translation>
    </message>
    <message>
        <source>Curl variation</source>
        <translation>Lockenvariation</translation>
    </message>
    <message>
        <source>How much ringlets differ in radius, pitch and length, loosen toward the root, split and fray.</source>
        <translation>Wie stark sich Locken in Radius, Steigung und Länge unterscheiden, zur Wurzel hin lockern, teilen und ausfransen.</translation>
    </message>
    <message>
        <source>Ringlet spacing</source>
        <translation>Lockenabstand</translation>
    </message>
    <message>
        <source>Moves curled clumps out of each other. At 1 they lie side by side, which gives curly hair its volume.</source>
        <translation>Schiebt gelockte Büschel auseinander. Bei 1 liegen sie nebeneinander, was lockigem Haar sein Volumen gibt.</translation>
    </message>
    <message>
        <source>Messiness</source>
        <translation>Unordnung</translation>
    </message>
    <message>
        <source>Takes the whole style from sleek (0) to slept-in (1). At 0.5 the frizz, the strays and the modifiers are as they are set.</source>
        <translation>Bringt die ganze Frisur von glatt (0) bis zerzaust (1). Bei 0,5 sind Frizz, Ausreißer und Modifikatoren wie eingestellt.</translation>
    </message>
    <message>
        <source>Hair grows where the skin faces this way, in the mesh&apos;s space. With Auto scalp or a tie, +Z is the way that the head faces.</source>
        <translation>Haar wächst, wo die Haut in diese Richtung zeigt, in den Koordinaten des Meshes. Mit Auto-Kopfhaut oder einem Zopf ist +Z die Blickrichtung des Kopfes.</translation>
    </message>
    <message>
        <source>Loads the strands from a file in place of growing them. From a mesh of hair cards, tubes or a shell, it traces them.</source>
        <translation>Lädt die Strähnen aus einer Datei, statt sie wachsen zu lassen. Aus einem Mesh mit Haarkarten, Röhren oder einer Hülle werden sie nachgezeichnet.</translation>
    </message>
    <message>
        <source>Mirror the file</source>
        <translation>Datei spiegeln</translation>
    </message>
    <message>
        <source>Swaps the left and the right of the file&apos;s strands.</source>
        <translation>Vertauscht links und rechts bei den Strähnen der Datei.</translation>
    </message>
    <message>
        <source>Use as guides</source>
        <translation>Als Guides</translation>
    </message>
    <message>
        <source>Grows a full groom on the mesh around the file&apos;s strands, with them as its guides.</source>
        <translation>Lässt um die Strähnen der Datei einen vollen Groom auf dem Mesh wachsen, dem sie als Guides dienen.</translation>
    </message>
    <message>
        <source>Strands from a file keep their own roots and shape. Turn on Use as guides to grow hair from them.</source>
        <translation>Strähnen aus einer Datei behalten ihre eigenen Wurzeln und ihre Form. Schalten Sie „Als Guides“ ein, um daraus Haar wachsen zu lassen.</translation>
    </message>
    <message>
        <source>The strand file decides the length and the flow.</source>
        <translation>Die Strähnendatei bestimmt Länge und Fall.</translation>
    </message>
    <message>
        <source>Needs a strand file.</source>
        <translation>Braucht eine Strähnendatei.</translation>
    </message>
    <message>
        <source>Needs Auto scalp, and hair that is not tied.</source>
        <translation>Braucht „Auto-Kopfhaut“ und offenes Haar.</translation>
    </message>
    <message>
        <source>Needs Ponytail or Braid.</source>
        <translation>Braucht „Pferdeschwanz“ oder „Zopf“.</translation>
    </message>
    <message>
        <source>Needs Curl radius or Wave above 0.</source>
        <translation>„Lockenradius“ oder „Wellen“ muss über 0 liegen.</translation>
    </message>
    <message>
        <source>Needs Curl radius and Curl frequency above 0.</source>
        <translation>Braucht Lockenradius und Lockenfrequenz über 0.</translation>
    </message>
    <message>
        <source>Needs curls, and from 1 to 2000 Clumps.</source>
        <translation>Braucht Locken und 1 bis 2000 Büschel.</translation>
    </message>
    <message>
        <source>Needs Clumps above 0.</source>
        <translation>„Büschel“ muss über 0 liegen.</translation>
    </message>
    <message>
        <source>Needs Sub-clumps above 0.</source>
        <translation>„Teilbüschel“ muss über 0 liegen.</translation>
    </message>
    <message>
        <source>Needs Frizz above 0.</source>
        <translation>„Frizz“ muss über 0 liegen.</translation>
    </message>
    <message>
        <source>Needs Strays above 0.</source>
        <translation>„Ausreißer“ muss über 0 liegen.</translation>
    </message>
    <message>
        <source>In stylised shading, the root tint and the tip tint replace this.</source>
        <translation>Bei stilisiertem Shading treten Wurzeltönung und Spitzentönung an diese Stelle.</translation>
    </message>
    <message>
        <source>Needs a strand file that is not used as guides.</source>
        <translation>Braucht eine Strähnendatei, die nicht als Guides dient.</translation>
    </message>
    <message>
        <source>Only for physical shading.</source>
        <translation>Nur für physikalisches Shading.</translation>
    </message>
    <message>
        <source>Only for stylised shading.</source>
        <translation>Nur für stilisiertes Shading.</translation>
    </message>
    <message>
        <source>Needs Level of detail set to Auto.</source>
        <translation>„Detailstufe“ muss auf „Auto“ stehen.</translation>
    </message>
    <message>
        <source>Needs a sky picture.</source>
        <translation>Braucht ein Himmelsbild.</translation>
    </message>
    <message>
        <source>Needs a reference picture.</source>
        <translation>Braucht ein Referenzbild.</translation>
    </message>
    <message>
        <source>Only for a spot.</source>
        <translation>Nur für einen Spot.</translation>
    </message>
    <message>
        <source>Bend</source>
        <translation>Biegung</translation>
    </message>
    <message>
        <source>Lifts strands off the skin, or turns their ends under or out.</source>
        <translation>Hebt Strähnen von der Haut ab oder dreht ihre Enden nach innen oder außen.</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Anhebung</translation>
    </message>
    <message>
        <source>How far strands arch off the skin. With a ramp that rises from 0, only their ends lift, as flyaways do.</source>
        <translation>Wie weit sich Strähnen von der Haut wölben. Mit einem Verlauf, der bei 0 beginnt, heben sich nur die Enden, wie bei fliegenden Haaren.</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Turns the ends out, or if negative under.</source>
        <translation>Dreht die Enden nach außen, oder wenn negativ nach innen.</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Schnitt</translation>
    </message>
    <message>
        <source>Shortens strands or clumps at random.</source>
        <translation>Kürzt Strähnen oder Büschel zufällig.</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>The most that a strand loses, as a share of its length. The ramp is read where it would end.</source>
        <translation>Das Meiste, was eine Strähne verliert, als Anteil ihrer Länge. Der Verlauf wird dort gelesen, wo sie enden würde.</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>Makes strands or clumps wander.</source>
        <translation>Lässt Strähnen oder Büschel abschweifen.</translation>
    </message>
    <message>
        <source>How far they wander.</source>
        <translation>Wie weit sie abschweifen.</translation>
    </message>
    <message>
        <source>Wavelength</source>
        <translation>Wellenlänge</translation>
    </message>
    <message>
        <source>The length of one swing. Long is loose; short is crinkled.</source>
        <translation>Die Länge eines Schwungs. Lang ist locker, kurz ist kraus.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Makes strands or clumps finer or coarser.</source>
        <translation>Macht Strähnen oder Büschel feiner oder gröber.</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>Faktor</translation>
    </message>
    <message>
        <source>Multiplies the width.</source>
        <translation>Multipliziert die Breite.</translation>
    </message>
    <message>
        <source>How much finer or coarser than that a strand may be, as a share.</source>
        <translation>Um welchen Anteil eine Strähne feiner oder gröber als das sein kann.</translation>
    </message>
    <message>
        <source>Needs Parting above 0.</source>
        <translation>„Scheitel“ muss über 0 liegen.</translation>
    </message>
    <message>
        <source>Needs Top sweep above 0.</source>
        <translation>„Deckhaar streichen“ muss über 0 liegen.</translation>
    </message>
    <message>
        <source>Needs Fringe above 0.</source>
        <translation>„Pony“ muss über 0 liegen.</translation>
    </message>
    <message>
        <source>Needs Hemline.</source>
        <translation>Braucht „Schnittlinie“.</translation>
    </message>
    <message>
        <source>Tie slack</source>
        <translation>Lockere Bindung</translation>
    </message>
    <message>
        <source>0 draws the hair tight over the scalp. More leaves it loose on the way to the tie, and gives a tail that arcs out and tapers.</source>
        <translation>0 zieht das Haar straff über die Kopfhaut. Mehr lässt es bis zum Bindepunkt locker und gibt einen Schweif, der im Bogen absteht und spitz zuläuft.</translation>
    </message>
    <message>
        <source>Classic tie</source>
        <translation>Alte Bindung</translation>
    </message>
    <message>
        <source>Ties the hair as projects before version 5 did: with no band and no wisps, in a looser plait, and with no other tie beside it.</source>
        <translation>Bindet das Haar wie Projekte vor Version 5: ohne Haargummi und lose Strähnchen, lockerer geflochten und ohne weitere Bindung daneben.</translation>
    </message>
    <message>
        <source>Natural flow</source>
        <translation>Natürlicher Fall</translation>
    </message>
    <message>
        <source>At 1, hair that is combed down streams out of a whorl at the crown, leaves the skin steeply on top and flat at the temples, and falls in layers. At 0 it is combed one way everywhere.</source>
        <translation>Bei 1 geht nach unten gekämmtes Haar von einem Wirbel am Oberkopf aus, verlässt die Haut oben steil und an den Schläfen flach und fällt in Lagen. Bei 0 ist es überall in eine Richtung gekämmt.</translation>
    </message>
    <message>
        <source>Parting offset</source>
        <translation>Scheitelversatz</translation>
    </message>
    <message>
        <source>Moves the automatic parting toward the head&apos;s own left (1) or right (-1). The hair then sweeps across the forehead to the other side.</source>
        <translation>Verschiebt den automatischen Scheitel zur linken (1) oder rechten (-1) Seite des Kopfes. Das Haar fällt dann über die Stirn zur anderen Seite.</translation>
    </message>
    <message>
        <source>Parting softness</source>
        <translation>Scheitelweichheit</translation>
    </message>
    <message>
        <source>0 makes every parting a ruled line. With more it wanders, roots arch out of it and some hairs cross it.</source>
        <translation>0 macht jeden Scheitel schnurgerade. Mit mehr verläuft er unregelmäßig, die Ansätze wölben sich heraus und einige Haare kreuzen ihn.</translation>
    </message>
    <message>
        <source>Face framing</source>
        <translation>Gesichtsumrahmung</translation>
    </message>
    <message>
        <source>0 sweeps parted hair back along the hairline. More lets it fall over the corners of the forehead and beside the cheeks.</source>
        <translation>0 streicht gescheiteltes Haar am Haaransatz entlang zurück. Mehr lässt es über die Stirnecken und neben die Wangen fallen.</translation>
    </message>
    <message>
        <source>Top sweep</source>
        <translation>Deckhaar streichen</translation>
    </message>
    <message>
        <source>How firmly the hair on top of the head is brushed one way, apart from the sides and the back.</source>
        <translation>Wie fest das Deckhaar in eine Richtung gebürstet wird, unabhängig von Seiten und Hinterkopf.</translation>
    </message>
    <message>
        <source>Top sweep angle</source>
        <translation>Deckhaarwinkel</translation>
    </message>
    <message>
        <source>0 brushes the top forward, 90 to the head&apos;s own left, -90 to its right and 180 back.</source>
        <translation>0 bürstet das Deckhaar nach vorn, 90 zur linken Seite des Kopfes, -90 zur rechten und 180 nach hinten.</translation>
    </message>
    <message>
        <source>Fringe</source>
        <translation>Pony</translation>
    </message>
    <message>
        <source>How far back on the head the fringe starts. 0 is no fringe, and 1 a heavy one from the top of the head.</source>
        <translation>Wie weit hinten am Kopf der Pony beginnt. 0 ist kein Pony, 1 ein voller vom Oberkopf an.</translation>
    </message>
    <message>
        <source>Fringe length</source>
        <translation>Ponylänge</translation>
    </message>
    <message>
        <source>Where the fringe is cut: 0 at the hairline, 1 at the brow.</source>
        <translation>Wo der Pony geschnitten wird: 0 am Haaransatz, 1 an den Brauen.</translation>
    </message>
    <message>
        <source>Hemline</source>
        <translation>Schnittlinie</translation>
    </message>
    <message>
        <source>Cuts the hair where it hangs below one height, as for a bob. Length is then the longest that a hair can be.</source>
        <translation>Schneidet das Haar, wo es unter eine Höhe hängt, wie bei einem Bob. „Länge“ ist dann die größte Länge eines Haars.</translation>
    </message>
    <message>
        <source>Hemline height</source>
        <translation>Höhe der Schnittlinie</translation>
    </message>
    <message>
        <source>1 is level with the brow, 0 with the chin, and -1 as far again below it, at about the collarbone.</source>
        <translation>1 liegt auf Höhe der Brauen, 0 am Kinn und -1 noch einmal so weit darunter, etwa am Schlüsselbein.</translation>
    </message>
    <message>
        <source>Layering</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>How much shorter the hair from the top of the head is cut, and the pieces that frame the face.</source>
        <translation>Wie viel kürzer das Deckhaar und die Strähnen um das Gesicht geschnitten werden.</translation>
    </message>
    <message>
        <source>Taper</source>
        <translation>Übergang</translation>
    </message>
    <message>
        <source>Leaves the top and the front long, and clips the sides and the back ever shorter toward the ears and the nape. 1 goes down to the skin.</source>
        <translation>Lässt Deckhaar und Front lang und schert Seiten und Hinterkopf zu Ohren und Nacken hin immer kürzer. 1 geht bis auf die Haut.</translation>
    </message>
    <message>
        <source>Round outline</source>
        <translation>Runde Kontur</translation>
    </message>
    <message>
        <source>Picks the hair outward and trims it to a ball, as for an afro.</source>
        <translation>Zupft das Haar nach außen und schneidet es kugelrund, wie bei einem Afro.</translation>
    </message>
    <message>
        <source>Only for a section that is not divided.</source>
        <translation>Nur für eine Partie, die nicht geteilt ist.</translation>
    </message>
    <message>
        <source>Braids, twists and locs in boxes start at the scalp.</source>
        <translation>Zöpfe, Twists und Locs in Kästchen beginnen an der Kopfhaut.</translation>
    </message>
    <message>
        <source>Hair that is woven from the scalp has no band.</source>
        <translation>Haar, das ab der Kopfhaut geflochten ist, hat kein Haargummi.</translation>
    </message>
    <message>
        <source>Needs Band.</source>
        <translation>Braucht „Haargummi“.</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>What the gathered hair does. A cornrow takes in hair all along its path on the scalp; a single one is a French braid.</source>
        <translation>Was das zusammengefasste Haar tut. Eine Cornrow nimmt auf ihrem ganzen Weg über die Kopfhaut Haar auf; eine einzelne ist ein französischer Zopf.</translation>
    </message>
    <message>
        <source>Tail</source>
        <translation>Schwanz</translation>
    </message>
    <message>
        <source>Bun</source>
        <translation>Dutt</translation>
    </message>
    <message>
        <source>Loc</source>
        <translation>Loc</translation>
    </message>
    <message>
        <source>Cornrow</source>
        <translation>Cornrow</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>The map of the hair that it gathers. With none, all the hair that is in no section and no fringe. Ties that have the same section share it.</source>
        <translation>Die Map des Haars, das zusammengefasst wird. Ohne Map alles Haar, das zu keiner Partie und keinem Pony gehört. Bindungen mit derselben Partie teilen sie sich.</translation>
    </message>
    <message>
        <source>Half up</source>
        <translation>Halboffen</translation>
    </message>
    <message>
        <source>Gathers only the hair above the temples, and leaves the rest down.</source>
        <translation>Fasst nur das Haar über den Schläfen zusammen und lässt den Rest offen.</translation>
    </message>
    <message>
        <source>Divide</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Divides the section into so many rows for cornrows, or boxes for any other style.</source>
        <translation>Teilt die Partie in so viele Reihen für Cornrows oder Kästchen für jeden anderen Stil.</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Dicke</translation>
    </message>
    <message>
        <source>At 1, the gathered hair is as thick as the area of its section makes it.</source>
        <translation>Bei 1 ist das zusammengefasste Haar so dick, wie es die Fläche seiner Partie ergibt.</translation>
    </message>
    <message>
        <source>Slack</source>
        <translation>Lockerheit</translation>
    </message>
    <message>
        <source>0 draws the hair tight over the scalp. More leaves it loose on the way to the tie.</source>
        <translation>0 zieht das Haar straff über die Kopfhaut. Mehr lässt es auf dem Weg zur Bindung locker.</translation>
    </message>
    <message>
        <source>Wisps</source>
        <translation>Lose Strähnchen</translation>
    </message>
    <message>
        <source>How many fine locks escape the tie at the temples and the nape.</source>
        <translation>Wie viele feine Strähnchen an den Schläfen und im Nacken aus der Bindung fallen.</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>Haargummi</translation>
    </message>
    <message>
        <source>Shows an elastic band around the hair. Of the exports, only cards have it.</source>
        <translation>Zeigt ein Haargummi um das Haar. Von den Exporten enthalten es nur Cards.</translation>
    </message>
    <message>
        <source>Band colour</source>
        <translation>Gummifarbe</translation>
    </message>
    <message>
        <source>The colour of the band.</source>
        <translation>Die Farbe des Haargummis.</translation>
    </message>
</context>
<context>
    <name>coif::FileActions</name>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Import &amp;Mesh…</source>
        <translation>&amp;Mesh importieren…</translation>
    </message>
    <message>
        <source>Import Mesh</source>
        <translation>Mesh importieren</translation>
    </message>
    <message>
        <source>Import S&amp;trands…</source>
        <translation>S&amp;trähnen importieren…</translation>
    </message>
    <message>
        <source>Import Strands</source>
        <translation>Strähnen importieren</translation>
    </message>
    <message>
        <source>Re&amp;place Mesh…</source>
        <translation>Mesh e&amp;rsetzen…</translation>
    </message>
    <message>
        <source>Replace Mesh</source>
        <translation>Mesh ersetzen</translation>
    </message>
    <message>
        <source>Re&amp;load Changed Files</source>
        <translation>Geänderte Dateien neu &amp;laden</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Ne&amp;w Scene</source>
        <translation>Neue Sz&amp;ene</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Die Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>Locate “%1”</source>
        <translation>„%1“ suchen</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Wird geöffnet</translation>
    </message>
    <message>
        <source>Opened %1</source>
        <translation>%1 geöffnet</translation>
    </message>
    <message>
        <source>Reading the mesh</source>
        <translation>Mesh wird gelesen</translation>
    </message>
    <message>
        <source>Reading the strands</source>
        <translation>Strähnen werden gelesen</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Nothing was saved, since another project was opened meanwhile.</source>
        <translation>Es wurde nichts gespeichert, da inzwischen ein anderes Projekt geöffnet wurde.</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Wird gespeichert</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Changed by Another Program</source>
        <translation>Von einem anderen Programm geändert</translation>
    </message>
    <message>
        <source>Another program has changed “%1” since you opened or saved it.

Keep Both saves your work beside it as “%2”. Replace discards the other program&apos;s changes.</source>
        <translation>Ein anderes Programm hat „%1“ geändert, seit Sie es geöffnet oder gespeichert haben.

„Beide behalten“ speichert Ihre Arbeit daneben als „%2“. „Ersetzen“ verwirft die Änderungen des anderen Programms.</translation>
    </message>
    <message>
        <source>Keep Both</source>
        <translation>Beide behalten</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>Liste leeren</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
</context>
<context>
    <name>coif::FileWatcher</name>
    <message>
        <source>Changed on disk: %1</source>
        <translation>Auf dem Datenträger geändert: %1</translation>
    </message>
</context>
<context>
    <name>coif::FrameGraph</name>
    <message>
        <source>Frame times</source>
        <translation>Frame-Zeiten</translation>
    </message>
</context>
<context>
    <name>coif::GroomActions</name>
    <message>
        <source>&amp;Unfreeze All Hair</source>
        <translation>Alles Haar auf&amp;tauen</translation>
    </message>
    <message>
        <source>Remove All Partings</source>
        <translation>Alle Scheitel entfernen</translation>
    </message>
    <message>
        <source>Remove All Flow Strokes and Whorls</source>
        <translation>Alle Fallstriche und Wirbel entfernen</translation>
    </message>
    <message>
        <source>New Map…</source>
        <translation>Neue Map…</translation>
    </message>
    <message>
        <source>New Map</source>
        <translation>Neue Map</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Maske</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>New Section…</source>
        <translation>Neue Partie…</translation>
    </message>
    <message>
        <source>New Section</source>
        <translation>Neue Partie</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Delete Map</source>
        <translation>Map löschen</translation>
    </message>
    <message>
        <source>&amp;Fill Map with Value</source>
        <translation>Map mit Wert &amp;füllen</translation>
    </message>
    <message>
        <source>&amp;Erase Whole Map</source>
        <translation>Ganze Map &amp;radieren</translation>
    </message>
    <message>
        <source>&amp;Invert Map</source>
        <translation>Map &amp;invertieren</translation>
    </message>
    <message>
        <source>Mirror Map from +X to −X</source>
        <translation>Map von +X nach −X spiegeln</translation>
    </message>
    <message>
        <source>Mirror Map from −X to +X</source>
        <translation>Map von −X nach +X spiegeln</translation>
    </message>
    <message>
        <source>Flip Map Across X</source>
        <translation>Map in X umklappen</translation>
    </message>
    <message>
        <source>C&amp;lear All Paint from Map</source>
        <translation>Ganze Bemalung der Map &amp;entfernen</translation>
    </message>
    <message>
        <source>Import Map…</source>
        <translation>Map importieren…</translation>
    </message>
    <message>
        <source>E&amp;xport Map…</source>
        <translation>Map exp&amp;ortieren…</translation>
    </message>
</context>
<context>
    <name>coif::GroomPanel</name>
    <message>
        <source>Ties</source>
        <translation>Bindungen</translation>
    </message>
    <message>
        <source>Pages of the groom</source>
        <translation>Seiten des Grooms</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Modifiers</source>
        <translation>Modifikatoren</translation>
    </message>
    <message>
        <source>Modifiers (solo)</source>
        <translation>Modifikatoren (solo)</translation>
    </message>
    <message>
        <source>Modifiers (%L1)</source>
        <translation>Modifikatoren (%L1)</translation>
    </message>
    <message>
        <source>Paint where hair grows</source>
        <translation>Malen, wo Haar wächst</translation>
    </message>
    <message>
        <source>Paint the map: %1</source>
        <translation>Map malen: %1</translation>
    </message>
    <message>
        <source>No hair grows here yet.
Click a preset to grow some.</source>
        <translation>Hier wächst noch kein Haar.
Klicken Sie dafür auf ein Preset.</translation>
    </message>
    <message>
        <source>Select a mesh, or drop one on the window, to grow hair on it.</source>
        <translation>Wählen Sie ein Mesh oder ziehen Sie eines ins Fenster, um Haar darauf wachsen zu lassen.</translation>
    </message>
    <message>
        <source>Auto: %L1</source>
        <translation>Auto: %L1</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message numerus="yes">
        <source>%Ln strand(s)</source>
        <translation>
            <numerusform>%Ln Strähne</numerusform>
            <numerusform>%Ln Strähnen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln guide(s), %L1 points, grown in %L2 ms</source>
        <translation>
            <numerusform>%Ln Guide, %L1 Punkte, erzeugt in %L2 ms</numerusform>
            <numerusform>%Ln Guides, %L1 Punkte, erzeugt in %L2 ms</numerusform>
        </translation>
    </message>
    <message>
        <source>This hair hides only about %1% of the skin that it grows on. For a full coat, raise Strands, Length or Root width.</source>
        <translation>Dieses Haar verdeckt nur etwa %1 % der Haut, auf der es wächst. Für ein dichtes Fell erhöhen Sie „Strähnen“, „Länge“ oder „Wurzelbreite“.</translation>
    </message>
</context>
<context>
    <name>coif::GuideActions</name>
    <message>
        <source>Select All Guides</source>
        <translation>Alle Guides auswählen</translation>
    </message>
    <message>
        <source>Select No Guides</source>
        <translation>Guide-Auswahl aufheben</translation>
    </message>
    <message>
        <source>Invert Selection</source>
        <translation>Auswahl umkehren</translation>
    </message>
    <message>
        <source>Select Section</source>
        <translation>Partie auswählen</translation>
    </message>
    <message>
        <source>Hide Selected Guides</source>
        <translation>Ausgewählte Guides ausblenden</translation>
    </message>
    <message>
        <source>Isolate Selected Guides</source>
        <translation>Ausgewählte Guides isolieren</translation>
    </message>
    <message>
        <source>Unhide All Guides</source>
        <translation>Alle Guides einblenden</translation>
    </message>
    <message>
        <source>Lock Selected Guides</source>
        <translation>Ausgewählte Guides sperren</translation>
    </message>
    <message>
        <source>Unlock Selected Guides</source>
        <translation>Ausgewählte Guides entsperren</translation>
    </message>
    <message>
        <source>Delete Selected Guides</source>
        <translation>Ausgewählte Guides löschen</translation>
    </message>
    <message>
        <source>Brushes reach all the hair again.</source>
        <translation>Pinsel erreichen wieder das ganze Haar.</translation>
    </message>
    <message>
        <source>Puts them and their strands out of sight, and out of the brushes&apos; reach.</source>
        <translation>Blendet sie mit ihren Strähnen aus; kein Pinsel erreicht sie.</translation>
    </message>
    <message>
        <source>Hides all the others.</source>
        <translation>Blendet alle anderen aus.</translation>
    </message>
    <message>
        <source>Protects them as the Freeze brush does.</source>
        <translation>Schützt sie wie der Pinsel „Einfrieren“.</translation>
    </message>
    <message>
        <source>%L1 selected</source>
        <translation>%L1 ausgewählt</translation>
    </message>
    <message>
        <source>%L1 hidden</source>
        <translation>%L1 ausgeblendet</translation>
    </message>
</context>
<context>
    <name>coif::HeatLegend</name>
    <message>
        <source>Overdraw scale</source>
        <translation>Overdraw-Skala</translation>
    </message>
    <message>
        <source>The strands over each pixel, before those that opaque hair hides are skipped.</source>
        <translation>Die Strähnen über jedem Pixel, bevor die von deckendem Haar verdeckten übersprungen werden.</translation>
    </message>
    <message>
        <source>%L1k+</source>
        <translation>%L1k+</translation>
    </message>
</context>
<context>
    <name>coif::ImportDialog</name>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Y (Maya, glTF)</source>
        <translation>Y (Maya, glTF)</translation>
    </message>
    <message>
        <source>Z (Blender, 3ds Max, Unreal)</source>
        <translation>Z (Blender, 3ds Max, Unreal)</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>File&apos;s unit</source>
        <translation>Dateieinheit</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation>Hochachse</translation>
    </message>
    <message>
        <source>%1 wide × %2 tall × %3 deep, in cm</source>
        <translation>%1 breit × %2 hoch × %3 tief, in cm</translation>
    </message>
    <message>
        <source>Replace the bust and its hair</source>
        <translation>Büste samt Haar ersetzen</translation>
    </message>
</context>
<context>
    <name>coif::JobButton</name>
    <message>
        <source>Cancelling…</source>
        <translation>Abbruch…</translation>
    </message>
    <message>
        <source>Cancel (%L1%)</source>
        <translation>Abbrechen (%L1 %)</translation>
    </message>
</context>
<context>
    <name>coif::KeyButton</name>
    <message>
        <source>Key %1</source>
        <translation>Keyframe für %1</translation>
    </message>
    <message>
        <source>Animate this: set a key at the playhead.</source>
        <translation>Animieren: Setzt einen Keyframe am Abspielkopf.</translation>
    </message>
    <message>
        <source>Delete the key at the playhead. Right-click to delete them all.</source>
        <translation>Löscht den Keyframe am Abspielkopf. Per Rechtsklick lassen sich alle löschen.</translation>
    </message>
    <message>
        <source>Set a key at the playhead. Editing the value sets one too.</source>
        <translation>Setzt einen Keyframe am Abspielkopf. Auch das Ändern des Werts setzt einen.</translation>
    </message>
    <message>
        <source>&amp;Set Key</source>
        <translation>Keyframe &amp;setzen</translation>
    </message>
    <message>
        <source>Delete &amp;All Keys</source>
        <translation>&amp;Alle Keyframes löschen</translation>
    </message>
</context>
<context>
    <name>coif::LampList</name>
    <message>
        <source>Remove the lamp</source>
        <translation>Lampe entfernen</translation>
    </message>
    <message>
        <source>Lamps</source>
        <translation>Lampen</translation>
    </message>
    <message>
        <source>A scene can have %1 lamps.</source>
        <translation>Eine Szene kann bis zu %1 Lampen haben.</translation>
    </message>
    <message>
        <source>Add point</source>
        <translation>+ Punktlicht</translation>
    </message>
    <message>
        <source>Add spot</source>
        <translation>+ Spot</translation>
    </message>
    <message>
        <source>Spot %L1</source>
        <translation>Spot %L1</translation>
    </message>
    <message>
        <source>Point %L1</source>
        <translation>Punkt %L1</translation>
    </message>
</context>
<context>
    <name>coif::LayersPanel</name>
    <message>
        <source>Add a layer</source>
        <translation>Ebene hinzufügen</translation>
    </message>
    <message>
        <source>Duplicate the layer, and hide the original</source>
        <translation>Ebene duplizieren und das Original ausblenden</translation>
    </message>
    <message>
        <source>Merge the layer into the one below</source>
        <translation>Ebene mit der darunter vereinen</translation>
    </message>
    <message>
        <source>Mirror the layer</source>
        <translation>Ebene spiegeln</translation>
    </message>
    <message>
        <source>Move the layer up</source>
        <translation>Ebene nach oben</translation>
    </message>
    <message>
        <source>Move the layer down</source>
        <translation>Ebene nach unten</translation>
    </message>
    <message>
        <source>Delete the layer and the work in it</source>
        <translation>Ebene samt Inhalt löschen</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>How much of the layer&apos;s combing shows.</source>
        <translation>Wie stark das in der Ebene Gekämmte wirkt.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Copy the Head&apos;s Left to Its Right</source>
        <translation>Linke Kopfseite auf die rechte kopieren</translation>
    </message>
    <message>
        <source>Copy the Head&apos;s Right to Its Left</source>
        <translation>Rechte Kopfseite auf die linke kopieren</translation>
    </message>
    <message>
        <source>Swap Left and Right</source>
        <translation>Links und rechts vertauschen</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Einblenden</translation>
    </message>
    <message>
        <source>Combing is kept in layers.
Your first stroke makes one.</source>
        <translation>Gekämmtes liegt in Ebenen.
Ihr erster Strich legt eine an.</translation>
    </message>
    <message>
        <source>Select a groom.</source>
        <translation>Wählen Sie einen Groom.</translation>
    </message>
</context>
<context>
    <name>coif::LivePage</name>
    <message>
        <source>Overdraw heat map</source>
        <translation>Overdraw-Heatmap</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>Hair passes</source>
        <translation>Haar-Passes</translation>
    </message>
    <message>
        <source>Strands drawn</source>
        <translation>Gez. Strähnen</translation>
    </message>
    <message>
        <source>Points drawn</source>
        <translation>Gez. Punkte</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Auflösung</translation>
    </message>
    <message>
        <source>GPU memory</source>
        <translation>GPU-Speicher</translation>
    </message>
    <message>
        <source>Milliseconds for each frame that the viewport drew in motion. The dashed line is the budget.</source>
        <translation>Millisekunden für jeden Frame, den der Viewport in Bewegung gezeichnet hat. Die gestrichelte Linie ist das Budget.</translation>
    </message>
    <message>
        <source>Strands over a pixel</source>
        <translation>Strähnen pro Pixel</translation>
    </message>
    <message>
        <source>This device has no GPU timestamps, so its frames cannot be timed.</source>
        <translation>Dieses Gerät hat keine GPU-Zeitstempel, daher lassen sich seine Frames nicht messen.</translation>
    </message>
    <message>
        <source>Orbit or play to see what frames cost. A still viewport draws none.</source>
        <translation>Drehen Sie die Ansicht oder spielen Sie ab, um zu sehen, was Frames kosten. Ein ruhender Viewport zeichnet keine.</translation>
    </message>
    <message>
        <source>This device times only whole frames of the viewport. Measure gives the passes.</source>
        <translation>Dieses Gerät misst im Viewport nur ganze Frames. „Messen“ liefert die Passes.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1 %</translation>
    </message>
</context>
<context>
    <name>coif::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>A&amp;nimation</source>
        <translation>A&amp;nimation</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>&amp;Fenster</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Hi&amp;lfe</translation>
    </message>
    <message>
        <source>Viewport</source>
        <translation>Viewport</translation>
    </message>
    <message>
        <source>The arrow keys orbit, and with Shift pan. Plus and minus zoom.</source>
        <translation>Die Pfeiltasten drehen die Ansicht und verschieben sie mit Umschalt. Plus und Minus zoomen.</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Presets</translation>
    </message>
    <message>
        <source>Groom</source>
        <translation>Groom</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Aufnahme</translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation>Benchmark</translation>
    </message>
    <message>
        <source>&amp;Find Setting</source>
        <translation>Einstellung &amp;suchen</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Close the console</source>
        <translation>Konsole schließen</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>Konsole</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts…</source>
        <translation>&amp;Tastenkürzel…</translation>
    </message>
    <message>
        <source>Prefere&amp;nces…</source>
        <translation>V&amp;oreinstellungen…</translation>
    </message>
    <message>
        <source>Search &amp;Commands…</source>
        <translation>&amp;Befehle suchen…</translation>
    </message>
    <message>
        <source>Finds any command, setting or preset by name.</source>
        <translation>Findet jeden Befehl, jede Einstellung und jedes Preset am Namen.</translation>
    </message>
    <message>
        <source>&amp;Start Screen</source>
        <translation>&amp;Startbildschirm</translation>
    </message>
    <message>
        <source>&amp;About Coif</source>
        <translation>Über &amp;Coif</translation>
    </message>
    <message>
        <source>About Coif</source>
        <translation>Über Coif</translation>
    </message>
    <message>
        <source>Coif %1, an editor for hair and fur.
It draws on %2, with %3 and Qt %4.</source>
        <translation>Coif %1, ein Editor für Haar und Fell.
Es zeichnet auf %2, mit %3 und Qt %4.
Die deutsche Übersetzung ist maschinell erstellt.</translation>
    </message>
    <message>
        <source>This has not finished: %1</source>
        <translation>Dieser Vorgang ist noch nicht abgeschlossen: %1</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>Trotzdem beenden</translation>
    </message>
</context>
<context>
    <name>coif::MapFileDialog</name>
    <message>
        <source>Import Map</source>
        <translation>Map importieren</translation>
    </message>
    <message>
        <source>Export Map</source>
        <translation>Map exportieren</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grau</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Map</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>White stands for</source>
        <translation>Weiß steht für</translation>
    </message>
    <message>
        <source>Subdivide where the paint is finer than the mesh</source>
        <translation>Unterteilen, wo die Bemalung feiner ist als das Mesh</translation>
    </message>
    <message>
        <source>Width and height</source>
        <translation>Breite und Höhe</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export läuft</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 exportiert</translation>
    </message>
</context>
<context>
    <name>coif::MapLegend</name>
    <message>
        <source>Map legend</source>
        <translation>Legende der Map</translation>
    </message>
    <message>
        <source>The colours of the map on the skin, and its value under the pointer.</source>
        <translation>Die Farben der Map auf der Haut und ihr Wert unter dem Zeiger.</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1 %</translation>
    </message>
</context>
<context>
    <name>coif::MeasurePage</name>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1: %2 → %3</translation>
    </message>
    <message>
        <source>Measure cards too</source>
        <translation>Auch Cards messen</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Measure each modifier</source>
        <translation>Jeden Modifikator messen</translation>
    </message>
    <message>
        <source>Fit to Budget</source>
        <translation>Ans Budget anpassen</translation>
    </message>
    <message>
        <source>Close-up, medium and far</source>
        <translation>Nah, mittel und fern</translation>
    </message>
    <message>
        <source>Close-up, medium and far look from the viewport&apos;s side. The hair spans 200%, 60% and 10% of the picture&apos;s height.</source>
        <translation>Nah, mittel und fern blicken aus der Richtung des Viewports. Das Haar nimmt 200 %, 60 % und 10 % der Bildhöhe ein.</translation>
    </message>
    <message>
        <source>Hair cards in place of the strands, with the triangles of the export dialog.</source>
        <translation>Hair Cards statt der Strähnen, mit der Dreieckszahl aus dem Exportdialog.</translation>
    </message>
    <message>
        <source>The time that switching it off saves. Below 0, the hair costs more without it, as when clumps hide strands.</source>
        <translation>Die Zeit, die das Ausschalten spart. Unter 0 kostet das Haar ohne ihn mehr, etwa wenn Büschel Strähnen verdecken.</translation>
    </message>
    <message>
        <source>Measures its way to the strands, segments and level of detail that meet the budget in every shot and change the picture least. One undo takes it back.</source>
        <translation>Ermittelt durch Messungen die Strähnen, Segmente und Detailstufe, die das Budget in jedem Shot einhalten und das Bild am wenigsten ändern. Einmal „Rückgängig“ nimmt es zurück.</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Shots</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>Rasteriser</source>
        <translation>Rasterizer</translation>
    </message>
    <message>
        <source>This device has no GPU timestamps, so it cannot be measured.</source>
        <translation>Dieses Gerät hat keine GPU-Zeitstempel und lässt sich daher nicht messen.</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>Messung läuft</translation>
    </message>
    <message>
        <source>Fitting to the budget</source>
        <translation>Anpassung ans Budget</translation>
    </message>
    <message>
        <source>At %1 it is within the budget, so nothing was changed.</source>
        <translation>Mit %1 ist das Budget eingehalten, daher wurde nichts geändert.</translation>
    </message>
    <message>
        <source>From %1 to %2, with a likeness of %L3 dB.</source>
        <translation>Von %1 auf %2, bei einer Ähnlichkeit von %L3 dB.</translation>
    </message>
    <message>
        <source>Other grooms changed: %L1</source>
        <translation>Weitere geänderte Grooms: %L1</translation>
    </message>
</context>
<context>
    <name>coif::MeshImportDialog</name>
    <message>
        <source>Import Mesh</source>
        <translation>Mesh importieren</translation>
    </message>
    <message>
        <source>Fit to head size</source>
        <translation>Auf Kopfgröße bringen</translation>
    </message>
    <message>
        <source>Scales the mesh so that its head is an adult&apos;s, which the hair presets are made for.</source>
        <translation>Skaliert das Mesh auf die Kopfgröße eines Erwachsenen, für die die Haar-Presets gemacht sind.</translation>
    </message>
    <message>
        <source>Scales the mesh to its size in the real world, such as an animal&apos;s length from nose to tail.</source>
        <translation>Skaliert das Mesh auf seine wirkliche Größe, etwa die Länge eines Tiers von der Nase bis zum Schwanz.</translation>
    </message>
    <message>
        <source>Longest side</source>
        <translation>Längste Seite</translation>
    </message>
    <message>
        <source>That is an unlikely size for a character. Type its real longest side.</source>
        <translation>Diese Größe ist für eine Figur unwahrscheinlich. Geben Sie ihre echte längste Seite ein.</translation>
    </message>
    <message>
        <source>%L1 m, as the file declares</source>
        <translation>%L1 m, wie die Datei angibt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln joint(s)</source>
        <translation>
            <numerusform>%Ln Joint</numerusform>
            <numerusform>%Ln Joints</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln clip(s)</source>
        <translation>
            <numerusform>%Ln Clip</numerusform>
            <numerusform>%Ln Clips</numerusform>
        </translation>
    </message>
    <message>
        <source>Rig</source>
        <translation>Rig</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>All Parts</source>
        <translation>Alle Teile</translation>
    </message>
    <message>
        <source>No Parts</source>
        <translation>Keine Teile</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>Noch keines</translation>
    </message>
    <message>
        <source>Grow</source>
        <translation>Haar</translation>
    </message>
    <message>
        <source>Replace Mesh</source>
        <translation>Mesh ersetzen</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Grow as hair on “%1”</source>
        <translation>Als Haar auf „%1“ wachsen lassen</translation>
    </message>
    <message>
        <source>Traces hair cards, tubes or a shell, and grows a groom in their shape.</source>
        <translation>Zeichnet Haarkarten, Röhren oder eine Hülle nach und lässt einen Groom in ihrer Form wachsen.</translation>
    </message>
    <message>
        <source>The mesh does not lie on that head&apos;s skin in any usual unit.</source>
        <translation>Das Mesh liegt in keiner üblichen Einheit auf der Haut dieses Kopfes.</translation>
    </message>
    <message>
        <source>Replace the hair that it has</source>
        <translation>Vorhandenes Haar ersetzen</translation>
    </message>
    <message>
        <source>Keep at least one part.</source>
        <translation>Behalten Sie mindestens ein Teil.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln triangle(s)</source>
        <translation>
            <numerusform>%Ln Dreieck</numerusform>
            <numerusform>%Ln Dreiecke</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>An animal, %1</source>
        <translation>Ein Tier, %1</translation>
    </message>
    <message>
        <source>A head, %1</source>
        <translation>Ein Kopf, %1</translation>
    </message>
    <message>
        <source>A character, %1</source>
        <translation>Eine Figur, %1</translation>
    </message>
    <message>
        <source>%1, no head found</source>
        <translation>%1, kein Kopf erkannt</translation>
    </message>
    <message>
        <source>Reading the mesh</source>
        <translation>Mesh wird gelesen</translation>
    </message>
    <message>
        <source>To play a clip, choose it at the right end of the timeline.</source>
        <translation>Um einen Clip abzuspielen, wählen Sie ihn am rechten Ende der Zeitleiste.</translation>
    </message>
</context>
<context>
    <name>coif::MessageArea</name>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>Drawing has stopped</source>
        <translation>Das Zeichnen wurde angehalten</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>The viewport cannot draw: %1
Your work is unharmed and can be saved.</source>
        <translation>Der Viewport kann nicht zeichnen: %1
Ihre Arbeit ist unversehrt und lässt sich speichern.</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Suchen…</translation>
    </message>
</context>
<context>
    <name>coif::ModifierFieldForm</name>
    <message>
        <source>Where it acts</source>
        <translation>Wo er wirkt</translation>
    </message>
    <message>
        <source>Needs Mask noise above 0.</source>
        <translation>Braucht Maskenrauschen über 0.</translation>
    </message>
</context>
<context>
    <name>coif::ModifierList</name>
    <message>
        <source>Modifiers</source>
        <translation>Modifikatoren</translation>
    </message>
    <message>
        <source>Drag or Ctrl+Up and Down reorders  ·  Double-click renames  ·  Space switches off  ·  S for solo</source>
        <translation>Ziehen oder Strg+Auf und Ab ordnet um  ·  Doppelklick benennt um  ·  Leertaste schaltet aus  ·  S für Solo</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>Solo</translation>
    </message>
    <message>
        <source>Switched off</source>
        <translation>Ausgeschaltet</translation>
    </message>
    <message>
        <source>Hidden while another modifier is solo</source>
        <translation>Ausgeblendet, solange ein anderer Modifikator solo ist</translation>
    </message>
    <message>
        <source>Solo: shows it without the other modifiers</source>
        <translation>Solo: zeigt ihn ohne die anderen Modifikatoren</translation>
    </message>
    <message>
        <source>Switches it on or off</source>
        <translation>Schaltet ihn ein oder aus</translation>
    </message>
</context>
<context>
    <name>coif::ModifierPanel</name>
    <message>
        <source>Modifiers add clumps, noise, curls and colour to the hair that the settings grow. They apply from the top down.</source>
        <translation>Modifikatoren fügen dem Haar, das die Einstellungen wachsen lassen, Büschel, Rauschen, Locken und Farbe hinzu. Sie wirken von oben nach unten.</translation>
    </message>
    <message>
        <source>Modifier</source>
        <translation>Modifikator</translation>
    </message>
    <message>
        <source>Show Modifiers</source>
        <translation>Modifikatoren anzeigen</translation>
    </message>
    <message>
        <source>Modifier On</source>
        <translation>Modifikator ein</translation>
    </message>
    <message>
        <source>Solo Modifier</source>
        <translation>Modifikator solo</translation>
    </message>
    <message>
        <source>End Solo</source>
        <translation>Solo beenden</translation>
    </message>
    <message>
        <source>Move Modifier Up</source>
        <translation>Modifikator nach oben</translation>
    </message>
    <message>
        <source>Move Modifier Down</source>
        <translation>Modifikator nach unten</translation>
    </message>
    <message>
        <source>Rename Modifier</source>
        <translation>Modifikator umbenennen</translation>
    </message>
    <message>
        <source>Duplicate Modifier</source>
        <translation>Modifikator duplizieren</translation>
    </message>
    <message>
        <source>Delete Modifier</source>
        <translation>Modifikator löschen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add a modifier</source>
        <translation>Einen Modifikator hinzufügen</translation>
    </message>
    <message>
        <source>A groom holds at most %1 modifiers.</source>
        <translation>Ein Groom fasst höchstens %1 Modifikatoren.</translation>
    </message>
    <message>
        <source>Paint the mask</source>
        <translation>Maske malen</translation>
    </message>
    <message>
        <source>New Map</source>
        <translation>Neue Map</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>%1 mask</source>
        <translation>Maske für %1</translation>
    </message>
    <message>
        <source>This modifier is switched off.</source>
        <translation>Dieser Modifikator ist ausgeschaltet.</translation>
    </message>
    <message>
        <source>This modifier is hidden while another is solo.</source>
        <translation>Dieser Modifikator ist ausgeblendet, solange ein anderer solo ist.</translation>
    </message>
</context>
<context>
    <name>coif::NumberField</name>
    <message>
        <source>Drag sideways to change it, with Shift finely  ·  Click to type  ·  Up and Down step</source>
        <translation>Seitlich ziehen ändert, mit Umschalt fein  ·  Klicken zum Eingeben  ·  Auf und Ab ändern schrittweise</translation>
    </message>
</context>
<context>
    <name>coif::OptionsBar</name>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>What to paint. It multiplies the setting, so 1 changes nothing.</source>
        <translation>Der zu malende Wert. Er multipliziert die Einstellung, 1 ändert also nichts.</translation>
    </message>
    <message>
        <source>What to paint.</source>
        <translation>Der zu malende Wert.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>%1 paints where hair grows</source>
        <translation>%1 malt, wo Haar wächst</translation>
    </message>
    <message>
        <source>%1 combs it</source>
        <translation>%1 kämmt es</translation>
    </message>
    <message>
        <source>%1 parts it</source>
        <translation>%1 scheitelt es</translation>
    </message>
    <message>
        <source>Fill, invert, mirror, import or export the map</source>
        <translation>Map füllen, invertieren, spiegeln, importieren oder exportieren</translation>
    </message>
    <message>
        <source>On screen, so zoom in for finer work. Ctrl + right-drag with a brush changes it too.</source>
        <translation>Auf dem Bildschirm gemessen; zoomen Sie für feinere Arbeit heran. Auch Strg + rechts ziehen mit einem Pinsel ändert ihn.</translation>
    </message>
    <message>
        <source>How much one stroke does.</source>
        <translation>Wie viel ein Strich bewirkt.</translation>
    </message>
    <message>
        <source>Falloff</source>
        <translation>Abfall</translation>
    </message>
    <message>
        <source>The share of the radius over which the brush fades out.</source>
        <translation>Der Anteil des Radius, über den der Pinsel ausläuft.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>The width of the line of roots.</source>
        <translation>Die Breite der Wurzellinie.</translation>
    </message>
    <message>
        <source>Feather</source>
        <translation>Fransen</translation>
    </message>
    <message>
        <source>Strands end at random up to this far short of the line. 0 is a blunt cut.</source>
        <translation>Strähnen enden zufällig bis zu so weit vor der Linie. 0 ist ein stumpfer Schnitt.</translation>
    </message>
    <message>
        <source>Brushes keep to the selected guides, and leave hidden ones alone.</source>
        <translation>Pinsel wirken nur auf die ausgewählten Guides und nie auf ausgeblendete.</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Map</translation>
    </message>
    <message>
        <source>The map to paint. Density says where hair grows, Dye colours it, and the others vary a setting or mask a modifier.</source>
        <translation>Die zu malende Map. „Dichte“ bestimmt, wo Haar wächst, „Färbung“ färbt es; die anderen variieren eine Einstellung oder maskieren einen Modifikator.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>The colour that the painted hair takes.</source>
        <translation>Die Farbe, die das bemalte Haar annimmt.</translation>
    </message>
    <message>
        <source>No section</source>
        <translation>Keine Partie</translation>
    </message>
    <message>
        <source>New Section…</source>
        <translation>Neue Partie…</translation>
    </message>
</context>
<context>
    <name>coif::Outliner</name>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Umbenennen</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Outliner</source>
        <translation>Outliner</translation>
    </message>
    <message>
        <source>Double-click renames  ·  The eye hides  ·  Right-click for more</source>
        <translation>Doppelklick benennt um  ·  Das Auge blendet aus  ·  Rechtsklick für mehr</translation>
    </message>
    <message>
        <source>&amp;Copy Hair To</source>
        <translation>Haar &amp;kopieren nach</translation>
    </message>
    <message>
        <source>&amp;Move Hair To</source>
        <translation>Haar &amp;verschieben nach</translation>
    </message>
    <message>
        <source>Duplic&amp;ate Groom</source>
        <translation>Groom &amp;duplizieren</translation>
    </message>
    <message>
        <source>Mirror &amp;Groom</source>
        <translation>&amp;Groom spiegeln</translation>
    </message>
    <message>
        <source>S&amp;olo Groom</source>
        <translation>Groom s&amp;olo</translation>
    </message>
    <message>
        <source>The viewport draws only the selected groom. Captures and exports are not affected.</source>
        <translation>Der Viewport zeichnet nur den ausgewählten Groom. Aufnahmen und Exporte bleiben unberührt.</translation>
    </message>
    <message>
        <source>The scene has no other mesh</source>
        <translation>Die Szene hat kein anderes Mesh</translation>
    </message>
    <message>
        <source>Parts and materials</source>
        <translation>Teile und Materialien</translation>
    </message>
    <message>
        <source>A part</source>
        <translation>Ein Teil</translation>
    </message>
    <message>
        <source>A material</source>
        <translation>Ein Material</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Einblenden</translation>
    </message>
</context>
<context>
    <name>coif::PathField</name>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
</context>
<context>
    <name>coif::PickerSource</name>
    <message>
        <source>Preparing the mesh</source>
        <translation>Mesh wird vorbereitet</translation>
    </message>
</context>
<context>
    <name>coif::PreferencesDialog</name>
    <message>
        <source>The middle button, or Alt + left, orbits; add Shift to pan or Ctrl to zoom. The number pad turns the view.</source>
        <translation>Die mittlere Taste oder Alt + links dreht die Ansicht; mit Umschalt wird verschoben, mit Strg gezoomt. Der Ziffernblock dreht sie ebenfalls.</translation>
    </message>
    <message>
        <source>With Alt, the left button orbits, the middle one pans and the right one zooms.</source>
        <translation>Mit Alt dreht die linke Taste die Ansicht, die mittlere verschiebt sie und die rechte zoomt.</translation>
    </message>
    <message>
        <source>The left button orbits wherever no tool takes it, and the right one pans. Blender&apos;s and Maya&apos;s buttons work too.</source>
        <translation>Die linke Taste dreht die Ansicht, wo kein Werkzeug sie braucht, und die rechte verschiebt sie. Die Tasten von Blender und Maya gehen auch.</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Voreinstellungen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Show the start screen when Coif opens</source>
        <translation>Startbildschirm beim Öffnen von Coif zeigen</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>%1 (no font is installed)</source>
        <translation>%1 (keine Schrift installiert)</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>It changes when Coif next starts.</source>
        <translation>Sie ändert sich beim nächsten Start von Coif.</translation>
    </message>
    <message>
        <source>Navigation</source>
        <translation>Navigation</translation>
    </message>
</context>
<context>
    <name>coif::Preset</name>
    <message>
        <source>Afro</source>
        <translation>Afro</translation>
    </message>
    <message>
        <source>A full, round crown of tight coils.</source>
        <translation>Eine volle, runde Krone aus engen Locken.</translation>
    </message>
    <message>
        <source>Beach waves</source>
        <translation>Beach Waves</translation>
    </message>
    <message>
        <source>Loose waves, bleached by the sun toward the tips.</source>
        <translation>Lockere Wellen, zu den Spitzen hin von der Sonne gebleicht.</translation>
    </message>
    <message>
        <source>Beard</source>
        <translation>Bart</translation>
    </message>
    <message>
        <source>A full, short beard with a moustache.</source>
        <translation>Ein kurzer Vollbart mit Schnurrbart.</translation>
    </message>
    <message>
        <source>Blond, dark roots</source>
        <translation>Blond mit Ansatz</translation>
    </message>
    <message>
        <source>Blond that has grown out.</source>
        <translation>Herausgewachsenes Blond mit dunklem Ansatz.</translation>
    </message>
    <message>
        <source>Bob with a fringe</source>
        <translation>Bob mit Pony</translation>
    </message>
    <message>
        <source>Braid</source>
        <translation>Zopf</translation>
    </message>
    <message>
        <source>Combed back into one three-strand plait.</source>
        <translation>Zurückgekämmt und zu einem dreisträngigen Zopf geflochten.</translation>
    </message>
    <message>
        <source>Buzz cut</source>
        <translation>Buzzcut</translation>
    </message>
    <message>
        <source>Clipped to 14 mm.</source>
        <translation>Auf 14 mm geschoren.</translation>
    </message>
    <message>
        <source>Cat coat</source>
        <translation>Katzenfell</translation>
    </message>
    <message>
        <source>A soft grey coat.</source>
        <translation>Ein weiches graues Fell.</translation>
    </message>
    <message>
        <source>Centre parting</source>
        <translation>Mittelscheitel</translation>
    </message>
    <message>
        <source>Copper</source>
        <translation>Kupfer</translation>
    </message>
    <message>
        <source>Double coat</source>
        <translation>Doppelfell</translation>
    </message>
    <message>
        <source>A pale, woolly undercoat with long, dark guard hairs.</source>
        <translation>Helle, weiche Unterwolle mit langem, dunklem Deckhaar.</translation>
    </message>
    <message>
        <source>Eyebrows</source>
        <translation>Augenbrauen</translation>
    </message>
    <message>
        <source>Fluffy tail</source>
        <translation>Buschiger Schweif</translation>
    </message>
    <message>
        <source>Long red fur with white tips.</source>
        <translation>Langes rotes Fell mit weißen Spitzen.</translation>
    </message>
    <message>
        <source>Fox coat</source>
        <translation>Fuchsfell</translation>
    </message>
    <message>
        <source>A red coat with pale tips.</source>
        <translation>Ein rotes Fell mit hellen Spitzen.</translation>
    </message>
    <message>
        <source>Long fur</source>
        <translation>Langes Fell</translation>
    </message>
    <message>
        <source>Fluffy, clumped and simulated.</source>
        <translation>Flauschig, büschelig und simuliert.</translation>
    </message>
    <message>
        <source>Short fur</source>
        <translation>Kurzes Fell</translation>
    </message>
    <message>
        <source>A dense pelt.</source>
        <translation>Ein dichter Pelz.</translation>
    </message>
    <message>
        <source>Glossy black</source>
        <translation>Glanzschwarz</translation>
    </message>
    <message>
        <source>Curly</source>
        <translation>Lockig</translation>
    </message>
    <message>
        <source>Springy ringlets, near black.</source>
        <translation>Federnde Ringellocken, fast schwarz.</translation>
    </message>
    <message>
        <source>Ponytail</source>
        <translation>Pferdeschwanz</translation>
    </message>
    <message>
        <source>Combed back and tied.</source>
        <translation>Zurückgekämmt und gebunden.</translation>
    </message>
    <message>
        <source>Crew cut</source>
        <translation>Kurzhaar</translation>
    </message>
    <message>
        <source>Short on top, clipped at the sides.</source>
        <translation>Oben kurz, an den Seiten geschoren.</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Glatt</translation>
    </message>
    <message>
        <source>Long, dark brown and lightly clumped.</source>
        <translation>Lang, dunkelbraun und leicht gebündelt.</translation>
    </message>
    <message>
        <source>Wavy</source>
        <translation>Wellig</translation>
    </message>
    <message>
        <source>Clumped waves, mid brown with some red.</source>
        <translation>Gebündelte Wellen, mittelbraun mit etwas Rot.</translation>
    </message>
    <message>
        <source>Pastel pink</source>
        <translation>Pastellrosa</translation>
    </message>
    <message>
        <source>Agouti</source>
        <translation>Agouti</translation>
    </message>
    <message>
        <source>Each hair has a pale band and a dark tip, as in a wolf or a rabbit.</source>
        <translation>Jedes Haar hat ein helles Band und eine dunkle Spitze, wie bei Wolf oder Kaninchen.</translation>
    </message>
    <message>
        <source>Ash blond</source>
        <translation>Aschblond</translation>
    </message>
    <message>
        <source>Cool blond, with no gold in it.</source>
        <translation>Kühles Blond ohne Goldton.</translation>
    </message>
    <message>
        <source>Auburn</source>
        <translation>Rotbraun</translation>
    </message>
    <message>
        <source>Dark red-brown.</source>
        <translation>Dunkles Rotbraun.</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>A soft, natural black.</source>
        <translation>Ein weiches, natürliches Schwarz.</translation>
    </message>
    <message>
        <source>Chestnut</source>
        <translation>Kastanie</translation>
    </message>
    <message>
        <source>Mid brown with a red glow.</source>
        <translation>Mittelbraun mit rotem Schimmer.</translation>
    </message>
    <message>
        <source>Bright copper.</source>
        <translation>Leuchtendes Kupferrot.</translation>
    </message>
    <message>
        <source>Dark brown</source>
        <translation>Dunkelbraun</translation>
    </message>
    <message>
        <source>Deep brown, warm where the light comes through.</source>
        <translation>Tiefes Braun, warm, wo das Licht durchscheint.</translation>
    </message>
    <message>
        <source>Black with a hard shine.</source>
        <translation>Schwarz mit hartem Glanz.</translation>
    </message>
    <message>
        <source>Golden blond</source>
        <translation>Goldblond</translation>
    </message>
    <message>
        <source>Warm blond, paler toward the tips.</source>
        <translation>Warmes Blond, zu den Spitzen heller.</translation>
    </message>
    <message>
        <source>Highlights</source>
        <translation>Strähnchen</translation>
    </message>
    <message>
        <source>Brown, with blond highlights and darker lowlights.</source>
        <translation>Braun, mit blonden und dunkleren Strähnchen.</translation>
    </message>
    <message>
        <source>Light brown</source>
        <translation>Hellbraun</translation>
    </message>
    <message>
        <source>Between brown and blond, paler toward the tips.</source>
        <translation>Zwischen Braun und Blond, zu den Spitzen heller.</translation>
    </message>
    <message>
        <source>Ombré</source>
        <translation>Ombré</translation>
    </message>
    <message>
        <source>Dark at the roots, and honey at the ends.</source>
        <translation>Dunkel am Ansatz und honigfarben an den Enden.</translation>
    </message>
    <message>
        <source>Bleached, then dyed pink.</source>
        <translation>Blondiert, dann rosa gefärbt.</translation>
    </message>
    <message>
        <source>Platinum</source>
        <translation>Platinblond</translation>
    </message>
    <message>
        <source>The palest blond.</source>
        <translation>Das hellste Blond.</translation>
    </message>
    <message>
        <source>Salt and pepper</source>
        <translation>Graumeliert</translation>
    </message>
    <message>
        <source>Dark hair, of which nearly half has turned white.</source>
        <translation>Dunkles Haar, von dem fast die Hälfte weiß geworden ist.</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Hair that has lost all its pigment.</source>
        <translation>Haar, das alles Pigment verloren hat.</translation>
    </message>
    <message>
        <source>Beard stubble</source>
        <translation>Dreitagebart</translation>
    </message>
    <message>
        <source>Three days without a shave.</source>
        <translation>Drei Tage ohne Rasur.</translation>
    </message>
    <message>
        <source>A pair of brows that fit the face.</source>
        <translation>Ein Paar Brauen, die zum Gesicht passen.</translation>
    </message>
    <message>
        <source>Lashes</source>
        <translation>Wimpern</translation>
    </message>
    <message>
        <source>Upper and lower lashes that find the eyelids.</source>
        <translation>Obere und untere Wimpern, die die Lider finden.</translation>
    </message>
    <message>
        <source>Moustache</source>
        <translation>Schnurrbart</translation>
    </message>
    <message>
        <source>A moustache that clears the mouth.</source>
        <translation>Ein Schnurrbart, der den Mund frei lässt.</translation>
    </message>
    <message>
        <source>Peach fuzz</source>
        <translation>Flaum</translation>
    </message>
    <message>
        <source>The fine, pale down of the face and neck.</source>
        <translation>Der feine, helle Flaum an Gesicht und Hals.</translation>
    </message>
    <message>
        <source>Whiskers</source>
        <translation>Tasthaare</translation>
    </message>
    <message>
        <source>Long, stiff hairs on either side of the muzzle.</source>
        <translation>Lange, steife Haare zu beiden Seiten der Schnauze.</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Bär</translation>
    </message>
    <message>
        <source>A deep, shaggy brown coat with pale tips.</source>
        <translation>Ein tiefes, zottiges braunes Fell mit hellen Spitzen.</translation>
    </message>
    <message>
        <source>A short, soft grey coat with ticked hairs.</source>
        <translation>Ein kurzes, weiches graues Fell mit gebänderten Haaren.</translation>
    </message>
    <message>
        <source>A red coat, white beneath, with black socks and a bushy tail.</source>
        <translation>Ein rotes Fell, unten weiß, mit schwarzen Läufen und buschigem Schwanz.</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>Pferd</translation>
    </message>
    <message>
        <source>A sleek bay coat, with a black mane and tail.</source>
        <translation>Ein glattes braunes Fell mit schwarzer Mähne und schwarzem Schweif.</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>Schaf</translation>
    </message>
    <message>
        <source>A thick, crimped fleece, with a short face and legs.</source>
        <translation>Ein dichtes, gekräuseltes Vlies, kurz an Gesicht und Beinen.</translation>
    </message>
    <message>
        <source>Wolf</source>
        <translation>Wolf</translation>
    </message>
    <message>
        <source>A grey double coat with banded guard hairs, a ruff and a dark saddle.</source>
        <translation>Ein graues Doppelfell mit gebänderten Grannenhaaren, Halskrause und dunklem Sattel.</translation>
    </message>
    <message>
        <source>Cut at the jaw, with a fringe to the brow.</source>
        <translation>Kinnlang geschnitten, mit Pony bis zu den Brauen.</translation>
    </message>
    <message>
        <source>Box braids</source>
        <translation>Box Braids</translation>
    </message>
    <message>
        <source>Long, thin plaits, each from its own box of scalp.</source>
        <translation>Lange, dünne Zöpfe, jeder aus einem eigenen Feld der Kopfhaut.</translation>
    </message>
    <message>
        <source>Bun</source>
        <translation>Dutt</translation>
    </message>
    <message>
        <source>Gathered loosely and wound at the back of the head.</source>
        <translation>Locker zusammengenommen und am Hinterkopf aufgedreht.</translation>
    </message>
    <message>
        <source>Long and sleek, parted in the middle.</source>
        <translation>Lang und glatt, in der Mitte gescheitelt.</translation>
    </message>
    <message>
        <source>Cornrows</source>
        <translation>Cornrows</translation>
    </message>
    <message>
        <source>Ten rows, braided close to the scalp from brow to nape.</source>
        <translation>Zehn Reihen, von der Stirn bis zum Nacken eng an der Kopfhaut geflochten.</translation>
    </message>
    <message>
        <source>French braid</source>
        <translation>Französischer Zopf</translation>
    </message>
    <message>
        <source>One plait that takes in hair from the crown to the nape.</source>
        <translation>Ein Zopf, der vom Oberkopf bis zum Nacken Haar aufnimmt.</translation>
    </message>
    <message>
        <source>Half up</source>
        <translation>Halboffen</translation>
    </message>
    <message>
        <source>Loose waves, with the hair above the temples tied back.</source>
        <translation>Offene Wellen; das Haar über den Schläfen ist zurückgebunden.</translation>
    </message>
    <message>
        <source>Layered</source>
        <translation>Stufenschnitt</translation>
    </message>
    <message>
        <source>Shoulder-length, in long layers that frame the face.</source>
        <translation>Schulterlang, in langen Stufen, die das Gesicht umrahmen.</translation>
    </message>
    <message>
        <source>Locs</source>
        <translation>Locs</translation>
    </message>
    <message>
        <source>Matted ropes to the shoulder.</source>
        <translation>Verfilzte Stränge bis zur Schulter.</translation>
    </message>
    <message>
        <source>Loose curls</source>
        <translation>Lockere Locken</translation>
    </message>
    <message>
        <source>Wide, soft curls to the shoulder.</source>
        <translation>Weite, weiche Locken bis zur Schulter.</translation>
    </message>
    <message>
        <source>Pigtails</source>
        <translation>Zwei Zöpfe</translation>
    </message>
    <message>
        <source>Parted down the middle and tied behind each ear.</source>
        <translation>In der Mitte gescheitelt und hinter den Ohren gebunden.</translation>
    </message>
    <message>
        <source>Quiff</source>
        <translation>Tolle</translation>
    </message>
    <message>
        <source>Swept up and back from the forehead, over tapered sides.</source>
        <translation>Aus der Stirn nach oben und hinten gekämmt, mit kurzen Seiten.</translation>
    </message>
    <message>
        <source>Side parting</source>
        <translation>Seitenscheitel</translation>
    </message>
    <message>
        <source>Parted and brushed across the top, with tapered sides.</source>
        <translation>Gescheitelt und quer über den Kopf gebürstet, mit kurz auslaufenden Seiten.</translation>
    </message>
    <message>
        <source>Stubble</source>
        <translation>Stoppeln</translation>
    </message>
    <message>
        <source>Clipped to 6 mm.</source>
        <translation>Auf 6 mm geschoren.</translation>
    </message>
    <message>
        <source>Textured crop</source>
        <translation>Strukturierter Crop</translation>
    </message>
    <message>
        <source>Pushed forward to a short fringe, over a high fade.</source>
        <translation>Nach vorn zu einem kurzen Pony gestrichen, über einem hohen Fade.</translation>
    </message>
    <message>
        <source>Thinning</source>
        <translation>Lichtes Haar</translation>
    </message>
    <message>
        <source>Greying, and thin at the crown and the temples.</source>
        <translation>Ergrauend und licht an Wirbel und Schläfen.</translation>
    </message>
    <message>
        <source>Tight coils</source>
        <translation>Enge Locken</translation>
    </message>
    <message>
        <source>Small, dense coils.</source>
        <translation>Kleine, dichte Spirallocken.</translation>
    </message>
</context>
<context>
    <name>coif::PresetBrowser</name>
    <message>
        <source>Save as &amp;Preset…</source>
        <translation>Als &amp;Preset speichern…</translation>
    </message>
    <message>
        <source>Save &amp;All Grooms as Preset…</source>
        <translation>&amp;Alle Grooms als Preset speichern…</translation>
    </message>
    <message>
        <source>Keep painting and combing</source>
        <translation>Gemaltes und Gekämmtes behalten</translation>
    </message>
    <message>
        <source>A preset then changes only the settings, and leaves the groom&apos;s maps, layers and partings.</source>
        <translation>Ein Preset ändert dann nur die Einstellungen und lässt Maps, Ebenen und Scheitel des Grooms bestehen.</translation>
    </message>
    <message>
        <source>The presets&apos; pictures cannot be drawn: %1</source>
        <translation>Die Bilder der Presets können nicht gezeichnet werden: %1</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Styles</source>
        <translation>Frisuren</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Gesicht</translation>
    </message>
    <message>
        <source>Fur</source>
        <translation>Fell</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Meine</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>An&amp;wenden</translation>
    </message>
    <message>
        <source>Add as Another &amp;Groom</source>
        <translation>Als weiteren &amp;Groom hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Löschen…</translation>
    </message>
    <message>
        <source>Delete the preset “%1”? Grooms that wear it stay as they are.</source>
        <translation>Das Preset „%1“ löschen? Grooms, die es verwenden, bleiben unverändert.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Save as Preset</source>
        <translation>Als Preset speichern</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>My style</source>
        <translation>Meine Frisur</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>You already have a preset named “%1”.</source>
        <translation>Sie haben bereits ein Preset namens „%1“.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Saving the preset</source>
        <translation>Preset wird gespeichert</translation>
    </message>
    <message>
        <source>Saved the preset “%1”.</source>
        <translation>Das Preset „%1“ wurde gespeichert.</translation>
    </message>
    <message>
        <source>Deleting the preset</source>
        <translation>Preset wird gelöscht</translation>
    </message>
    <message>
        <source>Cannot delete %1: %2</source>
        <translation>%1 kann nicht gelöscht werden: %2</translation>
    </message>
    <message>
        <source>Deleted the preset “%1”.</source>
        <translation>Das Preset „%1“ wurde gelöscht.</translation>
    </message>
</context>
<context>
    <name>coif::PresetGrid</name>
    <message>
        <source>Presets</source>
        <translation>Presets</translation>
    </message>
    <message>
        <source>Click puts it on the selection  ·  Right-click adds it as another groom</source>
        <translation>Klick wendet es auf die Auswahl an  ·  Rechtsklick fügt es als weiteren Groom hinzu</translation>
    </message>
    <message>
        <source>Grooms that you save as presets appear here.</source>
        <translation>Grooms, die Sie als Presets speichern, erscheinen hier.</translation>
    </message>
</context>
<context>
    <name>coif::RampField</name>
    <message>
        <source>Click adds a key  ·  Drag moves it  ·  Right-click removes it</source>
        <translation>Klicken fügt einen Stützpunkt hinzu  ·  Ziehen verschiebt ihn  ·  Rechtsklick entfernt ihn</translation>
    </message>
    <message>
        <source>×%L1 at %L2%</source>
        <translation>×%L1 bei %L2 %</translation>
    </message>
</context>
<context>
    <name>coif::RecordForm</name>
    <message>
        <source>About %L1 s left.</source>
        <translation>Noch etwa %L1 s.</translation>
    </message>
    <message>
        <source>About %L1 min left.</source>
        <translation>Noch etwa %L1 min.</translation>
    </message>
    <message>
        <source>Record To</source>
        <translation>Aufzeichnung speichern unter</translation>
    </message>
    <message>
        <source>Pictures and videos (*.png *.%1)</source>
        <translation>Bilder und Videos (*.png *.%1)</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Aufzeichnen</translation>
    </message>
    <message>
        <source>Along the timeline</source>
        <translation>Entlang der Zeitleiste</translation>
    </message>
    <message>
        <source>Turntable</source>
        <translation>Turntable</translation>
    </message>
    <message>
        <source>Both play the timeline and the wind. A turntable also takes the camera once around.</source>
        <translation>Beide spielen Zeitleiste und Wind ab. Ein Turntable führt zusätzlich die Kamera einmal herum.</translation>
    </message>
    <message>
        <source>The start, at rest</source>
        <translation>Anfang, in Ruhelage</translation>
    </message>
    <message>
        <source>The playhead, as it is</source>
        <translation>Abspielkopf, wie jetzt</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Frames/Sekunde</translation>
    </message>
    <message>
        <source>Samples for each frame. More give smoother strands and take longer.</source>
        <translation>Samples je Frame. Mehr ergeben glattere Strähnen und dauern länger.</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Samples</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Ab</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Bildrate</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>No program is set up to open %1.</source>
        <translation>Zum Öffnen von %1 ist kein Programm eingerichtet.</translation>
    </message>
    <message>
        <source>Choose a file for the recording.</source>
        <translation>Wählen Sie eine Datei für die Aufzeichnung.</translation>
    </message>
    <message>
        <source>Video (.%1)</source>
        <translation>Video (.%1)</translation>
    </message>
    <message>
        <source>PNG sequence</source>
        <translation>PNG-Sequenz</translation>
    </message>
    <message numerus="yes">
        <source>%Ln frame(s).</source>
        <translation>
            <numerusform>%Ln Frame.</numerusform>
            <numerusform>%Ln Frames.</numerusform>
        </translation>
    </message>
    <message>
        <source>Install FFmpeg to record a video.</source>
        <translation>Installieren Sie FFmpeg, um ein Video aufzuzeichnen.</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Aufzeichnung läuft</translation>
    </message>
    <message>
        <source>Play the Recording</source>
        <translation>Aufzeichnung abspielen</translation>
    </message>
    <message>
        <source>Open Its Folder</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>Recorded %1</source>
        <translation>%1 aufgezeichnet</translation>
    </message>
</context>
<context>
    <name>coif::ReferencePicture</name>
    <message>
        <source>Reading the reference picture</source>
        <translation>Referenzbild wird gelesen</translation>
    </message>
</context>
<context>
    <name>coif::RenderLoop</name>
    <message>
        <source>The hair&apos;s current pose was lost when the GPU failed. Choose Try Again above the viewport, or use the rest pose.</source>
        <translation>Die aktuelle Pose des Haars ging beim Ausfall der GPU verloren. Wählen Sie „Erneut versuchen“ über dem Viewport, oder verwenden Sie die Ruhepose.</translation>
    </message>
</context>
<context>
    <name>coif::RunBrowser</name>
    <message>
        <source>%1 × %2 · %3 · %4</source>
        <translation>%1 × %2 · %3 · %4</translation>
    </message>
    <message>
        <source>Save the selected run as a report</source>
        <translation>Ausgewählte Messung als Bericht speichern</translation>
    </message>
    <message>
        <source>Delete the selected run</source>
        <translation>Ausgewählte Messung löschen</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Messungen</translation>
    </message>
    <message>
        <source>Shot to compare</source>
        <translation>Zu vergleichender Shot</translation>
    </message>
    <message>
        <source>Add a JSON report to the runs</source>
        <translation>JSON-Bericht zu den Messungen hinzufügen</translation>
    </message>
    <message>
        <source>&amp;JSON Report…</source>
        <translation>&amp;JSON-Bericht…</translation>
    </message>
    <message>
        <source>&amp;CSV Table…</source>
        <translation>&amp;CSV-Tabelle…</translation>
    </message>
    <message>
        <source>Tick runs to compare them</source>
        <translation>Messungen zum Vergleich anhaken</translation>
    </message>
    <message>
        <source>Double-click to rename it.</source>
        <translation>Zum Umbenennen doppelklicken.</translation>
    </message>
    <message>
        <source>The hair, in the costliest shot</source>
        <translation>Das Haar im teuersten Shot</translation>
    </message>
    <message>
        <source>Nothing has been measured yet.</source>
        <translation>Es wurde noch nichts gemessen.</translation>
    </message>
    <message>
        <source>No run is ticked.</source>
        <translation>Keine Messung ist angehakt.</translation>
    </message>
    <message>
        <source>Add a Report</source>
        <translation>Bericht hinzufügen</translation>
    </message>
    <message>
        <source>Reports (*.json *.JSON)</source>
        <translation>Berichte (*.json *.JSON)</translation>
    </message>
    <message>
        <source>Save a Report</source>
        <translation>Bericht speichern</translation>
    </message>
    <message>
        <source>Reports (*.%1)</source>
        <translation>Berichte (*.%1)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Delete the run “%1”?</source>
        <translation>Die Messung „%1“ löschen?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>coif::RunTable</name>
    <message>
        <source>%L1 M</source>
        <translation>%L1 Mio.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>+%L1%</source>
        <translation>+%L1 %</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>Of the budget</source>
        <translation>Budgetanteil</translation>
    </message>
    <message>
        <source>Hair, ms</source>
        <translation>Haar, ms</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>As cards</source>
        <translation>Als Cards</translation>
    </message>
    <message>
        <source>Frame, ms</source>
        <translation>Frame, ms</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>95th percentile</source>
        <translation>95. Perzentil</translation>
    </message>
    <message>
        <source>Slowest</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Without hair</source>
        <translation>Ohne Haar</translation>
    </message>
    <message>
        <source>Passes, ms</source>
        <translation>Passes, ms</translation>
    </message>
    <message>
        <source>Grooms, ms</source>
        <translation>Grooms, ms</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Gezeichnet</translation>
    </message>
    <message>
        <source>Strands</source>
        <translation>Strähnen</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Deckung</translation>
    </message>
    <message>
        <source>Overdraw</source>
        <translation>Overdraw</translation>
    </message>
    <message>
        <source>Peak overdraw</source>
        <translation>Max. Overdraw</translation>
    </message>
    <message>
        <source>GPU memory</source>
        <translation>GPU-Speicher</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Rasteriser</source>
        <translation>Rasterizer</translation>
    </message>
    <message>
        <source>Measured differently</source>
        <translation>Abweichend gemessen</translation>
    </message>
</context>
<context>
    <name>coif::ScenePanel</name>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Groom</source>
        <translation>&amp;Groom</translation>
    </message>
    <message>
        <source>Groom to &amp;Paint</source>
        <translation>Groom zum &amp;Malen</translation>
    </message>
    <message>
        <source>Bust</source>
        <translation>Büste</translation>
    </message>
    <message>
        <source>Wolf</source>
        <translation>Wolf</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>Capsule</source>
        <translation>Kapsel</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Zylinder</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>Transformation</translation>
    </message>
    <message>
        <source>Add a groom or a mesh</source>
        <translation>Groom oder Mesh hinzufügen</translation>
    </message>
</context>
<context>
    <name>coif::ShortcutsDialog</name>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Search commands and keys</source>
        <translation>Befehle und Tasten suchen</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>Neue Taste</translation>
    </message>
    <message>
        <source>No Key</source>
        <translation>Keine Taste</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation>Alle zurücksetzen</translation>
    </message>
    <message>
        <source>%1 works the menus or the controls, and cannot be given away.</source>
        <translation>%1 bedient die Menüs oder Steuerelemente und kann nicht vergeben werden.</translation>
    </message>
    <message>
        <source>%1 was taken from “%2”.</source>
        <translation>%1 wurde „%2“ entzogen.</translation>
    </message>
</context>
<context>
    <name>coif::SizeField</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>HD</source>
        <translation>HD</translation>
    </message>
    <message>
        <source>Full HD</source>
        <translation>Full HD</translation>
    </message>
    <message>
        <source>4K</source>
        <translation>4K</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Quadrat</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Hochformat</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>W</source>
        <comment>width</comment>
        <translation>B</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>H</source>
        <comment>height</comment>
        <translation>H</translation>
    </message>
</context>
<context>
    <name>coif::StartScreen</name>
    <message>
        <source>Start screen</source>
        <translation>Startbildschirm</translation>
    </message>
    <message>
        <source>Ready scenes</source>
        <translation>Fertige Szenen</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Letzte Projekte</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Close the start screen</source>
        <translation>Startbildschirm schließen</translation>
    </message>
    <message>
        <source>Open a Project or a Mesh…</source>
        <translation>Projekt oder Mesh öffnen…</translation>
    </message>
    <message>
        <source>None yet. Change the hair in view, or drop a mesh on the window.</source>
        <translation>Noch keine. Ändern Sie das gezeigte Haar oder ziehen Sie ein Mesh ins Fenster.</translation>
    </message>
</context>
<context>
    <name>coif::StatusLine</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Software renderer</source>
        <translation>Software-Renderer</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln strand(s)</source>
        <translation>
            <numerusform>%L1 von %Ln Strähne</numerusform>
            <numerusform>%L1 von %Ln Strähnen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln strand(s)</source>
        <translation>
            <numerusform>%Ln Strähne</numerusform>
            <numerusform>%Ln Strähnen</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1% resolution</source>
        <translation>%L1 % Auflösung</translation>
    </message>
    <message>
        <source>Rendering %L1/%L2</source>
        <translation>Rendern %L1/%L2</translation>
    </message>
    <message>
        <source>Rendered</source>
        <translation>Gerendert</translation>
    </message>
    <message>
        <source>Frame %L1 ms</source>
        <translation>Frame %L1 ms</translation>
    </message>
    <message>
        <source>GPU %L1 ms</source>
        <translation>GPU %L1 ms</translation>
    </message>
</context>
<context>
    <name>coif::StrandImportDialog</name>
    <message numerus="yes">
        <source>%Ln guide(s)</source>
        <translation>
            <numerusform>%Ln Guide</numerusform>
            <numerusform>%Ln Guides</numerusform>
        </translation>
    </message>
    <message>
        <source>Import Strands</source>
        <translation>Strähnen importieren</translation>
    </message>
    <message>
        <source>Use as guides, and grow hair between them</source>
        <translation>Als Guides nutzen und dazwischen Haar erzeugen</translation>
    </message>
    <message>
        <source>Replace the hair that it has</source>
        <translation>Vorhandenes Haar ersetzen</translation>
    </message>
    <message>
        <source>%L1: %2</source>
        <translation>%L1: %2</translation>
    </message>
    <message>
        <source>They come in as one groom, and an export writes them as groups again.</source>
        <translation>Sie werden als ein Groom importiert; ein Export schreibt sie wieder als Gruppen.</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>A new entity</source>
        <translation>Neues Objekt</translation>
    </message>
    <message>
        <source>Put on</source>
        <translation>Setzen auf</translation>
    </message>
    <message>
        <source>Needs an entity with a mesh. The groom can then be painted, parted, curled and clumped.</source>
        <translation>Braucht ein Objekt mit einem Mesh. Der Groom lässt sich dann bemalen, scheiteln, locken und bündeln.</translation>
    </message>
    <message>
        <source>The same as the mesh&apos;s</source>
        <translation>Wie beim Mesh</translation>
    </message>
    <message>
        <source>Fitting the strands</source>
        <translation>Strähnen werden eingepasst</translation>
    </message>
    <message>
        <source>%L1 cm</source>
        <translation>%L1 cm</translation>
    </message>
    <message>
        <source>Choose a mesh to bind the roots to its skin.</source>
        <translation>Wählen Sie ein Mesh, um die Wurzeln an seine Haut zu binden.</translation>
    </message>
    <message>
        <source>The roots are bound to its skin.</source>
        <translation>Die Wurzeln werden an seine Haut gebunden.</translation>
    </message>
    <message>
        <source>Roots are %L1 cm off its skin. Check unit and axis.</source>
        <translation>Die Wurzeln liegen %L1 cm neben der Haut. Prüfen Sie Einheit und Achse.</translation>
    </message>
    <message>
        <source>Roots sit within %L1 mm of its skin, and ride it.</source>
        <translation>Die Wurzeln liegen bis zu %L1 mm neben der Haut und folgen ihr.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln strand(s)</source>
        <translation>
            <numerusform>%Ln Strähne</numerusform>
            <numerusform>%Ln Strähnen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>coif::Text</name>
    <message>
        <source>There are none.</source>
        <translation>Es gibt keine.</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>Meinten Sie „%1“?</translation>
    </message>
    <message>
        <source>The choices are: %1.</source>
        <translation>Zur Wahl stehen: %1.</translation>
    </message>
    <message>
        <source>The nearest is &quot;%1&quot;.</source>
        <translation>Am ähnlichsten ist „%1“.</translation>
    </message>
    <message>
        <source>No setting meets a budget of %L1 ms: the cheapest that was measured costs %L2 ms. Nothing was changed.</source>
        <translation>Keine Einstellung hält ein Budget von %L1 ms ein: Die günstigste gemessene kostet %L2 ms. Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Fitting to the budget</source>
        <translation>Anpassung ans Budget</translation>
    </message>
    <message>
        <source>Making cards</source>
        <translation>Cards werden erzeugt</translation>
    </message>
    <message>
        <source>So many grooms need at least %1 triangles.</source>
        <translation>So viele Grooms brauchen mindestens %1 Dreiecke.</translation>
    </message>
    <message>
        <source>%1 chains of %2 joints, with the character&apos;s own %3 joints, pass the limit of %L4 joints. There is room for %5 chains.</source>
        <translation>%1 Ketten mit je %2 Joints überschreiten zusammen mit den %3 Joints der Figur das Limit von %L4 Joints. Platz ist für %5 Ketten.</translation>
    </message>
    <message>
        <source>The joint “%1” is scaled to nothing, so no hair can be bound to its skeleton.</source>
        <translation>Der Joint „%1“ ist auf null skaliert, daher lässt sich kein Haar an sein Skelett binden.</translation>
    </message>
    <message>
        <source>Baking the scalp mask</source>
        <translation>Kopfhautmaske wird gebacken</translation>
    </message>
    <message>
        <source>There is no scalp mask, because the mesh has no UVs, or they overlap too much.</source>
        <translation>Es gibt keine Kopfhautmaske, weil das Mesh keine UVs hat oder sie sich zu stark überlappen.</translation>
    </message>
    <message>
        <source>The preset replaced what was painted, combed or parted on &quot;%1&quot;. Undo brings it back. To take only a preset&apos;s fields, choose Keep painting and combing (keepWork).</source>
        <translation>Das Preset hat ersetzt, was auf „%1“ gemalt, gekämmt oder gescheitelt war. „Rückgängig“ holt es zurück. Um nur die Felder eines Presets zu übernehmen, wählen Sie „Gemaltes und Gekämmtes behalten“ (keepWork).</translation>
    </message>
    <message>
        <source>The preset replaced these modifiers of &quot;%1&quot;: %2. Undo brings them back. To keep them, choose Keep painting and combing (keepWork).</source>
        <translation>Das Preset hat diese Modifikatoren von „%1“ ersetzt: %2. Rückgängig holt sie zurück. Um sie zu behalten, wählen Sie „Gemaltes und Gekämmtes behalten“ (keepWork).</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no room for these modifiers beside the preset&apos;s: %2. Undo brings them back.</source>
        <translation>„%1“ hat neben den Modifikatoren des Presets keinen Platz für diese: %2. Rückgängig holt sie zurück.</translation>
    </message>
    <message>
        <source>The preset replaced these ties of &quot;%1&quot;: %2. Undo brings them back. To keep them, choose Keep painting and combing (keepWork).</source>
        <translation>Das Preset hat diese Bindungen von „%1“ ersetzt: %2. Rückgängig holt sie zurück. Um sie zu behalten, „Gemaltes und Gekämmtes behalten“ (keepWork) wählen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; came with the last preset, so it was removed, with the work done on it. Undo brings it back.</source>
        <translation>„%1“ wurde samt der Arbeit daran entfernt, weil es zum vorigen Preset gehörte. „Rückgängig“ holt es zurück.</translation>
    </message>
    <message>
        <source>Takes only the preset&apos;s fields, and keeps all the maps, layers and partings, and your own modifiers and ties.</source>
        <translation>Übernimmt nur die Felder des Presets und behält alle Maps, Ebenen und Scheitel sowie die eigenen Modifikatoren und Bindungen.</translation>
    </message>
    <message>
        <source>the path of a file</source>
        <translation>der Pfad einer Datei</translation>
    </message>
    <message>
        <source>&quot;%1&quot; shows the strands of a file, which have no partings or ties, and no maps but dye and named ones. Set sourceAsGuides to grow hair on the mesh from them.</source>
        <translation>„%1“ zeigt die Strähnen einer Datei; sie haben weder Scheitel noch Bindungen und an Maps nur Färbung und benannte. Mit sourceAsGuides wächst aus ihnen Haar auf dem Mesh.</translation>
    </message>
    <message>
        <source>density, for where roots grow; dye, for colour; a name that map_create was given; or the field that it scales: %1.</source>
        <translation>density für die Stellen, an denen Wurzeln wachsen; dye für die Farbe; ein mit map_create vergebener Name; oder das Feld, das die Map skaliert: %1.</translation>
    </message>
    <message>
        <source>There is no map &quot;%1&quot;. %2</source>
        <translation>Es gibt keine Map „%1“. %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no mesh to paint on.</source>
        <translation>„%1“ hat kein Mesh zum Bemalen.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>The entity that the transform is relative to; null for the world.</source>
        <translation>Das Objekt, auf das sich die Transformation bezieht; null für die Welt.</translation>
    </message>
    <message>
        <source>In the parent&apos;s space.</source>
        <translation>In den Koordinaten des Elternobjekts.</translation>
    </message>
    <message>
        <source>About X, then Y, then Z.</source>
        <translation>Um X, dann Y, dann Z.</translation>
    </message>
    <message>
        <source>%1 has no blend shape named &quot;%2&quot;. %3</source>
        <translation>%1 hat kein Blendshape namens „%2“. %3</translation>
    </message>
    <message>
        <source>The path of a mesh file, or a built-in mesh: %1.</source>
        <translation>Der Pfad einer Mesh-Datei oder ein eingebautes Mesh: %1.</translation>
    </message>
    <message>
        <source>The parts of the file to keep. Empty keeps all.</source>
        <translation>Die Teile der Datei, die behalten werden. Leer behält alle.</translation>
    </message>
    <message>
        <source>The file&apos;s up axis; y unless given.</source>
        <translation>Die Hochachse der Datei; ohne Angabe y.</translation>
    </message>
    <message>
        <source>The pose in which hair grows on a character: the one that its skin was bound in, or the one that the file was saved in. bind unless given.</source>
        <translation>Die Pose, in der Haar auf einem Charakter wächst: die, in der seine Haut gebunden wurde, oder die, in der die Datei gespeichert wurde. Ohne Angabe bind.</translation>
    </message>
    <message>
        <source>The weights of blend shapes (morph targets) by name, at rest and in clips that do not animate them. null resets one, or all.</source>
        <translation>Die Gewichte der Blendshapes (Morph-Targets) nach Namen, in Ruhe und in Clips, die sie nicht animieren. null setzt eines oder alle zurück.</translation>
    </message>
    <message>
        <source>Gives the other blend shapes the file&apos;s weights, and not 0. true unless given.</source>
        <translation>Gibt den übrigen Blendshapes die Gewichte der Datei statt 0. Ohne Angabe true.</translation>
    </message>
    <message>
        <source>Applies the file&apos;s texture transforms and UDIM tiles. true unless given.</source>
        <translation>Wendet die Texturtransformationen und UDIM-Kacheln der Datei an. Ohne Angabe true.</translation>
    </message>
    <message>
        <source>The mesh has no part or material named &quot;%1&quot;. %2</source>
        <translation>Das Mesh hat kein Teil und kein Material namens „%1“. %2</translation>
    </message>
    <message>
        <source>Scales the mesh but not its hair. A negative number mirrors. A new entity with no scale takes the unit that its FBX or USD file declares.</source>
        <translation>Skaliert das Mesh, aber nicht sein Haar. Eine negative Zahl spiegelt. Ein neues Objekt ohne Skalierung übernimmt die Einheit, die seine FBX- oder USD-Datei angibt.</translation>
    </message>
    <message>
        <source>Shows the colours and normal maps of the file&apos;s materials. true unless given.</source>
        <translation>Zeigt die Farben und Normal Maps der Materialien der Datei. Ohne Angabe true.</translation>
    </message>
    <message>
        <source>The UV set that maps and exported roots use; null for that of the textures.</source>
        <translation>Das UV-Set für Maps und exportierte Wurzeln; null für das der Texturen.</translation>
    </message>
    <message>
        <source>How many times the faces are divided and smoothed. null smooths only what the file marks as a subdivision surface.</source>
        <translation>Wie oft die Flächen geteilt und geglättet werden. null glättet nur, was die Datei als Subdivision Surface kennzeichnet.</translation>
    </message>
    <message>
        <source>The paths of FBX or glTF files with more clips for the same skeleton.</source>
        <translation>Die Pfade von FBX- oder glTF-Dateien mit weiteren Clips für dasselbe Skelett.</translation>
    </message>
    <message>
        <source>The parts or materials that are not drawn. Hair still grows on them and meets them.</source>
        <translation>Die Teile oder Materialien, die nicht gezeichnet werden. Haar wächst weiter auf ihnen und stößt an sie.</translation>
    </message>
    <message>
        <source>The skin&apos;s colour; null for that of the mesh&apos;s materials, or clay if they have none.</source>
        <translation>Die Hautfarbe; null für die der Materialien des Meshs, oder Ton, wenn sie keine haben.</translation>
    </message>
    <message>
        <source>Shows the mesh. Its hair has its own switch.</source>
        <translation>Zeigt das Mesh. Sein Haar hat einen eigenen Schalter.</translation>
    </message>
    <message>
        <source>Lets the mesh shade hair and meshes.</source>
        <translation>Lässt das Mesh Schatten auf Haar und Meshes werfen.</translation>
    </message>
    <message>
        <source>What to change. Anything left out stays as it is.</source>
        <translation>Was geändert wird. Was nicht angegeben ist, bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>Where the entity is.</source>
        <translation>Wo sich das Objekt befindet.</translation>
    </message>
    <message>
        <source>Its mesh; null removes it. Another source resets the options for reading the file, and a scale that was not set by hand.</source>
        <translation>Sein Mesh; null entfernt es. Ein anderer Wert für source setzt die Optionen zum Lesen der Datei zurück, ebenso eine nicht von Hand gesetzte Skalierung.</translation>
    </message>
    <message>
        <source>Groom fields to set. Makes the groom if it is absent.</source>
        <translation>Zu setzende Groom-Felder. Legt den Groom an, falls er fehlt.</translation>
    </message>
    <message>
        <source>Unique in the scene. Left out, it comes from the mesh.</source>
        <translation>Eindeutig in der Szene. Ohne Angabe wird er vom Mesh abgeleitet.</translation>
    </message>
    <message>
        <source>A new name. Grooms that refer to the entity follow it.</source>
        <translation>Ein neuer Name. Grooms, die auf das Objekt verweisen, übernehmen ihn.</translation>
    </message>
    <message>
        <source>Adds an entity: a mesh to grow hair on, or with no mesh, a group or a holder for a strand file.</source>
        <translation>Fügt ein Objekt hinzu: ein Mesh, auf dem Haar wachsen kann, oder ohne Mesh eine Gruppe oder einen Träger für eine Strähnendatei.</translation>
    </message>
    <message>
        <source>Changes an entity&apos;s name, parent, transform, mesh or groom. With a groom it also replies as groom_update does.</source>
        <translation>Ändert Name, Elternobjekt, Transformation, Mesh oder Groom eines Objekts. Mit einem Groom antwortet der Befehl zusätzlich wie groom_update.</translation>
    </message>
    <message>
        <source>Removes an entity with its grooms and its children. Other grooms lose it as their target or collider.</source>
        <translation>Entfernt ein Objekt samt seinen Grooms und Kindobjekten. Andere Grooms verlieren es als target oder Collider.</translation>
    </message>
    <message>
        <source>Change the lamps</source>
        <translation>Lampen ändern</translation>
    </message>
    <message>
        <source>Change the saved cameras</source>
        <translation>Gespeicherte Kameras ändern</translation>
    </message>
    <message>
        <source>Change the environment</source>
        <translation>Umgebung ändern</translation>
    </message>
    <message>
        <source>Light the scene: %1</source>
        <translation>Szene beleuchten: %1</translation>
    </message>
    <message>
        <source>Replaces all the lamps, of which there can be %1.</source>
        <translation>Ersetzt alle Lampen; möglich sind bis zu %1.</translation>
    </message>
    <message>
        <source>Replaces all the saved cameras.</source>
        <translation>Ersetzt alle gespeicherten Kameras.</translation>
    </message>
    <message>
        <source>What viewport_capture calls it.</source>
        <translation>Ihr Name für viewport_capture.</translation>
    </message>
    <message>
        <source>Where the camera is.</source>
        <translation>Wo die Kamera steht.</translation>
    </message>
    <message>
        <source>What it looks at.</source>
        <translation>Worauf sie blickt.</translation>
    </message>
    <message>
        <source>The vertical field of view.</source>
        <translation>Der vertikale Bildwinkel.</translation>
    </message>
    <message>
        <source>Replaces the sun, the sky, the lamps, the backdrop and the exposure with a set-up that is sized to the scene. The other arguments then apply.</source>
        <translation>Ersetzt Sonne, Himmel, Lampen, Studiowand und Belichtung durch ein Setup, das zur Größe der Szene passt. Danach gelten die übrigen Argumente.</translation>
    </message>
    <message>
        <source>Changes the wind, the light and the stage. null puts a field back to its default.</source>
        <translation>Ändert Wind, Licht und Bühne. null setzt ein Feld auf seinen Standard zurück.</translation>
    </message>
    <message>
        <source>“%1” is hidden, but it is in the export.</source>
        <translation>„%1“ ist ausgeblendet, aber im Export enthalten.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no groom.</source>
        <translation>„%1“ hat keinen Groom.</translation>
    </message>
    <message>
        <source>There are no strands to export. %1</source>
        <translation>Es gibt keine Strähnen zum Exportieren. %1</translation>
    </message>
    <message>
        <source>%1 is for an animation, which needs seconds.</source>
        <translation>%1 gilt für eine Animation, und diese braucht seconds.</translation>
    </message>
    <message>
        <source>An animation needs the simulation, which runs on a GPU.</source>
        <translation>Eine Animation braucht die Simulation, die auf einer GPU läuft.</translation>
    </message>
    <message>
        <source>The guides of “%1” have none of its curls, waves or plaits. To keep those, export a few thousand of its strands instead.</source>
        <translation>Die Guides von „%1“ haben keine seiner Locken, Wellen oder Flechten. Um diese zu erhalten, exportieren Sie stattdessen einige tausend seiner Strähnen.</translation>
    </message>
    <message>
        <source>%1 is for strands, not for a mesh.</source>
        <translation>%1 gilt für Strähnen, nicht für ein Mesh.</translation>
    </message>
    <message>
        <source>TressFX takes strands, not a mesh.</source>
        <translation>TressFX nimmt Strähnen an, kein Mesh.</translation>
    </message>
    <message>
        <source>glTF is always in metres with Y up, so units and upAxis were not used.</source>
        <translation>glTF ist immer in Metern mit Y nach oben, daher wurden units und upAxis nicht verwendet.</translation>
    </message>
    <message>
        <source>Left out: all the entity&apos;s grooms, as groups where the format has them.</source>
        <translation>Ohne Angabe: alle Grooms des Objekts, als Gruppen, sofern das Format welche kennt.</translation>
    </message>
    <message>
        <source>Its extension picks the format. Strands: %1. Meshes: .glb, .gltf, .obj.</source>
        <translation>Die Endung bestimmt das Format. Strähnen: %1. Meshes: .glb, .gltf, .obj.</translation>
    </message>
    <message>
        <source>rest is the groomed shape, in the entity&apos;s space with its scale applied; current is the simulated shape, in world space.</source>
        <translation>rest ist die frisierte Form in den Koordinaten des Objekts, mit angewendeter Skalierung; current ist die simulierte Form in Weltkoordinaten.</translation>
    </message>
    <message>
        <source>Sets the units and the attributes that this program expects, and fixes or refuses what it cannot read.</source>
        <translation>Setzt die Einheiten und Attribute, die dieses Programm erwartet. Was es nicht lesen kann, wird korrigiert oder abgelehnt.</translation>
    </message>
    <message>
        <source>Curves, or a mesh for an engine that has none.</source>
        <translation>Kurven oder, für eine Engine ohne Kurven, ein Mesh.</translation>
    </message>
    <message>
        <source>Left out: cm for unreal and for unity&apos;s strands, and otherwise m.</source>
        <translation>Ohne Angabe: cm für unreal und für die Strähnen von unity, sonst m.</translation>
    </message>
    <message>
        <source>Writes nothing, and replies with the counts, the warnings and an estimate of the size.</source>
        <translation>Schreibt nichts und antwortet mit den Anzahlen, den Warnungen und der geschätzten Größe.</translation>
    </message>
    <message>
        <source>With both, each strand names its three guides and their weights. Left out: both for unreal, guides for tressfx, and otherwise strands.</source>
        <translation>Bei both nennt jede Strähne ihre drei Guides und deren Gewichte. Ohne Angabe: both für unreal, guides für tressfx, sonst strands.</translation>
    </message>
    <message>
        <source>What to write besides points, widths and groups. Left out: all that the format holds and the target reads.</source>
        <translation>Was außer Punkten, Breiten und Gruppen geschrieben wird. Ohne Angabe: alles, was das Format speichert und das Zielprogramm liest.</translation>
    </message>
    <message>
        <source>drawn is as the viewport draws them, and makes up for the strands that are left out, so that the hair covers as much as in Coif. true is the fibres&apos; own. Left out: drawn.</source>
        <translation>drawn entspricht der Darstellung im Viewport und gleicht weggelassene Strähnen aus, sodass das Haar so viel deckt wie in Coif. true sind die Breiten der Fasern. Ohne Angabe: drawn.</translation>
    </message>
    <message>
        <source>The animation&apos;s frames a second. Left out: the rate of an Alembic or USD shot that plays, or else %1.</source>
        <translation>Die Bilder pro Sekunde der Animation. Ohne Angabe: die Rate eines laufenden Alembic- oder USD-Shots, sonst %1.</translation>
    </message>
    <message>
        <source>z maps (x, y, z) to (x, -z, y).</source>
        <translation>z bildet (x, y, z) auf (x, -z, y) ab.</translation>
    </message>
    <message>
        <source>Multiplies every length, as to fit a character that was resized on import.</source>
        <translation>Multipliziert jede Länge, etwa für eine Figur, die beim Import skaliert wurde.</translation>
    </message>
    <message>
        <source>Keeps an even subset of at most so many.</source>
        <translation>Behält gleichmäßig verteilt höchstens so viele.</translation>
    </message>
    <message>
        <source>Resamples every strand to so many.</source>
        <translation>Tastet jede Strähne mit so vielen Punkten neu ab.</translation>
    </message>
    <message>
        <source>Simulates for so long, and writes the motion: an Alembic or USD cache in world space, or the clip of a rig.</source>
        <translation>Simuliert so lange und schreibt die Bewegung: einen Alembic- oder USD-Cache in Weltkoordinaten oder den Clip eines Rigs.</translation>
    </message>
    <message>
        <source>The time of the timeline at which the animation starts, with the hair at rest. Left out: the present time and pose.</source>
        <translation>Der Zeitpunkt der Zeitleiste, an dem die Animation beginnt, mit dem Haar in Ruhelage. Ohne Angabe: die aktuelle Zeit und Pose.</translation>
    </message>
    <message>
        <source>%1 is for a mesh. Choose one with &quot;as&quot;.</source>
        <translation>%1 gilt für ein Mesh. Wählen Sie eines mit „as“.</translation>
    </message>
    <message>
        <source>glTF holds no strands. Choose a mesh with &quot;as&quot;: %1.</source>
        <translation>glTF speichert keine Strähnen. Wählen Sie mit „as“ ein Mesh: %1.</translation>
    </message>
    <message>
        <source>Writes strands, a mesh of them, or their motion to a file. For a mesh, the reply has %1.</source>
        <translation>Schreibt Strähnen, ein Mesh daraus oder ihre Bewegung in eine Datei. Bei einem Mesh enthält die Antwort %1.</translation>
    </message>
    <message>
        <source>A preset&apos;s name, or the path of its .json file. It resets every field first, and brings its own maps, layers, partings and further grooms. Painted density stays unless it has its own.</source>
        <translation>Der Name eines Presets oder der Pfad seiner .json-Datei. Es setzt zuerst jedes Feld zurück und bringt eigene Maps, Ebenen, Scheitel und weitere Grooms mit. Gemalte Dichte bleibt, sofern es keine eigene hat.</translation>
    </message>
    <message>
        <source>Groom fields to set, after the preset. null puts a field back to its default.</source>
        <translation>Groom-Felder, die nach dem Preset gesetzt werden. null setzt ein Feld auf seinen Standard zurück.</translation>
    </message>
    <message>
        <source>A preset says where its hair grows, so it cannot be combined with &quot;area&quot;.</source>
        <translation>Ein Preset legt fest, wo sein Haar wächst, und lässt sich daher nicht mit &quot;area&quot; kombinieren.</translation>
    </message>
    <message>
        <source>Apply %1</source>
        <translation>%1 anwenden</translation>
    </message>
    <message>
        <source>&quot;from&quot; and &quot;to&quot; are the same entity. Set &quot;keep&quot; to make a copy on it.</source>
        <translation>„from“ und „to“ sind dasselbe Objekt. Setzen Sie „keep“, um darauf eine Kopie anzulegen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no mesh for &quot;%2&quot; to grow on.</source>
        <translation>„%1“ hat kein Mesh, auf dem „%2“ wachsen könnte.</translation>
    </message>
    <message>
        <source>The ponytailPosition of &quot;%1&quot; was set for the other mesh. Reset it to put the tie behind this head.</source>
        <translation>ponytailPosition von „%1“ wurde für das andere Mesh gesetzt. Setzen Sie das Feld zurück, damit das Haargummi hinter diesem Kopf sitzt.</translation>
    </message>
    <message>
        <source>Copy hair to %1</source>
        <translation>Haar nach %1 kopieren</translation>
    </message>
    <message>
        <source>Move hair to %1</source>
        <translation>Haar nach %1 verschieben</translation>
    </message>
    <message>
        <source>Grows a new groom on an entity, which can carry several: scalp, brows, beard.</source>
        <translation>Lässt einen neuen Groom auf einem Objekt wachsen. Es kann mehrere tragen: Kopfhaar, Brauen, Bart.</translation>
    </message>
    <message>
        <source>Unique on the entity. Left out: Groom, Groom 2...</source>
        <translation>Eindeutig auf dem Objekt. Ohne Angabe: Groom, Groom 2 …</translation>
    </message>
    <message>
        <source>Where a groom with no preset grows. mesh covers it all. scalp keeps to the scalp if the mesh is a head. painted makes short hair that grows nowhere until its density is painted.</source>
        <translation>Wo ein Groom ohne Preset wächst. mesh bedeckt das ganze Mesh. scalp bleibt auf der Kopfhaut, wenn das Mesh ein Kopf ist. painted ergibt kurzes Haar, das erst wächst, wo seine Dichte gemalt wird.</translation>
    </message>
    <message>
        <source>Another groom of the entity, whose melanin and redness it takes.</source>
        <translation>Ein anderer Groom des Objekts, dessen Melanin und Rotanteil er übernimmt.</translation>
    </message>
    <message>
        <source>Changes a groom&apos;s fields, preset or name.</source>
        <translation>Ändert Felder, Preset oder Name eines Grooms.</translation>
    </message>
    <message>
        <source>A new name.</source>
        <translation>Ein neuer Name.</translation>
    </message>
    <message>
        <source>Removes one groom.</source>
        <translation>Entfernt einen Groom.</translation>
    </message>
    <message>
        <source>Moves grooms to another entity&apos;s mesh, with their maps, layers and partings. The counts are those of the first.</source>
        <translation>Verschiebt Grooms samt Maps, Ebenen und Scheiteln auf das Mesh eines anderen Objekts. Die Anzahlen sind die des ersten Grooms.</translation>
    </message>
    <message>
        <source>The entity that has them.</source>
        <translation>Das Objekt, das sie trägt.</translation>
    </message>
    <message>
        <source>The entity that gets them.</source>
        <translation>Das Objekt, das sie erhält.</translation>
    </message>
    <message>
        <source>Left out: all the entity&apos;s grooms.</source>
        <translation>Ohne Angabe: alle Grooms des Objekts.</translation>
    </message>
    <message>
        <source>A new name for one groom. A name that is taken gains a number.</source>
        <translation>Ein neuer Name für einen einzelnen Groom. Ein schon vergebener Name erhält eine Nummer.</translation>
    </message>
    <message>
        <source>Copies them, and leaves the originals.</source>
        <translation>Kopiert sie und lässt die Originale bestehen.</translation>
    </message>
    <message>
        <source>Takes back the last edit. History lasts for one script or one run of the editor; it is not saved in the project.</source>
        <translation>Nimmt die letzte Änderung zurück. Die Historie gilt für ein Skript oder eine Sitzung des Editors; sie wird nicht im Projekt gespeichert.</translation>
    </message>
    <message>
        <source>Makes the edit that was last undone again.</source>
        <translation>Wiederholt die zuletzt zurückgenommene Änderung.</translation>
    </message>
    <message>
        <source>Only this entity&apos;s grooms.</source>
        <translation>Nur die Grooms dieses Objekts.</translation>
    </message>
    <message>
        <source>Describes grooms: entity, name, preset, %1, maps (those painted), layers (the lowest first), partings (how many), flow (strokes, whorls and crown), keys, fields and setByHand, with gpuMs once fx_benchmark has measured it. One whose file cannot be read has a problem in place of counts.</source>
        <translation>Beschreibt Grooms: entity, name, preset, %1, maps (die gemalten), layers (die unterste zuerst), partings (die Anzahl), flow (strokes, whorls und crown), keys, fields und setByHand, dazu gpuMs, sobald fx_benchmark es gemessen hat. Ein Groom, dessen Datei nicht lesbar ist, hat problem anstelle der Anzahlen.</translation>
    </message>
    <message>
        <source>Only grooms of this name.</source>
        <translation>Nur Grooms mit diesem Namen.</translation>
    </message>
    <message>
        <source>Also computes every point on the CPU, as an export does, and adds the time as evaluateMs. The bounds are then exact; otherwise they only enclose the hair.</source>
        <translation>Berechnet zusätzlich jeden Punkt auf der CPU, wie beim Export, und ergänzt die Zeit als evaluateMs. bounds ist dann exakt; sonst umschließt es das Haar nur.</translation>
    </message>
    <message>
        <source>Lists every groom as groom_info does, without the fields, maps, layers and partings.</source>
        <translation>Listet jeden Groom wie groom_info auf, aber ohne Felder, Maps, Ebenen und Scheitel.</translation>
    </message>
    <message>
        <source>Gives the limits, and what the scene uses in all.</source>
        <translation>Nennt die Limits und was die Szene insgesamt verbraucht.</translation>
    </message>
    <message>
        <source>Describes the environment and each entity: name, parent, transform, mesh, grooms, clip, clips, blendShapes, keys, %1.</source>
        <translation>Beschreibt die Umgebung und jedes Objekt: name, parent, transform, mesh, grooms, clip, clips, blendShapes, keys, %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no layer &quot;%2&quot;. %3</source>
        <translation>„%1“ hat keine Ebene „%2“. %3</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Ein Name darf nicht leer sein.</translation>
    </message>
    <message>
        <source>The ids of the guides that it keeps to, from guide_list. Left out: all.</source>
        <translation>Die IDs der Guides, auf die er sich beschränkt, aus guide_list. Ohne Angabe: alle.</translation>
    </message>
    <message>
        <source>the id of one of the groom&apos;s guides</source>
        <translation>die ID eines Guides des Grooms</translation>
    </message>
    <message>
        <source>&quot;%1&quot; already has a layer named &quot;%2&quot;.</source>
        <translation>„%1“ hat bereits eine Ebene namens „%2“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the lowest layer, so there is none to merge it into.</source>
        <translation>„%1“ ist die unterste Ebene; es gibt keine, mit der sie sich vereinen ließe.</translation>
    </message>
    <message>
        <source>Merging a hidden layer would lose its work. Show &quot;%1&quot; and &quot;%2&quot; first.</source>
        <translation>Beim Vereinen ginge die Arbeit einer ausgeblendeten Ebene verloren. Zuerst „%1“ und „%2“ einblenden.</translation>
    </message>
    <message>
        <source>Merge %1 down</source>
        <translation>%1 nach unten vereinen</translation>
    </message>
    <message>
        <source>The layer&apos;s name.</source>
        <translation>Der Name der Ebene.</translation>
    </message>
    <message>
        <source>Adds an empty sculpt layer on top of a groom&apos;s others.</source>
        <translation>Legt eine leere Sculpt-Ebene über den anderen Ebenen eines Grooms an.</translation>
    </message>
    <message>
        <source>Unique in the groom. Left out: Layer 1, Layer 2...</source>
        <translation>Eindeutig im Groom. Ohne Angabe: Layer 1, Layer 2 …</translation>
    </message>
    <message>
        <source>Changes a sculpt layer&apos;s name, weight, visibility or place.</source>
        <translation>Ändert Name, Gewicht, Sichtbarkeit oder Position einer Sculpt-Ebene.</translation>
    </message>
    <message>
        <source>How much of its sculpting shows.</source>
        <translation>Wie stark ihre Formung wirkt.</translation>
    </message>
    <message>
        <source>A hidden layer keeps its work and shapes nothing.</source>
        <translation>Eine ausgeblendete Ebene behält ihren Inhalt, formt aber nichts.</translation>
    </message>
    <message>
        <source>Its place among the layers; 0 is the lowest.</source>
        <translation>Ihre Position unter den Ebenen; 0 ist die unterste.</translation>
    </message>
    <message>
        <source>Puts a copy of a sculpt layer above it, and hides the original, so the hair stays as it is.</source>
        <translation>Legt eine Kopie einer Sculpt-Ebene über sie und blendet das Original aus, sodass das Haar bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>Merges a sculpt layer into the one below it. The hair stays as it is.</source>
        <translation>Vereint eine Sculpt-Ebene mit der darunter. Das Haar bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>Removes a sculpt layer and the work in it.</source>
        <translation>Entfernt eine Sculpt-Ebene samt Inhalt.</translation>
    </message>
    <message>
        <source>The entity&apos;s name.</source>
        <translation>Der Name des Objekts.</translation>
    </message>
    <message>
        <source>The groom&apos;s name. It may be left out when the entity has just one.</source>
        <translation>Der Name des Grooms. Er darf fehlen, wenn das Objekt nur einen hat.</translation>
    </message>
    <message>
        <source>There is no entity &quot;%1&quot;. %2</source>
        <translation>Es gibt kein Objekt „%1“. %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has several grooms, so &quot;groom&quot; must name one of: %2.</source>
        <translation>„%1“ hat mehrere Grooms, daher muss „groom“ einen davon nennen: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no groom &quot;%2&quot;. %3</source>
        <translation>„%1“ hat keinen Groom „%2“. %3</translation>
    </message>
    <message>
        <source>There is no groom &quot;%1&quot;. %2</source>
        <translation>Es gibt keinen Groom „%1“. %2</translation>
    </message>
    <message>
        <source>Dye is read and written as a colour picture, with no &quot;channel&quot; or &quot;range&quot;.</source>
        <translation>Die Färbung wird als Farbbild gelesen und geschrieben, ohne &quot;channel&quot; oder &quot;range&quot;.</translation>
    </message>
    <message>
        <source>8 or 16</source>
        <translation>8 oder 16</translation>
    </message>
    <message>
        <source>%1 has no vertex colours.</source>
        <translation>%1 hat keine Vertexfarben.</translation>
    </message>
    <message>
        <source>Cannot read %1: it is neither a mesh nor a picture (%2).</source>
        <translation>%1 kann nicht gelesen werden: Die Datei ist weder ein Mesh noch ein Bild (%2).</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>The map reaches %1, and all above %2 was written as white. Raise &quot;range&quot; to keep it.</source>
        <translation>Die Map reicht bis %1, und alles über %2 wurde als Weiß geschrieben. Erhöhen Sie „range“, um es zu erhalten.</translation>
    </message>
    <message>
        <source>The paint has detail between the mesh&apos;s vertices, which this file lacks. Set &quot;subdivide&quot;, or export a picture, to keep it.</source>
        <translation>Die Bemalung hat Details zwischen den Vertices des Meshes, die in dieser Datei fehlen. Setzen Sie „subdivide“ oder exportieren Sie ein Bild, um sie zu erhalten.</translation>
    </message>
    <message>
        <source>Cannot write %1: its extension must be one of %2.</source>
        <translation>%1 kann nicht geschrieben werden: Die Datei braucht eine der Endungen %2.</translation>
    </message>
    <message>
        <source>The value that white stands for, up to the map&apos;s highest.</source>
        <translation>Der Wert, für den Weiß steht, bis zum Höchstwert der Map.</translation>
    </message>
    <message>
        <source>Replaces a map with a picture laid over the UVs, or with a mesh&apos;s vertex colours. The masks no longer show through an imported density.</source>
        <translation>Ersetzt eine Map durch ein über die UVs gelegtes Bild oder durch die Vertexfarben eines Meshes. Unter einer importierten Dichte wirken die Masken nicht mehr.</translation>
    </message>
    <message>
        <source>A picture, UDIM tiles as name.&lt;UDIM&gt;.png, or any mesh file with vertex colours.</source>
        <translation>Ein Bild, UDIM-Kacheln als name.&lt;UDIM&gt;.png oder eine beliebige Mesh-Datei mit Vertexfarben.</translation>
    </message>
    <message>
        <source>Left out: red, which in a grey picture is its value.</source>
        <translation>Ohne Angabe: Rot, bei einem Graustufenbild also dessen Wert.</translation>
    </message>
    <message>
        <source>Its extension picks the format: a picture such as .png or .tif, or .ply, .glb or .gltf. UVs in several UDIM tiles get a picture each, as name.1001.png.</source>
        <translation>Die Endung bestimmt das Format: ein Bild wie .png oder .tif, oder .ply, .glb oder .gltf. Bei UVs in mehreren UDIM-Kacheln erhält jede ein Bild, etwa name.1001.png.</translation>
    </message>
    <message>
        <source>Left out: red, green and blue alike.</source>
        <translation>Ohne Angabe: Rot, Grün und Blau gleichermaßen.</translation>
    </message>
    <message>
        <source>Writes the values that are in force, as a picture through the UVs or as vertex colours. A picture has a size, and a mesh vertices and triangles; the others are null.</source>
        <translation>Schreibt die geltenden Werte als Bild über die UVs oder als Vertexfarben. Ein Bild hat size, ein Mesh vertices und triangles; die übrigen sind null.</translation>
    </message>
    <message>
        <source>A picture&apos;s width and height.</source>
        <translation>Breite und Höhe eines Bildes.</translation>
    </message>
    <message>
        <source>8 or 16 a channel. glTF always holds floats.</source>
        <translation>8 oder 16 je Kanal. glTF speichert immer Gleitkommazahlen.</translation>
    </message>
    <message>
        <source>Splits a mesh&apos;s triangles where the paint is finer than they are.</source>
        <translation>Unterteilt die Dreiecke eines Meshes, wo die Bemalung feiner ist als sie.</translation>
    </message>
    <message>
        <source>Cannot write %1: to export as “%2”, give a name that ends in one of .%3.</source>
        <translation>%1 kann nicht geschrieben werden: Der Export als „%2“ braucht einen Namen mit einer der Endungen .%3.</translation>
    </message>
    <message>
        <source>Cannot write %1: the mesh of “%2” uses it.</source>
        <translation>%1 kann nicht geschrieben werden: Das Mesh von „%2“ verwendet die Datei.</translation>
    </message>
    <message>
        <source>Cannot write %1: it is the mesh of “%2”.</source>
        <translation>%1 kann nicht geschrieben werden: Die Datei ist das Mesh von „%2“.</translation>
    </message>
    <message>
        <source>Cannot write %1: the strand file of “%2” on “%3” uses it.</source>
        <translation>%1 kann nicht geschrieben werden: Die Strähnendatei von „%2“ auf „%3“ verwendet die Datei.</translation>
    </message>
    <message>
        <source>Cannot write %1: it is the strand file of “%2” on “%3”.</source>
        <translation>%1 kann nicht geschrieben werden: Die Datei ist die Strähnendatei von „%2“ auf „%3“.</translation>
    </message>
    <message>
        <source>Cannot write %1: it is the picture of the sky.</source>
        <translation>%1 kann nicht geschrieben werden: Die Datei ist das Himmelsbild.</translation>
    </message>
    <message>
        <source>Cannot write %1: it is the reference picture.</source>
        <translation>%1 kann nicht geschrieben werden: Es ist das Referenzbild.</translation>
    </message>
    <message>
        <source>Cannot write %1: it is the project.</source>
        <translation>%1 kann nicht geschrieben werden: Die Datei ist das Projekt.</translation>
    </message>
    <message>
        <source>Cannot write %1: the file that is being converted uses it.</source>
        <translation>%1 kann nicht geschrieben werden: Die zu konvertierende Datei verwendet sie.</translation>
    </message>
    <message>
        <source>Cannot write %1: it is the file that is being converted.</source>
        <translation>%1 kann nicht geschrieben werden: Diese Datei wird gerade konvertiert.</translation>
    </message>
    <message>
        <source>%1 only applies to %2.</source>
        <translation>%1 gilt nur für %2.</translation>
    </message>
    <message>
        <source>a rig</source>
        <translation>ein Rig</translation>
    </message>
    <message>
        <source>cards</source>
        <translation>Cards</translation>
    </message>
    <message>
        <source>strands does not apply to cards, whose number follows from triangles.</source>
        <translation>strands gilt nicht für Cards; deren Anzahl ergibt sich aus triangles.</translation>
    </message>
    <message>
        <source>Only a rig can hold the simulation. Set as to “rig”, or leave seconds out.</source>
        <translation>Nur ein Rig kann die Simulation aufnehmen. Setzen Sie as auf „rig“ oder lassen Sie seconds weg.</translation>
    </message>
    <message>
        <source>A rig is bound at rest. Leave pose out, and set seconds to bake its motion.</source>
        <translation>Ein Rig wird in Ruhelage gebunden. Lassen Sie pose weg und setzen Sie seconds, um seine Bewegung zu backen.</translation>
    </message>
    <message>
        <source>at most %L1 for cards</source>
        <translation>höchstens %L1 für Cards</translation>
    </message>
    <message>
        <source>As ribbons these strands are %L1 triangles, and the budget is %L2. Set strands to %3 or fewer, raise triangles, or export cards.</source>
        <translation>Als Ribbons ergeben diese Strähnen %L1 Dreiecke, das Budget ist aber %L2. Setzen Sie strands auf höchstens %3, erhöhen Sie triangles oder exportieren Sie Cards.</translation>
    </message>
    <message>
        <source>The groom was removed while it was being exported.</source>
        <translation>Der Groom wurde während des Exports entfernt.</translation>
    </message>
    <message>
        <source>A cache has no skeleton for a rig to follow. Export strands to Alembic or USD instead.</source>
        <translation>Ein Cache hat kein Skelett, dem ein Rig folgen könnte. Exportieren Sie stattdessen Strähnen nach Alembic oder USD.</translation>
    </message>
    <message>
        <source>The clip would pass the limit of %L1 keys. Lower seconds, fps or chains.</source>
        <translation>Der Clip würde das Limit von %L1 Keyframes überschreiten. Verringern Sie seconds, fps oder chains.</translation>
    </message>
    <message>
        <source>Making ribbons</source>
        <translation>Ribbons werden erzeugt</translation>
    </message>
    <message>
        <source>As ribbons these strands are %L1 triangles, and the budget is %L2. Lower strands, or raise triangles.</source>
        <translation>Als Ribbons ergeben diese Strähnen %L1 Dreiecke, das Budget ist aber %L2. Verringern Sie strands oder erhöhen Sie triangles.</translation>
    </message>
    <message>
        <source>Packing the textures</source>
        <translation>Texturen werden gepackt</translation>
    </message>
    <message>
        <source>Baking the clip</source>
        <translation>Clip wird gebacken</translation>
    </message>
    <message>
        <source>Writing the meshes</source>
        <translation>Meshes werden geschrieben</translation>
    </message>
    <message>
        <source>%1 is left from an earlier export, and does not fit this one.</source>
        <translation>%1 stammt aus einem früheren Export und passt nicht zu diesem.</translation>
    </message>
    <message>
        <source>The budget. Cards fill it, and ribbons are refused past it. Left out: %L1 for cards, %L2 for ribbons.</source>
        <translation>Das Budget. Cards schöpfen es aus; Ribbons, die es überschreiten, werden abgelehnt. Ohne Angabe: %L1 für Cards, %L2 für Ribbons.</translation>
    </message>
    <message>
        <source>The cards&apos; levels of detail, each with half the triangles of the one before. The fourth is a solid helmet. Left out, %1.</source>
        <translation>Die Detailstufen der Cards, jede mit halb so vielen Dreiecken wie die vorige. Die vierte ist ein massiver Helm. Ohne Angabe: %1.</translation>
    </message>
    <message>
        <source>The side of the cards&apos; textures. Left out, %1.</source>
        <translation>Die Seitenlänge der Card-Texturen. Ohne Angabe: %1.</translation>
    </message>
    <message>
        <source>Puts a scalp cap under the cards. true unless given.</source>
        <translation>Legt eine Kopfhautkappe unter die Cards. Ohne Angabe true.</translation>
    </message>
    <message>
        <source>Also writes the cards&apos; maps packed in channels, as this engine&apos;s materials take them.</source>
        <translation>Schreibt die Maps der Cards zusätzlich in Kanäle gepackt, wie die Materialien dieser Engine sie erwarten.</translation>
    </message>
    <message>
        <source>What a rig moves. Left out, cards.</source>
        <translation>Was ein Rig bewegt. Ohne Angabe: cards.</translation>
    </message>
    <message>
        <source>A rig&apos;s bone chains. Left out: %1, or as many as fit in %L2 joints.</source>
        <translation>Die Bone-Ketten eines Rigs. Ohne Angabe: %1 oder so viele, wie in %L2 Joints passen.</translation>
    </message>
    <message>
        <source>The joints of a chain, with the one at its tip. Left out, %1.</source>
        <translation>Die Joints einer Kette, einschließlich des Joints an der Spitze. Ohne Angabe: %1.</translation>
    </message>
    <message>
        <source>For a named map, from 0 to 1. For another map, a factor on its field: up to 10 for length, width and gravity, and 4 for density and the rest. A level of detail is 0 for strands, 0.5 for clusters or 1 for cards.</source>
        <translation>Für eine benannte Map von 0 bis 1. Für jede andere ein Faktor auf ihr Feld: bis 10 für length, width und gravity, bis 4 für density und die übrigen. Eine Detailstufe ist 0 für Strähnen, 0.5 für Cluster oder 1 für Karten.</translation>
    </message>
    <message>
        <source>erase paints 0, or takes dye off; smooth evens out what is there; clear takes the paint off, so that the fields decide again; noise paints in blotches.</source>
        <translation>erase malt 0 oder nimmt Färbung ab; smooth gleicht Vorhandenes aus; clear nimmt die Farbe ab, sodass wieder die Felder entscheiden; noise malt fleckig.</translation>
    </message>
    <message>
        <source>Only the map &quot;dye&quot; takes a &quot;color&quot;. The others take a &quot;value&quot;.</source>
        <translation>Nur die Map &quot;dye&quot; nimmt &quot;color&quot; an. Die anderen nehmen &quot;value&quot; an.</translation>
    </message>
    <message>
        <source>Fill %1</source>
        <translation>%1 füllen</translation>
    </message>
    <message>
        <source>Invert %1</source>
        <translation>%1 invertieren</translation>
    </message>
    <message>
        <source>Clear %1</source>
        <translation>Bemalung entfernen: %1</translation>
    </message>
    <message>
        <source>The stroke does not come within its radius of the mesh, so it painted nothing. Points are in world space.</source>
        <translation>Der Strich ist weiter als seinen Radius vom Mesh entfernt und hat daher nichts gemalt. Die Punkte sind in Weltkoordinaten.</translation>
    </message>
    <message>
        <source>paint, erase or clear</source>
        <translation>paint, erase oder clear</translation>
    </message>
    <message>
        <source>Paint %1</source>
        <translation>%1 malen</translation>
    </message>
    <message>
        <source>three or more points</source>
        <translation>drei oder mehr Punkte</translation>
    </message>
    <message>
        <source>two points that are at least a hundredth of the mesh apart</source>
        <translation>zwei Punkte im Abstand von mindestens einem Hundertstel des Meshes</translation>
    </message>
    <message>
        <source>Place roots along a line</source>
        <translation>Wurzeln entlang einer Linie setzen</translation>
    </message>
    <message>
        <source>The paint&apos;s opacity.</source>
        <translation>Die Deckkraft der Farbe.</translation>
    </message>
    <message>
        <source>Paints all the skin that appears inside a polygon.</source>
        <translation>Bemalt alle Haut, die innerhalb eines Polygons erscheint.</translation>
    </message>
    <message>
        <source>Its corners, in world space and at any depth.</source>
        <translation>Seine Ecken, in Weltkoordinaten und in beliebiger Tiefe.</translation>
    </message>
    <message>
        <source>Paints the whole mesh up to one point, and fades the paint out toward another.</source>
        <translation>Bemalt das ganze Mesh bis zu einem Punkt und blendet die Farbe zu einem anderen hin aus.</translation>
    </message>
    <message>
        <source>Where the fade starts and where it ends, in world space.</source>
        <translation>Wo der Verlauf beginnt und wo er endet, in Weltkoordinaten.</translation>
    </message>
    <message>
        <source>Places roots along a line on the skin, as lashes are. All of the groom&apos;s strands grow from its lines: the first one replaces the density map.</source>
        <translation>Setzt Wurzeln entlang einer Linie auf der Haut, wie bei Wimpern. Alle Strähnen des Grooms wachsen aus seinen Linien: Die erste ersetzt die Dichte-Map.</translation>
    </message>
    <message>
        <source>The width of the line.</source>
        <translation>Die Breite der Linie.</translation>
    </message>
    <message>
        <source>a name that no other map of the groom has</source>
        <translation>ein Name, den keine andere Map des Grooms hat</translation>
    </message>
    <message>
        <source>The map &quot;%1&quot; is built in. Use map_clear to take its paint off.</source>
        <translation>Die Map „%1“ ist eingebaut. Entfernen Sie ihre Bemalung mit map_clear.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; had that map as its mask, and now acts everywhere.</source>
        <translation>„%1“ hatte diese Map als Maske und wirkt nun überall.</translation>
    </message>
    <message>
        <source>For dye, in place of a value: the colour that the hair takes.</source>
        <translation>Für dye, statt eines Werts: die Farbe, die das Haar annimmt.</translation>
    </message>
    <message>
        <source>The map&apos;s name, unique on the groom.</source>
        <translation>Der Name der Map, eindeutig im Groom.</translation>
    </message>
    <message>
        <source>The ties of that section were removed with it.</source>
        <translation>Die Bindungen dieser Partie wurden mit ihr entfernt.</translation>
    </message>
    <message>
        <source>Paints through the mesh: all the skin that lies under the stroke as this point sees it, in front and behind. Smoothing ignores it.</source>
        <translation>Malt durch das Mesh hindurch: alle Haut, die von diesem Punkt aus unter dem Strich liegt, vorn wie hinten. Beim Glätten ohne Wirkung.</translation>
    </message>
    <message>
        <source>Adds a map with a name, such as the mask of a modifier. It is 0 until it is painted.</source>
        <translation>Fügt eine benannte Map hinzu, etwa die Maske eines Modifikators. Sie ist 0, bis sie bemalt wird.</translation>
    </message>
    <message>
        <source>Makes it a section: hair that is rooted where it is above a half blends and clumps with no other. Where sections overlap, the newest wins.</source>
        <translation>Macht sie zu einer Partie: Haar, das wurzelt, wo sie über einhalb liegt, mischt und büschelt sich mit keinem anderen. Wo Partien überlappen, gilt die neueste.</translation>
    </message>
    <message>
        <source>Removes a map that map_create added.</source>
        <translation>Entfernt eine mit map_create hinzugefügte Map.</translation>
    </message>
    <message>
        <source>Paints a stroke on a map. Painting density adds and removes roots under the brush, and moves no others.</source>
        <translation>Malt einen Strich auf eine Map. Das Malen von density fügt unter dem Pinsel Wurzeln hinzu oder entfernt sie und verschiebt keine anderen.</translation>
    </message>
    <message>
        <source>Paints one value over the whole mesh.</source>
        <translation>Malt einen Wert über das ganze Mesh.</translation>
    </message>
    <message>
        <source>Replaces each value of a map with 1 minus it, the masks under the paint included.</source>
        <translation>Ersetzt jeden Wert einer Map durch 1 minus diesen Wert, einschließlich der Masken unter der Bemalung.</translation>
    </message>
    <message>
        <source>Takes all the paint off a map, so that the fields decide again.</source>
        <translation>Entfernt die ganze Bemalung einer Map, sodass wieder die Felder entscheiden.</translation>
    </message>
    <message>
        <source>The preset leaves out target and colliders, which belong to this scene.</source>
        <translation>Das Preset lässt target und colliders aus, da sie zu dieser Szene gehören.</translation>
    </message>
    <message>
        <source>a file name that ends in .json</source>
        <translation>ein Dateiname mit der Endung .json</translation>
    </message>
    <message>
        <source>The preset %1 already exists. Set &quot;overwrite&quot; to replace it.</source>
        <translation>Das Preset %1 existiert bereits. Setzen Sie „overwrite“, um es zu ersetzen.</translation>
    </message>
    <message>
        <source>Lists the built-in presets and your own: name, label, description and category.</source>
        <translation>Listet die eingebauten und Ihre eigenen Presets auf: name, label, description und category.</translation>
    </message>
    <message>
        <source>Puts a preset on an entity as a click on its tile does. Brows and beards keep to grooms of their own, which are added as needed. A groom keeps its strand file, and fur on a textured mesh takes the mesh&apos;s colours.</source>
        <translation>Wendet ein Preset auf ein Objekt an wie ein Klick auf seine Kachel. Brauen und Bärte bleiben in eigenen Grooms, die bei Bedarf angelegt werden. Ein Groom behält seine Strähnendatei, und Fell auf einem texturierten Mesh übernimmt dessen Farben.</translation>
    </message>
    <message>
        <source>A preset&apos;s name, or the path of its .json file.</source>
        <translation>Der Name eines Presets oder der Pfad seiner .json-Datei.</translation>
    </message>
    <message>
        <source>The groom that takes it, if it is of the right kind. Left out: the first.</source>
        <translation>Der Groom, der es erhält, wenn er von der passenden Art ist. Ohne Angabe: der erste.</translation>
    </message>
    <message>
        <source>For a groom that has to be added. Left out: Groom, or the name of a face preset.</source>
        <translation>Für einen Groom, der angelegt werden muss. Ohne Angabe: Groom oder der Name eines Gesichts-Presets.</translation>
    </message>
    <message>
        <source>preset takes the preset&apos;s colour with the rest. only takes just its colour, as a click on a colour does. keep leaves a colour that you chose, as a click on a style does. A preset of the category color always gives just its colour.</source>
        <translation>preset übernimmt die Farbe des Presets mit allem Übrigen. only übernimmt nur seine Farbe, wie ein Klick auf eine Farbe. keep behält eine selbst gewählte Farbe, wie ein Klick auf eine Frisur. Ein Preset der Kategorie color gibt immer nur seine Farbe.</translation>
    </message>
    <message>
        <source>Saves a whole style as a preset of your own: fields, maps, layers and partings.</source>
        <translation>Speichert eine ganze Frisur als eigenes Preset: Felder, Maps, Ebenen und Scheitel.</translation>
    </message>
    <message>
        <source>What to call it in your preset folder. With a path, only its label.</source>
        <translation>Sein Name in Ihrem Preset-Ordner. Mit path nur seine Beschriftung.</translation>
    </message>
    <message>
        <source>A .json file to write, in place of one in your preset folder.</source>
        <translation>Eine .json-Datei, die statt einer Datei in Ihrem Preset-Ordner geschrieben wird.</translation>
    </message>
    <message>
        <source>Allows replacing a preset that exists.</source>
        <translation>Erlaubt, ein vorhandenes Preset zu ersetzen.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>Die Datei %1 existiert nicht.</translation>
    </message>
    <message>
        <source>With mesh, path must be the hair.json.</source>
        <translation>Mit mesh muss path die hair.json sein.</translation>
    </message>
    <message>
        <source>Checks that a hair.json belongs to a rigged mesh: the vertex count, 16 positions within 0.1 mm, and the joints&apos; names. It fails with the cause if not.</source>
        <translation>Prüft, ob eine hair.json zu einem geriggten Mesh gehört: die Vertexanzahl, 16 Positionen auf 0,1 mm genau und die Namen der Joints. Andernfalls schlägt der Befehl fehl und nennt die Ursache.</translation>
    </message>
    <message>
        <source>The hair.json, or the mesh that it lies beside.</source>
        <translation>Die hair.json oder das Mesh, neben dem sie liegt.</translation>
    </message>
    <message>
        <source>Left out: the mesh that the hair.json names.</source>
        <translation>Ohne Angabe: das Mesh, das die hair.json nennt.</translation>
    </message>
    <message>
        <source>Unexpected &quot;%2&quot; on line %1. Each command is its name, then its arguments as {JSON}.</source>
        <translation>Unerwartetes „%2“ in Zeile %1. Jeder Befehl besteht aus seinem Namen, gefolgt von seinen Argumenten als {JSON}.</translation>
    </message>
    <message>
        <source>In %2, which starts on line %1: %3</source>
        <translation>In %2 ab Zeile %1: %3</translation>
    </message>
    <message>
        <source>Comb</source>
        <translation>Kämmen</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Schneiden</translation>
    </message>
    <message>
        <source>Grow</source>
        <translation>Verlängern</translation>
    </message>
    <message>
        <source>Shrink</source>
        <translation>Kürzen</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Glätten</translation>
    </message>
    <message>
        <source>Puff</source>
        <translation>Aufbauschen</translation>
    </message>
    <message>
        <source>Clump</source>
        <comment>verb</comment>
        <translation>Bündeln</translation>
    </message>
    <message>
        <source>Curl</source>
        <comment>verb</comment>
        <translation>Locken</translation>
    </message>
    <message>
        <source>Add noise</source>
        <translation>Zerzausen</translation>
    </message>
    <message>
        <source>Add guides</source>
        <translation>Guides hinzufügen</translation>
    </message>
    <message>
        <source>Delete guides</source>
        <translation>Guides löschen</translation>
    </message>
    <message>
        <source>Unfreeze</source>
        <translation>Auftauen</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>Einfrieren</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is hidden or has no weight, so brushing it would show nothing. Show it, or brush another.</source>
        <translation>Die Ebene „%1“ ist ausgeblendet oder hat kein Gewicht, daher bliebe der Pinsel ohne sichtbare Wirkung. Blenden Sie sie ein oder bearbeiten Sie eine andere.</translation>
    </message>
    <message>
        <source>The stroke changed no guide: it reached none, or only frozen ones. Points are in world space.</source>
        <translation>Der Strich hat keinen Guide verändert: Er hat keinen oder nur eingefrorene erreicht. Die Punkte sind in Weltkoordinaten.</translation>
    </message>
    <message>
        <source>Hair that is tied, or that takes its guides from a file, does not follow the flow. The flow is kept for when the hair is loose.</source>
        <translation>Gebundenes Haar und Haar mit Guides aus einer Datei folgt dem Fall nicht. Der Fall bleibt für offenes Haar gespeichert.</translation>
    </message>
    <message>
        <source>left out, since the groom has none</source>
        <translation>keine Angabe, da der Groom keine hat</translation>
    </message>
    <message>
        <source>two or more points that lead along the mesh</source>
        <translation>eine Folge von mindestens zwei Punkten entlang des Meshes</translation>
    </message>
    <message>
        <source>Draw a flow stroke</source>
        <translation>Fallstrich ziehen</translation>
    </message>
    <message>
        <source>left out when crown is true</source>
        <translation>keine Angabe, wenn crown true ist</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no crown. That needs loose hair on a head that autoScalp finds, and naturalFlow above 0.</source>
        <translation>„%1“ hat keinen Kopfwirbel. Dazu braucht es offenes Haar auf einem Kopf, den autoScalp erkennt, und naturalFlow über 0.</translation>
    </message>
    <message>
        <source>a point near the mesh</source>
        <translation>ein Punkt nahe am Mesh</translation>
    </message>
    <message>
        <source>Place a whorl</source>
        <translation>Wirbel setzen</translation>
    </message>
    <message>
        <source>The groom has no drawn flow. A head&apos;s own is the field &quot;naturalFlow&quot;.</source>
        <translation>Der Groom hat keinen gezeichneten Fall. Der eigene eines Kopfes ist das Feld „naturalFlow“.</translation>
    </message>
    <message>
        <source>Remove flow</source>
        <translation>Fall entfernen</translation>
    </message>
    <message>
        <source>Draws a line on the skin that hair lies along, from its first point toward its last. A later stroke overrides an earlier one.</source>
        <translation>Zieht eine Linie auf der Haut, an der das Haar vom ersten zum letzten Punkt anliegt. Ein späterer Strich überschreibt einen früheren.</translation>
    </message>
    <message>
        <source>Only hair that is rooted this near to the line turns.</source>
        <translation>Nur Haar, das so nah an der Linie wurzelt, dreht sich.</translation>
    </message>
    <message>
        <source>Adds a whorl, which hair spirals out of, or moves one.</source>
        <translation>Fügt einen Wirbel hinzu, aus dem das Haar spiralförmig wächst, oder verschiebt einen.</translation>
    </message>
    <message>
        <source>In world space. The whorl goes on the nearest skin.</source>
        <translation>In Weltkoordinaten. Der Wirbel kommt auf die nächste Hautstelle.</translation>
    </message>
    <message>
        <source>How far out the hair spirals. Left out: 0.03, or as it was.</source>
        <translation>Wie weit sich das Haar windet. Ohne Angabe: 0.03 oder wie bisher.</translation>
    </message>
    <message>
        <source>Seen from outside, 1 winds tightly clockwise, -1 the other way, and 0 streams straight out. Left out: 0.7, or as it was.</source>
        <translation>Von außen gesehen windet 1 eng im Uhrzeigersinn, -1 andersherum, und 0 strömt gerade nach außen. Ohne Angabe: 0.7 oder wie bisher.</translation>
    </message>
    <message>
        <source>Changes this whorl, from 0 in the order that they were added.</source>
        <translation>Ändert diesen Wirbel, ab 0 in der Reihenfolge, in der sie hinzugefügt wurden.</translation>
    </message>
    <message>
        <source>Changes the head&apos;s own whorl, from which all its hair streams.</source>
        <translation>Ändert den eigenen Wirbel des Kopfes, von dem sein ganzes Haar ausgeht.</translation>
    </message>
    <message>
        <source>Removes a flow stroke or a whorl. With none named, it removes all the drawn flow.</source>
        <translation>Entfernt einen Fallstrich oder einen Wirbel. Ist keiner genannt, wird der ganze gezeichnete Fall entfernt.</translation>
    </message>
    <message>
        <source>Which stroke, from 0 in the order that they were drawn.</source>
        <translation>Welcher Strich, ab 0 in der Reihenfolge, in der sie gezogen wurden.</translation>
    </message>
    <message>
        <source>Which whorl, from 0 in the order that they were added.</source>
        <translation>Welcher Wirbel, ab 0 in der Reihenfolge, in der sie hinzugefügt wurden.</translation>
    </message>
    <message>
        <source>Puts the head&apos;s own whorl back in its natural place.</source>
        <translation>Setzt den eigenen Wirbel des Kopfes an seine natürliche Stelle zurück.</translation>
    </message>
    <message>
        <source>left out, unless the brush is grab or move and &quot;guides&quot; names what it holds</source>
        <translation>weggelassen, außer der Pinsel ist grab oder move und &quot;guides&quot; nennt, was er hält</translation>
    </message>
    <message>
        <source>This brush needs at least two points: it moves hair from one to the next.</source>
        <translation>Dieser Pinsel braucht mindestens zwei Punkte: Er bewegt Haar von einem zum nächsten.</translation>
    </message>
    <message>
        <source>Draw a parting</source>
        <translation>Scheitel ziehen</translation>
    </message>
    <message>
        <source>Remove a parting</source>
        <translation>Scheitel entfernen</translation>
    </message>
    <message>
        <source>cut ends each guide where it enters the brush. add and delete go by roots. grab drags the clump at the first point, or all of &quot;guides&quot;, like a rope. move shifts the points of one guide. A frozen guide is safe from the others.</source>
        <translation>cut beendet jeden Guide dort, wo er in den Pinsel eintritt. add und delete richten sich nach den Wurzeln. grab zieht das Büschel am ersten Punkt oder alle aus &quot;guides&quot; wie ein Seil. move verschiebt die Punkte eines Guides. Ein eingefrorener Guide ist vor den anderen sicher.</translation>
    </message>
    <message>
        <source>For grab and move: holds the first of &quot;guides&quot; at this share of its length, and takes that place to the stroke&apos;s points.</source>
        <translation>Für grab und move: hält den ersten aus &quot;guides&quot; bei diesem Anteil seiner Länge und führt diese Stelle zu den Punkten des Strichs.</translation>
    </message>
    <message>
        <source>Sculpts the guides, in a layer over the shape that the fields give. Roots stay fixed, hair stays outside the skin, and only cut, grow, shrink and move change its length.</source>
        <translation>Formt die Guides in einer Ebene über der Form, die die Felder ergeben. Wurzeln bleiben fest, Haar bleibt außerhalb der Haut, und nur cut, grow, shrink und move ändern seine Länge.</translation>
    </message>
    <message>
        <source>The groom has no drawn parting. The automatic one is the field &quot;parting&quot;.</source>
        <translation>Der Groom hat keinen gezogenen Scheitel. Der automatische ist das Feld „parting“.</translation>
    </message>
    <message>
        <source>The sculpt layer, which is made if it is absent. Left out: the top one.</source>
        <translation>Die Sculpt-Ebene; sie wird angelegt, falls sie fehlt. Ohne Angabe: die oberste.</translation>
    </message>
    <message>
        <source>Makes puff flatten, clump spread, curl turn the other way and freeze unfreeze.</source>
        <translation>Kehrt die Wirkung um: puff drückt flach, clump fächert auf, curl dreht andersherum und freeze taut auf.</translation>
    </message>
    <message>
        <source>Makes the brush a cone from this point, which reaches all the hair that the mesh does not hide. Left out, it is a sphere.</source>
        <translation>Macht den Pinsel zu einem Kegel von diesem Punkt aus, der alles Haar erreicht, das nicht vom Mesh verdeckt ist. Ohne Angabe ist er eine Kugel.</translation>
    </message>
    <message>
        <source>Unfreezes every frozen guide.</source>
        <translation>Taut jeden eingefrorenen Guide auf.</translation>
    </message>
    <message>
        <source>Draws a parting: no strand blends guides or joins a clump across it, and hair falls away to each side. One from front to back over a head replaces the automatic one.</source>
        <translation>Zieht einen Scheitel: Über ihn hinweg mischt keine Strähne Guides oder schließt sich einem Büschel an, und das Haar fällt zu beiden Seiten. Ein Scheitel von vorn nach hinten über einen Kopf ersetzt den automatischen.</translation>
    </message>
    <message>
        <source>Two or more, in world space. The line follows the skin between them.</source>
        <translation>Zwei oder mehr, in Weltkoordinaten. Dazwischen folgt die Linie der Haut.</translation>
    </message>
    <message>
        <source>Removes drawn partings.</source>
        <translation>Entfernt gezogene Scheitel.</translation>
    </message>
    <message>
        <source>Which, from 0 in the order that they were drawn. Left out: all.</source>
        <translation>Welcher, ab 0 in der Reihenfolge, in der sie gezogen wurden. Ohne Angabe: alle.</translation>
    </message>
    <message>
        <source>Starts from recovered work.</source>
        <translation>Beginnt mit wiederhergestellter Arbeit.</translation>
    </message>
    <message>
        <source>Starts from %1, as it was opened.</source>
        <translation>Beginnt mit %1, wie es geöffnet wurde.</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;. %2</source>
        <translation>Es gibt keinen Befehl „%1“. %2</translation>
    </message>
    <message>
        <source>There is nothing to undo. History is not saved in the project: it lasts for one script, or while the editor is open, and not from one &quot;coif call&quot; to the next.</source>
        <translation>Es gibt nichts rückgängig zu machen. Die Historie wird nicht im Projekt gespeichert: Sie gilt für ein Skript oder solange der Editor offen ist, nicht von einem „coif call“ zum nächsten.</translation>
    </message>
    <message>
        <source>There is nothing to redo. Only an undo earlier in the same script or editor, with no edit since, can be redone.</source>
        <translation>Es gibt nichts zu wiederholen. Wiederholen lässt sich nur, was im selben Skript oder Editor rückgängig gemacht wurde, sofern seitdem nichts geändert wurde.</translation>
    </message>
    <message>
        <source>Cannot save %1: another program holds %2.</source>
        <translation>%1 kann nicht gespeichert werden: Ein anderes Programm hält %2.</translation>
    </message>
    <message>
        <source>The stroke, in world space. One point is a dab.</source>
        <translation>Der Strich in Weltkoordinaten. Ein einzelner Punkt ist ein Tupfer.</translation>
    </message>
    <message>
        <source>Mirrors it along the mesh&apos;s X axis, about x = 0. If the mesh lies to one side, the mirror is at a head&apos;s nose, or at the middle of any other mesh.</source>
        <translation>Spiegelt den Strich entlang der X-Achse des Meshes, an x = 0. Liegt das Mesh seitlich versetzt, wird an der Nase eines Kopfes oder der Mitte eines anderen Meshes gespiegelt.</translation>
    </message>
    <message>
        <source>Where the points are seen from, in world space.</source>
        <translation>Von wo aus die Punkte gesehen werden, in Weltkoordinaten.</translation>
    </message>
    <message>
        <source>Also reaches what the mesh hides from the eye.</source>
        <translation>Erreicht auch, was das Mesh vor dem Auge verbirgt.</translation>
    </message>
    <message>
        <source>The brush&apos;s radius.</source>
        <translation>Der Radius des Pinsels.</translation>
    </message>
    <message>
        <source>How much of its effect the brush has.</source>
        <translation>Wie stark der Pinsel wirkt.</translation>
    </message>
    <message>
        <source>The share of the radius over which the brush fades. 0 is a hard edge.</source>
        <translation>Der Anteil des Radius, über den der Pinsel ausläuft. 0 ist eine harte Kante.</translation>
    </message>
    <message>
        <source>A pen&apos;s pressure at each point, from 0 to 1. It scales the strength.</source>
        <translation>Der Stiftdruck an jedem Punkt, von 0 bis 1. Er skaliert die Stärke.</translation>
    </message>
    <message>
        <source>To go on with a stroke: how many of these points an earlier command has applied.</source>
        <translation>Zum Fortsetzen eines Strichs: wie viele dieser Punkte ein früherer Befehl schon angewendet hat.</translation>
    </message>
    <message>
        <source>The stroke is longer than the limit of %L1 times its radius. Split it, or use a larger brush.</source>
        <translation>Der Strich überschreitet das Limit des %L1-Fachen seines Radius. Teilen Sie ihn auf oder nehmen Sie einen größeren Pinsel.</translation>
    </message>
    <message>
        <source>at most the number of points</source>
        <translation>höchstens die Anzahl der Punkte</translation>
    </message>
    <message>
        <source>a list with one number for each point</source>
        <translation>eine Liste mit einer Zahl je Punkt</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Fall</translation>
    </message>
    <message>
        <source>Curl</source>
        <translation>Locken</translation>
    </message>
    <message>
        <source>Clump</source>
        <translation>Büschel</translation>
    </message>
    <message>
        <source>Haircut</source>
        <translation>Haarschnitt</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Maske</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Fibre</source>
        <translation>Faser</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Darstellung</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Wind</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Bühne</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>m</source>
        <comment>metres</comment>
        <translation>m</translation>
    </message>
    <message>
        <source>mm</source>
        <comment>millimetres</comment>
        <translation>mm</translation>
    </message>
    <message>
        <source>°</source>
        <comment>degrees</comment>
        <translation>°</translation>
    </message>
    <message>
        <source>/m</source>
        <comment>per metre</comment>
        <translation>/m</translation>
    </message>
    <message>
        <source>m/s</source>
        <comment>metres per second</comment>
        <translation>m/s</translation>
    </message>
    <message>
        <source>px</source>
        <comment>pixels</comment>
        <translation>px</translation>
    </message>
    <message>
        <source>EV</source>
        <comment>stops of exposure</comment>
        <translation>EV</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Dichte</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Clump strength</source>
        <translation>Büschelstärke</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Wellen</translation>
    </message>
    <message>
        <source>Frizz</source>
        <translation>Frizz</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Schwerkraft</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Steifheit</translation>
    </message>
    <message>
        <source>Melanin</source>
        <translation>Melanin</translation>
    </message>
    <message>
        <source>Redness</source>
        <translation>Rotanteil</translation>
    </message>
    <message>
        <source>Finest detail</source>
        <translation>Feinste Stufe</translation>
    </message>
    <message>
        <source>Coarsest detail</source>
        <translation>Gröbste Stufe</translation>
    </message>
    <message>
        <source>Card detail</source>
        <translation>Card-Detail</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>Studio</translation>
    </message>
    <message>
        <source>Noon</source>
        <translation>Mittag</translation>
    </message>
    <message>
        <source>Overcast</source>
        <translation>Bewölkt</translation>
    </message>
    <message>
        <source>Sunset backlight</source>
        <translation>Abendgegenlicht</translation>
    </message>
    <message>
        <source>Candle</source>
        <translation>Kerze</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>Neon</translation>
    </message>
    <message>
        <source>These grooms have too many points for one file. Export them one at a time.</source>
        <translation>Diese Grooms haben zu viele Punkte für eine Datei. Exportieren Sie sie einzeln.</translation>
    </message>
    <message>
        <source>There is no entity called “%1”.</source>
        <translation>Es gibt kein Objekt namens „%1“.</translation>
    </message>
    <message>
        <source>“%1” has no mesh to grow hair on. Give it one, or set target or source.</source>
        <translation>„%1“ hat kein Mesh, auf dem Haar wachsen könnte. Geben Sie ihm eines oder setzen Sie target oder source.</translation>
    </message>
    <message>
        <source>strands and segments come to more than the limit of %L1 points a groom.</source>
        <translation>strands und segments überschreiten zusammen das Limit von %L1 Punkten je Groom.</translation>
    </message>
    <message>
        <source>“%1” has no mesh for the hair of %2 to grow from.</source>
        <translation>„%1“ hat kein Mesh, auf dem das Haar aus %2 wachsen könnte.</translation>
    </message>
    <message>
        <source>The mesh of “%1” has no clip called “%2” any more, so it stands still.</source>
        <translation>Das Mesh von „%1“ hat keinen Clip namens „%2“ mehr und steht daher still.</translation>
    </message>
    <message>
        <source>The groom reaches more than %L1 km from its origin. Check its file, its length and its entity&apos;s scale.</source>
        <translation>Der Groom reicht weiter als %L1 km von seinem Ursprung. Prüfen Sie seine Datei, seine Länge und die Skalierung seines Objekts.</translation>
    </message>
    <message>
        <source>autoScalp found no upright head, so maskDirection and maskAngle decide where hair grows. If the mesh has one, check facing.</source>
        <translation>autoScalp hat keinen aufrechten Kopf gefunden, daher bestimmen maskDirection und maskAngle, wo Haar wächst. Falls das Mesh einen hat, facing prüfen.</translation>
    </message>
    <message>
        <source>The head is %L1 m wide, and hair is measured in metres. An adult&apos;s is 0.15 m: scale the entity, or the presets will not fit.</source>
        <translation>Der Kopf ist %L1 m breit, und Haar wird in Metern gemessen. Der Kopf eines Erwachsenen misst 0,15 m: Skalieren Sie das Objekt, sonst passen die Presets nicht.</translation>
    </message>
    <message>
        <source>Growing hair</source>
        <translation>Haar wächst</translation>
    </message>
    <message>
        <source>At this density the painted area would grow more than the limit of %L1 strands. Paint less, or set strands again to spread them over it.</source>
        <translation>Bei dieser Dichte würde die bemalte Fläche das Limit von %L1 Strähnen überschreiten. Bemalen Sie weniger oder setzen Sie strands erneut, um die Strähnen darauf zu verteilen.</translation>
    </message>
    <message>
        <source>The tie &quot;%1&quot; gathers no hair. Paint its section, or move it.</source>
        <translation>Die Bindung „%1“ erfasst kein Haar. Ihre Partie malen oder die Bindung verschieben.</translation>
    </message>
    <message>
        <source>The masks leave no area, so nothing grows: %1</source>
        <translation>Die Masken lassen keine Fläche übrig, daher wächst nichts: %1</translation>
    </message>
    <message>
        <source>The density map leaves no area, so nothing grows. Paint where hair should be.</source>
        <translation>Die Dichte-Map lässt keine Fläche übrig, daher wächst nichts. Malen Sie dort, wo Haar sein soll.</translation>
    </message>
    <message>
        <source>maskChannel is set, but the mesh has no vertex colours.</source>
        <translation>maskChannel ist gesetzt, aber das Mesh hat keine Vertexfarben.</translation>
    </message>
    <message>
        <source>the vertex colour that maskChannel names is zero everywhere.</source>
        <translation>Die Vertexfarbe, die maskChannel nennt, ist überall null.</translation>
    </message>
    <message>
        <source>the mesh has no area.</source>
        <translation>Das Mesh hat keine Fläche.</translation>
    </message>
    <message>
        <source>no part of the mesh passes %1.</source>
        <translation>Kein Teil des Meshes erfüllt %1.</translation>
    </message>
    <message>
        <source>The masks leave too small a part of their triangles for this many strands. Widen them, or lower strands.</source>
        <translation>Die Masken lassen für so viele Strähnen einen zu kleinen Teil ihrer Dreiecke übrig. Erweitern Sie sie oder verringern Sie strands.</translation>
    </message>
    <message>
        <source>segments is %1, too few for this braid: it needs %2 or more.</source>
        <translation>segments ist %1, zu wenig für diesen Zopf: Er braucht mindestens %2.</translation>
    </message>
    <message>
        <source>segments is %1, too few for these curls or waves: they need %2 or more.</source>
        <translation>segments ist %1, zu wenig für diese Locken oder Wellen: Sie brauchen mindestens %2.</translation>
    </message>
    <message>
        <source>No number of segments can follow these curls or waves: lower their frequency.</source>
        <translation>Keine Segmentanzahl kann diesen Locken oder Wellen folgen: Verringern Sie ihre Frequenz.</translation>
    </message>
    <message>
        <source>Cannot read the mesh %1: %2</source>
        <translation>Das Mesh %1 kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>Reading the mesh</source>
        <translation>Mesh wird gelesen</translation>
    </message>
    <message>
        <source>it is too short for the vertices and faces that its header counts.</source>
        <translation>Die Datei ist zu kurz für die Vertices und Flächen, die ihr Header angibt.</translation>
    </message>
    <message>
        <source>its format, or this version of it, is not one that Coif reads. Save it as glTF, FBX or OBJ.</source>
        <translation>Coif liest dieses Format oder diese Version davon nicht. Speichern Sie die Datei als glTF, FBX oder OBJ.</translation>
    </message>
    <message>
        <source>it holds no mesh, or is damaged.</source>
        <translation>Die Datei enthält kein Mesh oder ist beschädigt.</translation>
    </message>
    <message>
        <source>the file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>a face names a vertex that is not there.</source>
        <translation>Eine Fläche verweist auf einen Vertex, den es nicht gibt.</translation>
    </message>
    <message>
        <source>it has %1 triangles, and the limit is %2.</source>
        <translation>Es hat %1 Dreiecke, das Limit ist aber %2.</translation>
    </message>
    <message>
        <source>The texture %1 was not found.</source>
        <translation>Die Textur %1 wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>The texture %1 cannot be read. Save it as PNG or JPEG.</source>
        <translation>Die Textur %1 kann nicht gelesen werden. Speichern Sie sie als PNG oder JPEG.</translation>
    </message>
    <message>
        <source>a list of no more than %1 lamps</source>
        <translation>eine Liste mit höchstens %1 Lampen</translation>
    </message>
    <message>
        <source>a name that no other camera has</source>
        <translation>ein Name, den keine andere Kamera hat</translation>
    </message>
    <message>
        <source>a point other than the eye</source>
        <translation>ein anderer Punkt als eye</translation>
    </message>
    <message>
        <source>Its &quot;format&quot; is not &quot;%1&quot;.</source>
        <translation>„format“ ist in der Datei nicht „%1“.</translation>
    </message>
    <message>
        <source>A newer Coif saved it, as version %1 of the format; this one reads up to version %2.</source>
        <translation>Ein neueres Coif hat die Datei in Version %1 des Formats gespeichert; dieses liest nur bis Version %2.</translation>
    </message>
    <message>
        <source>Cannot read %1. %2</source>
        <translation>%1 kann nicht gelesen werden. %2</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>Cannot read %1: it is a folder.</source>
        <translation>%1 kann nicht gelesen werden: Es ist ein Ordner.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>Cannot write %1: the folder %2 cannot be made.</source>
        <translation>%1 kann nicht geschrieben werden: Der Ordner %2 lässt sich nicht anlegen.</translation>
    </message>
    <message>
        <source>Its %1 must be a number from %2 to %3, not %4.</source>
        <translation>Der Wert für %1 muss eine Zahl von %2 bis %3 sein, nicht %4.</translation>
    </message>
    <message>
        <source>It counts %L1 items where the limit is %L2.</source>
        <translation>Die Daten nennen %L1 Elemente, das Limit ist aber %L2.</translation>
    </message>
    <message>
        <source>A flag is neither 0 nor 1.</source>
        <translation>Ein Flag ist weder 0 noch 1.</translation>
    </message>
    <message>
        <source>It refers to triangle %L1, past the limit of %L2 a mesh.</source>
        <translation>Die Daten verweisen auf Dreieck %L1, jenseits des Limits von %L2 je Mesh.</translation>
    </message>
    <message>
        <source>A triangle is split deeper than the limit of %1.</source>
        <translation>Ein Dreieck ist tiefer unterteilt als das Limit von %1.</translation>
    </message>
    <message>
        <source>A split names no edge of its triangle.</source>
        <translation>Eine Unterteilung nennt keine Kante ihres Dreiecks.</translation>
    </message>
    <message>
        <source>A face is of an unknown kind.</source>
        <translation>Eine Fläche ist von unbekannter Art.</translation>
    </message>
    <message>
        <source>It unpacks to far more memory than a file of this size can need.</source>
        <translation>Die Daten belegen entpackt weit mehr Speicher, als eine Datei dieser Größe brauchen kann.</translation>
    </message>
    <message>
        <source>Its bounds are inside out.</source>
        <translation>Minimum und Maximum der Bounding Box sind vertauscht.</translation>
    </message>
    <message>
        <source>Its head is of an unknown kind.</source>
        <translation>Der Kopf ist von unbekannter Art.</translation>
    </message>
    <message>
        <source>Its head has a negative radius.</source>
        <translation>Der Kopf hat einen negativen Radius.</translation>
    </message>
    <message>
        <source>A point&apos;s barycentrics lie outside its triangle.</source>
        <translation>Die baryzentrischen Koordinaten eines Punktes liegen außerhalb seines Dreiecks.</translation>
    </message>
    <message>
        <source>Its strands are not in rising order.</source>
        <translation>Die Strähnen darin sind nicht aufsteigend geordnet.</translation>
    </message>
    <message>
        <source>Its paint has an opacity above 1.</source>
        <translation>Die Bemalung hat eine Deckkraft über 1.</translation>
    </message>
    <message>
        <source>Its paint is above this map&apos;s limit of %1.</source>
        <translation>Die Bemalung überschreitet das Limit dieser Map von %1.</translation>
    </message>
    <message>
        <source>An edit of a guide has no anchor.</source>
        <translation>Eine Änderung an einem Guide hat keinen Anker.</translation>
    </message>
    <message>
        <source>%1 is damaged. %2</source>
        <translation>%1 ist beschädigt. %2</translation>
    </message>
    <message>
        <source>two whole numbers, [tint, opacity]</source>
        <translation>ein Paar ganzer Zahlen, [Tönung, Deckkraft]</translation>
    </message>
    <message>
        <source>a list of three maps: red, green and blue</source>
        <translation>eine Liste von drei Maps: Rot, Grün und Blau</translation>
    </message>
    <message>
        <source>a name that no other layer of the groom has</source>
        <translation>ein Name, den keine andere Ebene des Grooms hat</translation>
    </message>
    <message>
        <source>%1 has fewer than the two points that a parting needs.</source>
        <translation>%1 hat weniger als die zwei Punkte, die ein Scheitel braucht.</translation>
    </message>
    <message>
        <source>one point</source>
        <translation>ein Punkt</translation>
    </message>
    <message>
        <source>The JSON is nested deeper than the limit of %1 levels.</source>
        <translation>Das JSON ist tiefer verschachtelt als das Limit von %1 Stufen.</translation>
    </message>
    <message>
        <source>The JSON gives %1 twice.</source>
        <translation>Das JSON enthält %1 zweimal.</translation>
    </message>
    <message>
        <source>Invalid JSON on line %1: %2.</source>
        <translation>Ungültiges JSON in Zeile %1: %2.</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a whole number from %1 to the limit of %2</source>
        <translation>eine ganze Zahl von %1 bis zum Limit von %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>eine Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>three numbers [x, y, z] from %1 to %2</source>
        <translation>eine Liste dreier Zahlen [x, y, z] von %1 bis %2</translation>
    </message>
    <message>
        <source>a direction of some length</source>
        <translation>eine Richtung mit einer Länge über null</translation>
    </message>
    <message>
        <source>one number or three, not zero, with a size from %1 to %2</source>
        <translation>eine Zahl oder eine Liste von dreien, ungleich null, mit einem Betrag von %1 bis %2</translation>
    </message>
    <message>
        <source>a colour, &quot;#rrggbb&quot; or linear [r, g, b] from %1 to %2</source>
        <translation>eine Farbe, &quot;#rrggbb&quot; oder linear [r, g, b] von %1 bis %2</translation>
    </message>
    <message>
        <source>a list of one or more points, as [[x, y, z], ...]</source>
        <translation>eine Liste mit mindestens einem Punkt, als [[x, y, z], ...]</translation>
    </message>
    <message>
        <source>a list of 1 to %1 keys, as [[place, value], ...]</source>
        <translation>eine Liste mit 1 bis %1 Stützpunkten, als [[Stelle, Wert], ...]</translation>
    </message>
    <message>
        <source>a key, as [place, value]</source>
        <translation>ein Stützpunkt, als [Stelle, Wert]</translation>
    </message>
    <message>
        <source>a key at a later place than the one before</source>
        <translation>ein Stützpunkt an einer späteren Stelle als der vorige</translation>
    </message>
    <message>
        <source>a list of 1 to %1 keys, as [[place, colour], ...]</source>
        <translation>eine Liste von 1 bis %1 Keys, als [[Stelle, Farbe], ...]</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>Text in Anführungszeichen</translation>
    </message>
    <message>
        <source>text with no control characters (write a backslash as \\ or /)</source>
        <translation>Text ohne Steuerzeichen (schreiben Sie einen Backslash als \\ oder /)</translation>
    </message>
    <message>
        <source>a list of names</source>
        <translation>eine Liste von Namen</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>einer der Werte %1</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;. %3</source>
        <translation>%1 kann nicht „%2“ sein. %3</translation>
    </message>
    <message>
        <source>a list [...]</source>
        <translation>eine Liste [...]</translation>
    </message>
    <message>
        <source>an object {...}</source>
        <translation>ein JSON-Objekt {...}</translation>
    </message>
    <message>
        <source>Unknown name &quot;%1&quot;. %2</source>
        <translation>Unbekannter Name „%1“. %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing.</source>
        <translation>„%1“ fehlt.</translation>
    </message>
    <message>
        <source>The JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>%1 must be %2, not %3.</source>
        <translation>%1: Erwartet wird %2, nicht %3.</translation>
    </message>
    <message>
        <source>The file covers only a part of the mesh.</source>
        <translation>Die Datei deckt nur einen Teil des Meshes ab.</translation>
    </message>
    <message>
        <source>The file&apos;s mesh has another shape, so its colours may land in the wrong places.</source>
        <translation>Das Mesh der Datei hat eine andere Form, daher können seine Farben an den falschen Stellen landen.</translation>
    </message>
    <message>
        <source>Cannot write %1: it is no kind of picture that Coif writes.</source>
        <translation>%1 kann nicht geschrieben werden: Coif schreibt dieses Bildformat nicht.</translation>
    </message>
    <message>
        <source>Cannot read %1: it is %2 × %3, and the limit is %4 a side.</source>
        <translation>%1 kann nicht gelesen werden: Das Bild misst %2 × %3, das Limit ist aber %4 je Seite.</translation>
    </message>
    <message>
        <source>%1 has no alpha channel.</source>
        <translation>%1 hat keinen Alphakanal.</translation>
    </message>
    <message>
        <source>A .%1 file has no alpha channel. Use .png.</source>
        <translation>Eine .%1-Datei hat keinen Alphakanal. Verwenden Sie .png.</translation>
    </message>
    <message>
        <source>A .%1 file cannot hold 16 bits. Use .png.</source>
        <translation>Eine .%1-Datei kann keine 16 Bit speichern. Verwenden Sie .png.</translation>
    </message>
    <message>
        <source>There is not enough memory for a picture of %1 × %1.</source>
        <translation>Der Arbeitsspeicher reicht nicht für ein Bild von %1 × %1.</translation>
    </message>
    <message>
        <source>Importing the map</source>
        <translation>Map wird importiert</translation>
    </message>
    <message>
        <source>The file has more detail than a map can hold, and was read at 1/%1 of its resolution.</source>
        <translation>Die Datei hat mehr Details, als eine Map aufnehmen kann, und wurde mit 1/%1 ihrer Auflösung gelesen.</translation>
    </message>
    <message>
        <source>Subdivided, the mesh would pass the limit of %L1 triangles.</source>
        <translation>Unterteilt würde das Mesh das Limit von %L1 Dreiecken überschreiten.</translation>
    </message>
    <message>
        <source>The mesh&apos;s UVs cover a picture more than %1 times over, so one cannot hold the map. Use vertex colours, as in a .ply file.</source>
        <translation>Die UVs des Meshes überdecken ein Bild mehr als %1-fach, daher kann ein Bild die Map nicht aufnehmen. Verwenden Sie Vertexfarben, etwa in einer .ply-Datei.</translation>
    </message>
    <message>
        <source>Exporting the map</source>
        <translation>Map wird exportiert</translation>
    </message>
    <message>
        <source>The mesh&apos;s UVs overlap where the map differs, and the picture has the higher value there. Vertex colours would keep both.</source>
        <translation>Die UVs des Meshes überlappen sich an Stellen mit verschiedenen Map-Werten; das Bild enthält dort den höheren. Vertexfarben würden beide erhalten.</translation>
    </message>
    <message>
        <source>The mesh&apos;s UVs repeat a picture more than %1 times across one triangle. Use vertex colours, as in a .ply file.</source>
        <translation>Die UVs des Meshes wiederholen ein Bild auf einem Dreieck mehr als %1-mal. Verwenden Sie Vertexfarben, etwa in einer .ply-Datei.</translation>
    </message>
    <message>
        <source>The mesh has no UVs to lay a picture over it. Use vertex colours, as in a .ply file.</source>
        <translation>Das Mesh hat keine UVs, über die sich ein Bild legen ließe. Verwenden Sie Vertexfarben, etwa in einer .ply-Datei.</translation>
    </message>
    <message>
        <source>%L1 of the mesh&apos;s %L2 triangles have no UVs, so a picture cannot hold their values.</source>
        <translation>%L1 der %L2 Dreiecke des Meshes haben keine UVs, daher kann ein Bild ihre Werte nicht aufnehmen.</translation>
    </message>
    <message>
        <source>%1 has no part named &quot;%2&quot;. Its parts are: %3.</source>
        <translation>%1 hat kein Teil namens „%2“. Die Teile sind: %3.</translation>
    </message>
    <message>
        <source>The material file %1 was not found.</source>
        <translation>Die Materialdatei %1 wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>The animation in %1 is damaged, and was left out.</source>
        <translation>Die Animation in %1 ist beschädigt und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>%1 has no faces: hair cannot grow on points or lines. A file of clips goes under a character&apos;s Clips from Files (clipFiles).</source>
        <translation>%1 hat keine Flächen: Auf Punkten oder Linien kann kein Haar wachsen. Eine Datei mit Clips gehört unter „Clips aus Dateien“ (clipFiles) einer Figur.</translation>
    </message>
    <message>
        <source>%1 has no UV set named &quot;%2&quot;. %3</source>
        <translation>%1 hat kein UV-Set namens „%2“. %3</translation>
    </message>
    <message>
        <source>Preparing the mesh</source>
        <translation>Mesh wird vorbereitet</translation>
    </message>
    <message>
        <source>%1 has no face with an area and finite coordinates.</source>
        <translation>%1 hat keine Fläche mit einem Flächeninhalt und endlichen Koordinaten.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n triangle(s) whose coordinates are not finite.</source>
        <translation>
            <numerusform>%n Dreieck mit nicht endlichen Koordinaten wurde ausgelassen.</numerusform>
            <numerusform>%n Dreiecke mit nicht endlichen Koordinaten wurden ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turned %n inside-out triangle(s) to face outward.</source>
        <translation>
            <numerusform>%n nach innen zeigendes Dreieck wurde nach außen gedreht.</numerusform>
            <numerusform>%n nach innen zeigende Dreiecke wurden nach außen gedreht.</numerusform>
        </translation>
    </message>
    <message>
        <source>A .glb file cannot hold more than 4 GiB. Write a .gltf file.</source>
        <translation>Eine .glb-Datei fasst höchstens 4 GiB. Schreiben Sie eine .gltf-Datei.</translation>
    </message>
    <message>
        <source>%1 does not belong to %2: %3 Export the rig again.</source>
        <translation>%1 gehört nicht zu %2: %3 Exportieren Sie das Rig erneut.</translation>
    </message>
    <message>
        <source>it counts %L1 vertices, and the mesh has %L2.</source>
        <translation>Die Datei nennt %L1 Vertices, das Mesh hat aber %L2.</translation>
    </message>
    <message>
        <source>vertex %1 is %L2 mm from its check position.</source>
        <translation>Vertex %1 liegt %L2 mm neben seiner Prüfposition.</translation>
    </message>
    <message>
        <source>the mesh has no joint called “%1”.</source>
        <translation>Das Mesh hat keinen Joint namens „%1“.</translation>
    </message>
    <message>
        <source>a list of %1 checks</source>
        <translation>eine Liste mit %1 Prüfwerten</translation>
    </message>
    <message>
        <source>It is not base64.</source>
        <translation>Die Daten sind kein Base64.</translation>
    </message>
    <message>
        <source>Its compressed data is corrupt or cut short.</source>
        <translation>Die komprimierten Daten sind beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>It holds less than its counts say.</source>
        <translation>Die Daten enthalten weniger, als ihre Anzahlen angeben.</translation>
    </message>
    <message>
        <source>It holds more than its counts say.</source>
        <translation>Die Daten enthalten mehr, als ihre Anzahlen angeben.</translation>
    </message>
    <message>
        <source>It has no channels R, G and B.</source>
        <translation>Die Datei hat keine Kanäle R, G und B.</translation>
    </message>
    <message>
        <source>The file is damaged or cut short.</source>
        <translation>Die Datei ist beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>The picture has no pixels.</source>
        <translation>Das Bild hat keine Pixel.</translation>
    </message>
    <message>
        <source>The picture is %1 × %2, which is past the limit of %3 × %4.</source>
        <translation>Das Bild misst %1 × %2 und überschreitet damit das Limit von %3 × %4.</translation>
    </message>
    <message>
        <source>There is not enough memory for a picture of %1 × %2.</source>
        <translation>Der Arbeitsspeicher reicht nicht für ein Bild von %1 × %2.</translation>
    </message>
    <message>
        <source>Its colours are not RGB.</source>
        <translation>Die Farben des Bildes sind nicht RGB.</translation>
    </message>
    <message>
        <source>Its rows do not run from left to right.</source>
        <translation>Die Zeilen des Bildes laufen nicht von links nach rechts.</translation>
    </message>
    <message>
        <source>a name that no other groom of the preset has</source>
        <translation>ein Name, den kein anderer Groom des Presets hat</translation>
    </message>
    <message>
        <source>%1 has the name of a built-in preset. Rename it to use it.</source>
        <translation>%1 hat den Namen eines eingebauten Presets. Benennen Sie die Datei um, um sie zu verwenden.</translation>
    </message>
    <message>
        <source>There is no preset &quot;%1&quot;. %2</source>
        <translation>Es gibt kein Preset „%1“. %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a built-in preset. Choose another name.</source>
        <translation>„%1“ ist ein eingebautes Preset. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a preset&apos;s file. Use a short name without &lt; &gt; : &quot; / \ | ? * and with no dot or space at either end.</source>
        <translation>„%1“ eignet sich nicht als Dateiname eines Presets. Verwenden Sie einen kurzen Namen ohne &lt; &gt; : &quot; / \ | ? * und ohne Punkt oder Leerzeichen am Anfang oder Ende.</translation>
    </message>
    <message>
        <source>The leader of &quot;%1&quot; must be a groom of &quot;%2&quot; that has no leader itself.</source>
        <translation>Der führende Groom (leader) von „%1“ muss ein Groom von „%2“ sein, der selbst keinen leader hat.</translation>
    </message>
    <message>
        <source>The mesh of &quot;%1&quot; is missing: %2</source>
        <translation>Das Mesh von „%1“ fehlt: %2</translation>
    </message>
    <message>
        <source>The strand file of &quot;%1&quot; on &quot;%2&quot; is missing: %3</source>
        <translation>Die Strähnendatei von „%1“ auf „%2“ fehlt: %3</translation>
    </message>
    <message>
        <source>The picture of the sky (hdri) is missing: %1</source>
        <translation>Das Himmelsbild (hdri) fehlt: %1</translation>
    </message>
    <message>
        <source>The mesh &quot;%1&quot; is neither a file name with an extension nor built in. %2</source>
        <translation>Das Mesh „%1“ ist weder ein Dateiname mit Endung noch eingebaut. %2</translation>
    </message>
    <message>
        <source>&quot;parts&quot; and &quot;upAxis&quot; are for mesh files, and this mesh is built in.</source>
        <translation>„parts“ und „upAxis“ gelten für Mesh-Dateien, dieses Mesh ist aber eingebaut.</translation>
    </message>
    <message>
        <source>A built-in mesh has no rest pose, blend shapes or textures to set.</source>
        <translation>Ein eingebautes Mesh hat keine Ruhepose, Blendshapes oder Texturen, die sich einstellen ließen.</translation>
    </message>
    <message>
        <source>A built-in mesh has no materials, UV sets, subdivision or clips to set.</source>
        <translation>Ein eingebautes Mesh hat keine einstellbaren Materialien, UV-Sets, Unterteilung oder Clips.</translation>
    </message>
    <message>
        <source>It is neither a Radiance .hdr nor an OpenEXR picture.</source>
        <translation>Die Datei ist weder ein Radiance-Bild (.hdr) noch ein OpenEXR-Bild.</translation>
    </message>
    <message>
        <source>Cannot read the sky %1. %2</source>
        <translation>Das Himmelsbild %1 kann nicht gelesen werden. %2</translation>
    </message>
    <message>
        <source>it is a folder.</source>
        <translation>Es ist ein Ordner.</translation>
    </message>
    <message>
        <source>it is in none of the known formats (%1).</source>
        <translation>Die Datei hat keines der bekannten Formate (%1).</translation>
    </message>
    <message>
        <source>The file&apos;s colours are not used: the groom&apos;s colour fields apply.</source>
        <translation>Die Farben der Datei werden nicht verwendet: Es gelten die Farbfelder des Grooms.</translation>
    </message>
    <message>
        <source>Reading strands</source>
        <translation>Strähnen werden gelesen</translation>
    </message>
    <message>
        <source>Cannot read strands from %1: %2</source>
        <translation>Aus %1 können keine Strähnen gelesen werden: %2</translation>
    </message>
    <message>
        <source>it is version %1, and only version %2 is known.</source>
        <translation>Die Datei hat Version %1, bekannt ist aber nur Version %2.</translation>
    </message>
    <message>
        <source>its &quot;%1&quot; holds text, not numbers.</source>
        <translation>„%1“ enthält Text statt Zahlen.</translation>
    </message>
    <message>
        <source>its &quot;%1&quot; does not hold sets of %2 numbers.</source>
        <translation>„%1“ enthält keine Gruppen von je %2 Zahlen.</translation>
    </message>
    <message>
        <source>its &quot;%1&quot; holds a number that is out of range.</source>
        <translation>„%1“ enthält eine Zahl außerhalb des gültigen Bereichs.</translation>
    </message>
    <message>
        <source>its structure is damaged.</source>
        <translation>Die Struktur der Datei ist beschädigt.</translation>
    </message>
    <message>
        <source>it is in Alembic&apos;s old HDF5 form. Export it again as Ogawa.</source>
        <translation>Die Datei liegt in Alembics alter HDF5-Form vor. Exportieren Sie sie erneut als Ogawa.</translation>
    </message>
    <message>
        <source>it does not begin with %1.</source>
        <translation>Die Datei beginnt nicht mit %1.</translation>
    </message>
    <message>
        <source>the program that was writing it has not finished.</source>
        <translation>Das Programm, das die Datei geschrieben hat, ist nicht fertig geworden.</translation>
    </message>
    <message>
        <source>its instances lead round in a cycle.</source>
        <translation>Die Instanzen der Datei verweisen im Kreis aufeinander.</translation>
    </message>
    <message>
        <source>it has an instance of &quot;%1&quot;, which is not in the file.</source>
        <translation>Die Datei enthält eine Instanz von „%1“, das nicht in der Datei ist.</translation>
    </message>
    <message>
        <source>its offsets lead round in a cycle.</source>
        <translation>Die Offsets der Datei führen im Kreis.</translation>
    </message>
    <message>
        <source>its instances make more than %L1 objects.</source>
        <translation>Die Instanzen der Datei ergeben mehr als %L1 Objekte.</translation>
    </message>
    <message>
        <source>it holds no curves.</source>
        <translation>Die Datei enthält keine Kurven.</translation>
    </message>
    <message>
        <source>The file is animated. Its first frame was read.</source>
        <translation>Die Datei ist animiert. Ihr erster Frame wurde gelesen.</translation>
    </message>
    <message>
        <source>The file&apos;s instances were not read.</source>
        <translation>Die Instanzen der Datei wurden nicht gelesen.</translation>
    </message>
    <message>
        <source>its meshes would take more memory than the limit allows.</source>
        <translation>ihre Meshes bräuchten mehr Speicher, als die Grenze erlaubt.</translation>
    </message>
    <message>
        <source>its times do not rise, or span more than an hour.</source>
        <translation>ihre Zeiten steigen nicht an oder umfassen mehr als eine Stunde.</translation>
    </message>
    <message>
        <source>Alembic curves</source>
        <translation>Alembic-Kurven</translation>
    </message>
    <message>
        <source>it has a negative count (%1).</source>
        <translation>Die Datei enthält eine negative Anzahl (%1).</translation>
    </message>
    <message>
        <source>its curves need %1 points, but it has %2.</source>
        <translation>Die Kurven brauchen %1 Punkte, es gibt aber %2.</translation>
    </message>
    <message>
        <source>it has a negative group id (%1).</source>
        <translation>Die Datei enthält eine negative Gruppen-ID (%1).</translation>
    </message>
    <message>
        <source>it has %1 orders for %2 curves.</source>
        <translation>Es gibt %1 Ordnungen für %2 Kurven.</translation>
    </message>
    <message>
        <source>it has %1 weights for %2 points.</source>
        <translation>Es gibt %1 Gewichte für %2 Punkte.</translation>
    </message>
    <message>
        <source>its %1 knots do not fit its curves.</source>
        <translation>Die %1 Knoten passen nicht zu den Kurven.</translation>
    </message>
    <message>
        <source>an index of its &quot;%1&quot; is out of range.</source>
        <translation>Ein Index von „%1“ liegt außerhalb des gültigen Bereichs.</translation>
    </message>
    <message>
        <source>its &quot;%1&quot; has %2 values, for %3 curves and %4 points.</source>
        <translation>„%1“ hat %2 Werte für %3 Kurven und %4 Punkte.</translation>
    </message>
    <message>
        <source>in &quot;%1&quot;, %2</source>
        <translation>In „%1“: %2</translation>
    </message>
    <message>
        <source>there are no guides.</source>
        <translation>Es gibt keine Guides.</translation>
    </message>
    <message>
        <source>there are no strands.</source>
        <translation>Es gibt keine Strähnen.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n strand(s) of no length.</source>
        <translation>
            <numerusform>%n Strähne ohne Länge wurde ausgelassen.</numerusform>
            <numerusform>%n Strähnen ohne Länge wurden ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>TressFX takes 4, 8, 16, 32 or 64 points a strand, so %n strand(s) were resampled to %1.</source>
        <translation>
            <numerusform>TressFX nimmt 4, 8, 16, 32 oder 64 Punkte je Strähne an, daher wurde %n Strähne mit %1 Punkten neu abgetastet.</numerusform>
            <numerusform>TressFX nimmt 4, 8, 16, 32 oder 64 Punkte je Strähne an, daher wurden %n Strähnen mit %1 Punkten neu abgetastet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The target takes at most %1 points a strand, so %n strand(s) were resampled.</source>
        <translation>
            <numerusform>Das Zielprogramm nimmt höchstens %1 Punkte je Strähne an, daher wurde %n Strähne neu abgetastet.</numerusform>
            <numerusform>Das Zielprogramm nimmt höchstens %1 Punkte je Strähne an, daher wurden %n Strähnen neu abgetastet.</numerusform>
        </translation>
    </message>
    <message>
        <source>At %1 points a strand, curls and bends are lost: the hair is %2% shorter.</source>
        <translation>Bei %1 Punkten je Strähne gehen Locken und Biegungen verloren: Das Haar ist %2 % kürzer.</translation>
    </message>
    <message>
        <source>The strands had no widths, so they were given %L1 mm at the root and %L2 mm at the tip.</source>
        <translation>Die Strähnen hatten keine Breiten und erhielten daher %L1 mm an der Wurzel und %L2 mm an der Spitze.</translation>
    </message>
    <message numerus="yes">
        <source>%n strand(s) had no width at the root, and were given %L1 mm.</source>
        <translation>
            <numerusform>%n Strähne hatte an der Wurzel keine Breite und erhielt %L1 mm.</numerusform>
            <numerusform>%n Strähnen hatten an der Wurzel keine Breite und erhielten %L1 mm.</numerusform>
        </translation>
    </message>
    <message>
        <source>This format has no groups, so the strands were written as one.</source>
        <translation>Dieses Format kennt keine Gruppen, daher wurden die Strähnen als eine einzige Gruppe geschrieben.</translation>
    </message>
    <message>
        <source>This format holds no widths.</source>
        <translation>Dieses Format speichert keine Breiten.</translation>
    </message>
    <message>
        <source>The strands have no root UVs, for lack of a mesh with UVs under them.</source>
        <translation>Die Strähnen haben keine Wurzel-UVs, weil unter ihnen kein Mesh mit UVs liegt.</translation>
    </message>
    <message>
        <source>Writing strands</source>
        <translation>Strähnen werden geschrieben</translation>
    </message>
    <message>
        <source>the name must end in one of %1.</source>
        <translation>Der Name braucht eine der Endungen %1.</translation>
    </message>
    <message>
        <source>for %1, the name must end in one of %2.</source>
        <translation>Für %1 braucht der Name eine der Endungen %2.</translation>
    </message>
    <message>
        <source>an animated cache must be one of %1.</source>
        <translation>Ein animierter Cache braucht eines der Formate %1.</translation>
    </message>
    <message>
        <source>%1 would draw the guides as strands. Export one or the other.</source>
        <translation>%1 würde die Guides als Strähnen zeichnen. Exportieren Sie entweder Guides oder Strähnen.</translation>
    </message>
    <message>
        <source>only %1 hold guides beside strands.</source>
        <translation>Nur %1 speichern Guides neben Strähnen.</translation>
    </message>
    <message>
        <source>%1 takes at most %2 points a strand.</source>
        <translation>%1 nimmt höchstens %2 Punkte je Strähne an.</translation>
    </message>
    <message>
        <source>TressFX takes 4, 8, 16, 32 or 64 points a strand, not %1.</source>
        <translation>TressFX nimmt 4, 8, 16, 32 oder 64 Punkte je Strähne an, nicht %1.</translation>
    </message>
    <message>
        <source>This format holds no root UVs.</source>
        <translation>Dieses Format speichert keine Wurzel-UVs.</translation>
    </message>
    <message>
        <source>This format holds no colours.</source>
        <translation>Dieses Format speichert keine Farben.</translation>
    </message>
    <message>
        <source>This format holds no ids.</source>
        <translation>Dieses Format speichert keine IDs.</translation>
    </message>
    <message>
        <source>This format holds no clump ids.</source>
        <translation>Dieses Format speichert keine Büschel-IDs.</translation>
    </message>
    <message>
        <source>This format holds no roughness or occlusion.</source>
        <translation>Dieses Format speichert weder Rauheit noch Verdeckung.</translation>
    </message>
    <message>
        <source>no strand has two points.</source>
        <translation>Keine Strähne hat zwei Punkte.</translation>
    </message>
    <message>
        <source>The file&apos;s widths are all zero, and are not used.</source>
        <translation>Die Breiten der Datei sind alle null und werden nicht verwendet.</translation>
    </message>
    <message>
        <source>strand %1 has a coordinate that is not finite.</source>
        <translation>Strähne %1 hat eine Koordinate, die nicht endlich ist.</translation>
    </message>
    <message>
        <source>strand %1 has a width that is negative or not finite.</source>
        <translation>Strähne %1 hat eine Breite, die negativ oder nicht endlich ist.</translation>
    </message>
    <message>
        <source>strand %1 has a colour that is not finite.</source>
        <translation>Strähne %1 hat einen Farbwert, der nicht endlich ist.</translation>
    </message>
    <message>
        <source>strand %1 has a root UV that is not finite.</source>
        <translation>Strähne %1 hat eine Wurzel-UV, die nicht endlich ist.</translation>
    </message>
    <message>
        <source>strand %1 has a guide weight that is not finite.</source>
        <translation>Strähne %1 hat ein Guide-Gewicht, das nicht endlich ist.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n strand(s) of a single point.</source>
        <translation>
            <numerusform>%n Strähne mit nur einem Punkt wurde ausgelassen.</numerusform>
            <numerusform>%n Strähnen mit nur einem Punkt wurden ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot write strands to %1: %2</source>
        <translation>Die Strähnen können nicht in %1 geschrieben werden: %2</translation>
    </message>
    <message>
        <source>there are more strands than the limit of %1.</source>
        <translation>Die Anzahl der Strähnen überschreitet das Limit von %1.</translation>
    </message>
    <message>
        <source>there are more points than the limit of %1.</source>
        <translation>Die Anzahl der Punkte überschreitet das Limit von %1.</translation>
    </message>
    <message>
        <source>This format holds one width a strand, so the width at the root was written.</source>
        <translation>Dieses Format speichert nur eine Breite je Strähne, daher wurde die Breite an der Wurzel geschrieben.</translation>
    </message>
    <message>
        <source>its &quot;format&quot; is not &quot;skywalker-groom&quot;.</source>
        <translation>„format“ ist nicht „skywalker-groom“.</translation>
    </message>
    <message>
        <source>the counts of its &quot;widths&quot; (%1) and its &quot;strands&quot; (%2) differ.</source>
        <translation>Die Anzahlen von „widths“ (%1) und „strands“ (%2) sind verschieden.</translation>
    </message>
    <message>
        <source>its JSON is truncated or malformed at byte %1 (%2).</source>
        <translation>Das JSON ist bei Byte %1 abgeschnitten oder fehlerhaft (%2).</translation>
    </message>
    <message>
        <source>its JSON is nested deeper than the limit of %1 levels.</source>
        <translation>Das JSON ist tiefer verschachtelt als das Limit von %1 Stufen.</translation>
    </message>
    <message>
        <source>its &quot;version&quot; is not a number.</source>
        <translation>„version“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>strand %1 is not a flat list of numbers.</source>
        <translation>Strähne %1 ist keine flache Liste von Zahlen.</translation>
    </message>
    <message>
        <source>its &quot;widths&quot; are not a flat list of numbers.</source>
        <translation>„widths“ ist keine flache Liste von Zahlen.</translation>
    </message>
    <message>
        <source>the count of numbers in strand %1 is not a multiple of 3.</source>
        <translation>Die Anzahl der Zahlen in Strähne %1 ist kein Vielfaches von 3.</translation>
    </message>
    <message>
        <source>strand %1 has fewer than two points.</source>
        <translation>Strähne %1 hat weniger als zwei Punkte.</translation>
    </message>
    <message>
        <source>Skywalker groom, JSON</source>
        <translation>Skywalker-Groom, JSON</translation>
    </message>
    <message>
        <source>its segment counts need %1 points, but its header says %2.</source>
        <translation>Die Segmentanzahlen erfordern %1 Punkte, der Header nennt aber %2.</translation>
    </message>
    <message>
        <source>its header names no array of points.</source>
        <translation>Der Header nennt kein Array mit Punkten.</translation>
    </message>
    <message>
        <source>The file&apos;s transparency is not used.</source>
        <translation>Die Transparenz der Datei wird nicht verwendet.</translation>
    </message>
    <message>
        <source>The file goes on past the arrays that its header names; the rest was not read.</source>
        <translation>Die Datei geht über die Arrays hinaus, die ihr Header nennt; der Rest wurde nicht gelesen.</translation>
    </message>
    <message>
        <source>a strand has more segments than this format&apos;s limit of %1.</source>
        <translation>Eine Strähne hat mehr als die %1 Segmente, die dieses Format erlaubt.</translation>
    </message>
    <message>
        <source>Cem Yuksel hair</source>
        <translation>Cem Yuksel Hair</translation>
    </message>
    <message>
        <source>it is longer than its counts allow.</source>
        <translation>Die Datei ist länger, als ihre Anzahlen zulassen.</translation>
    </message>
    <message>
        <source>USC-HairSalon</source>
        <translation>USC-HairSalon</translation>
    </message>
    <message>
        <source>a line names vertex %1, but there are only %2.</source>
        <translation>Eine Linie verweist auf Vertex %1, es gibt aber nur %2.</translation>
    </message>
    <message>
        <source>a vertex needs three numbers, with a point for decimals.</source>
        <translation>Ein Vertex braucht drei Zahlen, mit einem Punkt als Dezimalzeichen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>it has no lines or curves (&quot;l&quot; or &quot;curv&quot; records).</source>
        <translation>Die Datei enthält keine Linien oder Kurven („l“- oder „curv“-Einträge).</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the number of a vertex.</source>
        <translation>„%1“ ist nicht die Nummer eines Vertex.</translation>
    </message>
    <message>
        <source>on line %1, %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>OBJ polylines</source>
        <translation>OBJ-Polylinien</translation>
    </message>
    <message>
        <source>it is longer than the counts in its header allow.</source>
        <translation>Die Datei ist länger, als die Anzahlen in ihrem Header zulassen.</translation>
    </message>
    <message numerus="yes">
        <source>This format needs strands of one point count, so all were resampled to %n point(s).</source>
        <translation>
            <numerusform>Dieses Format braucht Strähnen mit gleicher Punktanzahl, daher wurden alle mit %n Punkt neu abgetastet.</numerusform>
            <numerusform>Dieses Format braucht Strähnen mit gleicher Punktanzahl, daher wurden alle mit %n Punkten neu abgetastet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Skywalker groom, binary</source>
        <translation>Skywalker-Groom, binär</translation>
    </message>
    <message>
        <source>a curve has %1 parameter values, and needs %2.</source>
        <translation>Eine Kurve hat %1 Parameterwerte, braucht aber %2.</translation>
    </message>
    <message>
        <source>a curve has %1 points, which is no whole number of segments in its basis.</source>
        <translation>Eine Kurve hat %1 Punkte, was in ihrer Basis keine ganze Zahl von Segmenten ergibt.</translation>
    </message>
    <message>
        <source>the range of a curve lies outside its knots.</source>
        <translation>Der Bereich einer Kurve liegt außerhalb ihrer Knoten.</translation>
    </message>
    <message>
        <source>a curve&apos;s cstype is &quot;%1&quot;, and only bspline, bezier and cardinal are known.</source>
        <translation>Eine Kurve hat den cstype „%1“, bekannt sind aber nur bspline, bezier und cardinal.</translation>
    </message>
    <message>
        <source>a curve is of degree %1, and only 1 to %2 are known.</source>
        <translation>Eine Kurve hat den Grad %1, bekannt sind aber nur 1 bis %2.</translation>
    </message>
    <message>
        <source>a curve of degree %1 needs more than %2 points.</source>
        <translation>Eine Kurve vom Grad %1 braucht mehr als %2 Punkte.</translation>
    </message>
    <message>
        <source>a rational curve has a weight that is not above 0.</source>
        <translation>Eine rationale Kurve hat ein Gewicht, das nicht über 0 liegt.</translation>
    </message>
    <message>
        <source>a curve is of order %1, and only 2 to %2 are known.</source>
        <translation>Eine Kurve hat die Ordnung %1, bekannt sind aber nur 2 bis %2.</translation>
    </message>
    <message>
        <source>the knots of a curve do not rise.</source>
        <translation>Die Knoten einer Kurve sind nicht aufsteigend.</translation>
    </message>
    <message>
        <source>the file is truncated: it has %1 bytes and needs %2.</source>
        <translation>Die Datei ist abgeschnitten: Sie hat %1 Bytes und braucht %2.</translation>
    </message>
    <message>
        <source>it is version %1, and only versions 3 and 4 are known.</source>
        <translation>Die Datei hat Version %1, bekannt sind aber nur die Versionen 3 und 4.</translation>
    </message>
    <message>
        <source>TressFX</source>
        <translation>TressFX</translation>
    </message>
    <message>
        <source>USD needs the module coif_usd, which could not be loaded (%1).</source>
        <translation>USD braucht das Modul coif_usd, das nicht geladen werden konnte (%1).</translation>
    </message>
    <message>
        <source>OpenUSD failed. %1</source>
        <translation>OpenUSD ist fehlgeschlagen. %1</translation>
    </message>
    <message>
        <source>it does not begin as USD does, or is truncated.</source>
        <translation>Die Datei beginnt nicht wie eine USD-Datei oder ist abgeschnitten.</translation>
    </message>
    <message>
        <source>its metersPerUnit is not a number above 0.</source>
        <translation>metersPerUnit ist keine Zahl über 0.</translation>
    </message>
    <message>
        <source>USD, binary</source>
        <translation>USD, binär</translation>
    </message>
    <message>
        <source>USD, text</source>
        <translation>USD, Text</translation>
    </message>
    <message>
        <source>USD, package</source>
        <translation>USD, Paket</translation>
    </message>
    <message>
        <source>USD</source>
        <translation>USD</translation>
    </message>
    <message>
        <source>Measuring the surface</source>
        <translation>Oberfläche wird vermessen</translation>
    </message>
    <message>
        <source>The id of &quot;%1&quot; must be unique and below nextId.</source>
        <translation>Die id von „%1“ muss eindeutig und kleiner als nextId sein.</translation>
    </message>
    <message>
        <source>The parent of &quot;%1&quot; does not exist.</source>
        <translation>Das Elternobjekt von „%1“ existiert nicht.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be its own parent or ancestor: that makes a cycle.</source>
        <translation>„%1“ kann nicht sein eigenes Elternobjekt oder sein eigener Vorfahr sein: Das ergäbe einen Zyklus.</translation>
    </message>
    <message>
        <source>&quot;%2&quot; has more ancestors than the limit of %1.</source>
        <translation>„%2“ hat mehr Vorfahren als das Limit von %1.</translation>
    </message>
    <message>
        <source>With those of its parents, the scale of &quot;%1&quot; passes the limit of a million times larger or smaller.</source>
        <translation>Zusammen mit der seiner Elternobjekte überschreitet die Skalierung von „%1“ das Limit einer millionenfachen Vergrößerung oder Verkleinerung.</translation>
    </message>
    <message>
        <source>A groom can have at most %1 ties. To get more rows or boxes, divide one.</source>
        <translation>Ein Groom kann höchstens %1 Bindungen haben. Für mehr Reihen oder Kästchen eine davon teilen.</translation>
    </message>
    <message>
        <source>There is already a tie named &quot;%1&quot;.</source>
        <translation>Es gibt schon eine Bindung namens „%1“.</translation>
    </message>
    <message>
        <source>regionMin (%1) cannot be above regionMax (%2).</source>
        <translation>regionMin (%1) darf nicht über regionMax (%2) liegen.</translation>
    </message>
    <message>
        <source>With strands at %1 and segments at %2 there would be %3 points; the limit is %4 a groom.</source>
        <translation>Mit strands = %1 und segments = %2 gäbe es %3 Punkte; das Limit ist %4 je Groom.</translation>
    </message>
    <message>
        <source>%1 names &quot;%2&quot;, and there is no such entity. %3</source>
        <translation>%1 nennt „%2“, aber ein solches Objekt gibt es nicht. %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; already has a groom named &quot;%2&quot;.</source>
        <translation>„%1“ hat bereits einen Groom namens „%2“.</translation>
    </message>
    <message>
        <source>There is already an entity named &quot;%1&quot;.</source>
        <translation>Es gibt bereits ein Objekt namens „%1“.</translation>
    </message>
    <message>
        <source>This device has no GPU timestamps, so it cannot be measured.</source>
        <translation>Dieses Gerät hat keine GPU-Zeitstempel und lässt sich daher nicht messen.</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>Messung läuft</translation>
    </message>
    <message>
        <source>The GPU&apos;s driver cannot compile the shader %1.</source>
        <translation>Der GPU-Treiber kann den Shader %1 nicht kompilieren.</translation>
    </message>
    <message>
        <source>The GPU cannot allocate %1. Use fewer strands or segments, or a smaller picture.</source>
        <translation>Die GPU kann %1 nicht reservieren. Verwenden Sie weniger Strähnen oder Segmente oder ein kleineres Bild.</translation>
    </message>
    <message>
        <source>%1 cannot be opened.</source>
        <translation>%1 kann nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>%1 has no compute shaders, which Coif needs.</source>
        <translation>%1 hat keine Compute-Shader, die Coif aber braucht.</translation>
    </message>
    <message>
        <source>The GPU cannot make a render target.</source>
        <translation>Die GPU kann kein Render-Target anlegen.</translation>
    </message>
    <message>
        <source>COIF_VALIDATE is set, but Vulkan&apos;s validation layer is not installed.</source>
        <translation>COIF_VALIDATE ist gesetzt, aber der Validation Layer von Vulkan ist nicht installiert.</translation>
    </message>
    <message>
        <source>Vulkan cannot start (error %1). Install your GPU&apos;s driver, or Mesa&apos;s lavapipe.</source>
        <translation>Vulkan kann nicht starten (Fehler %1). Installieren Sie den Treiber Ihrer GPU oder lavapipe von Mesa.</translation>
    </message>
    <message>
        <source>The %1 back end is not available on this system; use %2.</source>
        <translation>Das Backend %1 ist auf diesem System nicht verfügbar; verwenden Sie %2.</translation>
    </message>
    <message>
        <source>There is no %1 device. Install your GPU&apos;s driver.</source>
        <translation>Es gibt kein %1-Gerät. Installieren Sie den Treiber Ihrer GPU.</translation>
    </message>
    <message>
        <source>No device&apos;s name contains “%1”. There are: %2.</source>
        <translation>Kein Gerätename enthält „%1“. Vorhanden sind: %2.</translation>
    </message>
    <message>
        <source>No GPU was found, so Coif draws on the processor, which is much slower: %1.</source>
        <translation>Es wurde keine GPU gefunden, daher zeichnet Coif auf dem Prozessor, was viel langsamer ist: %1.</translation>
    </message>
    <message>
        <source>The GPU was lost: its driver restarted, or it was removed.</source>
        <translation>Die Verbindung zur GPU ging verloren: Ihr Treiber wurde neu gestartet, oder sie wurde entfernt.</translation>
    </message>
    <message>
        <source>The GPU could not draw a frame.</source>
        <translation>Die GPU konnte einen Frame nicht zeichnen.</translation>
    </message>
    <message>
        <source>The GPU cannot allocate memory for an upload. Use fewer strands or segments.</source>
        <translation>Die GPU kann keinen Speicher für eine Übertragung bereitstellen. Verwenden Sie weniger Strähnen oder Segmente.</translation>
    </message>
    <message>
        <source>Skinning</source>
        <translation>Skinning</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>Simulation</translation>
    </message>
    <message>
        <source>Follow guides</source>
        <translation>Guides folgen</translation>
    </message>
    <message>
        <source>Shadows</source>
        <translation>Schatten</translation>
    </message>
    <message>
        <source>Binning</source>
        <translation>Binning</translation>
    </message>
    <message>
        <source>Shading</source>
        <translation>Shading</translation>
    </message>
    <message>
        <source>Raster</source>
        <translation>Rasterung</translation>
    </message>
    <message>
        <source>Resolve</source>
        <translation>Resolve</translation>
    </message>
    <message>
        <source>Shaded</source>
        <translation>Schattiert</translation>
    </message>
    <message>
        <source>Guides</source>
        <translation>Guides</translation>
    </message>
    <message>
        <source>Roots</source>
        <translation>Wurzeln</translation>
    </message>
    <message>
        <source>Clumps</source>
        <translation>Büschel</translation>
    </message>
    <message>
        <source>Tangents</source>
        <translation>Tangenten</translation>
    </message>
    <message>
        <source>Level of detail</source>
        <translation>Detailstufe</translation>
    </message>
    <message>
        <source>Overdraw</source>
        <translation>Overdraw</translation>
    </message>
    <message>
        <source>Albedo</source>
        <translation>Albedo</translation>
    </message>
    <message>
        <source>Shading normal</source>
        <translation>Shading-Normale</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Hair mask</source>
        <translation>Haarmaske</translation>
    </message>
    <message>
        <source>Simulating</source>
        <translation>Simulation läuft</translation>
    </message>
    <message>
        <source>Rendering</source>
        <translation>Rendern läuft</translation>
    </message>
    <message>
        <source>Settling</source>
        <translation>Haar fällt</translation>
    </message>
    <message>
        <source>The GPU cannot make its timers.</source>
        <translation>Die GPU kann ihre Timer nicht anlegen.</translation>
    </message>
    <message>
        <source>a date and a time as ISO 8601 spells them</source>
        <translation>ein Datum mit Uhrzeit nach ISO 8601</translation>
    </message>
    <message>
        <source>a list of at least one shot</source>
        <translation>eine Liste mit mindestens einem Shot</translation>
    </message>
    <message>
        <source>Cannot write %1: a report&apos;s name ends in .json or .csv.</source>
        <translation>%1 kann nicht geschrieben werden: Der Name eines Berichts endet auf .json oder .csv.</translation>
    </message>
    <message>
        <source>%1 is not a benchmark&apos;s report. %2</source>
        <translation>%1 ist kein Benchmark-Bericht. %2</translation>
    </message>
    <message>
        <source>Viewport</source>
        <translation>Viewport</translation>
    </message>
    <message>
        <source>Close-up</source>
        <translation>Nah</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Far</source>
        <translation>Fern</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Messung %1</translation>
    </message>
    <message>
        <source>Cannot delete %1: %2.</source>
        <translation>%1 kann nicht gelöscht werden: %2.</translation>
    </message>
    <message>
        <source>cm</source>
        <comment>centimetres</comment>
        <translation>cm</translation>
    </message>
    <message>
        <source>Enter a whole number from %1 to %2.</source>
        <translation>Geben Sie eine ganze Zahl von %1 bis %2 ein.</translation>
    </message>
    <message>
        <source>Enter a number from %1 to %2.</source>
        <translation>Geben Sie eine Zahl von %1 bis %2 ein.</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Coif projects</source>
        <translation>Coif-Projekte</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>Meshes</translation>
    </message>
    <message>
        <source>Strand files</source>
        <translation>Strähnendateien</translation>
    </message>
    <message>
        <source>&amp;Look in:</source>
        <translation>&amp;Suchen in:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>Datei&amp;typ:</translation>
    </message>
    <message>
        <source>“%1” already exists.</source>
        <translation>„%1“ existiert bereits.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Sky pictures</source>
        <translation>Himmelsbilder</translation>
    </message>
    <message>
        <source>Strand files and meshes</source>
        <translation>Strähnendateien und Meshes</translation>
    </message>
    <message>
        <source>Pictures and meshes</source>
        <translation>Bilder und Meshes</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Projects, meshes and strands</source>
        <translation>Projekte, Meshes und Strähnen</translation>
    </message>
    <message>
        <source>Coif closed without saving “%1”. Recover it as it was on %2?</source>
        <translation>Coif wurde beendet, ohne „%1“ zu speichern. Den Stand vom %2 wiederherstellen?</translation>
    </message>
    <message>
        <source>The project has been saved since then.</source>
        <translation>Das Projekt wurde seitdem gespeichert.</translation>
    </message>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>Ungespeicherte Arbeit wiederherstellen</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Nicht jetzt</translation>
    </message>
    <message>
        <source>English</source>
        <comment>This catalogue&apos;s language in itself, saying if it is machine-made</comment>
        <translatorcomment>This whole catalogue is machine-made, and no native speaker has checked it.</translatorcomment>
        <translation>Deutsch (maschinell übersetzt)</translation>
    </message>
    <message>
        <source>Coif is in English because no installed font can show Japanese. Install one, such as Noto Sans CJK JP, and start Coif again.</source>
        <translation>Coif läuft auf Englisch, weil keine installierte Schrift Japanisch darstellen kann. Installieren Sie eine, etwa Noto Sans CJK JP, und starten Sie Coif neu.</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Malen</translation>
    </message>
    <message>
        <source>Drag to paint</source>
        <translation>Ziehen malt</translation>
    </message>
    <message>
        <source>Ctrl erases</source>
        <translation>Strg radiert</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Drag to bring the map to 0</source>
        <translation>Ziehen setzt die Map auf 0</translation>
    </message>
    <message>
        <source>Ctrl paints</source>
        <translation>Strg malt</translation>
    </message>
    <message>
        <source>Drag to soften the map</source>
        <translation>Ziehen zeichnet die Map weich</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Drag to lift the paint, so that the settings decide again</source>
        <translation>Ziehen entfernt die Bemalung, sodass wieder die Einstellungen gelten</translation>
    </message>
    <message>
        <source>Speckle</source>
        <translation>Sprenkeln</translation>
    </message>
    <message>
        <source>Drag to paint in blotches</source>
        <translation>Ziehen, um fleckig zu malen</translation>
    </message>
    <message>
        <source>Drag the way that the hair should go</source>
        <translation>In die Richtung ziehen, in die das Haar soll</translation>
    </message>
    <message>
        <source>Drag across the hair to cut it</source>
        <translation>Zum Schneiden quer über das Haar ziehen</translation>
    </message>
    <message>
        <source>Ctrl grows</source>
        <translation>Strg verlängert</translation>
    </message>
    <message>
        <source>Drag to lengthen the hair</source>
        <translation>Ziehen verlängert das Haar</translation>
    </message>
    <message>
        <source>Ctrl shrinks</source>
        <translation>Strg kürzt</translation>
    </message>
    <message>
        <source>Drag to shorten the hair</source>
        <translation>Ziehen kürzt das Haar</translation>
    </message>
    <message>
        <source>Drag to even out the hair</source>
        <translation>Ziehen glättet das Haar</translation>
    </message>
    <message>
        <source>Drag to lift the hair off the skin</source>
        <translation>Ziehen hebt das Haar von der Haut ab</translation>
    </message>
    <message>
        <source>Ctrl flattens</source>
        <translation>Strg drückt flach</translation>
    </message>
    <message>
        <source>Drag to gather the hair into a clump</source>
        <translation>Ziehen sammelt das Haar zu einem Büschel</translation>
    </message>
    <message>
        <source>Ctrl spreads</source>
        <translation>Strg fächert auf</translation>
    </message>
    <message>
        <source>Drag to curl the hair</source>
        <translation>Ziehen dreht Locken ins Haar</translation>
    </message>
    <message>
        <source>Ctrl turns the other way</source>
        <translation>Strg dreht andersherum</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Zerzausen</translation>
    </message>
    <message>
        <source>Drag to tousle the hair</source>
        <translation>Ziehen zerzaust das Haar</translation>
    </message>
    <message>
        <source>Add Guides</source>
        <translation>Guides hinzufügen</translation>
    </message>
    <message>
        <source>Click the skin to add guides, for finer control there</source>
        <translation>Ein Klick auf die Haut setzt Guides, für feinere Kontrolle dort</translation>
    </message>
    <message>
        <source>Ctrl deletes</source>
        <translation>Strg löscht</translation>
    </message>
    <message>
        <source>Delete Guides</source>
        <translation>Guides löschen</translation>
    </message>
    <message>
        <source>Drag over guides to delete them</source>
        <translation>Zum Löschen über Guides ziehen</translation>
    </message>
    <message>
        <source>Ctrl adds</source>
        <translation>Strg fügt hinzu</translation>
    </message>
    <message>
        <source>Drag to keep hair from the other brushes</source>
        <translation>Ziehen schützt Haar vor den anderen Pinseln</translation>
    </message>
    <message>
        <source>Ctrl unfreezes</source>
        <translation>Strg taut auf</translation>
    </message>
    <message>
        <source>Grab Clump</source>
        <translation>Büschel greifen</translation>
    </message>
    <message>
        <source>Drag a clump anywhere along it, like a rope</source>
        <translation>Ein Büschel an beliebiger Stelle wie ein Seil ziehen</translation>
    </message>
    <message>
        <source>Grab a clump</source>
        <translation>Büschel greifen</translation>
    </message>
    <message>
        <source>Move Point</source>
        <translation>Punkt verschieben</translation>
    </message>
    <message>
        <source>Drag a point of a guide, and those near it follow</source>
        <translation>Einen Punkt eines Guides ziehen; die Punkte daneben folgen</translation>
    </message>
    <message>
        <source>Move a point</source>
        <translation>Punkt verschieben</translation>
    </message>
    <message>
        <source>Cannot show %1. %2</source>
        <translation>%1 kann nicht angezeigt werden. %2</translation>
    </message>
    <message>
        <source>Select a mesh for the hair to grow on, or import one.</source>
        <translation>Wählen oder importieren Sie ein Mesh, auf dem das Haar wachsen soll.</translation>
    </message>
    <message>
        <source>The fur has the mesh&apos;s colours. For the preset&apos;s own, untick “Colour from surface”.</source>
        <translation>Das Fell hat die Farben des Meshes. Für die des Presets deaktivieren Sie „Oberflächenfarbe“.</translation>
    </message>
    <message>
        <source>Painted</source>
        <translation>Gemalt</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>Meter</translation>
    </message>
    <message>
        <source>Decimetres</source>
        <translation>Dezimeter</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>Zentimeter</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>Millimeter</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>Zoll</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Fuß</translation>
    </message>
    <message>
        <source>Looking for a head</source>
        <translation>Kopf wird gesucht</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>Dafür reicht der Arbeitsspeicher nicht aus.</translation>
    </message>
    <message>
        <source>Cannot write in %1.</source>
        <translation>In %1 kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importiert</translation>
    </message>
    <message>
        <source>Light presets</source>
        <translation>Licht-Setups</translation>
    </message>
    <message>
        <source>Replaces the sun, the sky and the lamps with a set-up sized to the scene.</source>
        <translation>Ersetzt Sonne, Himmel und Lampen durch ein Setup, das zur Größe der Szene passt.</translation>
    </message>
    <message>
        <source>Lamps</source>
        <translation>Lampen</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>Spot</translation>
    </message>
    <message>
        <source>The file is missing. Locate…</source>
        <translation>Die Datei fehlt. Suchen…</translation>
    </message>
    <message>
        <source>Locate “%1”</source>
        <translation>„%1“ suchen</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>Compute</translation>
    </message>
    <message>
        <source>Ribbons</source>
        <translation>Ribbons</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>coif: Cannot start Qt&apos;s graphics platform (%1).</source>
        <translation>coif: Die Grafikplattform von Qt lässt sich nicht starten (%1).</translation>
    </message>
    <message>
        <source>coif: The editor needs a display, and none can be reached (%1).
Everything else works without one, captures included:
  coif run SCRIPT      runs a script
  coif call NAME JSON  runs one command
  coif convert IN OUT  converts a strand file
  coif commands        lists the commands</source>
        <translation>coif: Der Editor braucht ein Display, aber keines ist erreichbar (%1).
Alles andere geht auch ohne, selbst Aufnahmen:
  coif run SCRIPT      führt ein Skript aus
  coif call NAME JSON  führt einen Befehl aus
  coif convert IN OUT  konvertiert eine Strähnendatei
  coif commands        listet die Befehle auf</translation>
    </message>
    <message>
        <source>Another program changed %1 meanwhile, so these edits were not saved.</source>
        <translation>Ein anderes Programm hat %1 inzwischen geändert, daher wurden diese Änderungen nicht gespeichert.</translation>
    </message>
    <message>
        <source>Cannot read standard input: %1.</source>
        <translation>Die Standardeingabe kann nicht gelesen werden: %1.</translation>
    </message>
    <message>
        <source>Motion is not saved in the project. To capture or export it, use one script for both.</source>
        <translation>Bewegung wird nicht im Projekt gespeichert. Um sie aufzunehmen oder zu exportieren, erledigen Sie beides in einem Skript.</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>Standardeingabe</translation>
    </message>
    <message>
        <source>%1, line %2: %3: %4</source>
        <translation>%1, Zeile %2: %3: %4</translation>
    </message>
    <message>
        <source>Over budget: the hair costs %L1 ms, and budgetMs is %L2 (shot: %3).</source>
        <translation>Budget überschritten: Das Haar kostet %L1 ms, budgetMs ist aber %L2 (Shot: %3).</translation>
    </message>
    <message>
        <source>Over budget: the frame costs %L1 ms, and budgetMs is %L2 (shot: %3).</source>
        <translation>Budget überschritten: Der Frame kostet %L1 ms, budgetMs ist aber %L2 (Shot: %3).</translation>
    </message>
    <message>
        <source>a file name that ends in .json or .csv</source>
        <translation>ein Dateiname mit der Endung .json oder .csv</translation>
    </message>
    <message>
        <source>Also writes the figures to a .json file, or to a .csv with a row for each shot.</source>
        <translation>Schreibt die Zahlen auch in eine .json-Datei oder in eine .csv-Datei mit einer Zeile je Shot.</translation>
    </message>
    <message>
        <source>What the run is called. Left out: the project&apos;s name.</source>
        <translation>Der Name der Messung. Ohne Angabe: der Name des Projekts.</translation>
    </message>
    <message>
        <source>Also measures hair cards of so many triangles in place of the strands, and adds their cost as cardsMs.</source>
        <translation>Misst zusätzlich Hair Cards mit so vielen Dreiecken statt der Strähnen und gibt ihre Kosten als cardsMs an.</translation>
    </message>
    <message>
        <source>Also measures what each modifier costs, by switching it off.</source>
        <translation>Misst zusätzlich, was jeder Modifikator kostet, indem er ausgeschaltet wird.</translation>
    </message>
    <message>
        <source>Measures what each of several grooms costs, by hiding it. In a crowd that takes most of the time.</source>
        <translation>Misst bei mehreren Grooms, was jeder kostet, indem er ausgeblendet wird. Bei vielen Figuren braucht das die meiste Zeit.</translation>
    </message>
    <message>
        <source>Over this, the command fails. It still prints its figures and writes its report.</source>
        <translation>Über diesem Wert schlägt der Befehl fehl. Er gibt seine Zahlen trotzdem aus und schreibt seinen Bericht.</translation>
    </message>
    <message>
        <source>Times frames of the moving scene with GPU timestamps. frameMs holds median, p95 and max; stageMs is the frame without hair, and hairMs the difference. The figures are those of the costliest shot, and shots has each one&apos;s. A budget adds budgetMs, budgetFor and withinBudget.</source>
        <translation>Misst Frames der bewegten Szene mit GPU-Zeitstempeln. frameMs enthält median, p95 und max; stageMs ist der Frame ohne Haar, hairMs die Differenz. Die Zahlen sind die des teuersten Shots; shots enthält die aller Shots. Mit einem Budget kommen budgetMs, budgetFor und withinBudget hinzu.</translation>
    </message>
    <message>
        <source>Gives the scene&apos;s counts and memory and, once measured, all that the latest fx_benchmark replied.</source>
        <translation>Liefert die Anzahlen und den Speicherbedarf der Szene und nach einer Messung die ganze Antwort des letzten fx_benchmark.</translation>
    </message>
    <message>
        <source>There is no visible hair to fit to the budget.</source>
        <translation>Es gibt kein sichtbares Haar, das sich ans Budget anpassen ließe.</translation>
    </message>
    <message>
        <source>Fit to budget</source>
        <translation>Ans Budget anpassen</translation>
    </message>
    <message>
        <source>Changes only this entity&apos;s grooms. The whole scene is measured.</source>
        <translation>Ändert nur die Grooms dieses Objekts. Gemessen wird die ganze Szene.</translation>
    </message>
    <message>
        <source>Changes only the grooms of this name.</source>
        <translation>Ändert nur die Grooms mit diesem Namen.</translation>
    </message>
    <message>
        <source>What it must leave as it is.</source>
        <translation>Was unverändert bleiben muss.</translation>
    </message>
    <message>
        <source>What to meet.</source>
        <translation>Das einzuhaltende Budget.</translation>
    </message>
    <message>
        <source>Measures its way to the strands, segments and level of detail that meet a budget and change the picture least, and sets them as one undo step. Fewer strands gain density and keep their guides. If nothing meets the budget, it fails.</source>
        <translation>Ermittelt durch Messungen die Strähnen, Segmente und Detailstufe, die ein Budget einhalten und das Bild am wenigsten ändern, und setzt sie in einem einzigen Rückgängig-Schritt. Bei weniger Strähnen steigt density, und die Guides bleiben erhalten. Hält nichts das Budget ein, schlägt der Befehl fehl.</translation>
    </message>
    <message>
        <source>How many to measure, after a warm-up.</source>
        <translation>Wie viele nach dem Aufwärmen gemessen werden.</translation>
    </message>
    <message>
        <source>Where to measure from. view is the camera as given. close, medium and far look from its side, and the hair spans 200%, 60% and 10% of the picture&apos;s height. Left out: view.</source>
        <translation>Von wo gemessen wird. view ist die Kamera wie angegeben. close, medium und far blicken aus ihrer Richtung, und das Haar nimmt 200 %, 60 % und 10 % der Bildhöhe ein. Ohne Angabe: view.</translation>
    </message>
    <message>
        <source>What the budget holds in every shot: hairMs, or the median of frameMs.</source>
        <translation>Was das Budget in jedem Shot begrenzt: hairMs oder den Median von frameMs.</translation>
    </message>
    <message>
        <source>There is no slider &quot;%1&quot;. %2</source>
        <translation>Es gibt keinen Regler „%1“. %2</translation>
    </message>
    <message>
        <source>Drags each of a groom&apos;s sliders, and times every step from the edit to the finished frame. wallMs has each field&apos;s median, its max and the part of the median that went on growing. They are wall times, not the GPU&apos;s. The project is not changed.</source>
        <translation>Zieht jeden Regler eines Grooms und misst jeden Schritt von der Änderung bis zum fertigen Frame. wallMs enthält je Feld den Median, das Maximum und den Teil des Medians, der auf das Wachsen entfiel. Es sind real verstrichene Zeiten, keine GPU-Zeiten. Das Projekt wird nicht geändert.</translation>
    </message>
    <message>
        <source>A modifier&apos;s name, to drag its sliders instead of the groom&apos;s own.</source>
        <translation>Der Name eines Modifikators, dessen Regler statt der des Grooms gezogen werden.</translation>
    </message>
    <message>
        <source>Which sliders. Left out: those of size, flow, curl and clump, or all of the modifier&apos;s.</source>
        <translation>Welche Regler. Ohne Angabe: die für Größe, Fall, Locken und Büschel oder alle des Modifikators.</translation>
    </message>
    <message>
        <source>The number of steps in each drag.</source>
        <translation>Die Anzahl der Schritte je Ziehvorgang.</translation>
    </message>
    <message>
        <source>Shows the hair cards that groom_export would write: on a copy of the meshes toward +X, or instead of the strands. They move with the hair.</source>
        <translation>Zeigt die Hair Cards, die groom_export schreiben würde: auf einer Kopie der Meshes in Richtung +X oder statt der Strähnen. Sie bewegen sich mit dem Haar.</translation>
    </message>
    <message>
        <source>Their budget, for each entity.</source>
        <translation>Ihr Budget, je Objekt.</translation>
    </message>
    <message>
        <source>Their level of detail; 0 is the finest.</source>
        <translation>Ihre Detailstufe; 0 ist die feinste.</translation>
    </message>
    <message>
        <source>Draws the edges of their triangles.</source>
        <translation>Zeichnet die Kanten ihrer Dreiecke.</translation>
    </message>
    <message>
        <source>Cannot open %1: there is no such file.</source>
        <translation>%1 kann nicht geöffnet werden: Die Datei existiert nicht.</translation>
    </message>
    <message>
        <source>coif: %1
See coif --help.</source>
        <translation>coif: %1
Siehe coif --help.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht aus.</translation>
    </message>
    <message>
        <source>coif: warning: %1</source>
        <translation>coif: Warnung: %1</translation>
    </message>
    <message>
        <source>Left out the file&apos;s colours.</source>
        <translation>Die Farben der Datei wurden weggelassen.</translation>
    </message>
    <message numerus="yes">
        <source>Left out the file&apos;s %n guide(s).</source>
        <translation>
            <numerusform>%n Guide der Datei wurde ausgelassen.</numerusform>
            <numerusform>Die %n Guides der Datei wurden ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The project has no groom.</source>
        <translation>Das Projekt hat keinen Groom.</translation>
    </message>
    <message>
        <source>Choose an entity with --entity: %1.</source>
        <translation>Wählen Sie mit --entity ein Objekt: %1.</translation>
    </message>
    <message>
        <source>a file name that ends in .png or .exr</source>
        <translation>ein Dateiname mit der Endung .png oder .exr</translation>
    </message>
    <message>
        <source>A .png file, or an .exr of the scene&apos;s radiance with premultiplied alpha. Left out: the first free one of capture-001.png, capture-002.png...</source>
        <translation>Eine .png-Datei oder eine .exr-Datei mit der Strahldichte der Szene und vormultipliziertem Alpha. Ohne Angabe: der erste freie Name aus capture-001.png, capture-002.png …</translation>
    </message>
    <message>
        <source>1 is a frame as the viewport draws it in motion. More render it progressively, and draw every strand.</source>
        <translation>1 ergibt einen Frame, wie ihn der Viewport in Bewegung zeichnet. Mehr verfeinern ihn und zeichnen jede Strähne.</translation>
    </message>
    <message>
        <source>transparent hides the sky and the backdrop. The sky still lights the scene.</source>
        <translation>transparent blendet Himmel und Studiowand aus. Der Himmel beleuchtet die Szene weiterhin.</translation>
    </message>
    <message>
        <source>Also writes these beside the picture: a.exr gets a.albedo.exr, and so on.</source>
        <translation>Schreibt diese zusätzlich neben das Bild: Zu a.exr kommt a.albedo.exr und so weiter.</translation>
    </message>
    <message>
        <source>Shows how the groom is made, in place of its look. In lod, strands are green, clusters amber and cards magenta.</source>
        <translation>Zeigt den Aufbau des Grooms statt seines Aussehens. Bei lod sind Strähnen grün, Cluster gelborange und Cards magenta.</translation>
    </message>
    <message>
        <source>Renders the scene, in its present pose, to a picture.</source>
        <translation>Rendert die Szene in ihrer aktuellen Pose in ein Bild.</translation>
    </message>
    <message>
        <source>Advances the simulation and the timeline, and replies with both clocks. The hair&apos;s motion lasts for the rest of the script; it is not saved in the project.</source>
        <translation>Rückt Simulation und Zeitleiste vor und antwortet mit beiden Zeiten. Die Bewegung des Haars bleibt für den Rest des Skripts erhalten; sie wird nicht im Projekt gespeichert.</translation>
    </message>
    <message>
        <source>How far to advance.</source>
        <translation>Wie weit vorgerückt wird.</translation>
    </message>
    <message>
        <source>Frames to a simulated second.</source>
        <translation>Frames pro simulierter Sekunde.</translation>
    </message>
    <message>
        <source>Puts the strands back at rest.</source>
        <translation>Bringt die Strähnen zurück in die Ruhelage.</translation>
    </message>
    <message>
        <source>The viewport cannot draw, so the hair starts from rest.</source>
        <translation>Der Viewport kann nicht zeichnen, daher beginnt das Haar in der Ruhepose.</translation>
    </message>
    <message>
        <source>There is no option %1. %2</source>
        <translation>Es gibt keine Option %1. %2</translation>
    </message>
    <message>
        <source>--%1 needs a value.</source>
        <translation>--%1 braucht einen Wert.</translation>
    </message>
    <message>
        <source>An argument is missing. Usage: %1</source>
        <translation>Ein Argument fehlt. Aufruf: %1</translation>
    </message>
    <message>
        <source>Unexpected argument &quot;%1&quot;. Usage: %2</source>
        <translation>Unerwartetes Argument „%1“. Aufruf: %2</translation>
    </message>
    <message>
        <source>--%1 does not apply here. Usage: %2</source>
        <translation>--%1 gilt hier nicht. Aufruf: %2</translation>
    </message>
    <message>
        <source>--backend cannot be &quot;%1&quot;. %2</source>
        <translation>--backend kann nicht „%1“ sein. %2</translation>
    </message>
    <message>
        <source>--scale must be a number above 0, such as 0.01, not &quot;%1&quot;.</source>
        <translation>--scale muss eine Zahl über 0 sein, etwa 0.01, nicht „%1“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a file nor something that coif does. %2</source>
        <translation>„%1“ ist weder eine Datei noch eine Aktion von coif. %2</translation>
    </message>
    <message>
        <source>Coif grows, simulates, shades and exports hair and fur.

Usage:
  coif [FILE]              Opens the editor on a project, a mesh or a strand file.
  coif call NAME [&apos;JSON&apos;]  Runs one command.
  coif run SCRIPT          Runs a script of commands; - is standard input.
  coif convert IN OUT      Exports a strand file, or a project&apos;s hair.
  coif commands [NAME]     Lists the commands, or describes one.

Options:
  --project P     call, run: a .coif file, or a folder that holds scene.coif. It
                  starts empty if missing, and is saved if changed.
  --backend API   vulkan, metal or d3d12. The default is the platform&apos;s.
  --device NAME   Part of a GPU&apos;s name. The default is the best one.
  --scale S       convert: multiplies points and widths; 0.01 for centimetres.
  --z-up          convert: the input has Z up.
  --strands N     convert: keeps an even subset of at most N strands.
  --for TARGET    convert: unreal, unity, blender or tressfx.
  --as FORM       convert: strands, ribbons, cards or rig.
  --dry-run       convert: gives the counts and the size, and writes nothing.
                  Every argument that coif commands groom_export lists is an
                  option too: --units cm, --up-axis z, --attributes uvs,ids.
  --markdown      commands: prints the whole reference as Markdown.
  --help, --version

Each command prints one line of JSON. The exit code is 0, 1 for a failure, or 2 for
bad usage. Only the editor needs a display.
</source>
        <translation>Coif erzeugt, simuliert, schattiert und exportiert Haar und Fell.

Aufruf:
  coif [FILE]              Öffnet Projekt, Mesh oder Strähnendatei im Editor.
  coif call NAME [&apos;JSON&apos;]  Führt einen Befehl aus.
  coif run SCRIPT          Führt ein Skript aus; - ist die Standardeingabe.
  coif convert IN OUT      Exportiert eine Strähnendatei oder das Haar eines
                           Projekts.
  coif commands [NAME]     Listet die Befehle auf oder beschreibt einen.

Optionen:
  --project P     call, run: eine .coif-Datei oder ein Ordner mit scene.coif.
                  Fehlt sie, beginnt sie leer; Änderungen werden gespeichert.
  --backend API   vulkan, metal oder d3d12. Standard ist die API der Plattform.
  --device NAME   Teil des Namens einer GPU. Standard ist die beste.
  --scale S       convert: multipliziert Punkte und Breiten; 0.01 für cm.
  --z-up          convert: In der Eingabe zeigt Z nach oben.
  --strands N     convert: behält gleichmäßig verteilt höchstens N Strähnen.
  --for TARGET    convert: unreal, unity, blender oder tressfx.
  --as FORM       convert: strands, ribbons, cards oder rig.
  --dry-run       convert: nennt Anzahlen und Größe und schreibt nichts.
                  Jedes Argument, das coif commands groom_export nennt, ist
                  auch eine Option: --units cm, --up-axis z,
                  --attributes uvs,ids.
  --markdown      commands: gibt die ganze Referenz als Markdown aus.
  --help, --version

Jeder Befehl gibt eine Zeile JSON aus. Der Exit-Code ist 0, bei einem Fehler 1
und bei falschem Aufruf 2. Nur der Editor braucht ein Display.
</translation>
    </message>
    <message>
        <source>whole number, %1 to %2</source>
        <translation>ganze Zahl, %1 bis %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>[x, y, z], not zero</source>
        <translation>[x, y, z], nicht null</translation>
    </message>
    <message>
        <source>number or [x, y, z]</source>
        <translation>Zahl oder [x, y, z]</translation>
    </message>
    <message>
        <source>colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>true, or a list of %1</source>
        <translation>true oder eine Liste aus %1</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>list of names</source>
        <translation>Liste von Namen</translation>
    </message>
    <message>
        <source>path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>list of [x, y, z]</source>
        <translation>Liste von [x, y, z]</translation>
    </message>
    <message>
        <source>list of ids</source>
        <translation>Liste von IDs</translation>
    </message>
    <message>
        <source>list of numbers</source>
        <translation>Liste von Zahlen</translation>
    </message>
    <message>
        <source>object of numbers</source>
        <translation>Objekt aus Zahlen</translation>
    </message>
    <message>
        <source>list of [place, value]</source>
        <translation>Liste von [Stelle, Wert]</translation>
    </message>
    <message>
        <source>list of [place, colour]</source>
        <translation>Liste von [Stelle, Farbe]</translation>
    </message>
    <message>
        <source>list of objects</source>
        <translation>Liste von JSON-Objekten</translation>
    </message>
    <message>
        <source>object</source>
        <translation>JSON-Objekt</translation>
    </message>
    <message>
        <source>object of groom fields</source>
        <translation>JSON-Objekt mit Groom-Feldern</translation>
    </message>
    <message>
        <source>object of modifier fields</source>
        <translation>Objekt mit Modifikatorfeldern</translation>
    </message>
    <message>
        <source>what the field accepts</source>
        <translation>was das Feld akzeptiert</translation>
    </message>
    <message>
        <source>%1, required</source>
        <translation>%1, erforderlich</translation>
    </message>
    <message>
        <source>| Name | Accepts | Default | Meaning |</source>
        <translation>| Name | Akzeptiert | Standard | Bedeutung |</translation>
    </message>
    <message>
        <source>Modifier fields</source>
        <translation>Modifikatorfelder</translation>
    </message>
    <message>
        <source>Every type has these:</source>
        <translation>Jeder Typ hat diese:</translation>
    </message>
    <message>
        <source>&quot;coif commands NAME&quot; gives a command&apos;s arguments.</source>
        <translation>„coif commands NAME“ nennt die Argumente eines Befehls.</translation>
    </message>
    <message>
        <source>Arguments:</source>
        <translation>Argumente:</translation>
    </message>
    <message>
        <source>Replies:</source>
        <translation>Antwort:</translation>
    </message>
    <message>
        <source>Groom fields, %1:</source>
        <translation>Groom-Felder, %1:</translation>
    </message>
    <message>
        <source># Commands and fields

This page is the output of `coif commands --markdown`. [Scripting](scripting.md) explains how to run commands, and how colours, paths and lists are written.

## Commands
</source>
        <translation># Befehle und Felder

Diese Seite ist die Ausgabe von `coif commands --markdown`. [Skripte](scripting.md) erklärt, wie man Befehle ausführt und wie Farben, Pfade und Listen geschrieben werden.

## Befehle
</translation>
    </message>
    <message>
        <source>Groom fields</source>
        <translation>Groom-Felder</translation>
    </message>
    <message>
        <source>Environment fields</source>
        <translation>Umgebungsfelder</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no motion to keep: it is not simulated, or nothing has moved it yet.</source>
        <translation>„%1“ hat keine Bewegung, die sich behalten ließe: Der Groom wird nicht simuliert oder wurde noch nicht bewegt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was deleted while it settled.</source>
        <translation>„%1“ wurde während des Fallenlassens gelöscht.</translation>
    </message>
    <message>
        <source>The mesh of &quot;%1&quot; changed while it settled. Settle it again.</source>
        <translation>Das Mesh von „%1“ hat sich während des Fallenlassens geändert. Lassen Sie es erneut fallen.</translation>
    </message>
    <message>
        <source>No guide moved, so no layer was made.</source>
        <translation>Kein Guide hat sich bewegt, daher wurde keine Ebene angelegt.</translation>
    </message>
    <message>
        <source>Keep Pose</source>
        <translation>Pose behalten</translation>
    </message>
    <message>
        <source>Settle</source>
        <translation>Fallen lassen</translation>
    </message>
    <message>
        <source>Bakes simulated hair into a new sculpt layer on top, which is then what rests. Frozen guides keep their shape.</source>
        <translation>Backt simuliertes Haar in eine neue oberste Sculpt-Ebene, die dann die Ruhelage bildet. Eingefrorene Guides behalten ihre Form.</translation>
    </message>
    <message>
        <source>drape lets the style take its own weight, in still air and the rest pose, as far as the Motion fields allow. current keeps the hair as it is now, blown or tugged.</source>
        <translation>drape lässt die Frisur bei Windstille und in der Ruhepose unter ihrem Gewicht fallen, soweit die Felder unter „Bewegung“ es zulassen. current behält das Haar, wie es jetzt ist, verweht oder gezogen.</translation>
    </message>
    <message>
        <source>How long a drape falls.</source>
        <translation>Wie lange das Haar bei drape fällt.</translation>
    </message>
    <message>
        <source>The new layer&apos;s name. Left out: Settle, Settle 2...</source>
        <translation>Der Name der neuen Ebene. Ohne Angabe: Settle, Settle 2 …</translation>
    </message>
    <message>
        <source>There is no saved camera called “%1”. %2</source>
        <translation>Es gibt keine gespeicherte Kamera namens „%1“. %2</translation>
    </message>
    <message>
        <source>The name of a saved camera, which gives the eye, the target and the fov that are left out.</source>
        <translation>Der Name einer gespeicherten Kamera. Sie liefert eye, target und fov, soweit diese fehlen.</translation>
    </message>
    <message>
        <source>Where the camera is. Left out, it frames the scene.</source>
        <translation>Wo die Kamera steht. Ohne Angabe erfasst sie die ganze Szene.</translation>
    </message>
    <message>
        <source>What it looks at. Left out, the centre of the scene.</source>
        <translation>Worauf sie blickt. Ohne Angabe: die Mitte der Szene.</translation>
    </message>
    <message>
        <source>The vertical field of view. Left out, %1.</source>
        <translation>Der vertikale Bildwinkel. Ohne Angabe: %1.</translation>
    </message>
    <message>
        <source>In pixels.</source>
        <translation>In Pixeln.</translation>
    </message>
    <message>
        <source>How strands are drawn. compute is the fast path, ribbons the reference; auto is compute wherever it runs.</source>
        <translation>Wie Strähnen gezeichnet werden. compute ist der schnelle Weg, ribbons die Referenz; auto wählt compute, wo immer es läuft.</translation>
    </message>
    <message>
        <source>The eye and the target are the same point, so the camera looks nowhere.</source>
        <translation>eye und target sind derselbe Punkt, daher hat die Kamera keine Blickrichtung.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Nod</source>
        <translation>Nicken</translation>
    </message>
    <message>
        <source>Shake</source>
        <translation>Schütteln</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Gehen</translation>
    </message>
    <message>
        <source>There is no clip &quot;%1&quot;. %2</source>
        <translation>Es gibt keinen Clip „%1“. %2</translation>
    </message>
    <message>
        <source>A test move needs an entity with a mesh.</source>
        <translation>Eine Testbewegung braucht ein Objekt mit einem Mesh.</translation>
    </message>
    <message>
        <source>Choose a clip</source>
        <translation>Clip wählen</translation>
    </message>
    <message>
        <source>Change the timeline</source>
        <translation>Zeitleiste ändern</translation>
    </message>
    <message>
        <source>%1 belongs to an entity: name it with &quot;entity&quot;.</source>
        <translation>%1 gehört zu einem Objekt: Nennen Sie es mit „entity“.</translation>
    </message>
    <message>
        <source>%1 belongs to the environment: leave &quot;entity&quot; out.</source>
        <translation>%1 gehört zur Umgebung: Lassen Sie „entity“ weg.</translation>
    </message>
    <message>
        <source>Key %1</source>
        <translation>Keyframe für %1</translation>
    </message>
    <message>
        <source>%1 has no key at that time.</source>
        <translation>%1 hat zu diesem Zeitpunkt keinen Keyframe.</translation>
    </message>
    <message>
        <source>%1 has no keys.</source>
        <translation>%1 hat keine Keyframes.</translation>
    </message>
    <message>
        <source>Delete keys of %1</source>
        <translation>Keyframes von %1 löschen</translation>
    </message>
    <message>
        <source>Whose transform or groom it is. Left out: the environment.</source>
        <translation>Das Objekt, dessen Transformation oder Groom gemeint ist. Ohne Angabe: die Umgebung.</translation>
    </message>
    <message>
        <source>position, rotation or scale; a groom field that regrows nothing, such as those of colour, fibre and motion; or a field of the environment, such as windSpeed.</source>
        <translation>position, rotation oder scale; ein Groom-Feld, das nichts neu wachsen lässt, etwa die für Farbe, Faser und Bewegung; oder ein Feld der Umgebung, etwa windSpeed.</translation>
    </message>
    <message>
        <source>Chooses what a mesh plays, and moves the timeline. Captures and exports of the current pose show that moment, and sim_step plays on from it.</source>
        <translation>Wählt, was ein Mesh abspielt, und bewegt die Zeitleiste. Aufnahmen und Exporte der aktuellen Pose zeigen diesen Zeitpunkt, und sim_step spielt von dort weiter.</translation>
    </message>
    <message>
        <source>A clip of the mesh&apos;s file, or a test move: %1. null for none.</source>
        <translation>Ein Clip aus der Datei des Meshes oder eine Testbewegung: %1. null für keinen.</translation>
    </message>
    <message>
        <source>The one that plays it. Left out: each whose file has that clip, or for a test move, each mesh with hair.</source>
        <translation>Das Objekt, das ihn abspielt. Ohne Angabe: jedes, dessen Datei diesen Clip hat, oder bei einer Testbewegung jedes Mesh mit Haar.</translation>
    </message>
    <message>
        <source>In seconds. Moving it is no step of undo.</source>
        <translation>In Sekunden. Das Verschieben ist kein Rückgängig-Schritt.</translation>
    </message>
    <message>
        <source>Whether it starts over at its end. It does unless you say.</source>
        <translation>Ob sie am Ende von vorn beginnt. Ohne Angabe tut sie das.</translation>
    </message>
    <message>
        <source>In seconds. null: to the end of the longest clip, or to the last key.</source>
        <translation>In Sekunden. null: bis zum Ende des längsten Clips oder bis zum letzten Keyframe.</translation>
    </message>
    <message>
        <source>Gives a field a value at a time. From then on its keys decide what is shown; its own value stays the rest state, in which hair grows. The reply has the field&apos;s keyCount, and up to %1 of its keys from around that time.</source>
        <translation>Gibt einem Feld zu einem Zeitpunkt einen Wert. Von da an bestimmen seine Keyframes, was gezeigt wird; sein eigener Wert bleibt der Ruhezustand, in dem das Haar wächst. Die Antwort enthält keyCount des Feldes und bis zu %1 seiner Keyframes um diesen Zeitpunkt.</translation>
    </message>
    <message>
        <source>Removes one key of a field, or all. It replies as key_set does.</source>
        <translation>Entfernt einen Keyframe eines Feldes oder alle. Antwortet wie key_set.</translation>
    </message>
    <message>
        <source>In seconds. Left out: where the timeline stands.</source>
        <translation>In Sekunden. Ohne Angabe: wo die Zeitleiste steht.</translation>
    </message>
    <message>
        <source>Left out: the value that the field has at that time.</source>
        <translation>Ohne Angabe: der Wert, den das Feld zu diesem Zeitpunkt hat.</translation>
    </message>
    <message>
        <source>In seconds. Left out: all its keys.</source>
        <translation>In Sekunden. Ohne Angabe: alle seine Keyframes.</translation>
    </message>
    <message>
        <source>%1 cannot be keyed: changing it grows the hair anew or loads a file.</source>
        <translation>%1 kann keine Keyframes haben: Eine Änderung lässt das Haar neu wachsen oder lädt eine Datei.</translation>
    </message>
    <message>
        <source>There is no field &quot;%1&quot; to key here. %2</source>
        <translation>Hier gibt es kein Feld „%1“ für einen Keyframe. %2</translation>
    </message>
    <message>
        <source>An entity has a clip or a test move, not both.</source>
        <translation>Ein Objekt hat einen Clip oder eine Testbewegung, nicht beides.</translation>
    </message>
    <message>
        <source>It has more than %L1 bones.</source>
        <translation>Es hat mehr als %L1 Bones.</translation>
    </message>
    <message>
        <source>One of its joints is not finite.</source>
        <translation>Einer seiner Joints hat nicht endliche Werte.</translation>
    </message>
    <message>
        <source>The skeleton was left out. %1</source>
        <translation>Das Skelett wurde ausgelassen. %1</translation>
    </message>
    <message>
        <source>FFmpeg failed: %1</source>
        <translation>FFmpeg ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>a video needs FFmpeg on the PATH. Install it, or record to a .png sequence</source>
        <translation>Ein Video braucht FFmpeg im PATH. Installieren Sie es oder zeichnen Sie eine .png-Sequenz auf</translation>
    </message>
    <message>
        <source>only .mov, .webm and sequences of pictures keep a transparent background</source>
        <translation>Nur .mov, .webm und Bildsequenzen behalten einen transparenten Hintergrund</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>a folder, or a file name that ends in .png, .exr, .%1</source>
        <translation>ein Ordner oder ein Dateiname mit der Endung .png, .exr, .%1</translation>
    </message>
    <message>
        <source>Passes are written beside pictures, so record to .png or .exr to get them.</source>
        <translation>Passes werden neben Bilder geschrieben. Zeichnen Sie als .png oder .exr auf, um sie zu erhalten.</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Aufzeichnung läuft</translation>
    </message>
    <message>
        <source>%1 and those after it are left from a longer recording.</source>
        <translation>%1 und die folgenden Dateien stammen noch von einer längeren Aufzeichnung.</translation>
    </message>
    <message>
        <source>A .png or .exr name, which each frame gets with its number (shot_0001.png, or in place of ####); a folder for such frames; or with FFmpeg installed, a video: .%1.</source>
        <translation>Ein .png- oder .exr-Name, den jeder Frame mit seiner Nummer erhält (shot_0001.png oder anstelle von ####); ein Ordner für solche Frames; oder, wenn FFmpeg installiert ist, ein Video: .%1.</translation>
    </message>
    <message>
        <source>How long. Left out: the timeline&apos;s length, or 4 if nothing is animated.</source>
        <translation>Die Dauer. Ohne Angabe: die Länge der Zeitleiste oder 4, wenn nichts animiert ist.</translation>
    </message>
    <message>
        <source>Frames to a second.</source>
        <translation>Frames pro Sekunde.</translation>
    </message>
    <message>
        <source>Also takes the camera once around its target.</source>
        <translation>Führt zusätzlich die Kamera einmal um ihr Ziel.</translation>
    </message>
    <message>
        <source>Plays the timeline and the simulation from the present moment, and renders every frame. The scene stays at that moment. The reply&apos;s path is the first file.</source>
        <translation>Spielt Zeitleiste und Simulation ab dem aktuellen Zeitpunkt ab und rendert jeden Frame. Die Szene bleibt an diesem Zeitpunkt. path in der Antwort ist die erste Datei.</translation>
    </message>
    <message>
        <source>The earlier commands were too many to keep.</source>
        <translation>Die früheren Befehle waren zu viele, um sie zu behalten.</translation>
    </message>
    <message>
        <source>Binary glTF</source>
        <translation>glTF, binär</translation>
    </message>
    <message>
        <source>Text glTF</source>
        <translation>glTF, Text</translation>
    </message>
    <message>
        <source>Wavefront mesh</source>
        <translation>Wavefront-Mesh</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cards</source>
        <translation>
            <numerusform>%Ln Card</numerusform>
            <numerusform>%Ln Cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln strands</source>
        <translation>
            <numerusform>%Ln Strähne</numerusform>
            <numerusform>%Ln Strähnen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln guides</source>
        <translation>
            <numerusform>%Ln Guide</numerusform>
            <numerusform>%Ln Guides</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln points</source>
        <translation>
            <numerusform>%Ln Punkt</numerusform>
            <numerusform>%Ln Punkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln triangles</source>
        <translation>
            <numerusform>%Ln Dreieck</numerusform>
            <numerusform>%Ln Dreiecke</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln groups</source>
        <translation>
            <numerusform>%Ln Gruppe</numerusform>
            <numerusform>%Ln Gruppen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln joints</source>
        <translation>
            <numerusform>%Ln Joint</numerusform>
            <numerusform>%Ln Joints</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln frames</source>
        <translation>
            <numerusform>%Ln Frame</numerusform>
            <numerusform>%Ln Frames</numerusform>
        </translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>etwa %1</translation>
    </message>
    <message>
        <source>%1 in %L2 files</source>
        <translation>%1 in %L2 Dateien</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Porträt</translation>
    </message>
    <message>
        <source>Long hair and brows in studio light</source>
        <translation>Langes Haar und Brauen im Studiolicht</translation>
    </message>
    <message>
        <source>Bearded Head</source>
        <translation>Kopf mit Bart</translation>
    </message>
    <message>
        <source>Scalp, brows and beard as three grooms</source>
        <translation>Kopfhaar, Brauen und Bart als drei Grooms</translation>
    </message>
    <message>
        <source>Wolf</source>
        <translation>Wolf</translation>
    </message>
    <message>
        <source>An undercoat, guard hairs and whiskers</source>
        <translation>Unterwolle, Grannen- und Tasthaare</translation>
    </message>
    <message>
        <source>Making the scene</source>
        <translation>Szene wird erstellt</translation>
    </message>
    <message>
        <source>Line %1, %2: </source>
        <translation>Zeile %1, %2: </translation>
    </message>
    <message>
        <source>a .usdz file holds at most 4 GB. Write a .usdc file instead.</source>
        <translation>eine .usdz-Datei fasst höchstens 4 GB. Schreiben Sie stattdessen eine .usdc-Datei.</translation>
    </message>
    <message numerus="yes">
        <source>Turned round %n strand(s) that the file has tip first.</source>
        <translation>
            <numerusform>%n Strähne, die in der Datei mit der Spitze beginnt, wurde umgedreht.</numerusform>
            <numerusform>%n Strähnen, die in der Datei mit der Spitze beginnen, wurden umgedreht.</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 cm</source>
        <translation>%L1 cm</translation>
    </message>
    <message>
        <source>%L1 m</source>
        <translation>%L1 m</translation>
    </message>
    <message>
        <source>The roots of the file&apos;s strands are %1 off the mesh. Check importScale and importZUp.</source>
        <translation>Die Wurzeln der Strähnen aus der Datei liegen %1 neben dem Mesh. Prüfen Sie importScale und importZUp.</translation>
    </message>
    <message>
        <source>The roots of the file&apos;s strands are %1 off the mesh, and no usual unit or up axis puts them on it. They may have been made for another mesh.</source>
        <translation>Die Wurzeln der Strähnen aus der Datei liegen %1 neben dem Mesh, und keine übliche Einheit oder Hochachse setzt sie darauf. Vielleicht wurden sie für ein anderes Mesh erstellt.</translation>
    </message>
    <message>
        <source>Cannot encode a picture: %1.</source>
        <translation>Ein Bild kann nicht kodiert werden: %1.</translation>
    </message>
    <message>
        <source>TressFX takes bone names of at most %1 bytes, and “%2” is longer.</source>
        <translation>TressFX erlaubt Bone-Namen von höchstens %1 Bytes, und „%2“ ist länger.</translation>
    </message>
    <message>
        <source>“%1” rests in the pose that its file was saved in. Its hair was moved to the bind pose, which engines bind to.</source>
        <translation>„%1“ ruht in der Pose, in der seine Datei gespeichert wurde. Sein Haar wurde in die Bind-Pose gebracht, an die Engines binden.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no modifier &quot;%2&quot;. %3</source>
        <translation>„%1“ hat keinen Modifikator „%2“. %3</translation>
    </message>
    <message>
        <source>The dye is a map of colours, so it cannot be a mask.</source>
        <translation>Die Färbung ist eine Map aus Farben und kann daher keine Maske sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no map &quot;%2&quot;. %3</source>
        <translation>„%1“ hat keine Map „%2“. %3</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>%1 duplizieren</translation>
    </message>
    <message>
        <source>The modifier&apos;s name.</source>
        <translation>Der Name des Modifikators.</translation>
    </message>
    <message>
        <source>Its place in the stack; 0 is the top, which is applied first.</source>
        <translation>Sein Platz im Stapel; 0 ist oben und wird zuerst angewendet.</translation>
    </message>
    <message>
        <source>A modifier that is off keeps its fields and changes nothing.</source>
        <translation>Ein ausgeschalteter Modifikator behält seine Felder und ändert nichts.</translation>
    </message>
    <message>
        <source>Fields of its type to set. null puts one back to its default.</source>
        <translation>Zu setzende Felder seines Typs. null setzt eines auf den Standard zurück.</translation>
    </message>
    <message>
        <source>Adds a modifier to a groom&apos;s stack, at the bottom unless index says otherwise. It gets a seed that no other has.</source>
        <translation>Fügt dem Stapel eines Grooms einen Modifikator hinzu, unten, sofern index nichts anderes sagt. Er erhält einen Seed, den kein anderer hat.</translation>
    </message>
    <message>
        <source>What it does.</source>
        <translation>Was er tut.</translation>
    </message>
    <message>
        <source>Unique in the groom. Left out: Noise, Noise 2...</source>
        <translation>Eindeutig im Groom. Ohne Angabe: Noise, Noise 2...</translation>
    </message>
    <message>
        <source>Changes a modifier&apos;s fields, name or place, or switches it on or off.</source>
        <translation>Ändert Felder, Namen oder Platz eines Modifikators oder schaltet ihn ein oder aus.</translation>
    </message>
    <message>
        <source>While any modifier is solo, only those that are take effect.</source>
        <translation>Solange ein Modifikator solo ist, wirken nur solche.</translation>
    </message>
    <message>
        <source>Copies a modifier to just below itself, with another seed.</source>
        <translation>Kopiert einen Modifikator direkt unter ihn, mit einem anderen Seed.</translation>
    </message>
    <message>
        <source>The copy&apos;s name.</source>
        <translation>Der Name der Kopie.</translation>
    </message>
    <message>
        <source>Removes a modifier. Those that varied by its clumps take the level above it.</source>
        <translation>Entfernt einen Modifikator. Was nach seinen Büscheln variierte, nimmt die Ebene darüber.</translation>
    </message>
    <message>
        <source>The mask of &quot;%1&quot; is &quot;%2&quot;, and the groom has no such map on a mesh, so the modifier acts everywhere.</source>
        <translation>Die Maske von „%1“ ist „%2“, und das Groom hat keine solche Map auf einem Mesh, daher wirkt der Modifikator überall.</translation>
    </message>
    <message>
        <source>Dye</source>
        <translation>Färbung</translation>
    </message>
    <message>
        <source>A groom holds at most %1 modifiers.</source>
        <translation>Ein Groom fasst höchstens %1 Modifikatoren.</translation>
    </message>
    <message>
        <source>The groom already has a modifier named &quot;%1&quot;.</source>
        <translation>Das Groom hat schon einen Modifikator namens „%1“.</translation>
    </message>
    <message>
        <source>A clump modifier cannot be named &quot;strand&quot;, which per already uses.</source>
        <translation>Ein Büschel-Modifikator kann nicht „strand“ heißen, da per das schon verwendet.</translation>
    </message>
    <message>
        <source>per of &quot;%1&quot; names &quot;%2&quot;, which is no level of clumps. %3</source>
        <translation>per von „%1“ nennt „%2“, was keine Büschelebene ist. %3</translation>
    </message>
    <message>
        <source>The clump modifiers of a groom may have at most %L1 clumps in all.</source>
        <translation>Die Büschel-Modifikatoren eines Grooms dürfen zusammen höchstens %L1 Büschel haben.</translation>
    </message>
    <message>
        <source>There is not enough memory for the texture&apos;s UDIM tiles.</source>
        <translation>Der Speicher reicht nicht für die UDIM-Kacheln der Textur.</translation>
    </message>
    <message>
        <source>%L1 of the mesh&apos;s triangles lie outside the UDIM tiles, so no tile holds their values.</source>
        <translation>%L1 der Dreiecke des Meshes liegen außerhalb der UDIM-Kacheln, daher enthält keine Kachel ihre Werte.</translation>
    </message>
    <message>
        <source>The mesh has no UVs, or they lie outside the UDIM tiles, which run from 0 to 10 in u and upward from 0 in v.</source>
        <translation>Das Mesh hat keine UVs, oder sie liegen außerhalb der UDIM-Kacheln, die in u von 0 bis 10 und in v von 0 aufwärts reichen.</translation>
    </message>
    <message>
        <source>The tiles %1 were read in place of %2, since they are newer. To read that picture, rename it.</source>
        <translation>Die Kacheln %1 wurden anstelle von %2 gelesen, da sie neuer sind. Um dieses Bild zu lesen, benennen Sie es um.</translation>
    </message>
    <message>
        <source>Cannot read %1: there is no picture for any of the mesh&apos;s tiles, which are %2.</source>
        <translation>%1 kann nicht gelesen werden: Für keine der Kacheln des Meshes (%2) gibt es ein Bild.</translation>
    </message>
    <message>
        <source>%1 has no picture for these tiles, so the map is 0 on them: %2.</source>
        <translation>%1 hat für diese Kacheln kein Bild, daher ist die Map dort 0: %2.</translation>
    </message>
    <message>
        <source>These tiles already exist: %1.</source>
        <translation>Diese Kacheln sind bereits vorhanden: %1.</translation>
    </message>
    <message>
        <source>Modifiers</source>
        <translation>Modifikatoren</translation>
    </message>
    <message>
        <source>the name of a map of grown hair that map_create added</source>
        <translation>der Name einer mit map_create angelegten Map von gewachsenem Haar</translation>
    </message>
    <message>
        <source>two or more different points, of about the size of the groom</source>
        <translation>zwei oder mehr verschiedene Punkte, etwa in der Größe des Grooms</translation>
    </message>
    <message>
        <source>A guide can be added only to a groom that has hair, and fewer than %L1 guides.</source>
        <translation>Ein Guide lässt sich nur einem Groom hinzufügen, der Haar und weniger als %L1 Guides hat.</translation>
    </message>
    <message>
        <source>the id of a guide that is not locked</source>
        <translation>die ID eines Guides, der nicht gesperrt ist</translation>
    </message>
    <message>
        <source>A guide&apos;s root does not move, so it was taken for the first point.</source>
        <translation>Die Wurzel eines Guides bewegt sich nicht; sie wurde daher als erster Punkt genommen.</translation>
    </message>
    <message>
        <source>Set guides</source>
        <translation>Guides setzen</translation>
    </message>
    <message>
        <source>Draw a guide</source>
        <translation>Guide zeichnen</translation>
    </message>
    <message>
        <source>Draw a clump</source>
        <translation>Büschel zeichnen</translation>
    </message>
    <message>
        <source>A groom must keep at least one guide.</source>
        <translation>Ein Groom muss mindestens einen Guide behalten.</translation>
    </message>
    <message>
        <source>Locked guides were not deleted.</source>
        <translation>Gesperrte Guides wurden nicht gelöscht.</translation>
    </message>
    <message>
        <source>Lock guides</source>
        <translation>Guides sperren</translation>
    </message>
    <message>
        <source>Unlock guides</source>
        <translation>Guides entsperren</translation>
    </message>
    <message>
        <source>No hair crosses the line, so nothing was cut.</source>
        <translation>Kein Haar kreuzt die Linie, daher wurde nichts geschnitten.</translation>
    </message>
    <message>
        <source>Cut along a line</source>
        <translation>Entlang einer Linie schneiden</translation>
    </message>
    <message>
        <source>From guide_list.</source>
        <translation>Aus guide_list.</translation>
    </message>
    <message>
        <source>From the root to the tip, in world space. The curve is smooth between them.</source>
        <translation>Von der Wurzel zur Spitze, in Weltkoordinaten. Dazwischen verläuft die Kurve glatt.</translation>
    </message>
    <message>
        <source>Lists a groom&apos;s guides at rest as {id, points, locked}, in world space. A guide keeps its id for as long as it keeps its root.</source>
        <translation>Listet die Guides eines Grooms in Ruhelage als {id, points, locked}, in Weltkoordinaten. Ein Guide behält seine ID, solange er seine Wurzel behält.</translation>
    </message>
    <message>
        <source>Only the guides that are rooted where this map is above a half.</source>
        <translation>Nur die Guides, die wurzeln, wo diese Map über einhalb liegt.</translation>
    </message>
    <message>
        <source>Gives guides new shapes and lengths, or adds them. No other guide moves, and none goes into the skin.</source>
        <translation>Gibt Guides neue Formen und Längen oder fügt sie hinzu. Kein anderer Guide bewegt sich, und keiner dringt in die Haut.</translation>
    </message>
    <message>
        <source>The guides to change or to add.</source>
        <translation>Die Guides, die geändert oder hinzugefügt werden.</translation>
    </message>
    <message>
        <source>Left out, a guide is added on the skin that is nearest to the first point.</source>
        <translation>Ohne Angabe wird ein Guide dort auf der Haut hinzugefügt, wo sie dem ersten Punkt am nächsten ist.</translation>
    </message>
    <message>
        <source>Draws a clump: the hair that is rooted near the first point leaves the rest, and any tie, and follows the points.</source>
        <translation>Zeichnet ein Büschel: Das Haar, das nahe dem ersten Punkt wurzelt, löst sich vom Rest und aus jeder Bindung und folgt den Punkten.</translation>
    </message>
    <message>
        <source>The radius of the patch of skin whose hair it takes.</source>
        <translation>Der Radius des Hautstücks, dessen Haar es nimmt.</translation>
    </message>
    <message>
        <source>Removes guides. Their strands follow the guides that are left.</source>
        <translation>Entfernt Guides. Ihre Strähnen folgen den übrigen Guides.</translation>
    </message>
    <message>
        <source>Keeps guides from every brush and edit, as the freeze brush does.</source>
        <translation>Schützt Guides vor jedem Pinsel und jeder Bearbeitung, wie der Pinsel freeze.</translation>
    </message>
    <message>
        <source>false unlocks them.</source>
        <translation>false entsperrt sie.</translation>
    </message>
    <message>
        <source>Cuts each strand where it first crosses a line, as an eye sees it.</source>
        <translation>Schneidet jede Strähne dort, wo sie, von einem Auge aus gesehen, eine Linie zuerst kreuzt.</translation>
    </message>
    <message>
        <source>The line, in world space and at any depth.</source>
        <translation>Die Linie, in Weltkoordinaten und in beliebiger Tiefe.</translation>
    </message>
    <message>
        <source>Strands end at random up to this far short of the line. 0 is a blunt cut.</source>
        <translation>Strähnen enden zufällig bis zu so weit vor der Linie. 0 ist ein stumpfer Schnitt.</translation>
    </message>
    <message>
        <source>Mirror %1</source>
        <translation>%1 spiegeln</translation>
    </message>
    <message>
        <source>The side that is copied onto the other; +x is a head&apos;s own left. both swaps them.</source>
        <translation>Die Seite, die auf die andere kopiert wird; +x ist vom Kopf aus gesehen links. both vertauscht sie.</translation>
    </message>
    <message>
        <source>Mirrors a map&apos;s paint.</source>
        <translation>Spiegelt die Bemalung einer Map.</translation>
    </message>
    <message>
        <source>Mirrors the shapes that a sculpt layer gives the guides.</source>
        <translation>Spiegelt die Formen, die eine Sculpt-Ebene den Guides gibt.</translation>
    </message>
    <message>
        <source>Swaps a groom&apos;s left and right: its fields, maps, partings, flow, ties and layers.</source>
        <translation>Vertauscht links und rechts bei einem Groom: Felder, Maps, Scheitel, Fall, Bindungen und Ebenen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no tie &quot;%2&quot;. %3</source>
        <translation>„%1“ hat keine Bindung „%2“. %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; shows the strands of a file, which cannot be tied. Set sourceAsGuides to grow hair from them.</source>
        <translation>„%1“ zeigt die Strähnen einer Datei, die sich nicht binden lassen. Mit sourceAsGuides wächst Haar aus ihnen.</translation>
    </message>
    <message>
        <source>at most %L1 points, all near the head</source>
        <translation>höchstens %L1 Punkte, alle nahe am Kopf</translation>
    </message>
    <message>
        <source>Where the hair is tied, and then any path that it runs along, in world space. With none, Coif chooses the place or the rows.</source>
        <translation>Wo das Haar gebunden wird, und danach ein etwaiger Pfad, dem es folgt, in Weltkoordinaten. Ohne Punkte wählt Coif die Stelle oder die Reihen.</translation>
    </message>
    <message>
        <source>The tie&apos;s name. It may be left out if the groom has only one.</source>
        <translation>Der Name der Bindung. Er darf fehlen, wenn der Groom nur eine hat.</translation>
    </message>
    <message>
        <source>Gathers a section of the hair as a tail, a bun, a braid, a twist, a loc or cornrows. It raises segments to what the style needs.</source>
        <translation>Fasst eine Partie des Haars zu Schwanz, Dutt, Zopf, Twist, Loc oder Cornrows zusammen. Erhöht segments auf das, was der Stil braucht.</translation>
    </message>
    <message>
        <source>Unique in the groom. Left out: Tie, Tie 2...</source>
        <translation>Im Groom eindeutig. Ohne Angabe: Tie, Tie 2...</translation>
    </message>
    <message>
        <source>Moves or changes a tie.</source>
        <translation>Verschiebt oder ändert eine Bindung.</translation>
    </message>
    <message>
        <source>Removes a tie, and lets its hair down.</source>
        <translation>Entfernt eine Bindung und lässt ihr Haar herunter.</translation>
    </message>
    <message>
        <source>The mesh of hair in %1 does not lie on the skin. If it was made for this mesh, check importScale and importZUp.</source>
        <translation>Das Haar-Mesh in %1 liegt nicht auf der Haut. Falls es für dieses Mesh gemacht wurde, importScale und importZUp prüfen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no marks. A fur preset makes them on an animal that stands on four legs, or has a skeleton.</source>
        <translation>„%1“ hat keine Marken. Ein Fell-Preset setzt sie auf einem Tier, das auf vier Beinen steht oder ein Skelett hat.</translation>
    </message>
    <message>
        <source>Move a body mark</source>
        <translation>Körpermarke verschieben</translation>
    </message>
    <message>
        <source>Lists the marks by which a coat lies on its animal, and moves any. The flow and the maps of the groom and its linked grooms follow, except where they were painted over.</source>
        <translation>Listet die Marken, nach denen ein Fell auf seinem Tier liegt, und verschiebt sie. Wuchsrichtung und Maps des Grooms und seiner verknüpften Grooms folgen, außer wo sie übermalt wurden.</translation>
    </message>
    <message>
        <source>The marks to move.</source>
        <translation>Die zu verschiebenden Marken.</translation>
    </message>
    <message>
        <source>As the reply has it, such as nose or limb1Paw.</source>
        <translation>Wie in der Antwort, etwa nose oder limb1Paw.</translation>
    </message>
    <message>
        <source>In the middle of that part of the body, in world space.</source>
        <translation>In der Mitte dieses Körperteils, in Weltkoordinaten.</translation>
    </message>
    <message>
        <source>Moves the same mark of the opposite limb too.</source>
        <translation>Verschiebt auch dieselbe Marke der gegenüberliegenden Gliedmaße.</translation>
    </message>
    <message>
        <source>The mesh has no skeleton for the clips of %1 to move.</source>
        <translation>Das Mesh hat kein Skelett, das die Clips von %1 bewegen könnten.</translation>
    </message>
    <message>
        <source>%1 has no clip.</source>
        <translation>%1 hat keinen Clip.</translation>
    </message>
    <message>
        <source>%1 is for another skeleton: it has %2 of the mesh&apos;s %3 bones.</source>
        <translation>%1 gehört zu einem anderen Skelett: Die Datei hat %2 der %3 Knochen des Meshs.</translation>
    </message>
    <message>
        <source>the topology of &quot;%1&quot; changes at frame %2, so hair cannot stay on it.</source>
        <translation>die Topologie von „%1“ ändert sich in Frame %2, daher kann Haar nicht darauf bleiben.</translation>
    </message>
    <message>
        <source>frame %1 has a point that is not finite.</source>
        <translation>Frame %1 hat einen Punkt, der nicht endlich ist.</translation>
    </message>
    <message>
        <source>Its faces cannot be subdivided. Set subdivision to 0.</source>
        <translation>Seine Flächen lassen sich nicht unterteilen. Setzen Sie subdivision auf 0.</translation>
    </message>
    <message>
        <source>7 marks for the spine, and 3 for each of at most 16 limbs</source>
        <translation>7 Marken für die Wirbelsäule und je 3 für höchstens 16 Gliedmaßen</translation>
    </message>
    <message>
        <source>The atlas is too small for so many parts. Raise atlasSize.</source>
        <translation>Der Atlas ist für so viele Teile zu klein. Erhöhen Sie atlasSize.</translation>
    </message>
</context>
<context>
    <name>coif::TieList</name>
    <message>
        <source>Remove the tie, and let its hair down</source>
        <translation>Bindung entfernen und ihr Haar herunterlassen</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Bindungen</translation>
    </message>
    <message>
        <source>Add tie</source>
        <translation>Bindung hinzufügen</translation>
    </message>
    <message>
        <source>New Section</source>
        <translation>Neue Partie</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>To tie the strands of a file, tick Use as guides.</source>
        <translation>Um die Strähnen einer Datei zu binden, „Als Guides“ anhaken.</translation>
    </message>
    <message>
        <source>A groom can have %1 ties.</source>
        <translation>Ein Groom kann %1 Bindungen haben.</translation>
    </message>
</context>
<context>
    <name>coif::TimeRuler</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Drag to scrub  ·  Drag a mark to move its keys  ·  Right-click a mark to delete them</source>
        <translation>Ziehen scrubbt  ·  Marke ziehen verschiebt ihre Keyframes  ·  Rechtsklick auf eine Marke löscht sie</translation>
    </message>
    <message>
        <source>%1 at %L2 s
Drag to move. Right-click to delete.</source>
        <translation>%1 bei %L2 s
Zum Verschieben ziehen, zum Löschen rechtsklicken.</translation>
    </message>
    <message>
        <source>Drag to scrub. The diamond beside a setting gives it a key.</source>
        <translation>Zum Scrubben ziehen. Die Raute neben einer Einstellung setzt einen Keyframe für sie.</translation>
    </message>
    <message>
        <source>Delete Key: %1</source>
        <translation>Keyframe löschen: %1</translation>
    </message>
    <message>
        <source>Delete All These Keys</source>
        <translation>Alle diese Keyframes löschen</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>Rest pose, while you groom. Play or scrub to leave it.</source>
        <translation>Ruhepose, solange Sie frisieren. Abspielen oder Scrubben beendet sie.</translation>
    </message>
</context>
<context>
    <name>coif::TimelineBar</name>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Where the playhead is, in seconds.</source>
        <translation>Die Position des Abspielkopfs in Sekunden.</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Where the timeline ends, in seconds. Enter 0 to end with the longest clip or the last key.</source>
        <translation>Das Ende der Zeitleiste in Sekunden. Bei 0 endet sie mit dem längsten Clip oder dem letzten Keyframe.</translation>
    </message>
</context>
<context>
    <name>coif::ToolActions</name>
    <message>
        <source>&amp;Brush</source>
        <translation>&amp;Pinsel</translation>
    </message>
    <message>
        <source>Guide Editing</source>
        <translation>Guides bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Look around, with nothing drawn over the hair.</source>
        <translation>Umsehen, ohne dass etwas über das Haar gezeichnet wird.</translation>
    </message>
    <message>
        <source>M&amp;ove</source>
        <translation>&amp;Bewegen</translation>
    </message>
    <message>
        <source>Move and turn the selected entity, and see its hair swing.</source>
        <translation>Das ausgewählte Objekt verschieben und drehen und sein Haar schwingen sehen.</translation>
    </message>
    <message>
        <source>Gra&amp;b</source>
        <translation>&amp;Greifen</translation>
    </message>
    <message>
        <source>Tug the live hair. It swings back when you let go.</source>
        <translation>Am simulierten Haar ziehen. Beim Loslassen schwingt es zurück.</translation>
    </message>
    <message>
        <source>&amp;Paint</source>
        <translation>&amp;Malen</translation>
    </message>
    <message>
        <source>Paint where hair grows, or how long, curly or dark it is.</source>
        <translation>Malen, wo Haar wächst oder wie lang, lockig oder dunkel es ist.</translation>
    </message>
    <message>
        <source>&amp;Comb</source>
        <translation>&amp;Kämmen</translation>
    </message>
    <message>
        <source>Comb, cut and shape the hair.</source>
        <translation>Das Haar kämmen, schneiden und formen.</translation>
    </message>
    <message>
        <source>P&amp;art</source>
        <translation>&amp;Scheitel</translation>
    </message>
    <message>
        <source>Draw a line that the hair falls away from.</source>
        <translation>Eine Linie ziehen, von der das Haar zu beiden Seiten fällt.</translation>
    </message>
    <message>
        <source>Flo&amp;w</source>
        <translation>Fa&amp;ll</translation>
    </message>
    <message>
        <source>Draw the way that hair lies on the skin, and place whorls.</source>
        <translation>Zeichnen, wie das Haar auf der Haut liegt, und Wirbel setzen.</translation>
    </message>
    <message>
        <source>Gui&amp;des</source>
        <translation>Gui&amp;des</translation>
    </message>
    <message>
        <source>Select, drag, draw and cut single clumps.</source>
        <translation>Einzelne Büschel auswählen, ziehen, zeichnen und schneiden.</translation>
    </message>
    <message>
        <source>&amp;Tie</source>
        <translation>Bi&amp;nden</translation>
    </message>
    <message>
        <source>Gather the hair into tails, buns, braids and cornrows.</source>
        <translation>Das Haar zu Pferdeschwänzen, Dutts, Zöpfen und Cornrows binden.</translation>
    </message>
    <message>
        <source>Lasso Fill</source>
        <translation>Lassofüllung</translation>
    </message>
    <message>
        <source>Paints all the skin inside a loop.</source>
        <translation>Bemalt die ganze Haut innerhalb einer Schlinge.</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Paints the whole mesh, and fades out along a line.</source>
        <translation>Bemalt das ganze Mesh und blendet entlang einer Linie aus.</translation>
    </message>
    <message>
        <source>Root Line</source>
        <translation>Wurzellinie</translation>
    </message>
    <message>
        <source>Places roots along a line, as lashes are. The first line replaces the density map.</source>
        <translation>Setzt Wurzeln entlang einer Linie, wie bei Wimpern. Die erste Linie ersetzt die Dichte-Map.</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>By click or lasso. Every brush keeps to the selected guides.</source>
        <translation>Per Klick oder Lasso. Jeder Pinsel wirkt nur auf die ausgewählten Guides.</translation>
    </message>
    <message>
        <source>Select Brush</source>
        <translation>Auswahlpinsel</translation>
    </message>
    <message>
        <source>Selects the guides that it passes over.</source>
        <translation>Wählt die Guides aus, über die er streicht.</translation>
    </message>
    <message>
        <source>Draw Guide</source>
        <translation>Guide zeichnen</translation>
    </message>
    <message>
        <source>Adds one guide, over the hair that is there.</source>
        <translation>Fügt einen Guide über dem vorhandenen Haar hinzu.</translation>
    </message>
    <message>
        <source>Draw Clump</source>
        <translation>Büschel zeichnen</translation>
    </message>
    <message>
        <source>The hair that is rooted in the ring leaves the rest, and follows your line.</source>
        <translation>Das Haar, das im Ring wurzelt, löst sich vom Rest und folgt der Linie.</translation>
    </message>
    <message>
        <source>Cut Along a Line</source>
        <translation>Entlang einer Linie schneiden</translation>
    </message>
    <message>
        <source>Ends each strand where it crosses your line.</source>
        <translation>Kürzt jede Strähne dort, wo sie die Linie kreuzt.</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>Kleiner</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>Größer</translation>
    </message>
    <message>
        <source>Weaker</source>
        <translation>Schwächer</translation>
    </message>
    <message>
        <source>Stronger</source>
        <translation>Stärker</translation>
    </message>
    <message>
        <source>Previous Brush</source>
        <translation>Vorheriger Pinsel</translation>
    </message>
    <message>
        <source>Next Brush</source>
        <translation>Nächster Pinsel</translation>
    </message>
    <message>
        <source>&amp;Mirror Across X</source>
        <translation>In &amp;X spiegeln</translation>
    </message>
    <message>
        <source>Repeats each stroke on the mesh&apos;s other side.</source>
        <translation>Wiederholt jeden Strich auf der anderen Seite des Meshes.</translation>
    </message>
    <message>
        <source>Pen P&amp;ressure</source>
        <translation>Stift&amp;druck</translation>
    </message>
    <message>
        <source>Pressing harder makes the brush stronger.</source>
        <translation>Festeres Aufdrücken verstärkt den Pinsel.</translation>
    </message>
    <message>
        <source>&amp;Spherical Brush</source>
        <translation>K&amp;ugelpinsel</translation>
    </message>
    <message>
        <source>Reaches only the hair near the surface under the pointer, and not all the hair behind the ring.</source>
        <translation>Erreicht nur das Haar nahe der Oberfläche unter dem Zeiger, nicht alles Haar hinter dem Ring.</translation>
    </message>
    <message>
        <source>Reach Through the Mesh</source>
        <translation>Durch das Mesh wirken</translation>
    </message>
    <message>
        <source>Also paints, selects or cuts on the far side.</source>
        <translation>Malt, wählt oder schneidet auch auf der Rückseite.</translation>
    </message>
    <message>
        <source>Show &amp;Guides</source>
        <translation>Guides a&amp;nzeigen</translation>
    </message>
    <message>
        <source>Draws the curves that the brushes move and the strands follow.</source>
        <translation>Zeichnet die Kurven, die von den Pinseln bewegt werden und denen die Strähnen folgen.</translation>
    </message>
    <message>
        <source>Show, Dim or Hide the &amp;Hair</source>
        <translation>&amp;Haar zeigen, abblenden oder verbergen</translation>
    </message>
    <message>
        <source>Only while you work in this mode.</source>
        <translation>Nur solange Sie in diesem Modus arbeiten.</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
</context>
<context>
    <name>coif::ToolHint</name>
    <message>
        <source>Escape takes it back</source>
        <translation>Esc nimmt es zurück</translation>
    </message>
    <message>
        <source>There is nothing to move. Add a mesh, or drop one on the window.</source>
        <translation>Es gibt nichts zu bewegen. Fügen Sie ein Mesh hinzu oder ziehen Sie eines ins Fenster.</translation>
    </message>
    <message>
        <source>No hair is simulated. Turn on Simulate in a groom&apos;s Motion settings.</source>
        <translation>Es wird kein Haar simuliert. Schalten Sie bei einem Groom unter „Bewegung“ die Option „Simulieren“ ein.</translation>
    </message>
    <message>
        <source>There is no groom to work on. Select one, or choose Add › Groom to Paint.</source>
        <translation>Es gibt keinen Groom zum Bearbeiten. Wählen Sie einen aus oder „Hinzufügen › Groom zum Malen“.</translation>
    </message>
    <message>
        <source>Strands from a file take combing, dye and named maps. Use them as guides for other maps and partings.</source>
        <translation>Strähnen aus einer Datei lassen sich kämmen, färben und mit benannten Maps bemalen. Nutzen Sie sie als Guides für andere Maps und Scheitel.</translation>
    </message>
    <message>
        <source>Strands from a file cannot be tied. Use them as guides first.</source>
        <translation>Strähnen aus einer Datei lassen sich nicht binden. Verwenden Sie sie zuerst als Guides.</translation>
    </message>
    <message>
        <source>These strands have no mesh to paint on.</source>
        <translation>Diese Strähnen haben kein Mesh zum Bemalen.</translation>
    </message>
    <message>
        <source>Drag an arrow or the dot to move, a ring to turn</source>
        <translation>Pfeil oder Punkt ziehen bewegt, Ring ziehen dreht</translation>
    </message>
    <message>
        <source>Ctrl snaps</source>
        <translation>Strg rastet ein</translation>
    </message>
    <message>
        <source>%1 sets a key</source>
        <translation>%1 setzt einen Keyframe</translation>
    </message>
    <message>
        <source>Drag the hair to tug it</source>
        <translation>Ziehen zupft am Haar</translation>
    </message>
    <message>
        <source>Drag along the scalp to part the hair</source>
        <translation>Zum Scheiteln über die Kopfhaut ziehen</translation>
    </message>
    <message>
        <source>Shift draws straight</source>
        <translation>Umschalt zeichnet gerade</translation>
    </message>
    <message>
        <source>Ctrl-click removes</source>
        <translation>Strg+Klick entfernt</translation>
    </message>
    <message>
        <source>Drag a dot to the middle of its part of the body, or along the skin to draw the flow</source>
        <translation>Einen Punkt in die Mitte seines Körperteils ziehen, oder über die Haut ziehen, um den Fall zu zeichnen</translation>
    </message>
    <message>
        <source>Drag along the skin to draw the flow, or drag a whorl</source>
        <translation>Über die Haut ziehen, um den Fall zu zeichnen, oder einen Wirbel ziehen</translation>
    </message>
    <message>
        <source>Shift-click adds a whorl or reverses one</source>
        <translation>Umschalt+Klick setzt einen Wirbel oder kehrt ihn um</translation>
    </message>
    <message>
        <source>Drag around the skin to fill</source>
        <translation>Die zu füllende Haut umfahren</translation>
    </message>
    <message>
        <source>Ctrl erases</source>
        <translation>Strg radiert</translation>
    </message>
    <message>
        <source>Drag from where the paint is full to where it ends</source>
        <translation>Von der vollen Farbe bis zu ihrem Ende ziehen</translation>
    </message>
    <message>
        <source>Drag along the skin: this groom will grow only on its lines</source>
        <translation>Über die Haut ziehen: Dieser Groom wächst dann nur auf seinen Linien</translation>
    </message>
    <message>
        <source>Click a guide, or drag around some</source>
        <translation>Einen Guide anklicken oder mehrere umfahren</translation>
    </message>
    <message>
        <source>Shift adds</source>
        <translation>Umschalt fügt hinzu</translation>
    </message>
    <message>
        <source>Ctrl deselects</source>
        <translation>Strg wählt ab</translation>
    </message>
    <message>
        <source>Drag over guides to select them</source>
        <translation>Ziehen über Guides wählt sie aus</translation>
    </message>
    <message>
        <source>Drag from the root to the tip</source>
        <translation>Von der Wurzel zur Spitze ziehen</translation>
    </message>
    <message>
        <source>Drag a line across the hair</source>
        <translation>Eine Linie über das Haar ziehen</translation>
    </message>
    <message>
        <source>Click the head to tie the whole section</source>
        <translation>Klick auf den Kopf bindet die ganze Partie</translation>
    </message>
    <message>
        <source>Click the head to tie the hair there</source>
        <translation>Klick auf den Kopf bindet das Haar dort</translation>
    </message>
    <message>
        <source>Drag to draw a path</source>
        <translation>Ziehen zeichnet einen Pfad</translation>
    </message>
    <message>
        <source>Drag a dot to move it</source>
        <translation>Punkt ziehen verschiebt ihn</translation>
    </message>
    <message>
        <source>Shift smooths</source>
        <translation>Umschalt glättet</translation>
    </message>
    <message>
        <source>Right-drag sideways sizes it</source>
        <translation>Seitlich rechts ziehen ändert die Größe</translation>
    </message>
    <message>
        <source>%1 and %2 size it</source>
        <translation>%1 und %2 ändern die Größe</translation>
    </message>
    <message>
        <source>Middle-drag orbits</source>
        <translation>Mitte ziehen dreht</translation>
    </message>
    <message>
        <source>Alt-drag orbits</source>
        <translation>Alt+Ziehen dreht</translation>
    </message>
    <message>
        <source>Shift + middle-drag pans</source>
        <translation>Umschalt+Mitte ziehen verschiebt</translation>
    </message>
    <message>
        <source>Alt + middle-drag pans</source>
        <translation>Alt+Mitte ziehen verschiebt</translation>
    </message>
    <message>
        <source>Right-drag pans</source>
        <translation>Rechts ziehen verschiebt</translation>
    </message>
    <message>
        <source>Drag orbits</source>
        <translation>Ziehen dreht</translation>
    </message>
    <message>
        <source>Scrolling zooms</source>
        <translation>Scrollen zoomt</translation>
    </message>
    <message>
        <source>Ctrl-drag moves the sun</source>
        <translation>Strg+Ziehen bewegt die Sonne</translation>
    </message>
    <message>
        <source>Drag pans</source>
        <translation>Ziehen verschiebt</translation>
    </message>
    <message>
        <source>Drag zooms</source>
        <translation>Ziehen zoomt</translation>
    </message>
    <message>
        <source>Middle-drag pans</source>
        <translation>Mitte ziehen verschiebt</translation>
    </message>
    <message>
        <source>Middle-drag zooms</source>
        <translation>Mitte ziehen zoomt</translation>
    </message>
    <message>
        <source>Right-drag zooms</source>
        <translation>Rechts ziehen zoomt</translation>
    </message>
    <message>
        <source>Drag moves the sun</source>
        <translation>Ziehen bewegt die Sonne</translation>
    </message>
</context>
<context>
    <name>coif::ViewActions</name>
    <message>
        <source>&amp;Frame Selection</source>
        <translation>Auswahl &amp;einpassen</translation>
    </message>
    <message>
        <source>Frame &amp;All</source>
        <translation>&amp;Alles einpassen</translation>
    </message>
    <message>
        <source>Fr&amp;ont</source>
        <translation>&amp;Vorne</translation>
    </message>
    <message>
        <source>&amp;Side</source>
        <translation>&amp;Seite</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Hinten</translation>
    </message>
    <message>
        <source>&amp;Three-Quarter</source>
        <translation>&amp;Dreiviertel</translation>
    </message>
    <message>
        <source>To&amp;p</source>
        <translation>&amp;Oben</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>&amp;Links</translation>
    </message>
    <message>
        <source>Ortho&amp;graphic</source>
        <translation>Ortho&amp;grafisch</translation>
    </message>
    <message>
        <source>&amp;Reference Picture</source>
        <translation>Referenz&amp;bild</translation>
    </message>
    <message>
        <source>&amp;Choose Reference Picture…</source>
        <translation>Referenzbild &amp;wählen…</translation>
    </message>
    <message>
        <source>Reference Picture</source>
        <translation>Referenzbild</translation>
    </message>
    <message>
        <source>&amp;Fit Reference to the View</source>
        <translation>Referenz in die Ansicht &amp;einpassen</translation>
    </message>
    <message>
        <source>&amp;Remove Reference</source>
        <translation>Referenz e&amp;ntfernen</translation>
    </message>
    <message>
        <source>&amp;Off</source>
        <translation>&amp;Aus</translation>
    </message>
    <message>
        <source>&amp;Beside the Strands</source>
        <translation>&amp;Neben den Strähnen</translation>
    </message>
    <message>
        <source>&amp;Instead of the Strands</source>
        <translation>&amp;Statt der Strähnen</translation>
    </message>
    <message>
        <source>&amp;Finest Level</source>
        <translation>&amp;Feinste Stufe</translation>
    </message>
    <message>
        <source>&amp;Middle Level</source>
        <translation>&amp;Mittlere Stufe</translation>
    </message>
    <message>
        <source>&amp;Coarsest Level</source>
        <translation>&amp;Gröbste Stufe</translation>
    </message>
    <message>
        <source>&amp;Helmet</source>
        <translation>&amp;Helm</translation>
    </message>
    <message>
        <source>&amp;Wireframe</source>
        <translation>&amp;Drahtgitter</translation>
    </message>
    <message>
        <source>&amp;Display</source>
        <translation>A&amp;nzeige</translation>
    </message>
    <message>
        <source>Hair &amp;Cards</source>
        <translation>Hair &amp;Cards</translation>
    </message>
    <message>
        <source>Strand Rasteris&amp;er</source>
        <translation>Strähnen-&amp;Rasterizer</translation>
    </message>
    <message>
        <source>Strands are green, clusters amber and cards magenta.</source>
        <translation>Strähnen sind grün, Cluster gelborange und Cards magenta.</translation>
    </message>
    <message>
        <source>&amp;Lamps</source>
        <translation>&amp;Lampen</translation>
    </message>
</context>
<context>
    <name>coif::ViewportBar</name>
    <message>
        <source>%1, seen from above with you at the bottom</source>
        <translation>%1, von oben gesehen; Ihr Standpunkt ist unten</translation>
    </message>
    <message>
        <source>Show hair cards beside the strands</source>
        <translation>Hair Cards neben den Strähnen zeigen</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>Anzeige</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Wind</translation>
    </message>
    <message>
        <source>Wind direction</source>
        <translation>Windrichtung</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sonne</translation>
    </message>
    <message>
        <source>The sun&apos;s height</source>
        <translation>Sonnenhöhe</translation>
    </message>
    <message>
        <source>Ctrl-drag in the viewport also moves the sun.</source>
        <translation>Auch Strg+Ziehen im Viewport bewegt die Sonne.</translation>
    </message>
    <message>
        <source>Sun direction</source>
        <translation>Sonnenrichtung</translation>
    </message>
</context>
<context>
    <name>coif::WipeView</name>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
</context>
<context>
    <name>coif::Workspace</name>
    <message>
        <source>Growing</source>
        <translation>Haar wächst</translation>
    </message>
    <message>
        <source>Growth was cancelled, so the view does not show your last edit. Undo it, or edit again to regrow.</source>
        <translation>Das Wachsen wurde abgebrochen, daher zeigt die Ansicht Ihre letzte Änderung nicht. Machen Sie sie rückgängig oder ändern Sie erneut etwas, damit das Haar neu wächst.</translation>
    </message>
</context>
</TS>
