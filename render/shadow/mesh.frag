#version 450

// Only depth is written.
void main() {}
