// The shadow map takes depth alone.
void main() {}
