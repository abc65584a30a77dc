// For Recorder::dispatchThreads, which lays groups out in rows to stay within D3D12's 65,535 a dimension.
layout(local_size_x = groupSize) in;

uint threadIndex() {
    return gl_GlobalInvocationID.x + gl_WorkGroupID.y * uint(groupsPerRow * groupSize);
}

uint groupIndex() {
    return gl_WorkGroupID.x + gl_WorkGroupID.y * uint(groupsPerRow);
}
