struct Log {
    int verbose_ = 0;
    int width = 0;
    /// @param[in] rows, width the size
    void Resize(int rows, int width) { this->width = rows * width; }
    void Set(int verbose_) { this->verbose_ = verbose_; }
};
#ifdef verbose
int g_level = 1;
#endif
