layout(std430, binding = recordsSlot) readonly buffer Records { StrandRecord records[]; };
layout(std430, binding = drawOrderSlot) readonly buffer DrawOrder { uint drawOrder[]; };

// Which of the groom's strands is the nth that this frame draws.
uint drawnStrand(uint nth) {
    return drawOrder[draw.sectionStart + (draw.firstInOrder + nth) % draw.strandCount];
}
