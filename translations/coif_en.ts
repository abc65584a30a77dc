<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>coif::Banner</name>
    <message numerus="yes">
        <source>…and %n more.</source>
        <translation>
            <numerusform>…and %n more.</numerusform>
            <numerusform>…and %n more.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>coif::ExportDialog</name>
    <message numerus="yes">
        <source>All %n groom(s)</source>
        <translation>
            <numerusform>All %n groom</numerusform>
            <numerusform>All %n grooms</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>coif::GroomPanel</name>
    <message numerus="yes">
        <source>%Ln strand(s)</source>
        <translation>
            <numerusform>%Ln strand</numerusform>
            <numerusform>%Ln strands</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln guide(s), %L1 points, grown in %L2 ms</source>
        <translation>
            <numerusform>%Ln guide, %L1 points, grown in %L2 ms</numerusform>
            <numerusform>%Ln guides, %L1 points, grown in %L2 ms</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>coif::MeshImportDialog</name>
    <message numerus="yes">
        <source>%Ln joint(s)</source>
        <translation>
            <numerusform>%Ln joint</numerusform>
            <numerusform>%Ln joints</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln clip(s)</source>
        <translation>
            <numerusform>%Ln clip</numerusform>
            <numerusform>%Ln clips</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln triangle(s)</source>
        <translation>
            <numerusform>%Ln triangle</numerusform>
            <numerusform>%Ln triangles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>coif::RecordForm</name>
    <message numerus="yes">
        <source>%Ln frame(s).</source>
        <translation>
            <numerusform>%Ln frame.</numerusform>
            <numerusform>%Ln frames.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>coif::StatusLine</name>
    <message numerus="yes">
        <source>%L1 of %Ln strand(s)</source>
        <translation>
            <numerusform>%L1 of %Ln strand</numerusform>
            <numerusform>%L1 of %Ln strands</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln strand(s)</source>
        <translation>
            <numerusform>%Ln strand</numerusform>
            <numerusform>%Ln strands</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>coif::StrandImportDialog</name>
    <message numerus="yes">
        <source>%Ln strand(s)</source>
        <translation>
            <numerusform>%Ln strand</numerusform>
            <numerusform>%Ln strands</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln guide(s)</source>
        <translation>
            <numerusform>%Ln guide</numerusform>
            <numerusform>%Ln guides</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>coif::Text</name>
    <message numerus="yes">
        <source>Left out %n triangle(s) whose coordinates are not finite.</source>
        <translation>
            <numerusform>Left out %n triangle whose coordinates are not finite.</numerusform>
            <numerusform>Left out %n triangles whose coordinates are not finite.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turned %n inside-out triangle(s) to face outward.</source>
        <translation>
            <numerusform>Turned %n inside-out triangle to face outward.</numerusform>
            <numerusform>Turned %n inside-out triangles to face outward.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n strand(s) of a single point.</source>
        <translation>
            <numerusform>Left out %n strand of a single point.</numerusform>
            <numerusform>Left out %n strands of a single point.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This format needs strands of one point count, so all were resampled to %n point(s).</source>
        <translation>
            <numerusform>This format needs strands of one point count, so all were resampled to %n point.</numerusform>
            <numerusform>This format needs strands of one point count, so all were resampled to %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n strand(s) of no length.</source>
        <translation>
            <numerusform>Left out %n strand of no length.</numerusform>
            <numerusform>Left out %n strands of no length.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>TressFX takes 4, 8, 16, 32 or 64 points a strand, so %n strand(s) were resampled to %1.</source>
        <translation>
            <numerusform>TressFX takes 4, 8, 16, 32 or 64 points a strand, so %n strand was resampled to %1.</numerusform>
            <numerusform>TressFX takes 4, 8, 16, 32 or 64 points a strand, so %n strands were resampled to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The target takes at most %1 points a strand, so %n strand(s) were resampled.</source>
        <translation>
            <numerusform>The target takes at most %1 points a strand, so %n strand was resampled.</numerusform>
            <numerusform>The target takes at most %1 points a strand, so %n strands were resampled.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n strand(s) had no width at the root, and were given %L1 mm.</source>
        <translation>
            <numerusform>%n strand had no width at the root, and was given %L1 mm.</numerusform>
            <numerusform>%n strands had no width at the root, and were given %L1 mm.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out the file&apos;s %n guide(s).</source>
        <translation>
            <numerusform>Left out the file&apos;s %n guide.</numerusform>
            <numerusform>Left out the file&apos;s %n guides.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cards</source>
        <translation>
            <numerusform>%Ln card</numerusform>
            <numerusform>%Ln cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln strands</source>
        <translation>
            <numerusform>%Ln strand</numerusform>
            <numerusform>%Ln strands</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln guides</source>
        <translation>
            <numerusform>%Ln guide</numerusform>
            <numerusform>%Ln guides</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln points</source>
        <translation>
            <numerusform>%Ln point</numerusform>
            <numerusform>%Ln points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln triangles</source>
        <translation>
            <numerusform>%Ln triangle</numerusform>
            <numerusform>%Ln triangles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln groups</source>
        <translation>
            <numerusform>%Ln group</numerusform>
            <numerusform>%Ln groups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln joints</source>
        <translation>
            <numerusform>%Ln joint</numerusform>
            <numerusform>%Ln joints</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln frames</source>
        <translation>
            <numerusform>%Ln frame</numerusform>
            <numerusform>%Ln frames</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turned round %n strand(s) that the file has tip first.</source>
        <translation>
            <numerusform>Turned round %n strand that the file has tip first.</numerusform>
            <numerusform>Turned round %n strands that the file has tip first.</numerusform>
        </translation>
    </message>
</context>
</TS>
