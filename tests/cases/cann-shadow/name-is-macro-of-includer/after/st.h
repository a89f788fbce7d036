struct Stat {
    long st_mtime_ = 0;
    void Set(long st_mtimeArg) { this->st_mtime_ = st_mtimeArg; }
};
