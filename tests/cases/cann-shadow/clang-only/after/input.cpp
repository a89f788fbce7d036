namespace {
int hidden;
}
int limit;
int Outer(int hidden) { return hidden + ::hidden; }
int Same(int limitArg) { return limitArg; }
