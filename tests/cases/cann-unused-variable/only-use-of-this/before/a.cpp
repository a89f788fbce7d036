struct Task {
    auto Make() { return [=] { int mine = id; return 1; }; }
    int id = 0;
};
