template <typename T> bool Outside(T value, unsigned axis) { return value < 0 || value > 8 || axis < 0 || axis > 8; }
bool Use() { return Outside(1U, 1); }
