namespace {
int Live() { return 1; }
} // namespace

int Run() { return Live(); }
