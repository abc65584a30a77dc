<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>coif::Autosave</name>
    <message>
        <source>Recovered. Save to keep it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No recovery copy can be kept, so save often. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coif::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>…and %n more.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>coif::BenchmarkPanel</name>
    <message>
        <source>Live</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Budget, ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the budget is for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for the hair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for the frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This device is the processor, so these are not a GPU&apos;s times.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coif::CameraField</name>
    <message>
        <source>Remove the saved camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save this view with the project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved cameras</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Viewport</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camera %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A saved camera needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a camera called “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coif::CaptureGallery</name>
    <message>
        <source>Compare with another capture. Ctrl-click one to make it B.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show it large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open its folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier captures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show as &amp;A</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare as &amp;B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove from the Gallery</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coif::CapturePanel</name>
    <message>
        <source>Transparent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capture To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures (*.png *.exr)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More samples give smoother strands and take longer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hides the sky and the backdrop. The sky still lights the scene.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws every strand as the viewport sees it, in its present pose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Background</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a file for the capture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each is written beside the picture: a.exr gets a.albedo.exr, and so on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linear EXR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG is what the viewport shows. EXR holds the scene&apos;s radiance, with no exposure or tone mapping.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Captured %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coif::ColorPicker</name>
    <message>
        <source>Hex code</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coif::EditQueue</name>
    <message>
        <source>Grooming</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coif::EntityForm</name>
    <message>
        <source>Position along X, Y and Z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotation about X, Y and Z, in that order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scales the mesh. Its hair keeps its length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the mesh&apos;s own surface</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shadows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale all three axes together</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mesh&apos;s colour. Automatic shows its texture, or clay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets the mesh shade hair and other meshes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coif::ExportDialog</name>
    <message>
        <source>Export Strands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export To</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>All %n groom(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>At rest, in the entity&apos;s space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As simulated now, in world space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Groom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coif::FieldEditor</name>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its own entity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scene has no other mesh</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coif::FieldForm</name>
    <message>
        <source>%1 to %2, default %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to add a key, drag to move it, right-click to remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No setting matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset to default</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coif::FieldTable</name>
    <message>
        <source>Wind speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2 is a light breeze, 6 lifts long hair, 20 is a gale.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wind direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The way that the wind blows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gustiness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0 is a steady draught; 1 comes in gusts and eddies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sun direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points toward the sun.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sun intensity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sun&apos;s irradiance on a surface that faces it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sun colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The colour of the direct light.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sky colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The colour of the light that comes from all around.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sky intensity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sky&apos;s radiance, which fills the shadows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sky picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A .hdr or .exr panorama, which the sky&apos;s colour and intensity multiply. Its bright spots cast shadows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sky rotation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns the sky picture about the vertical.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows a ground plane at height 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows a dark studio wall in place of the sky, which still lights the scene.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brightens or darkens the picture. Each stop doubles the light.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A point shines all around; a spot shines in a cone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the parent&apos;s space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About X, then Y, then Z.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scales the mesh but not its hair.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the lamp is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The colour of its light.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The irradiance at one metre, in the sun&apos;s unit. It falls with the square of the distance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A larger lamp gives softer shadows and broader highlights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The way that a spot shines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cone angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The width of a spot&apos;s whole cone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cone softness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of a spot&apos;s cone over which its light fades.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Melanin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The amount of pigment: 0 white, 0.1 platinum, 0.2 blond, 0.5 light brown, 0.7 brown, 0.95 black.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of red pigment: 0 ash, 0.5 auburn, 0.9 ginger.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dye</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tints the whole strand and leaves its highlight white. Bright dyes need little melanin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Root tint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tints hair toward the roots. White changes nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tip tint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tints hair toward the tips. White changes nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tip bleach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removes pigment toward the tips, as the sun does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour variation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much the pigment differs from strand to strand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of strands that have lost their pigment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour from surface</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives each strand the colour of the mesh at its root, in place of melanin: that of the texture, the vertices or the mesh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spreads the highlight along the hair. Low is glossy; high is dry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radial roughness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spreads light around each fibre. High looks soft, like fur.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Specular</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The strength of the white highlight. 1 is physical.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The strength of light that has passed through other strands. 1 is physical.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cuticle tilt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tilt of the fibre&apos;s scales, which moves the white and the coloured highlights apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies how much of the picture each strand covers. 1 is its true width; more makes fewer strands look full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stylised is the simple look of a game: the root tint and the tip tint are the hair&apos;s colours, under two bands of light.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Physical</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stylised</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gloss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The strength and sharpness of the narrow white band of stylised shading.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highlight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The strength of the broad tinted band of stylised shading.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far apart the two bands of stylised shading lie along the hair.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets the hair swing and blow. Unsimulated hair still follows its entity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How firmly hair holds its groomed shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Root stiffness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How firmly hair holds its shape near the skin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How quickly motion dies away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wind response</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies the scene&apos;s wind for this groom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps moving hair out of the mesh and the colliders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colliders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other entities that the hair drapes over and collides with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much hair clings to what it lies on, and is carried along by it. At 1 it stays on a slope of 45 degrees.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Self-collision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much hair keeps its volume against other hair, and drags its neighbours along. At 0 locks pass through each other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hairspray or gel: the style moves as one piece and snaps back. At 1 it is set hard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wetness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes hair heavier, darker, glossier and more clumped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows the groom in the viewport and in captures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cast shadows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets the hair shade itself and the meshes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level of detail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auto follows the groom&apos;s size on screen, and draws every strand in a refined picture. The others hold one level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auto</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auto draws cards when the groom is smaller than this on screen, and clusters up to two and a half times this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finest detail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The finest level that Auto may pick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coarsest detail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coarsest level that Auto may pick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many hairs grow. A head has about 100,000. With a strand file, setting this keeps an even subset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The strands that are draped and simulated; the rest follow them. 0 picks a number to suit the strand count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Segments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Straight pieces along each strand. Fur needs 4; long or curly hair 16 to 31, tight coils more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another number gives another random arrangement of the same style.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measured along the fibre, so curls take some of it up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length variation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much shorter a strand may be, as a fraction. Softens the ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a head that Auto scalp finds, how much shorter loose hair is at the sides and the nape than on top.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Root width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A strand&apos;s diameter at the skin. Human hair is 0.05 to 0.1 mm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tip width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A strand&apos;s diameter at its end. Fur tapers to almost nothing; cut hair hardly tapers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width ramp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies the width from root to tip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relative makes the length a fraction of the mesh&apos;s longest side, and the widths thousandths of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comb direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The way hair is combed along the skin, in the mesh&apos;s space. Zero leaves it uncombed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comb</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0 grows straight out of the skin; 1 lies flat along the comb direction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0 stands up; 1 hangs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far long hair stands off the skin as it piles up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a head that Auto scalp finds: how strongly hair is parted in the middle and swept to each side, off the face.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ponytail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gathers all the hair over the scalp to a tie, from which it hangs as a bundle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tie position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the ponytail is tied, in the mesh&apos;s space. Left unset, just behind the cranium.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Braid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ties the hair as a ponytail, and plaits it from three strands. Needs about 100 segments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curl radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The radius of each ringlet. Needs a curl frequency above 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curl frequency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns in a metre of hair. More turns need more segments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curl ramp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies the curls and the waves from root to tip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far hair swings from side to side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wave frequency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waves in a metre of hair.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clumps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many locks the hair gathers into. 0 turns clumping off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clump strength</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How tightly strands are drawn to the centre of their lock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clump shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Above 1, locks gather only toward the tips; below 1, they gather near the roots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clump ramp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies the clump strength from root to tip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sub-clumps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many finer locks there are in all, within the clumps. 0 turns them off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sub-clump strength</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How tightly strands are drawn to the centre of their finer lock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frizz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far each strand wanders on its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frizz scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kinks in a metre of hair. Low is loose and flyaway; high is crinkled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frizz ramp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies the frizz from root to tip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the strands that leave their lock and fly away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stray amount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far a stray&apos;s tip may leave its place, as a fraction of its length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grow on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another entity whose mesh the hair grows on. Empty uses this entity&apos;s own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertex colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grows hair where this channel of the mesh&apos;s vertex colours is bright. Turns Auto scalp off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cone direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hair grows where the skin faces this way, in the mesh&apos;s space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the skin may face away from the cone direction. 180 covers everything.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The width of the edge over which hair thins out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Band bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No hair grows below this fraction of the mesh&apos;s height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Band top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No hair grows above this fraction of the mesh&apos;s height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auto scalp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finds the cranium of a head or bust, and keeps hair off the face, ears, neck and shoulders. It replaces the cone unless you set the cone yourself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strand file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loads the strands from a file in place of growing them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metres in one unit of the file: 0.01 for centimetres.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Z is up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stands up a file that was made with Z as its up axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use as guides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grows a full groom on the mesh around the file&apos;s strands, with them as its guides.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coif::FileActions</name>
    <message>
        <source>&amp;New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import &amp;Mesh…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import Mesh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import S&amp;trands…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import Strands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;place Mesh…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace Mesh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;load Changed Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export Strands…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locate “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opened %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the mesh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the strands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coif::FrameGraph</name>
    <message>
        <source>Frame times</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coif::GroomPanel</name>
    <message>
        <source>Paint where hair grows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint the map: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No hair grows here yet.
Click a preset to grow some.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a mesh, or drop one on the window, to grow hair on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln strand(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 guides, %L2 points, grown in %L3 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This hair hides only about %1% of the skin that it grows on. For a full coat, raise Strands, Length or Root width.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coif::HandworkActions</name>
    <message>
        <source>&amp;Thaw All Hair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove All Partings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fill Map with Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Erase Whole Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Invert Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;lear All Paint from Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import Map…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;xport Map…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coif::HeatLegend</name>
    <message>
        <source>Overdraw scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The strands over each pixel, before those that opaque hair hides are skipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1k+</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coif::ImportDialog</name>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Y (Maya, glTF)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Z (Blender, 3ds Max, Unreal)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File&apos;s unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wide × %2 tall × %3 deep, in cm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the bust and its hair</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coif::JobButton</name>
    <message>
        <source>Cancelling…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel (%L1%)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coif::LampList</name>
    <message>
        <source>Remove the lamp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lamps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scene can have %1 lamps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add spot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spot %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point %L1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coif::LayersPanel</name>
    <message>
        <source>Add a layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the layer up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the layer down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the layer and the work in it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of the layer&apos;s combing shows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Combing is kept in layers.
Your first stroke makes one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a groom.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coif::LivePage</name>
    <message>
        <source>Overdraw heat map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hair passes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strands drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Milliseconds for each frame that the viewport drew in motion. The dashed line is the budget.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strands over a pixel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This device has no GPU timestamps, so its frames cannot be timed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orbit or play to see what frames cost. A still viewport draws none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This device times only whole frames of the viewport. Measure gives the passes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coif::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Viewport</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Presets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Groom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find Setting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This has not finished: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coif::MapFileDialog</name>
    <message>
        <source>Import Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Channel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White stands for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subdivide where the paint is finer than the mesh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width and height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coif::MeasurePage</name>
    <message>
        <source>%1: %2 → %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit to Budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close-up, medium and far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close-up, medium and far look from the viewport&apos;s side. The hair spans 200%, 60% and 10% of the picture&apos;s height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measures its way to the strands, segments and level of detail that meet the budget in every shot and change the picture least. One undo takes it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rasteriser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This device has no GPU timestamps, so it cannot be measured.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fitting to the budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1 it is within the budget, so nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1 to %2, with a likeness of %L3 dB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other grooms changed: %L1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coif::MeshImportDialog</name>
    <message>
        <source>Import Mesh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit to head size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scales the mesh so that its head is an adult&apos;s, which the hair presets are made for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All Parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No Parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace Mesh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep at least one part.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln triangle(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A head, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, no head found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the mesh</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coif::OptionsBar</name>
    <message>
        <source>P paints where hair grows  ·  C combs it  ·  L parts it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to paint. It multiplies the setting, so 1 changes nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to paint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On screen, so zoom in for finer work. [ and ] change it, and so does Ctrl + right-drag.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strength</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much one stroke does. { and } change it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Falloff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the radius over which the brush fades out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill, invert, import or export the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map to paint. Density says where hair grows; the others vary a setting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>View</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coif::Outliner</name>
    <message>
        <source>&amp;Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outliner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy Hair To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Move Hair To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scene has no other mesh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coif::PathField</name>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coif::PickerSource</name>
    <message>
        <source>Preparing the mesh</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coif::Preset</name>
    <message>
        <source>Afro</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A full, round crown of tight coils.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beach waves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loose waves, bleached by the sun toward the tips.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A full, short beard with a moustache.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blond, dark roots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blond that has grown out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bob with a fringe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side-parted, cut at the jaw and turned under.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Braid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Combed back into one three-strand plait.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buzz cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clipped to 14 mm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cat coat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A soft grey coat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centre parting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long and sleek, falling from a drawn parting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bright copper waves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double coat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pale, woolly undercoat with long, dark guard hairs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eyebrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pair of brows, painted and combed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fluffy tail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long red fur with white tips.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fox coat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A red coat with pale tips.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long fur</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fluffy, clumped and simulated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Short fur</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A dense pelt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glossy black</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Very long, sleek and black.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Springy ringlets, near black.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ponytail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Combed back and tied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crew cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Short on top, clipped at the sides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Straight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long, dark brown and lightly clumped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wavy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clumped waves, mid brown with some red.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pastel pink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bleached, then dyed pink.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stubble</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clipped to 6 mm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tight coils</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Small, dense coils.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coif::PresetBrowser</name>
    <message>
        <source>Save as &amp;Preset…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;All Grooms as Preset…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep painting and combing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A preset then changes only the settings, and leaves the groom&apos;s maps, layers and partings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The presets&apos; pictures cannot be drawn: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Face</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fur</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add as Another &amp;Groom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the preset “%1”? Grooms that wear it stay as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as Preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My style</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You already have a preset named “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving the preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved the preset “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleting the preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot delete %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleted the preset “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coif::PresetGrid</name>
    <message>
        <source>Presets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grooms that you save as presets appear here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coif::RampField</name>
    <message>
        <source>×%L1 at %L2%</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coif::RunBrowser</name>
    <message>
        <source>%1 × %2 · %3 · %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the selected run as a report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the selected run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shot to compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a JSON report to the runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;JSON Report…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;CSV Table…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick runs to compare them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click to rename it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hair, in the costliest shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been measured yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No run is ticked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a Report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reports (*.json *.JSON)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a Report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reports (*.%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the run “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coif::RunTable</name>
    <message>
        <source>%L1 M</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+%L1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hair, ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame, ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Median</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>95th percentile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slowest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without hair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passes, ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grooms, ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overdraw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peak overdraw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rasteriser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measured differently</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coif::ScenePanel</name>
    <message>
        <source>&amp;Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Groom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Groom to &amp;Paint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bust</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capsule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cube</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transform</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a groom or a mesh</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coif::SizeField</name>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full HD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>4K</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>W</source>
        <comment>width</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>H</source>
        <comment>height</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coif::StatusLine</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Software renderer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln strand(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln strand(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%L1% resolution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refining %L1/%L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refined</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame %L1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU %L1 ms</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coif::StrandImportDialog</name>
    <message>
        <source>Import Strands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use as guides, and grow hair between them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new entity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs an entity with a mesh. The groom can then be painted, parted, curled and clumped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same as the mesh&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln strand(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>coif::Text</name>
    <message>
        <source>There are none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The choices are: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nearest is &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No setting meets a budget of %L1 ms: the cheapest that was measured costs %L2 ms. Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fitting to the budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Making cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So many grooms need at least %1 triangles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 chains of %2 joints, after the character&apos;s %3, pass the limit of %L4 joints. There is room for %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The joint “%1” is scaled to nothing, so no hair can be bound to its skeleton.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baking the scalp mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no scalp mask, because the mesh has no UVs, or they overlap too much.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The preset replaced what was painted, combed or parted on &quot;%1&quot;. Undo brings it back. To take only a preset&apos;s fields, choose Keep painting and combing (keepWork).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; went with the preset that brought it, and so did the work done on it. Undo brings it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the path of a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>density, for where roots grow, or the field that it scales: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no map &quot;%1&quot;. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; shows the strands of a file, which can be combed but have no maps or partings. Set sourceAsGuides to grow hair on the mesh from them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entity that the transform is relative to; null for the world.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the parent&apos;s space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About X, then Y, then Z.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scales the mesh but not its hair. A negative number mirrors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path of a mesh file, or a built-in mesh: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parts of the file to keep. Empty keeps all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s up axis; y unless given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The skin&apos;s colour; null for the mesh&apos;s texture, or clay if it has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows the mesh. Its hair has its own switch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets the mesh shade hair and meshes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to change. Anything left out stays as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the entity is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its mesh; null removes it. Another source resets parts and upAxis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Groom fields to set. Makes the groom if it is absent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unique in the scene. Left out, it comes from the mesh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new name. Grooms that refer to the entity follow it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds an entity: a mesh to grow hair on, or with no mesh, a group or a holder for a strand file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes an entity&apos;s name, parent, transform, mesh or groom. With a groom it also replies as groom_update does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removes an entity with its grooms and its children. Other grooms lose it as their target or collider.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the lamps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the saved cameras</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light the scene: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces all the lamps, of which there can be %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces all the saved cameras.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What viewport_capture calls it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the camera is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it looks at.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vertical field of view.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces the sun, the sky, the lamps, the backdrop and the exposure with a set-up that is sized to the scene. The other arguments then apply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes the wind, the light and the stage. null puts a field back to its default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no groom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no strands to export. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is for an animation, which needs seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An animation needs the simulation, which runs on a GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is for strands, not for a mesh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TressFX takes strands, not a mesh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>glTF is always in metres with Y up, so units and upAxis were not used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out: all the entity&apos;s grooms, as groups where the format has them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its extension picks the format. Strands: %1. Meshes: .glb, .gltf, .obj.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rest is the groomed shape, in the entity&apos;s space with its scale applied; current is the simulated shape, in world space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets the units and the attributes that this program expects, and mends or refuses what it cannot read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curves, or a mesh for an engine that has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out: cm for unreal, and otherwise m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>z maps (x, y, z) to (x, -z, y).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes nothing, and replies with the counts and an estimate of the size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With both, each strand names its three guides and their weights. Left out: both for unreal, and otherwise strands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to write besides points, widths and groups. Left out: all that the format holds and the target reads, but no colours in a .hair file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps an even subset of at most so many.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resamples every strand to so many.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulates for so long, and writes the motion: an Alembic or USD cache in world space, or the clip of a rig.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The animation&apos;s frames a second. Left out: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time of the timeline at which the animation starts, with the hair at rest. Left out: the present time and pose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is for a mesh. Choose one with &quot;as&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>glTF holds no strands. Choose a mesh with &quot;as&quot;: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes strands, a mesh of them, or their motion to a file. For a mesh, the reply has %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A preset&apos;s name, or the path of its .json file. It resets every field first, and brings its own maps, layers, partings and further grooms. Painted density stays unless it has its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Groom fields to set, after the preset. null puts a field back to its default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;from&quot; and &quot;to&quot; are the same entity. Set &quot;keep&quot; to make a copy on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no mesh for &quot;%2&quot; to grow on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ponytailPosition of &quot;%1&quot; was set for the other mesh. Reset it to put the tie behind this head.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy hair to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move hair to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grows a new groom on an entity, which can carry several: scalp, brows, beard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unique on the entity. Left out: Groom, Groom 2...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes a groom&apos;s fields, preset or name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes only the preset&apos;s fields, and keeps all the maps, layers and partings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removes one groom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves grooms to another entity&apos;s mesh, with their maps, layers and partings. The counts are those of the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entity that has them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entity that gets them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out: all the entity&apos;s grooms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new name for one groom. A name that is taken gains a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies them, and leaves the originals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes back the last edit. History lasts for one script or one run of the editor; it is not saved in the project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes the edit that was last undone again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only this entity&apos;s grooms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Describes grooms: entity, name, preset, %1, maps (those painted), layers (the lowest first), partings (how many), keys, fields and setByHand, with gpuMs once fx_benchmark has measured it. One whose file cannot be read has a problem in place of counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only grooms of this name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also computes every point on the CPU, as an export does, and adds the time as evaluateMs. The bounds are then exact; otherwise they only enclose the hair.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists every groom as groom_info does, without the fields, maps, layers and partings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives the limits, and what the scene uses in all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Describes the environment and each entity: name, parent, transform, mesh, grooms, clip, clips, keys, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no layer &quot;%2&quot;. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; already has a layer named &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds an empty sculpt layer on top of a groom&apos;s others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unique in the groom. Left out: Layer 1, Layer 2...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes a sculpt layer&apos;s name, weight, visibility or place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of its sculpting shows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hidden layer keeps its work and shapes nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its place among the layers; 0 is the lowest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removes a sculpt layer and the work in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entity&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The groom&apos;s name. It may be left out when the entity has just one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no entity &quot;%1&quot;. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has several grooms, so &quot;groom&quot; must name one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no groom &quot;%2&quot;. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no groom &quot;%1&quot;. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>8 or 16</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no vertex colours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read %1: it is neither a mesh nor a picture (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the mesh of &quot;%2&quot;, and the export would replace it. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map reaches %1, and all above %2 was written as white. Raise &quot;range&quot; to keep it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The paint has detail between the mesh&apos;s vertices, which this file lacks. Set &quot;subdivide&quot;, or export a picture, to keep it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: its extension must be one of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value that white stands for, up to the map&apos;s highest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces a map with a picture laid over the UVs, or with a mesh&apos;s vertex colours. The masks no longer show through an imported density.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A picture, or any mesh file with vertex colours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out: grey, or red.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes the values that are in force, as a picture through the UVs or as vertex colours. A picture has a size, and a mesh vertices and triangles; the others are null.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its extension picks the format: a picture such as .png or .tif, or .ply, .glb or .gltf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out: grey.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A picture&apos;s width and height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>8 or 16 a channel. glTF always holds floats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Splits a mesh&apos;s triangles where the paint is finer than they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: as “%2” needs a name that ends in one of .%3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: it is the mesh of “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 only applies to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a rig</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>strands does not apply to cards, whose number follows from triangles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a rig can hold the simulation. Set as to “rig”, or leave seconds out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rig is bound at rest. Leave pose out, and set seconds to bake its motion.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at most %L1 for cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As ribbons these strands are %L1 triangles, and the budget is %L2. Set strands to %3 or fewer, raise triangles, or export cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot encode a texture: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The groom was removed while it was being exported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clip would pass the limit of %L1 keys. Lower seconds, fps or chains.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Making ribbons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As ribbons these strands are %L1 triangles, and the budget is %L2. Lower strands, or raise triangles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packing the textures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baking the clip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the meshes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The budget. Cards fill it, and ribbons are refused past it. Left out: %L1 for cards, %L2 for ribbons.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cards&apos; levels of detail, each with half the triangles of the one before. Left out, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The side of the cards&apos; textures. Left out, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a rig moves. Left out, cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rig&apos;s bone chains. Left out: %1, or as many as fit in %L2 joints.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The joints of a chain, with the one at its tip. Left out, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invert %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stroke does not come within its radius of the mesh, so it painted nothing. Points are in world space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For density, from 0 to 1. For another map, a factor on its field: up to 10 for length, width and gravity, and 4 for the rest. A level of detail is 0 for strands, 0.5 for clusters or 1 for cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>erase paints 0; smooth evens out what is there; clear takes the paint off, so that the fields decide again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paints a stroke on a map. Painting density adds and removes roots under the brush, and moves no others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paints one value over the whole mesh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes each value of a map from 1, the masks under the paint included.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes all the paint off a map, so that the fields decide again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The preset leaves out target and colliders, which belong to this scene.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a file name that ends in .json</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The preset %1 already exists. Set &quot;overwrite&quot; to replace it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists the built-in presets and your own: name, label, description and category.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saves a whole style as a preset of your own: fields, maps, layers and partings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to call it in your preset folder. With a path, only its label.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A .json file to write, in place of one in your preset folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allows replacing a preset that exists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With mesh, path must be the hair.json.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checks that a hair.json belongs to a rigged mesh: the vertex count, 16 positions within 0.1 mm, and the joints&apos; names. It fails with the cause if not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hair.json, or the mesh that it lies beside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out: the mesh that the hair.json names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unexpected &quot;%2&quot; on line %1. Each command is its name, then its arguments as {JSON}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %2, which starts on line %1: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comb</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shrink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clump</source>
        <comment>verb</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curl</source>
        <comment>verb</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add noise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add guides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete guides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thaw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is hidden or has no weight, so brushing it would show nothing. Show it, or brush another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A comb needs at least two points: it moves hair from one to the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stroke changed no guide: it reached none, or only frozen ones. Points are in world space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two or more points that lead along the mesh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a parting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove a parting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The groom has no drawn parting. The automatic one is the field &quot;parting&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cut ends each guide where it enters the brush. add and delete go by roots. A frozen guide is safe from the others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sculpt layer, which is made if it is absent. Left out: the top one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes puff flatten, clump spread, curl turn the other way and freeze thaw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes the brush a cone from this point, which reaches all the hair that the mesh does not hide. Left out, it is a sphere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sculpts the guides, in a layer over the shape that the fields give. Roots stay fixed, hair stays outside the skin, and only cut, grow and shrink change its length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thaws every frozen guide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws a parting: no strand blends guides or joins a clump across it, and hair falls away to each side. One from front to back over a head replaces the automatic one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two or more, in world space. The line follows the skin between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removes drawn partings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which, from 0 in the order that they were drawn. Left out: all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to undo. History is not saved in the project: it lasts for one script, or while the editor is open, and not from one &quot;coif call&quot; to the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to redo. Only an undo earlier in the same script or editor, with no edit since, can be redone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats it across the mesh&apos;s X axis: about x = 0, or about the nose of a head, or the middle of another mesh, that lies to one side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stroke, in world space. One point is a dab.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the brush.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of its effect the brush has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the radius over which the brush fades. 0 is a hard edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pen&apos;s pressure at each point, from 0 to 1. It scales the strength.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To go on with a stroke: how many of these points an earlier command has applied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stroke is longer than the limit of %L1 times its radius. Split it, or use a larger brush.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at most the number of points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list with one number for each point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curl</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clump</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fibre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>m</source>
        <comment>metres</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mm</source>
        <comment>millimetres</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>°</source>
        <comment>degrees</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>/m</source>
        <comment>per metre</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>m/s</source>
        <comment>metres per second</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>px</source>
        <comment>pixels</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>EV</source>
        <comment>stops of exposure</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Density</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clump strength</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frizz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Melanin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finest detail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coarsest detail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Studio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Noon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overcast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sunset backlight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Candle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These grooms have too many points for one file. Export them one at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no entity called “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has no mesh to grow hair on. Give it one, or set target or source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>strands and segments come to more than the limit of %L1 points a groom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mesh of “%1” has no clip called “%2” any more, so it stands still.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The groom reaches more than %L1 km from its origin. Check its file, its length and its entity&apos;s scale.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>autoScalp found no upright head that looks along +Z, so maskDirection and maskAngle decide where hair grows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The head is %L1 m wide, and hair is measured in metres. An adult&apos;s is 0.15 m: scale the entity, or the presets will not fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Growing hair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At this density the painted area would grow more than the limit of %L1 strands. Paint less, or set strands again to spread them over it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The masks leave no area, so nothing grows: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The density map leaves no area, so nothing grows. Paint where hair should be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>maskChannel is set, but the mesh has no vertex colours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the vertex colour that maskChannel names is zero everywhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the mesh has no area.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no part of the mesh passes %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The masks leave too small a part of their triangles for this many strands. Widen them, or lower strands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>segments is %1, too few for this braid: it needs %2 or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>segments is %1, too few for these curls or waves: they need %2 or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No number of segments can follow these curls or waves: lower their frequency.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read the mesh %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the mesh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is too short for the vertices and faces that its header counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its format, or this version of it, is not one that Coif reads. Save it as glTF, FBX or OBJ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds no mesh, or is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a face names a vertex that is not there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has %1 triangles, and the limit is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The texture %1 was not found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The texture %1 cannot be read. Save it as PNG or JPEG.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list of no more than %1 lamps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a name that no other camera has</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a point other than the eye</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its &quot;format&quot; is not &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A newer Coif saved it, as version %1 of the format; this one reads up to version %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read %1: it is a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: the folder %2 cannot be made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its %1 must be a number from %2 to %3, not %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It counts %L1 items where the limit is %L2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A flag is neither 0 nor 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It refers to triangle %L1, past the limit of %L2 a mesh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A triangle is split deeper than the limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A split names no edge of its triangle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A face is of an unknown kind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It unpacks to far more memory than a file of this size can need.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its bounds are inside out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its head has a negative radius.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A point&apos;s barycentrics lie outside its triangle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its paint has an opacity above 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its paint is above this map&apos;s limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An edit of a guide has no anchor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two whole numbers, [tint, opacity]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a name that no other layer of the groom has</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has fewer than the two points that a parting needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The JSON is nested deeper than the limit of %1 levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The JSON gives %1 twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invalid JSON on line %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invalid JSON: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number from %1 to the limit of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>three numbers [x, y, z] from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a direction of some length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one number or three, not zero, with a size from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a colour, &quot;#rrggbb&quot; or linear [r, g, b] from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list of one or more points, as [[x, y, z], ...]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list of 1 to %1 keys, as [[place, value], ...]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a key, as [place, value]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a key at a later place than the one before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text with no control characters (write a backslash as \\ or /)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list of names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list [...]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an object {...}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown name &quot;%1&quot;. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be %2, not %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file covers only a part of the mesh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s mesh has another shape, so its colours may land in the wrong places.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: it is no kind of picture that Coif writes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read %1: it is %2 × %3, and the limit is %4 a side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no alpha channel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A .%1 file has no alpha channel. Use .png.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A .%1 file cannot hold 16 bits. Use .png.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory for a picture of %1 × %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Importing the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has more detail than a map can hold, and was read at 1/%1 of its resolution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subdivided, the mesh would pass the limit of %L1 triangles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mesh&apos;s UVs cover a picture more than %1 times over, so one cannot hold the map. Use vertex colours, as in a .ply file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mesh&apos;s UVs overlap where the map differs, and the picture has the higher value there. Vertex colours would keep both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mesh&apos;s UVs repeat a picture more than %1 times across one triangle. Use vertex colours, as in a .ply file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mesh has no UVs to lay a picture over it. Use vertex colours, as in a .ply file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 of the mesh&apos;s %L2 triangles have no UVs, so a picture cannot hold their values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no part named &quot;%2&quot;. Its parts are: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The material file %1 was not found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The animation in %1 is damaged, and was left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no faces: hair cannot grow on points or lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preparing the mesh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no face with an area and finite coordinates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Left out %n triangle(s) whose coordinates are not finite.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turned %n inside-out triangle(s) to face outward.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>A .glb file cannot hold more than 4 GiB. Write a .gltf file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not belong to %2: %3 Export the rig again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it counts %L1 vertices, and the mesh has %L2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vertex %1 is %L2 mm from its check position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the mesh has no joint called “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list of %1 checks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not base64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its compressed data is corrupt or cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds less than its counts say.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds more than its counts say.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no channels R, G and B.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is damaged or cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture has no pixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is %1 × %2, which is past the limit of %3 × %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory for a picture of %1 × %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its colours are not RGB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its rows do not run from left to right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a name that no other groom of the preset has</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has the name of a built-in preset. Rename it to use it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no preset &quot;%1&quot;. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a built-in preset. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a preset&apos;s file. Use a short name without &lt; &gt; : &quot; / \ | ? * and with no dot or space at either end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The leader of &quot;%1&quot; must be a groom of &quot;%2&quot; that has no leader itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mesh of &quot;%1&quot; is missing: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The strand file of &quot;%1&quot; on &quot;%2&quot; is missing: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture of the sky (hdri) is missing: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mesh &quot;%1&quot; is neither a file name with an extension nor built in. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;parts&quot; and &quot;upAxis&quot; are for mesh files, and this mesh is built in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is neither a Radiance .hdr nor an OpenEXR picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read the sky %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is in none of the known formats (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s colours are not used: the groom&apos;s colour fields apply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading strands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read strands from %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is version %1, and only version %2 is known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its &quot;%1&quot; holds text, not numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its &quot;%1&quot; does not hold sets of %2 numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its &quot;%1&quot; holds a number that is out of range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its structure is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is in Alembic&apos;s old HDF5 form. Export it again as Ogawa.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it does not begin with %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the program that was writing it has not finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its offsets lead round in a cycle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds no curves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is animated. Its first frame was read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s instances were not read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alembic curves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has a negative count (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its curves need %1 points, but it has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has a negative group id (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has %1 orders for %2 curves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has %1 weights for %2 points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its %1 knots do not fit its curves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an index of its &quot;%1&quot; is out of range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its &quot;%1&quot; has %2 values, for %3 curves and %4 points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in &quot;%1&quot;, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are no guides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are no strands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Left out %n strand(s) of no length.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>TressFX takes 4, 8, 16, 32 or 64 points a strand, so %n strand(s) were resampled to %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The target takes at most %1 points a strand, so %n strand(s) were resampled.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The strands had no widths, so they were given %L1 mm at the root and %L2 mm at the tip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n strand(s) had no width at the root, and were given %L1 mm.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>This format has no groups, so the strands were written as one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This format holds no widths.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The strands have no root UVs, for lack of a mesh with UVs under them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing strands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the name must end in one of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for %1, the name must end in one of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an animated cache must be one of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 would draw the guides as strands. Export one or the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only %1 hold guides beside strands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes at most %2 points a strand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TressFX takes 4, 8, 16, 32 or 64 points a strand, not %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This format holds no root UVs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This format holds no colours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This format holds no ids.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no strand has two points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s widths are all zero, and are not used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>strand %1 has a coordinate that is not finite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>strand %1 has a width that is negative or not finite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>strand %1 has a colour that is not finite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>strand %1 has a root UV that is not finite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>strand %1 has a guide weight that is not finite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Left out %n strand(s) of a single point.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot write strands to %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are more strands than the limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are more points than the limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This format holds one width a strand, so the width at the root was written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its &quot;format&quot; is not &quot;skywalker-groom&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the counts of its &quot;widths&quot; (%1) and its &quot;strands&quot; (%2) differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its JSON is truncated or malformed at byte %1 (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its JSON is nested deeper than the limit of %1 levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its &quot;version&quot; is not a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>strand %1 is not a flat list of numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its &quot;widths&quot; are not a flat list of numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the count of numbers in strand %1 is not a multiple of 3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>strand %1 has fewer than two points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skywalker groom, JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its segment counts need %1 points, but its header says %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its header names no array of points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s transparency is not used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file goes on past the arrays that its header names; the rest was not read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a strand has more segments than this format&apos;s limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cem Yuksel hair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is longer than its counts allow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>USC-HairSalon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no lines (&quot;l&quot; records).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a line names vertex %1, but there are only %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a vertex needs three numbers, with a point for decimals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the number of a vertex.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on line %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OBJ polylines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is longer than the counts in its header allow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>This format needs strands of one point count, so all were resampled to %n point(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Skywalker groom, binary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a curve has %1 points, which is no whole number of segments in its basis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a curve is of order %1, and only 2 to %2 are known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the knots of a curve do not rise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is truncated: it has %1 bytes and needs %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TressFX</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>USD needs the module coif_usd, which could not be loaded (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenUSD failed. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it does not begin as USD does, or is truncated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its metersPerUnit is not a number above 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the package was cut short. It may be too large for the room on the disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>USD, binary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>USD, text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>USD, package</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>USD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measuring the surface</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The id of &quot;%1&quot; must be unique and below nextId.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parent of &quot;%1&quot; does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be its own parent or ancestor: that makes a cycle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%2&quot; has more ancestors than the limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With those of its parents, the scale of &quot;%1&quot; passes the limit of a million times larger or smaller.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>regionMin (%1) cannot be above regionMax (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With strands at %1 and segments at %2 there would be %3 points; the limit is %4 a groom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 names &quot;%2&quot;, and there is no such entity. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; already has a groom named &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already an entity named &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This device has no GPU timestamps, so it cannot be measured.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU&apos;s driver cannot compile the shader %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU cannot allocate %1. Use fewer strands or segments, or a smaller picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no compute shaders, which Coif needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU cannot make a render target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>COIF_VALIDATE is set, but Vulkan&apos;s validation layer is not installed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vulkan cannot start (error %1). Install your GPU&apos;s driver, or Mesa&apos;s lavapipe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 back end is not available on this system; use %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no %1 device. Install your GPU&apos;s driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No device&apos;s name contains “%1”. There are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No GPU was found, so Coif draws on the processor, which is much slower: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU was lost: its driver restarted, or it was removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU could not draw a frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skinning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow guides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shadows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Binning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resolve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shaded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clumps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tangents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level of detail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overdraw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Albedo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shading normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hair mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rendering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU cannot make its timers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a date and a time as ISO 8601 spells them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list of at least one shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: a report&apos;s name ends in .json or .csv.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a benchmark&apos;s report. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Viewport</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medium</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot delete %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter a whole number from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter a number from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coif projects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strand files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” already exists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sky pictures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures and meshes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Projects, meshes and strands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coif closed without saving “%1”. Recover it as it was on %2?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project has been saved since then.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recover Unsaved Work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>English</source>
        <comment>This catalogue&apos;s language in itself, saying if it is machine-made</comment>
        <translatorcomment>This whole catalogue is machine-made, and no native speaker has checked it.</translatorcomment>
        <translation>日本語（機械翻訳）</translation>
    </message>
    <message>
        <source>Coif is in English because no installed font can show Japanese. Install one, such as Noto Sans CJK JP, and start Coif again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to paint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl erases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to bring the map to 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl paints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to soften the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to lift the paint off what the settings alone give</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the way that the hair should go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag across the hair to cut it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl grows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to lengthen the hair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl shrinks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to shorten the hair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to even out the hair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to lift the hair off the skin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl flattens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to gather the hair into a lock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl spreads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to curl the hair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl turns the other way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Noise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to tousle the hair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Guides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the skin to add guides, for finer control there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl deletes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Guides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag over guides to delete them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl adds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to keep hair from the other brushes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl thaws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot show %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a mesh for the hair to grow on, or import one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mesh of “%1” is not loaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Painted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decimetres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for a head</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lighting rigs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces the sun, the sky and the lamps with a set-up sized to the scene.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lamps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is missing. Locate…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locate “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to orbit  ·  Right-drag to pan  ·  Scroll to zoom  ·  Ctrl-drag to move the sun</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no groom to work on. Select one, or choose Add › Groom to Paint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strands from a file can only be combed. Use them as guides to paint or part them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag along the scalp to part the hair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift draws straight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl-click removes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift smooths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[ and ] size it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt-drag orbits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ribbons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>coif: Cannot start Qt&apos;s graphics platform (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>coif: The editor needs a display, and none can be reached (%1).
Everything else works without one, captures included:
  coif run SCRIPT      runs a script
  coif call NAME JSON  runs one command
  coif convert IN OUT  converts a strand file
  coif commands        lists the commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program changed %1 meanwhile, so these edits were not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read standard input: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Motion is not saved in the project. To capture or export it, use one script for both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: %3: %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over budget: the hair costs %L1 ms, and budgetMs is %L2 (shot: %3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over budget: the frame costs %L1 ms, and budgetMs is %L2 (shot: %3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a file name that ends in .json or .csv</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also writes the figures to a .json file, or to a .csv with a row for each shot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the run is called. Left out: the project&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measures what each of several grooms costs, by hiding it. In a crowd that takes most of the time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over this, the command fails. It still prints its figures and writes its report.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Times frames of the moving scene with GPU timestamps. frameMs holds median, p95 and max; stageMs is the frame without hair, and hairMs the difference. The figures are those of the costliest shot, and shots has each one&apos;s. A budget adds budgetMs, budgetFor and withinBudget.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives the scene&apos;s counts and memory and, once measured, all that the latest fx_benchmark replied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no visible hair to fit to the budget.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit to budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes only this entity&apos;s grooms. The whole scene is measured.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes only the grooms of this name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it must leave as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to meet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measures its way to the strands, segments and level of detail that meet a budget and change the picture least, and sets them as one undo step. Fewer strands gain density and keep their guides. If nothing meets the budget, it fails.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many to measure, after a warm-up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to measure from. view is the camera as given. close, medium and far look from its side, and the hair spans 200%, 60% and 10% of the picture&apos;s height. Left out: view.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the budget holds in every shot: hairMs, or the median of frameMs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no slider &quot;%1&quot;. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drags each of a groom&apos;s sliders, and times every step from the edit to the finished frame. wallMs has each field&apos;s median, its max and the part of the median that went on growing. They are wall times, not the GPU&apos;s. The project is not changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which sliders. Left out: those of size, flow, curl and clump.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of each drag.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows the hair cards that groom_export would write, at rest: on a copy of the meshes toward +X, or instead of the strands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their budget, for each entity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their level of detail; 0 is the finest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot open %1: there is no such file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>coif: %1
See coif --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>coif: warning: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Left out the file&apos;s %n guide(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The project has no groom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose an entity with --entity: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a file name that ends in .png or .exr</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A .png file, or an .exr of the scene&apos;s radiance with premultiplied alpha. Left out: the first free one of capture-001.png, capture-002.png...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 is a frame as the viewport draws it in motion. More refine it, and draw every strand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>transparent hides the sky and the backdrop. The sky still lights the scene.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also writes these beside the picture: a.exr gets a.albedo.exr, and so on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows how the groom is made, in place of its look. In lod, strands are green, clusters amber and cards magenta.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Renders the scene, in its present pose, to a picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Advances the simulation and the timeline, and replies with both clocks. The hair&apos;s motion lasts for the rest of the script; it is not saved in the project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far to advance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames to a simulated second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts the strands back at rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no option %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 needs a value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An argument is missing. Usage: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unexpected argument &quot;%1&quot;. Usage: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 does not apply here. Usage: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--backend cannot be &quot;%1&quot;. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--scale must be a number above 0, such as 0.01, not &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a file nor something that coif does. %2</source>
        <translation type="unfinished"></translation>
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
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>whole number, %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[x, y, z], not zero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>number or [x, y, z]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true, or a list of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>list of names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>list of [x, y, z]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>list of numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>list of [place, value]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>list of objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>object of groom fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>what the field accepts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, required</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>| Name | Accepts | Default | Meaning |</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;coif commands NAME&quot; gives a command&apos;s arguments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arguments:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replies:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Groom fields, %1:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source># Commands and fields

This page is the output of `coif commands --markdown`. [Scripting](scripting.md) explains how to run commands, and how colours, paths and lists are written.

## Commands
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Groom fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Environment fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no motion to keep: it is not simulated, or nothing has moved it yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No guide moved, so no layer was made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bakes simulated hair into a new sculpt layer on top, which is then what rests. Frozen guides keep their shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>drape lets the style take its own weight, in still air and the rest pose, as far as the Motion fields allow. current keeps the hair as it is now, blown or tugged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long a drape falls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new layer&apos;s name. Left out: Settle, Settle 2...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no saved camera called “%1”. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of a saved camera, which gives the eye, the target and the fov that are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the camera is. Left out, it frames the scene.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it looks at. Left out, the centre of the scene.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vertical field of view. Left out, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In pixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How strands are drawn. compute is the fast path, ribbons the reference; auto is compute wherever it runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The eye and the target are the same point, so the camera looks nowhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nod</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no clip &quot;%1&quot;. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A test move needs an entity with a mesh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a clip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 belongs to an entity: name it with &quot;entity&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 belongs to the environment: leave &quot;entity&quot; out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no key at that time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete keys of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose transform or groom it is. Left out: the environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>position, rotation or scale; a groom field that regrows nothing, such as those of colour, fibre and motion; or a field of the environment, such as windSpeed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chooses what a mesh plays, and moves the timeline. Captures and exports of the current pose show that moment, and sim_step plays on from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A clip of the mesh&apos;s file, or a test move: %1. null for none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The one that plays it. Left out: each whose file has that clip, or for a test move, each mesh with hair.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In seconds. Moving it is no step of undo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether it starts over at its end. It does unless you say.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In seconds. null: to the end of the longest clip, or to the last key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives a field a value at a time. From then on its keys decide what is shown; its own value stays the rest state, in which hair grows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In seconds. Left out: where the timeline stands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out: the value that the field has at that time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removes one key of a field, or all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In seconds. Left out: all its keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be keyed: changing it grows the hair anew or loads a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no field &quot;%1&quot; to key here. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left out beside a clip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has more than %L1 bones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of its joints is not finite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The skeleton was left out. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FFmpeg failed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a video needs FFmpeg on the PATH. Install it, or record to a .png sequence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only .mov, .webm and sequences of pictures keep a transparent background</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a folder, or a file name that ends in .png, .exr, .%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passes are written beside pictures, so record to .png or .exr to get them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and those after it are left from a longer recording.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A .png or .exr name, which each frame gets with its number (shot_0001.png, or in place of ####); a folder for such frames; or with FFmpeg installed, a video: .%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long. Left out: the timeline&apos;s length, or 4 if nothing is animated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames to a second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also takes the camera once around its target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays the timeline and the simulation from the present moment, and renders every frame. The scene stays at that moment. The reply&apos;s path is the first file.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coif::ToolActions</name>
    <message>
        <source>&amp;Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look around, with nothing drawn over the hair.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint where hair grows, or how long, curly or dark it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Comb</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comb, cut and shape the hair.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P&amp;art</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a line that the hair falls away from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Larger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weaker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stronger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Mirror Across X</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats each stroke on the mesh&apos;s other side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pen P&amp;ressure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pressing harder makes the brush stronger.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Spherical Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reaches only the hair near the surface under the pointer, and not all the hair behind the ring.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;Guides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws the curves that the brushes move and the strands follow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show, Dim or Hide the &amp;Hair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only while you work in this mode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tools</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coif::ViewActions</name>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Frame Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame &amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fr&amp;ont</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Three-Quarter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset Simulation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Display</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strand Rasteris&amp;er</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strands are green, clusters amber and cards magenta.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Lamps</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coif::Viewport</name>
    <message>
        <source>The viewport cannot draw: %1
Your work is unharmed and can be saved. The next edit tries again.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coif::ViewportBar</name>
    <message>
        <source>%1, seen from above with you at the bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Display</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wind direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sun</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sun&apos;s height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl-drag in the viewport also moves the sun.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sun direction</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coif::WipeView</name>
    <message>
        <source>Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>B</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coif::Workspace</name>
    <message>
        <source>Growing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Growth was cancelled, so the view does not show your last edit. Undo it, or edit again to regrow.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
