struct Stat {
    long st_mtime_ = 0;
    void Set(long st_mtime_) { this->st_mtime_ = st_mtime_; }
};
