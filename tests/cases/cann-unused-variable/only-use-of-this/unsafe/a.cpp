struct Task {
    auto Make() { return [=] { return 1; }; }
    int id = 0;
};
