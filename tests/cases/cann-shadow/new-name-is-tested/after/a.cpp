struct Log {
    int verbose_ = 0;
    int width = 0;
    /// @param[in] rows, widthArg the size
    void Resize(int rows, int widthArg) { this->width = rows * widthArg; }
    void Set(int verboseArg) { this->verbose_ = verboseArg; }
};
#ifdef verbose
int g_level = 1;
#endif
