// Where the simulation takes a strand's guides apart, a blend of them would hang in the gap as a web. So the strand
// goes with the guide that it follows most, as a real one goes with its lock (see Hsu et al. 2024).
// Reads: StrandShape shape; GuideMotion motion[]; restGuides[]; the roots of the posed guides in curves[].

// From 0 to 1. Both are the starts of guides in curves[].
SHARED float partedShare(int start, int lead, float spacing) {
    int tip = stationAt(0.85f * shape.reach).index + 1;
    vec3 gap = vec3(restGuides[start + tip].position - restGuides[lead + tip].position);
    float opened = length(gap + vec3(motion[start + tip].offset) - vec3(motion[lead + tip].offset)) - length(gap);
    float share = clamp((opened / spacing - divideStart) / (divideEnd - divideStart), 0.0f, 1.0f);
    return share * share * (3.0f - 2.0f * share);
}

// The record with its weight moved from the guides that have parted from its lead. Its root stays where it is.
SHARED StrandRecord dividedRecord(StrandRecord record) {
    Starts starts = guideStarts(record);
    int lead = leadStart(record);
    vec3 a = vec3(curves[starts.x].position);
    vec3 b = vec3(curves[starts.y].position);
    vec3 c = vec3(curves[starts.z].position);
    float spacing = max(max(length(a - b), length(b - c)), max(length(c - a), minDivideSpacing * shape.guideLength));
    vec3 lost = vec3(abs(record.weights.x) * partedShare(starts.x, lead, spacing), abs(record.weights.y) * partedShare(starts.y, lead, spacing),
                     abs(record.weights.z) * partedShare(starts.z, lead, spacing));
    float gained = lost.x + lost.y + lost.z;
    if (gained <= 0.0f)
        return record;
    record.rootOffset = vec3(record.rootOffset) + lost.x * a + lost.y * b + lost.z * c - gained * vec3(curves[lead].position);
    float first = starts.x == lead ? gained : 0.0f;
    float second = starts.y == lead ? gained - first : 0.0f;
    record.weights.x += (record.weights.x < 0.0f ? -1.0f : 1.0f) * (first - lost.x);
    record.weights.y += (record.weights.y < 0.0f ? -1.0f : 1.0f) * (second - lost.y);
    record.weights.z += (record.weights.z < 0.0f ? -1.0f : 1.0f) * (gained - first - second - lost.z);
    return record;
}
